"""The real Claude Code's and Codex's requests for permission, from the CLI and from a phone."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.model import bash, call, report
from tests.rig.sandbox import need, until
from tests.rig.web import Web
from tests.web.test_browser import CHROMIUM, ENV, press

pytestmark = [pytest.mark.slow, pytest.mark.timeout(180)]

ASKS_FIRST = {"claude": "manual", "codex": "read-only"}
COUNT = "echo x >> ran"


@pytest.fixture(scope="module")
def browser():
    need(CHROMIUM, "chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, env=ENV)


@pytest.fixture
def phone(browser, box, model):
    web = Web(box)
    with browser.new_page(base_url=web.url, viewport={"width": 375, "height": 667}) as page:
        page.goto(web.link)
        page.wait_for_url(f"{web.url}/")
        yield page


def tap(phone, name):
    until(lambda: not phone.locator("[data-settling]").count())
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375
    press(phone, name)


def stage(agent, **more):
    usual = {"name": "a", "agent": agent, "prompt": "Go.", "permission_mode": ASKS_FIRST[agent]}
    return usual | more


def asked(box, words):
    def find():
        return [q for q in box.api.questions() if words in q["prompt"] + (q["detail"] or "")]

    return until(find, timeout=60)[0]


def heard(model, words):
    return any(words in json.dumps(request) for request in model.requests)


@pytest.mark.parametrize("mode", ["pane", "headless"])
@pytest.mark.parametrize("agent", ASKS_FIRST)
def test_calls_are_allowed_and_rejected_from_the_cli_and_a_phone(box, model, phone, agent, mode):
    commands = ["touch by-rule -c", "touch once", "touch no", COUNT, COUNT, "touch never"]
    model.script = lambda prompt: [*(bash(each, True) for each in commands), report(1)]
    box.pipeline(stage(agent, mode=mode, allow=["Bash(touch by-rule *)"]))
    run = box.cli("run", "p", exits=3)
    assert run["questions"] == [asked(box, "touch once")["id"]]
    box.kill_supervisor()
    box.cli("answer", run["questions"][0], "allow_once")
    box.cli("answer", asked(box, "touch no")["id"], "reject_once", "--reason", "Not that file.")
    phone.goto("/questions")
    expect(phone.locator(".question pre")).to_contain_text(COUNT)
    tap(phone, "Allow for the session")
    expect(phone.locator(".question pre")).to_contain_text("touch never")
    phone.get_by_label("If you reject it, why").fill("Nor this one.")
    tap(phone, "Reject")
    until(lambda: box.show(run["id"])["status"] == "completed")
    made = [name for name in ("once", "no", "never") if (box.project / name).exists()]
    assert (made, box.read("ran")) == (["once"], "x\nx\n")
    assert (heard(model, "Not that file."), heard(model, "Nor this one.")) == (True, True)
    assert [n["state"] for n in box.show(run["id"])["notices"]] == [*["blocked"] * 4, "completed"]
    assert not list(box.project.glob(".claude/*"))
    assert "hooks" not in (box.root / ".codex/config.toml").read_text()


def test_claudes_questions_and_plans_are_forms_and_the_pane_may_answer_first(box, model, phone):
    options = [{"label": name, "description": f"Use {name}"} for name in ("SQLite", "Postgres")]
    question = {"question": "Which store?", "header": "Store", "options": options}
    model.script = lambda prompt: [
        call("AskUserQuestion", {"questions": [question | {"multiSelect": False}]}),
        *[call("ExitPlanMode", {})] * 2,
        *(bash(each) for each in (COUNT, "touch no")),
    ]
    session = box.cli("session", "start", "s", "--agent", "claude", "--", "--permission-mode=plan")
    box.cli("send", "s", "Go.")
    phone.goto("/sessions/s")
    phone.get_by_label("Postgres").check()
    tap(phone, "Answer")
    box.cli("answer", asked(box, "plan")["id"], "reject", "--reason", "Add a backup.")
    box.cli("answer", asked(box, "plan")["id"], "approve")
    first = asked(box, COUNT)
    assert (heard(model, r"=\"Postgres\""), heard(model, "Add a backup.")) == (True, True)
    until(lambda: box.keys(session, "Enter") or is_settled(box, first))
    assert "withdrawn" in box.shell("answer", first["id"], "allow_once").stderr
    second = asked(box, "touch no")
    until(lambda: box.keys(session, "Escape") or is_settled(box, second))
    assert "withdrawn" in box.shell("answer", second["id"], "allow_once").stderr
    assert (box.read("ran"), (box.project / "no").exists()) == ("x\n", False)


def is_settled(box, question):
    """Tell whether a key has settled a question. A dialog ignores keys just after it is drawn."""
    with suppress(AssertionError):
        return until(lambda: question["id"] not in str(box.api.questions()), timeout=3)
    return False


def test_codex_shows_its_own_dialog_once_a_person_attaches(box, model):
    model.script = lambda prompt: [bash(COUNT, True), report(1)]
    box.pipeline(stage("codex"))
    run = box.cli("run", "p", exits=3)
    session, (question,) = box.session(f"{run['id']}-a"), run["questions"]
    attach = ["tmux", "-S", session["tmux_socket"], "attach", "-t", session["pane"]]
    box.tmux(box.user_tmux, "new-session", "-d", "-x120", "-y40", "env", "-u", "TMUX", *attach)
    until(lambda: "Would you like to run" in box.screen(session))
    assert "withdrawn" in box.shell("answer", question, "allow_once").stderr
    until(lambda: box.keys(session, "Enter") or box.read("ran"))
    until(lambda: box.show(run["id"])["status"] == "completed")
    assert box.read("ran") == "x\n"


def test_the_trust_dialog_is_answered_with_keys_on_a_phone(box, model, phone):
    settings = json.loads((box.root / ".claude.json").read_text())
    (box.root / ".claude.json").write_text(json.dumps(settings | {"projects": {}}))
    model.script = lambda prompt: [report(1)]
    box.pipeline(stage("claude"))
    run = box.cli("run", "p", exits=3)
    phone.goto(f"/runs/{run['id']}")
    expect(phone.locator(".screen")).to_contain_text("❯ No, exit")
    tap(phone, "Down")
    expect(phone.locator(".screen")).to_contain_text("❯ Yes")
    tap(phone, "Enter")
    until(lambda: box.show(run["id"])["status"] == "completed")


def test_a_dialog_that_opens_over_the_prompt_is_left_to_the_person(box, model):
    file = box.root / ".claude/settings.json"
    own = {"permissions": {"defaultMode": "acceptEdits"}}
    box.write(file, json.loads(file.read_text()) | own)
    model.script = lambda prompt: [report(1)]
    box.pipeline({"name": "a", "agent": "claude", "prompt": "Mend the cart."})
    run = box.cli("run", "p", exits=3)
    until(lambda: "Make auto mode your default" in (box.show(run["id"])["reason"] or ""))
    session = box.session(f"{run['id']}-a")

    def declines():
        box.keys(session, "Escape")
        with suppress(AssertionError):  # A dialog ignores keys just after it is drawn.
            return until(lambda: "auto mode" not in box.screen(session), timeout=3)
        return False

    until(declines)
    until(lambda: box.show(run["id"])["status"] == "completed")
    assert model.times_told("Mend the cart.") == 1
    assert json.loads(file.read_text())["permissions"] == own["permissions"]
