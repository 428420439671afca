"""A session pays for the requests that its real agent makes under Cuelight, and for no others."""

import pytest

from tests.real.test_delivery import AGENTS, READS, adopt, start, users_own
from tests.rig.model import call, report, say
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def take_a_turn(box, name, then_used):
    """Send a prompt that takes two requests, each of 10 output tokens, and wait for the charge."""
    box.cli("send", name, "Look.", "--wait")
    until(lambda: (box.session(name)["usage"] or {}).get("output_tokens") == then_used, timeout=60)
    until(lambda: box.session(name)["state"] == "idle", timeout=60)


def reported(box):
    return box.cli("report")["usage"]["output_tokens"]


@pytest.fixture
def reader(box, model, agent):
    name, arguments = READS[agent]
    look = call(name, arguments(str(box.write("fruit.txt", "a ripe plum\n"))))
    model.script = lambda prompt: [look, say("Seen.")]


@pytest.mark.parametrize("agent", AGENTS)
def test_each_request_of_a_session_counts_once_across_a_crash(box, reader, agent):
    start(box, agent)
    take_a_turn(box, "s", 20)
    box.kill_supervisor()
    take_a_turn(box, "s", 40)
    box.cli("session", "stop", "s")
    assert reported(box) == 40


@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_an_adopted_agent_does_not_pay_for_its_turns_from_before(box, reader, agent):
    pane = users_own(box, agent)
    adopt(box, "first", pane)
    take_a_turn(box, "first", 20)
    box.cli("session", "stop", "first")
    adopt(box, "second", pane)
    take_a_turn(box, "second", 20)
    assert reported(box) == 40


def type_in(box, session, text):
    box.keys(session, "-l", text)
    until(lambda: text in box.screen(session))
    box.keys(session, "End", "Enter")


def test_a_side_conversation_of_codex_counts_for_its_session(box, model):
    session = start(box, "codex")
    take_a_turn(box, "s", 10)
    type_in(box, session, "/side What is up?")
    until(lambda: model.times_told("What is up?"))
    until(lambda: reported(box) == 20)


def test_a_fork_of_codex_does_not_pay_again_for_its_parents_last_request(box, model):
    start(box, "codex")
    take_a_turn(box, "s", 10)
    parent = box.session("s")["conversation"]
    fork = box.cli("session", "start", "f", "--agent", "codex", "--", "fork", parent)
    type_in(box, fork, "/compact")
    until(lambda: "Done." in box.screen(fork).partition("restore it now")[2], timeout=60)
    until(lambda: reported(box) >= 30)
    box.cli("session", "stop", "f")
    assert reported(box) == 30  # The parent's turn, the compaction and the turn that restores.


def test_a_fork_of_claude_does_not_pay_again_for_its_history(box, model):
    start(box, "claude")
    take_a_turn(box, "s", 10)
    forking = ("--resume", box.session("s")["conversation"], "--fork-session")
    box.cli("session", "start", "f", "--agent", "claude", "--", *forking)
    take_a_turn(box, "f", 10)
    assert reported(box) == 20


def test_a_stage_that_forks_a_conversation_does_not_pay_for_its_history(box, model):
    start(box, "claude")
    take_a_turn(box, "s", 10)
    forking = ["claude", "--resume", box.session("s")["conversation"], "--fork-session"]
    box.config(agents={"fork": {"product": "claude", "command": forking}})
    box.pipeline({"name": "a", "agent": "fork", "prompt": "Go."})
    model.script = lambda prompt: [report(1)]
    assert box.cli("run", "p")["usage"]["output_tokens"] == 10
