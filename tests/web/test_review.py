"""Reviewing in a real Chromium, wide with a mouse and at a phone's width by touch."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.reviewing import prompt, shop_with_reviewers
from tests.rig.sandbox import need
from tests.rig.web import Web

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

CHROMIUM, ENV = shutil.which("chromium"), dict(os.environ)
expect.set_options(timeout=30_000)

WORK = """
if [ -e broken ]; then rm broken; else touch broken; exit; fi
sed 's/(items)/(items, discount=0)/; s/sum(prices)/& * (1 - discount)  # "before" tax/' cart.py > x
mv x cart.py; mv f 'g é'; printf '\\0' > logo.png; seq 3500 > big.txt; seq 200 > notes.txt
printf 'let a = "<b>";\\r\\n' > z.js
"""


@pytest.fixture
def shop(box):
    return shop_with_reviewers(box)


@pytest.fixture(params=[1280, 375], ids=["wide", "phone"])
def page(request, box, shop):
    """Any error in a script, and any breach of the content security policy, fails the test."""
    need(CHROMIUM, "chromium is not installed")
    web, size = Web(box), {"width": request.param, "height": 800}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, env=ENV)
        page = browser.new_page(base_url=web.url, viewport=size, has_touch=request.param < 400)
        errors = []
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Failed to load" in said.text or errors.append(said.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(web.link)
        page.wait_for_url(f"{web.url}/")
        yield page
        browser.close()
    assert errors == []


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def file(page, name):
    return page.locator(".file").filter(has=page.locator("summary code", has_text=name))


def choose_line(page, name, code):
    row = file(page, name).locator("tr", has_text=code).last
    row.tap() if page.viewport_size["width"] < 400 else row.locator("td").nth(1).click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_a_result_is_read_commented_on_sent_back_and_accepted(box, shop, page):
    box.write(box.root / "work", WORK)
    task = shop.new("sh ~/work", pipeline="p")
    page.goto("/tasks/T-1")
    expect(page.locator("#summary strong")).to_have_text("discount")
    expect(page.locator("#verdict")).to_contain_text("approved by review (critic)")
    expect(page.locator("#checks")).to_contain_text("2 passed")
    expect(page.locator("#cost")).to_contain_text("Unknown")
    rounds = page.locator(".rounds > li")
    expect(rounds).to_contain_text([re.compile("Round 1.*test: rejected", re.S), "Round 2"])
    expect(page.locator("#files li")).to_have_text(
        [
            "big.txt+3,500 \u22120",
            "cart.py+2 \u22122",
            "g érenamed from f",
            "logo.pngnew, binary",
            "notes.txt+200 \u22120",
            "z.js+1 \u22120",
        ]
    )
    expect(file(page, "g é")).to_contain_text("renamed from f")
    expect(file(page, "z.js").locator(".added td").last).to_have_text('+let a = "<b>";')
    keyword, colours = file(page, "cart.py").locator(".keyword").first, set()
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        colours.add(keyword.evaluate("word => getComputedStyle(word).color"))
        colours.add(keyword.evaluate("word => getComputedStyle(word.parentElement).color"))
    assert len(colours) == 4

    choose_line(page, "cart.py", "(1 - discount)")
    page.get_by_label("Comment on cart.py:6").fill("Round *this*.")
    page.reload()
    expect(file(page, "cart.py").get_by_label("Comment on cart.py:6")).to_have_value(
        "Round *this*."
    )
    page.get_by_text("Revise…").click()
    page.get_by_label("What should be different").fill("Too soon.")
    press(page, "Send it back")
    expect(page.locator("#revise .fault")).to_contain_text("not added yet")
    press(page.locator("#revise"), "Cancel")
    assert page.locator(".side nav").evaluate("nav => nav.scrollWidth == nav.clientWidth")
    assert fits(page)
    press(page, "Add comment")
    expect(file(page, "cart.py").locator(".thread em")).to_have_text("this")
    choose_line(page, "cart.py", "def total(items):")
    page.get_by_label("Comment on cart.py:4 (removed)").fill("Never mind.")
    press(page, "Add comment")
    press(file(page, "cart.py").locator("article", has_text="Never mind."), "Withdraw")
    expect(page.locator(".thread")).to_have_count(1)
    expect(page.locator(".thread")).to_be_visible()
    page.emulate_media(color_scheme="dark")
    assert fits(page)

    file(page, "notes.txt").scroll_into_view_if_needed()
    expect(file(page, "notes.txt").locator(".added")).to_have_count(200)
    expect(file(page, "big.txt").locator("tr")).to_have_count(0)
    page.get_by_role("link", name="big.txt").click()
    press(page, "Show more: 2,501 lines left")
    choose_line(page, "big.txt", "+1999")
    page.get_by_label("Comment on big.txt:1999").fill("DO: echo fixed >> cart.txt")
    press(page, "Add comment")
    page.get_by_text("Revise with 2 comments…").click()
    press(page, "Send it back")

    expect(page.get_by_role("link", name="Revision 2 candidate")).to_be_visible()
    assert 'cart.py:6:\n>     return sum(prices) * (1 - discount)  # "before" tax\n' in prompt(shop)
    assert "big.txt:1999:\n> 1999\n" in prompt(shop)
    page.get_by_role("link", name="Since revision 1").click()
    expect(page.locator(".file summary code")).to_have_text(["cart.txt"])
    expect(page.locator("#comments")).to_contain_text("sent for revision 2")
    assert fits(page)
    press(page, "Accept")
    expect(page.get_by_role("heading", level=1)).to_contain_text("accepted")
    assert shop.show(task)["result"]["revision"] == 2


def test_typed_text_outlives_anothers_revision_and_the_page_says_what_is_so(box, shop, page):
    task = shop.new("echo one > a")
    page.goto("/tasks/T-1")
    page.get_by_text("Revise…").click()
    page.get_by_label("What should be different").fill("My note.")
    choose_line(page, "a", "+one")
    page.keyboard.type("Half a")
    shop.revise(task, "echo two > a")
    expect(file(page, "a")).to_contain_text("+two")
    page.keyboard.type(" thought.")
    expect(page.get_by_label("Comment on a:1, in revision 1")).to_have_value("Half a thought.")
    expect(page.locator("#revise textarea")).to_have_value("My note.")
    assert fits(page)
    press(page, "Add comment")
    expect(page.locator("#comments .quoted pre")).to_have_text("one")

    shop.do("reject", task, "It is wrong. " * 100 + "That is all.")
    page.locator("#rejection").get_by_text("Read all of it").click()
    expect(page.locator("#rejection").get_by_text("That is all.")).to_be_visible()
    assert fits(page)
    press(page, "Send it back")
    expect(page.get_by_role("link", name="Revision 3 candidate")).to_be_visible()
    assert ("My note." in prompt(shop), "> one\nHalf a thought." in prompt(shop)) == (True, True)

    shop.new("echo here > a", in_place=True)
    page.goto("/tasks/T-2")
    expect(page.locator("#no-changes")).to_contain_text("worked without a worktree")

    work = "DO: echo $WHO >> cart.py; echo x > $WHO"
    ann, bob = map(shop.wait, box.api.tasks.compete(work, ["ann", "bob"]))
    page.goto("/tasks/T-3")
    page.get_by_role("link", name="Compare with T-4").click()
    expect(page.get_by_role("article", name="T-4")).to_contain_text("2 files +2 \u22120")
    file(page, "cart.py").scroll_into_view_if_needed()
    expect(file(page, "cart.py").locator(".added td:last-child")).to_have_text(["+ann", "+bob"])
    assert fits(page)
    press(page, "Accept T-4")
    expect(page.get_by_role("article", name="T-3")).to_contain_text("since T-4 was accepted")
    assert [shop.show(each)["status"] for each in (ann, bob)] == ["rejected", "accepted"]
