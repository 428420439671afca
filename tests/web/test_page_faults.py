"""The page keeps typed text, says what is so, leads to the whole of each text, and can act.

The tests share one Chromium and one supervisor, so each has routines and sessions of its own.
"""

import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from cuelight.testing import stand_in
from tests.rig.sandbox import Sandbox, need, until
from tests.rig.web import Web

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

CHROMIUM, ENV = shutil.which("chromium"), dict(os.environ)
OVERTAKEN = "changed while you were editing"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def web():
    need(CHROMIUM and shutil.which("tmux"), "chromium or tmux is not installed")
    with Sandbox() as box:
        tall = "\n".join(f"row {number}" for number in range(100))
        box.config(agents={"claude": stand_in([{"reply": tall}])}, tasks={"prefix": "SHOP"})
        box.pipeline({"name": "a", "run": "echo x >> made"})
        box.pipeline({"name": "a", "run": "false"}, called="failing")
        deploy = {"prompt": "Deploy?", "kind": "confirmation"}
        box.pipeline({"name": "a", "ask": deploy}, called="asking")
        yield Web(box)


@pytest.fixture(scope="module")
def browser(web):
    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=CHROMIUM, env=ENV))
        browser.close()


@pytest.fixture
def page(web, browser):
    """A phone in Tokyo. Any error in a script fails the test."""
    context = browser.new_context(
        base_url=web.url,
        viewport={"width": 390, "height": 800},
        timezone_id="Asia/Tokyo",
        extra_http_headers={"Authorization": f"Bearer {web.token}"},
    )
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    page.on("console", lambda said: "Failed to load" in said.text or errors.append(said.text))
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    context.close()
    assert errors == []


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def task(web, text, pipeline="p"):
    made = web.api("POST /tasks", {"brief": {"text": text, "pipeline": pipeline}})
    return web.settled(made["run"]) and made["identifier"]


def run(web, *stages):
    return web.settled(web.api("POST /runs", {"pipeline": {"stages": stages}})["id"])["id"]


def routine(web, name, *triggers, **recipe):
    body = {"name": name, "recipe": {"pipeline": "p"} | recipe, "triggers": triggers}
    return [trigger["id"] for trigger in web.api("POST /routines", body)["triggers"]]


def unsent(page):
    return page.get_by_role("region", name="Not sent")


def test_a_dialogs_text_outlasts_esc_until_it_is_sent_or_cancelled(web, page):
    page.goto("/tasks?new")
    page.get_by_label("What is to be done").fill("A long brief")
    page.get_by_role("combobox", name="Agent or pipeline").fill("fail")
    page.get_by_role("option", name="failing").click()
    page.keyboard.press("Escape")
    expect(unsent(page).get_by_label("What is to be done")).to_have_value("A long brief")
    page.get_by_role("link", name="Continue editing").click()
    with page.expect_response("**/choices*"):
        page.reload()
    press(page, "Create task")
    page.wait_for_url("/tasks/SHOP-*")
    made = web.api(f"GET /tasks/{page.url.rpartition('/')[2]}")
    assert (made["text"], made["pipeline"]) == ("A long brief", "failing")
    page.goto("/tasks?new")
    expect(page.get_by_label("What is to be done")).to_have_value("")

    page.goto("/routines?new")
    page.get_by_label("Title").fill("Nightly")
    page.get_by_label("When").select_option("cron"), press(page, "Hourly")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Continue editing").click()
    expect(page.get_by_label("Cron expression")).to_be_visible()
    expect(page.get_by_label("Cron expression")).to_have_value("0 * * * *")
    press(page, "Cancel"), page.wait_for_url("/routines")
    expect(unsent(page)).to_have_count(0)


def test_a_documents_draft_outlasts_another_save_and_back_still_checks_for_it(web, page):
    here = f"/tasks/{task(web, 'Write')}/documents/plan"
    web.api(f"PUT {here}", {"body": "First."})
    page.goto(f"{here}?revision=1")
    page.get_by_text("Edit…").click()
    (text := page.get_by_label("Text, in Markdown")).fill("Mine.")
    web.api(f"PUT {here}", {"body": "Second.", "base": 1})
    expect(page.get_by_text("Revision 1 of 2")).to_be_visible()
    expect(text).to_have_value("Mine.")
    page.get_by_role("link", name="Runs").click(), page.wait_for_url("/runs"), page.go_back()
    expect(text).to_have_value("Mine.")
    press(page, "Save revision")
    expect(page.get_by_text(OVERTAKEN)).to_be_visible()
    press(page, "Save revision")
    expect(page.locator(".prose")).to_have_text("Mine.")


def test_a_routines_editors_conflict_with_others_changes_and_not_with_each_other(web, page):
    (trigger,) = routine(web, "two", {"kind": "cron", "cron": "0 7 29 2 *", "tz": "UTC"})
    page.goto("/routines/two")
    page.get_by_text("Edit routine").click()
    page.get_by_label("Instructions").fill("Half written")
    (card := page.get_by_role("region", name="Cron trigger")).get_by_text("Edit schedule").click()
    card.get_by_label("Cron expression").fill("0 8 29 2 *")
    web.api(f"PATCH /triggers/{trigger}", {"cron": "0 9 29 2 *"})
    press(card, "Save schedule")
    expect(card.get_by_text(OVERTAKEN)).to_be_visible()
    with page.expect_navigation():
        press(card, "Save schedule")
    expect(page.get_by_label("Instructions")).to_have_value("Half written")
    press(page, "Save routine")
    expect(page.locator("#instructions")).to_have_text("Half written")
    assert web.api("GET /routines/two")["triggers"][0]["cron"] == "0 8 29 2 *"


def test_a_session_shows_its_newest_rows_and_whole_messages_and_stops_with_none_lost(web, page):
    web.api("POST /sessions", {"name": "lead", "agent": "claude"})
    web.api("POST /sessions/lead/messages", {"text": "word " * 100 + "the-end"})
    until(lambda: "row 99" in web.api("GET /sessions/lead/screen")["screen"])
    page.goto("/sessions/lead")
    hidden = "box => [box.scrollTop > 0, box.scrollHeight - box.scrollTop - box.clientHeight < 2]"
    assert page.locator(".screen").evaluate(hidden) == [True, True]
    page.get_by_label("Message").fill("Not yet")
    expect(outbox := page.locator("#messages")).not_to_contain_text("the-end")
    outbox.get_by_role("link", name="Show all").click()
    expect(outbox).to_contain_text("the-end")
    press(page, "Stop")
    expect(page.get_by_role("heading", level=1)).to_contain_text("exited")
    page.reload()
    expect(unsent(page).get_by_label("Message")).to_have_value("Not yet")
    press(page, "Discard this text")
    expect(unsent(page)).to_have_count(0)


def test_a_failed_compaction_says_why(web, page):
    web.api("POST /sessions", {"name": "full", "agent": "claude"})
    web.api("PUT /sessions/full/hold", {"held": True})
    web.api("POST /sessions/full/compaction")
    web.box.tmux(web.box.home.tmux_socket, "kill-pane", "-t", web.box.session("full")["pane"])
    last = until(lambda: (c := web.api("GET /sessions/full")["last_compaction"]) and c["reason"])
    page.goto("/sessions/full")
    expect(page.locator("#compaction")).to_contain_text(last)
    web.api("DELETE /sessions/full")


def test_home_names_tasks_by_their_own_status_and_lists_those_that_are_stalled(web, page):
    names = [task(web, f"Ship the {what}\nSoon.", "asking") for what in ("cart", "blog")]
    failed, accepted, rejected = task(web, "Break", "failing"), task(web, "Keep"), task(web, "Drop")
    web.api(f"POST /tasks/{accepted}/decision", {"decision": "accepted"})
    web.api(f"POST /tasks/{rejected}/decision", {"decision": "rejected", "reason": "No."})
    page.goto("/")
    cards = page.get_by_role("form", name="Deploy?").locator(".task")
    expect(cards).to_have_text([f"{names[0]} Ship the cart", f"{names[1]} Ship the blog"])
    row = page.locator("#finished li", has_text=f"{rejected} Drop")
    expect(row.locator(".badge")).to_have_text("rejected")
    expect(page.locator(f"#need-{accepted}")).to_contain_text("has not been applied or landed")
    press(page.locator(f"#need-{failed}"), "Discard")
    web.api(f"POST /tasks/{accepted}/apply")
    expect(page.locator(f"#need-{failed}, #need-{accepted}")).to_have_count(0)


def test_a_tab_in_the_background_keeps_its_count(web, page):
    page.clock.install(), page.goto("/")
    before = page.title()
    page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"))""")
    run_id = run(web, {"name": "a", "ask": "Well?"})
    page.clock.run_for(10_000)
    expect(page).not_to_have_title(before, timeout=9_000)
    web.api(f"POST /runs/{run_id}/cancel")


def test_an_error_goes_once_it_is_over_and_so_does_a_page_past_the_last(web, page):
    run(web, {"name": "a", "run": "true"})
    page.goto("/runs?status=completed&page=7")
    assert page.url.endswith("/runs?status=completed")
    page.route("**/api/v1/pause", lambda route: route.fulfill(status=502, body="Bad gateway"))
    press(page, "Pause all")
    expect(page.locator("#toast")).to_contain_text("cannot be reached")
    run(web, {"name": "a", "run": "true"})
    expect(page.locator("#toast")).to_be_hidden()


def test_every_time_is_in_the_readers_zone(web, page):
    routine(web, "zones", {"kind": "cron", "cron": "0 7 29 2 *", "tz": "Europe/Berlin"})
    web.api("POST /routines/zones/firings")
    page.goto("/routines/zones")
    page.get_by_text("Edit schedule").click()
    expect(page.get_by_label("Next times").first).to_contain_text("15:00 GMT+9")
    expect(page.get_by_text("Next:")).to_contain_text("15:00 GMT+9")
    expect(page.locator("#history time")).to_contain_text("GMT+9")


@pytest.mark.parametrize("signing", ["bearer", "hmac"])
def test_a_new_secret_is_under_its_trigger_and_works_in_the_command_shown(web, page, signing):
    need(all(shutil.which(tool, path=ENV["PATH"]) for tool in ("curl", "openssl")), "no curl")
    first, _ = routine(web, signing, *[{"kind": "webhook", "signing": signing}] * 2)
    page.goto(f"/routines/{signing}")
    press(card := page.locator(f"#{first}"), "New secret")
    secret = card.get_by_text("not shown again").inner_text().split()[-1]
    card.get_by_text("How to call it").click()
    env = {"PATH": ENV["PATH"], "SECRET": secret}
    subprocess.run(["/bin/sh", "-c", card.locator("pre").inner_text()], env=env, check=True)
    assert [each["trigger"] for each in web.api(f"GET /routines/{signing}/firings")] == [first]


def test_a_failed_run_shows_its_output_once_and_leads_to_all_of_it(web, page):
    web.box.write("long", "".join(f"{number}\n" for number in range(1, 30001)))
    noisy = {"name": "b", "run": "cat long; echo try-$CUELIGHT_ATTEMPT; exit 1"}
    run_id = run(web, {"name": "a", "run": "cat long"}, noisy | {"attempts": 3, "backoff": 0})
    page.goto(f"/runs/{run_id}")
    assert page.locator("main").inner_text().count("29999") == 1
    assert page.evaluate("document.documentElement.scrollHeight") < 2500
    (first := page.locator("#stage-1")).locator("summary").click()
    expect(first).not_to_contain_text("\n15000\n")
    first.get_by_role("link", name="left out here").click()
    expect(first).to_contain_text("14999 15000 15001")
    page.locator("#stage-2").get_by_role("link", name="What it printed").click()
    page.get_by_role("link", name="Earlier attempt").click()
    expect(page.get_by_role("heading", name="in attempt 2")).to_be_visible()
    whole = web.send("GET", page.get_by_role("link", name="All of stdout").get_attribute("href"))
    assert whole.text.split() == [*map(str, range(1, 30001)), "try-2"]
    for wrong in ("2/4/stdout", "2/1/status", f"{10**30}/1/stdout"):
        assert web.send("GET", f"/runs/{run_id}/printed/{wrong}").status == 404


def test_rounds_are_labelled_and_a_run_is_retried_from_a_stage_and_leads_to_that(web, page):
    judge = {"name": "judge", "run": "test -e again || ! touch again", "on_failure": "reject"}
    group = {"group": "work", "stages": [{"name": "build", "run": "true"}, judge]}
    run_id = run(web, group, {"name": "last", "run": "true"})
    page.goto(f"/runs/{run_id}")
    labels = [re.compile(f"^{words}$") for words in ("round 1",) * 2 + ("round 2",) * 2 + ("",)]
    expect(page.locator(".timeline summary small")).to_have_text(labels)
    page.get_by_text("Retry from a stage").click()
    page.get_by_role("combobox").select_option("last"), press(page, "Retry from there")
    page.locator("#facts").get_by_role("link", name=run_id).click()
    retry = page.locator("#facts div", has_text="Retried as").get_by_role("link").inner_text()
    assert [s["name"] for s in web.settled(retry)["stages"] if s["attempts"]] == ["last"]


def test_variables_are_added_changed_and_removed(web, page):
    kept = [{"name": "count", "type": "number", "default": 3}, {"name": "note", "default": ""}]
    routine(web, "vars", variables=[*kept, {"name": "old"}])
    page.goto("/routines/vars")
    page.get_by_text("Edit routine").click()
    page.get_by_role("group", name="Variable old").get_by_label("Name").fill("")
    page.reload()
    expect(page.locator(".variable:visible")).to_have_count(3)
    new = page.get_by_role("group", name="Variable old")
    new.get_by_label("Name").fill("size"), new.get_by_label("Type").select_option("select")
    new.get_by_label("Choices").fill("S\nL")
    page.get_by_role("group", name="New variable").get_by_label("Name").fill("who")
    with page.expect_navigation():
        press(page, "Save routine")
    assert [tuple(each.values()) for each in web.api("GET /routines/vars")["variables"]] == [
        ("count", "number", 3, []),
        ("note", "text", "", []),
        ("size", "select", None, ["S", "L"]),
        ("who", "text", None, []),
    ]


def test_a_form_describes_its_groups_clears_a_radio_and_is_sent_before_the_scripts_load(web, page):
    who = {"description": "Who signs", "properties": {"name": {"type": "string"}}}
    fields = {"who": who, "size": {"enum": ["S", "L"]}, "tone": {"enum": [1, 2], "default": 1}}
    schema = {"properties": fields, "required": ["who"]}
    run_id = run(web, {"name": "a", "ask": {"prompt": "How?", "schema": schema}})
    held = []
    page.route("**/app.js", lambda route: held.append(route))
    page.goto(f"/runs/{run_id}", wait_until="commit")
    expect(page.get_by_text("Who signs", exact=True)).to_be_visible()
    page.get_by_label("name").fill("Al"), page.get_by_label("S", exact=True).check()
    for name in ("size", "tone"):
        page.get_by_role("group", name=name).get_by_label("Leave unset").check()
    press(page, "Answer")
    held[0].continue_()
    expect(page.get_by_role("heading", level=1)).to_contain_text("completed")
    assert web.settled(run_id)["output"] == {"who": {"name": "Al"}}
