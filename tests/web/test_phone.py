"""`web --url`: the address by which a phone reaches the page."""

import os
import shutil

import pytest
import segno

from cuelight import CuelightError
from cuelight.protocol.requests.web import page_url
from tests.rig.sandbox import need, until
from tests.rig.web import Web

CHROMIUM, ENV = shutil.which("chromium"), dict(os.environ)


def test_a_url_is_kept_as_a_browser_would_write_its_origin():
    assert page_url("HTTPS://Desk.example:443") == "https://desk.example/"
    assert page_url("http://[::1]:7470/") == "http://[::1]:7470/"
    for wrong in ("desk.example", "https://desk/a", "https://desk/?token=1", "https://u:p@desk"):
        with pytest.raises(CuelightError, match="a scheme, a host"):
            page_url(wrong)


@pytest.mark.slow
def test_the_qr_code_signs_a_phone_in_at_that_address_alone(box):
    web = Web(box, "--url", "https://desk.example")
    link = web.opened["phone_url"]
    assert link == f"https://desk.example/?token={web.token}"
    drawn = box.shell("web").stdout.partition(f"{link}\n")[2].splitlines()
    dark = [[cell not in light for cell in line] for line in drawn for light in ("█▀", "█▄")]
    modules = [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter()]
    assert dark[: len(modules)] == modules

    signed_in = web.send("GET", f"/?token={web.token}", Host="desk.example", Authorization=None)
    assert "Secure" in signed_in.headers["set-cookie"]
    assert web.send("GET", "/", Host="desk.example", Authorization=None).status == 401
    assert web.send("GET", "/", Origin="https://desk.example").status == 200
    assert web.send("GET", "/", Origin="https://desk.example:8443").status == 403
    assert box.api.admin.open_web(url=None)["phone_url"] is None
    assert web.send("GET", "/", Host="desk.example").status == 403


@pytest.mark.slow
def test_a_link_on_another_site_opens_its_question_in_a_browser_that_is_signed_in(box):
    from playwright.sync_api import sync_playwright

    need(CHROMIUM, "chromium is not installed")
    web, ask = Web(box), {"prompt": "Ship it?", "kind": "confirmation"}
    run = box.api.start_run({"stages": [{"name": "a", "ask": ask}]})
    link = until(box.api.inbox)[0]["link"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, env=ENV)
        page = browser.new_page(viewport={"width": 390, "height": 800})
        # `localhost` is another site than 127.0.0.1. The browser itself plays it.
        mail = f'<a href="{link}">Open</a>'
        page.route("http://localhost/", lambda it: it.fulfill(body=mail, content_type="text/html"))

        def follow():
            page.goto("http://localhost/")
            page.get_by_text("Open").click()

        follow()
        page.get_by_text("you are not signed in").wait_for()
        page.goto(web.link)
        page.wait_for_url(f"{web.url}/")
        follow()
        page.get_by_role("button", name="Yes").click()
        page.get_by_text("no longer open").wait_for()
        browser.close()
    assert box.api.runs.wait(run["id"])["status"] == "completed"
