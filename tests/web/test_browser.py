"""The page in a real Chromium, against a real supervisor on the real clock."""

import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.sandbox import CUELIGHT, gate, need, until
from tests.rig.web import Web, furnish

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

CHROMIUM, ENV = shutil.which("chromium"), dict(os.environ)
expect.set_options(timeout=30_000)


@pytest.fixture
def web(panes):
    return Web(panes)


@pytest.fixture
def page(web):
    """Any error in a script, and any breach of the content security policy, fails the test."""
    need(CHROMIUM, "chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, env=ENV)
        page, errors = browser.new_page(base_url=web.url), []
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Failed to load" in said.text or errors.append(said.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(web.link)
        page.wait_for_url(f"{web.url}/")  # The link is a blank page, which goes on to Home.
        yield page
        browser.close()
    assert errors == []


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def pick(page, label, typed, option):
    page.get_by_role("combobox", name=label, exact=True).fill(typed)
    page.get_by_role("option", name=option).click()


def test_a_routine_from_its_dialog_to_its_document(box, web, page):
    save = f"printf 'One line\\n\\nTwo' | {CUELIGHT} doc put SHOP-1 scheduled-summary"
    box.stand_in(
        {"match": "Scheduled check", "run": f"{save}; cd ~; {gate('go')}", "report": {}}, model="m1"
    )
    other = box.root / "shop"
    box.write(other / ".cuelight/config.yaml", box.read(".cuelight/config.yaml"))
    box.write(other / ".cuelight/pipelines/p.yaml", {"stages": [{"name": "a", "run": "true"}]})
    box.cli("run", "p", cwd=other)
    text = "Save Scheduled check:\n\n```\nOne line\nTwo\n```\nThen finish. "

    page.get_by_role("link", name="Routines").click()
    page.get_by_role("link", name="New routine").click()
    page.get_by_label("Title").fill("Scheduled check")
    pick(page, "Project", "sho", str(other))
    pick(page, "Agent or pipeline", "cla", "claude")
    page.get_by_label("Instructions").fill(text)
    with page.expect_response("**/api/v1/routines") as posted:
        press(page, "Create routine")
    assert posted.value.status == 201
    page.wait_for_url("/routines/scheduled-check")
    here = "/routines/scheduled-check"
    routine = web.api(f"PATCH {here}", {"changes": {"overlap": "enqueue"}})
    shown = [
        routine[k]
        for k in ("title", "project", "agent", "creator", "instructions", "overlap", "triggers")
    ]
    assert shown == ["Scheduled check", str(other), "claude", "person", text, "enqueue", []]

    when = {"kind": "cron", "cron": "0 9 * * *", "tz": "America/Chicago", "enabled": False}
    trigger = web.api(f"POST {here}/triggers", {"when": when}, status=201)
    assert trigger | when | {"routine": routine["id"]} == trigger
    card = page.get_by_role("region", name="Cron trigger")
    card.get_by_text("Edit schedule").click()
    card.get_by_label("Cron expression").fill("0 0 30 2 *")
    expect(card.get_by_label("Next times")).to_contain_text("these months do not have")
    expect(card.locator("output code").first).to_have_text("0 0 30 2 *")
    card.get_by_label("Cron expression").fill("* * * * *")
    expect(card.get_by_label("Next times")).to_contain_text(re.compile(r"(\d:\d\d.*){3}", re.S))
    with page.expect_navigation():
        press(card, "Save schedule")
    with page.expect_response(f"**/triggers/{trigger['id']}") as patched:
        press(card, "Enable trigger")
    enabled = patched.value.json()
    assert (patched.value.request.method, enabled["id"], enabled["enabled"]) == (
        "PATCH",
        trigger["id"],
        True,
    )

    expect(page.get_by_role("link", name="SHOP-1")).to_be_visible(timeout=90_000)
    press(card, "Pause trigger")
    expect(card.get_by_role("button", name="Enable trigger")).to_be_visible()
    (firing,) = web.api(f"GET {here}/firings")
    assert (firing["trigger"], firing["source"], firing["revision"]) == (trigger["id"], "cron", 5)
    assert firing["fired_at"] > enabled["updated_at"]
    box.write(box.root / "go", "")
    run, task = web.settled(firing["run"]), web.api("GET /tasks/SHOP-1")
    quiet_until = time.monotonic() + 65
    shown = [task[k] for k in ("status", "project", "agent", "routine", "firing", "revision")]
    assert shown == ["done", str(other), "claude", routine["name"], firing["id"], 1]
    ((agent, model, attempts),) = ((s["agent"], s["model"], s["attempts"]) for s in run["stages"])
    assert (run["task"], agent, model, attempts) == ("SHOP-1", "claude", "m1", 1)
    assert ([n["state"] for n in run["notices"]], web.api("GET /questions")) == (["completed"], [])
    (written,) = web.api("GET /tasks/SHOP-1/documents/scheduled-summary")
    assert (written["body"], written["agent"], written["run"]) == (
        "One line\n\nTwo",
        "claude",
        run["id"],
    )

    page.reload()
    page.get_by_role("link", name="SHOP-1").click()
    page.reload()
    expect(page.locator("#document-scheduled-summary")).to_contain_text("One line")
    while time.monotonic() < quiet_until:  # That nothing happens can only be waited for.
        assert [(f["id"], f["status"]) for f in web.api(f"GET {here}/firings")] == [
            (firing["id"], "completed")
        ]
        time.sleep(1)
    assert [t["enabled"] for t in web.api(f"GET {here}")["triggers"]] == [False]
    assert web.api("GET /tasks/SHOP-1/documents/scheduled-summary") == [written]


def test_a_half_written_answer_outlasts_updates_and_a_restart(box, web, page):
    fields = {
        "who": {"enum": ["staff", 7]},
        "a.b": {"type": "string"},
        "count": {"type": "integer"},
        "sure": {"type": "boolean"},
        "where": {"type": "array", "items": {"enum": ["blog", "mail"]}},
    }
    schema = {"type": "object", "properties": fields, "required": ["who", "count"]}
    box.pipeline({"name": "a", "ask": {"prompt": "How?", "schema": schema}})
    run_id = box.start()
    form = page.get_by_role("form", name="How?")
    form.get_by_label("a.b").press_sequentially("half")
    box.kill_supervisor()
    expect(page.get_by_text("Offline")).to_be_visible()
    box.pipeline({"name": "a", "ask": {"prompt": "Ship?", "kind": "confirmation"}})
    refused = box.start()
    expect(page).to_have_title(re.compile(r"\(2\)"))
    page.keyboard.type(" and half")
    for label in ("7", "No", "blog", "mail"):
        form.get_by_label(label, exact=True).check()
    form.get_by_label("count").fill("3")
    page.keyboard.press("Enter")
    expect(form).to_be_hidden()
    answer = {
        "who": 7,
        "a.b": "half and half",
        "count": 3,
        "sure": False,
        "where": ["blog", "mail"],
    }
    assert web.settled(run_id)["output"] == answer
    press(page, "No")
    expect(page.get_by_text("Nothing needs you")).to_be_visible()
    assert web.settled(refused)["status"] == "rejected"


def test_a_task_is_made_by_keyboard_sent_back_accepted_and_applied(box, web, page):
    box.stand_in({"run": "echo line >> made", "report": {"summary": "Made it."}})
    page.get_by_role("link", name="New task").click()
    expect(page.get_by_label("What is to be done")).to_be_focused()
    page.keyboard.type("Make it.")
    page.keyboard.press("Tab"), page.keyboard.press("Tab"), page.keyboard.type("clau")
    expect(page.get_by_role("option", name="claude agent")).to_be_visible()
    page.keyboard.press("Enter"), page.keyboard.press("Enter")
    expect(page.get_by_label("Changes to made")).to_contain_text("+line")
    page.get_by_text("Revise…").click()
    page.get_by_label("What should be different").fill("Twice.")
    press(page, "Send it back")
    expect(page.locator(".file ins")).to_have_text("+2")
    page.get_by_label("Leave a comment").fill("*Good*")
    press(page, "Comment")
    expect(page.locator("em")).to_have_text("Good")
    press(page, "Accept"), press(page, "Apply to the project")
    expect(page.get_by_role("heading", level=1)).to_contain_text("applied")
    assert box.read("made") == "line\nline\n"


def test_each_page_fits_a_phone_labels_its_controls_and_its_buttons_work(box, web, page):
    page.set_viewport_size({"width": 360, "height": 700})
    unlabelled = """[...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
        .filter((control) => !control.labels.length).length"""
    for path in (paths := furnish(web)):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
        assert page.evaluate(unlabelled) == 0, path
    failed, _, _, running = (path for path in paths if path.startswith("/runs/"))
    page.goto(running), press(page, "Cancel run")
    expect(page.get_by_role("heading", level=1)).to_contain_text("cancelled")
    page.goto(failed), press(page, "Retry")
    expect(page.get_by_text("Retry of")).to_be_visible()

    page.goto("/sessions/lead")
    expect(page.locator(".screen .bold")).to_have_css("color", "rgb(95, 175, 255)")
    press(page, "Withdraw"), press(page, "Release")
    page.get_by_label("Message").fill("From the page.")
    press(page, "Send")
    expect(page.locator(".screen")).to_contain_text("From the page.")
    press(page, "Compact")
    until(lambda: web.api("GET /sessions/lead")["last_compaction"])

    page.goto("/tasks/SHOP-1/documents/notes")
    page.get_by_text("Edit…").click()
    page.get_by_label("Text, in Markdown").fill("Mine.")
    web.api("PUT /tasks/SHOP-1/documents/notes", {"body": "Theirs.", "base": 2})
    expect(page.locator(".prose")).to_have_text("Theirs.")
    press(page, "Save revision")
    expect(page.get_by_text("changed while you were editing")).to_be_visible()
    press(page, "Save revision")
    expect(page.locator(".prose")).to_have_text("Mine.")


def luminance(colour):
    """Of a computed `rgb(...)`, as WCAG defines it."""
    channels = (int(number) / 255 for number in re.findall(r"\d+", colour))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_the_page_is_light_or_dark_as_the_system_is_and_legible_in_both(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        style = "body => [getComputedStyle(body).color, getComputedStyle(body).backgroundColor]"
        ink, ground = map(luminance, page.locator("body").evaluate(style))
        assert (ground < ink) == (scheme == "dark")
        assert (max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) >= 4.5


def test_the_link_works_from_another_site(web, page):
    page.context.clear_cookies()
    page.route(
        "http://localhost:1234/",
        lambda route: route.fulfill(content_type="text/html", body=f'<a href="{web.link}">Go</a>'),
    )
    page.goto("http://localhost:1234/"), page.get_by_text("Go").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Home")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Home")
    assert page.url == f"{web.url}/"


def test_a_routines_editors_follow_what_others_change(box, web, page):
    box.pipeline({"name": "a", "run": "true"})
    added = box.cli("routine", "add", "r", "--pipeline", "p", "--cron", "0 7 29 2 *", "--tz", "UTC")
    page.goto("/routines/r")
    web.api(
        f"PATCH /triggers/{added['triggers'][0]['id']}", {"cron": "0 8 29 2 *", "tz": "Asia/Tokyo"}
    )
    card = page.get_by_role("region", name="Cron trigger")
    expect(card.locator("strong")).to_contain_text("Tokyo")
    card.get_by_text("Edit schedule").click()
    expect(card.get_by_label("Cron expression")).to_have_value("0 8 29 2 *")
    expect(card.get_by_label("Time zone")).to_have_value("Asia/Tokyo")

    page.get_by_text("Edit routine").click()
    page.get_by_label("Title").fill("Mine")
    web.api("PATCH /routines/r", {"changes": {"title": "Theirs", "overlap": "enqueue"}})
    press(page, "Save routine")
    expect(page.get_by_text("changed while you were editing")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Theirs")
    with page.expect_navigation():
        press(page, "Save routine")
    saved = web.api("GET /routines/r")
    assert (saved["title"], saved["overlap"]) == ("Mine", "enqueue")


def test_a_document_is_not_fetched_again_for_other_work(box, web, page):
    box.pipeline({"name": "a", "run": "true"})
    task = box.cli("task", "new", "Go.", "--pipeline", "p", "--wait")
    here = f"/tasks/{task['identifier']}/documents/d"
    web.api(f"PUT {here}", {"body": "First."})
    page.clock.install()
    page.add_init_script("""{
        const Real = EventSource, real = fetch;
        Object.assign(window, { heard: "", fetched: 0, fetch: (url) => (fetched++, real(url)) });
        window.EventSource = class extends Real {
            listener = this.addEventListener("message", ({ data }) => (heard += data));
        };
    }""")
    page.goto(here)
    run_id = box.cli("run", "p")["id"]
    until(lambda: run_id in page.evaluate("heard"))
    page.clock.run_for(1000)
    assert page.evaluate("fetched") == 0
    web.api(f"PUT {here}", {"body": "Second.", "base": 1})
    expect(page.locator(".prose")).to_have_text("Second.", timeout=20_000)  # Sooner than its poll.


def test_a_form_sends_just_what_was_filled_in(box, web, page):
    big, text = 2**64 + 1, {"type": "string"}
    extra = {"properties": {"kind": {"const": "k"}, "name": text}, "required": ["kind", "name"]}
    fields = {
        "size": {"$ref": "#/$defs/size"},
        "note": {"anyOf": [text, {"type": "null"}]},
        "alias": {"type": ["string", "null"]},
        "level": {"oneOf": [{"const": 1, "title": "Low"}, {"const": big, "title": "High"}]},
        "tags": {"type": "array", "items": text},
        "serial": {"type": "integer"},
        "raw": {},
    }
    schema = {"properties": fields | {"unwanted": extra, "spare": extra}, "required": list(fields)}
    schema["$defs"] = {"size": {"enum": ["small", "large"]}}
    box.pipeline({"name": "a", "ask": {"prompt": "How?", "schema": schema}})
    run_id, form = box.start(), page.get_by_role("form", name="How?")
    for label in ("large", "High", "spare (optional)"):
        form.get_by_label(label).check()
    form.get_by_role("group", name="spare").get_by_label("name").fill("n")
    for label, typed in {"alias": "al", "serial": str(-big), "raw": f"[{big}, 0.5]"}.items():
        form.get_by_label(label).fill(typed)
    press(form, "Answer")
    expect(form).to_be_hidden()
    assert web.settled(run_id)["output"] == {
        "size": "large",
        "note": None,
        "alias": "al",
        "level": big,
        "tags": [],
        "serial": -big,
        "raw": [big, 0.5],
        "spare": {"kind": "k", "name": "n"},
    }


def double_tap(page, name):
    """Tap twice on one spot: the second time just after the page has shown the first's outcome."""
    button = page.get_by_role("button", name=name, exact=True).first
    button.hover()
    spot = button.bounding_box()
    with page.expect_response(lambda response: response.request.method == "GET"):
        button.click()
    page.wait_for_timeout(150)
    page.mouse.click(spot["x"] + 5, spot["y"] + 5)
    page.wait_for_timeout(1000)


def test_a_double_tap_is_one_action(box, web, page):
    page.clock.install(), page.clock.pause_at(time.time() + 60)  # So that no tap can be late.
    box.pipeline({"name": "a", "ask": {"prompt": "Deploy?", "kind": "confirmation"}})
    box.cli("run", "p", exits=3), box.cli("run", "p", exits=3)
    box.pipeline({"name": "a", "run": "touch made"}, called="making")
    box.pipeline({"name": "a", "run": "false"}, called="failing")
    task = box.cli("task", "new", "x", "--pipeline", "making", "--wait")
    failed = box.cli("run", "failing", exits=1)
    for path, name in (
        ("/", "Yes"),
        (f"/tasks/{task['identifier']}", "Accept"),
        (f"/runs/{failed['id']}", "Retry"),
        ("/", "Pause all"),
    ):
        page.clock.fast_forward(1000), page.goto(path)
        double_tap(page, name)
    assert (len(box.cli("questions")), box.cli("task", "show", task["id"])["status"]) == (
        1,
        "accepted",
    )
    assert [run["pipeline"] for run in box.cli("runs")].count("failing") == 2
    assert box.cli("up")["paused"]


def test_a_default_that_is_cleared_stays_cleared(box, web, page):
    fields = {
        "note": {"type": "string", "default": "hello"},
        "count": {"type": "integer", "default": 3},
        "tags": {"type": "array", "items": {"enum": ["old", "new"]}, "default": ["old"]},
        "kept": {"type": "string", "default": "as it is"},
    }
    form = {"prompt": "How?", "schema": {"type": "object", "properties": fields}}
    box.pipeline({"name": "a", "ask": form})
    run = box.cli("run", "p", exits=3)
    page.get_by_label("note").fill(""), page.get_by_label("count").fill("")
    page.get_by_label("old").uncheck(), press(page, "Answer")
    expect(page.get_by_text("How?", exact=True)).to_be_hidden()
    assert box.cli("wait", run["id"])["output"] == {"note": "", "tags": [], "kept": "as it is"}
