"""Requests for permission that come through an agent's hook, with the stand-in agent."""

import time

import pytest

from cuelight import CuelightError
from cuelight.agents import permissions
from cuelight.agents.claude import permissions as claude
from cuelight.agents.claude.permissions import answered_in_pane
from cuelight.agents.claude.screen import read_screen, without_blinking
from cuelight.protocol.evidence import Frame
from cuelight.protocol.permissions import HookRequest
from tests.rig.sandbox import CUELIGHT, gate, until

BUILD = {"name": "a", "agent": "claude", "prompt": "Go."}
COUNT = "echo x >> ran"


def asked(box, words):
    """Wait for the one question that is open, which has these words."""
    (question,) = until(lambda: [q for q in box.api.questions() if words in q["detail"]])
    return question


def request(command, at=0.0):
    return HookRequest(id=command, at=at, tool="Bash", input={"command": command}, cwd="/p")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["pane", "headless"])
def test_each_answer_is_for_one_call_and_the_hook_outlives_the_supervisor(panes, mode):
    panes.stand_in({"asks": [COUNT, COUNT, COUNT, "touch no"], "report": 1})
    panes.pipeline(BUILD | {"mode": mode})
    run = panes.cli("run", "p", exits=3)
    first = asked(panes, COUNT)
    assert (run["questions"], first["audience"]) == ([first["id"]], "person")
    panes.kill_supervisor()
    assert "no reason" in panes.shell("answer", first["id"], "allow_once", "--reason=x").stderr
    assert not panes.read("ran")
    panes.api.answer(first["id"], "allow_once")
    second = asked(panes, COUNT)
    assert (second["id"] != first["id"], panes.read("ran")) == (True, "x\n")
    panes.api.answer(second["id"], "allow_always")
    last = asked(panes, "touch no")
    until(lambda: last["id"] in (panes.show(run["id"])["reason"] or ""))
    panes.cli("answer", last["id"], "reject_once", "--reason", "Use the other file.")
    done = panes.cli("wait", run["id"])
    assert (panes.read("ran"), (panes.project / "no").exists()) == ("x\nx\nx\n", False)
    assert panes.prompts()[1:] == ["The person rejected this. Reason: Use the other file."]
    assert done["stages"][0]["attempts"] == 1
    most = panes.cli("report")["asked"][0]
    assert (most["times"], most["allowed"], most["rule"]) == (2, 2, f"Bash({COUNT})")
    panes.write(".cuelight/config.yaml", most["config"])
    assert panes.cli("check", "p")
    prune = ["retention", "--logs", "1s", "--prune"]
    until(lambda: panes.cli(*prune) and not list(panes.home.runs.glob("*/*.hooks")))


@pytest.mark.slow
def test_an_answer_in_the_pane_withdraws_the_question_and_no_agent_may_answer(panes):
    panes.stand_in(
        {"match": "work", "asks": [COUNT, "touch second"]},
        {"match": "meddle", "run": "sh meddle.sh > refusals 2>&1; touch meddled"},
    )
    worker = panes.api.sessions.start("worker", "claude")
    panes.api.sessions.start("lead", "claude")
    panes.api.sessions.send("worker", "work")
    first, seen = asked(panes, COUNT), panes.api.sessions.capture("worker")["digest"]
    attempts = [
        f"answer {first['id']} allow_once",
        f"session press worker enter --screen {seen}",
        "task new x --agent claude --allow Bash",
    ]
    panes.write("meddle.sh", "".join(f"{CUELIGHT} {words}\n" for words in attempts))
    panes.api.sessions.send("lead", "meddle")
    until((panes.project / "meddled").exists)
    assert (panes.read("refusals").count("for a person to"), panes.read("ran")) == (3, "")

    panes.kill_supervisor()
    # Read the dialog for a second, as a person would. Closer requests count as parallel calls.
    (shown,) = panes.home.sessions.glob("*/requests/*.request")
    until(lambda: time.time() > shown.stat().st_mtime + 1)
    panes.keys(worker, "Enter")
    until(lambda: len(list(panes.home.sessions.glob("*/requests/*.request"))) == 2)
    with pytest.raises(CuelightError, match="withdrawn"):
        panes.api.answer(first["id"], "allow_once")
    assert asked(panes, "touch second")
    panes.api.sessions.stop("worker")
    assert (panes.api.questions(), panes.read("ran")) == ([], "x\n")
    assert not (panes.project / "second").exists()


def test_a_headless_stage_that_may_not_ask_is_denied_at_once(box):
    box.stand_in({"asks": [COUNT], "report": 1})
    box.pipeline(BUILD | {"mode": "headless", "on_permission": "deny"})
    assert "denied permission" in box.cli("run", "p", exits=1)["reason"]
    assert not box.read("ran")


@pytest.mark.slow
def test_a_task_takes_settings_for_its_agent_and_cancelling_withdraws_its_question(box):
    box.stand_in({"asks": [COUNT]}, allow=["Read"])
    flags = ["--model=m", "--permission-mode=plan", "--allow=Bash(ls *)", "--in-place"]
    task = box.cli("task", "new", "Go.", "--agent=claude", "--headless", "--wait", *flags, exits=3)
    (settings,) = box.home.runs.glob("*/*.hooks/settings.json")
    assert '"allow": ["Read", "Bash(ls *)"]' in settings.read_text()
    assert box.show(task["run"])["stages"][0]["model"] == "m"
    box.cli("task", "cancel", task["id"])
    assert (box.api.questions(), box.read("ran")) == ([], "")
    assert "go with --agent" in box.shell("task", "new", "Go.", "--pipeline=p", *flags).stderr


@pytest.mark.slow
def test_a_key_is_pressed_only_on_the_screen_that_was_seen(panes):
    panes.stand_in({"dialog": "Trust it?", "run": gate("go")})
    panes.api.sessions.start("s", "claude")
    before = panes.api.sessions.capture("s")["digest"]
    panes.api.sessions.send("s", "Go.")
    until(lambda: panes.session("s")["state"] == "blocked")
    with pytest.raises(CuelightError, match="has changed"):
        panes.api.sessions.press("s", "enter", screen=before)
    shown = panes.shell("session", "show", "s").stdout
    assert "   Trust it?\n   ❯ 1. Yes\n" in shown
    press = ["session", "press", "s", "enter", "--screen", shown.split()[-1].strip("`")]
    assert "Trust it?" not in panes.cli(*press)["screen"]
    assert panes.pid_at("go")
    assert panes.cli(*press, exits=1)["error"]["code"] == "conflict"


@pytest.mark.parametrize(
    ("command", "is_allowed"),
    [
        *(("make test", True), ("make test -q -k 'a or b'", True), ("ls", True)),
        *(("ls -l", False), ("make tests", False), ("make test; rm x", False)),
        *(("make test && rm x", False), ("make test $(rm x)", False), ("make test > x", False)),
        *(("make test `rm x`", False), ("make test \nrm x", False), ("make test | sh", False)),
    ],
)
def test_a_rule_allows_arguments_but_no_further_command(command, is_allowed):
    rules = ["Bash(make test *)", "Bash(ls)"]
    assert permissions.is_allowed_by(rules, request(command)) == is_allowed


@pytest.mark.parametrize(
    ("status", "changed_at", "answered"),
    [("busy", 9, ""), ("waiting", 10.2, ""), ("waiting", 20, "a"), ("busy", 21, "ab")],
)
def test_a_request_is_over_once_the_status_has_moved_on(status, changed_at, answered):
    requests = [request("a", 10), request("b", 20)]
    file = {"status": status, "statusUpdatedAt": changed_at * 1000}
    assert answered_in_pane(requests, file) == set(answered)


def test_a_blinking_bullet_makes_no_other_screen_but_another_choice_does():
    on, off = (f"\x1b[38;5;248m\x1b[49m{bullet}\x1b[39m Running ls\n ❯ 1. Yes" for bullet in "● ")
    assert without_blinking(on) == without_blinking(off) != without_blinking(on.replace("❯", " "))


def test_a_question_shows_the_whole_command_with_nothing_hidden():
    form = permissions.form("claude", request("x" * 50_000 + "\r\x1b[8m; rm \u202e\u200ba"), None)
    assert form.detail == "x" * 50_000 + r"\r\x1b[8m; rm \u202e\u200ba" + "\n\nin: /p"


def test_each_of_claudes_questions_has_its_own_other_answer():
    options = [{"label": "A"}, {"label": "B"}]
    both = [
        {"question": "Which ones?", "options": options, "multiSelect": True},
        {"question": "Which one?", "options": options},
    ]
    call = HookRequest(id="1", at=0, tool="AskUserQuestion", input={"questions": both}, cwd="/p")
    answer = {"Which ones?": ["A", "Other"], "other": "C", "Which one?": "Other", "other_2": "D"}
    assert list(claude.form("claude", call).schema["properties"]) == list(answer)
    told = claude.decision(call, answer)["updatedInput"]["answers"]
    assert told == {"Which ones?": "A, C", "Which one?": "D"}


def test_a_dialog_is_read_whatever_its_hint_says_that_esc_does():
    rows = ["─" * 80, "  Make auto mode your default?", "  ❯ Yes", "    No", "  esc to decline"]
    reading = read_screen(Frame(agent="claude", screen="\n".join(rows)))
    assert (reading.state, "Make auto mode" in reading.reason) == ("blocked", True)
