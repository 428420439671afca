"""Stages whose agent speaks ACP."""

import json
import os
import signal

import pytest

from tests.rig.acp_agent import command, reports
from tests.rig.sandbox import is_alive, until


def staff(box, *turns, **stage):
    box.agents(mate={"product": "acp", "command": command(*turns)})
    box.pipeline({"name": "a", "agent": "mate", "prompt": "/tidy up", "attempts": 1} | stage)


def prompts(box):
    return [json.loads(line) for line in box.read("prompts").splitlines()]


def pending(box):
    (question,) = until(lambda: box.api.questions(None))
    return question


@pytest.mark.slow
def test_each_permission_is_a_persons_question_and_the_turn_outlives_the_supervisor(box):
    staff(box, [{"plead": ["rm {{ x }}", "make"]}, reports("done")])
    run = box.cli("run", "p", exits=3)
    first = pending(box)
    assert first["prompt"] == "`mate` asks for permission: execute rm {{ x }}"
    assert (first["audience"], run["notices"][0]["state"]) == ("person", "blocked")
    assert first["id"] in run["reason"]
    assert "allow_always_2: Always, for any tool" in first["detail"]

    box.kill_supervisor()
    assert "allow_once" in box.cli("answer", first["id"], "sure", exits=2)["error"]["hint"]
    assert box.read("chosen") == ""
    box.cli("answer", first["id"], "reject_once")
    assert box.cli("wait", run["id"], exits=3)["notices"][-1]["seq"] == 2
    box.cli("answer", pending(box)["id"], "allow_always_2")

    run = box.cli("wait", run["id"])
    assert (run["output"], run["stages"][0]["attempts"]) == ("done", 1)
    assert (run["tool_calls"], run["usage"]["total_tokens"]) == (2, 110)
    assert box.read("chosen").split() == ["stop", "any-tool"]
    (prompt,) = prompts(box)
    assert "\n/tidy up" in prompt


@pytest.mark.slow
def test_cancelling_ends_the_agent_and_gives_no_consent(box):
    staff(box, [{"plead": ["make"]}, reports("done")])
    run = box.cli("run", "p", exits=3)
    box.api.runs.cancel(run["id"])
    until(lambda: box.show(run["id"])["status"] == "cancelled")
    assert not is_alive(box.read("agent.pid"))
    assert (box.read("chosen"), box.api.questions(None)) == ("", [])


@pytest.mark.slow
def test_an_agent_that_dies_while_it_waits_has_misfired(box):
    staff(box, [{"plead": ["make"]}])
    run = box.cli("run", "p", exits=3)
    os.kill(int(box.read("agent.pid")), signal.SIGKILL)
    box.cli("answer", pending(box)["id"], "allow_once")
    assert "hung up" in box.cli("wait", run["id"], exits=1)["reason"]


@pytest.mark.slow
def test_a_turn_with_no_report_is_reminded_once_and_then_blocks(box):
    staff(box, [{"say": "Hm."}], [{"say": "Well."}])
    run = box.cli("run", "p", exits=3)
    assert "even when reminded" in run["reason"]
    assert "no report that it can use" in prompts(box)[1]
    assert run["usage"]["total_tokens"] == 220


@pytest.mark.slow
def test_it_asks_with_the_stages_tool_and_is_not_reminded_meanwhile(box):
    staff(box, [{"tool": "ask", "with": {"prompt": "Which?"}}], [reports("done")], tools=["ask"])
    run = box.cli("run", "p", exits=3)
    box.cli("answer", pending(box)["id"], "The red one")
    assert box.cli("wait", run["id"])["output"] == "done"
    assert "The answer is: The red one" in prompts(box)[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"error": {"code": -32000, "message": "Authentication required"}}, "not logged in"),
        ({"result": {"stopReason": "max_tokens"}}, "cut short: max_tokens"),
    ],
)
def test_a_turn_that_goes_wrong_fails_with_its_cause(box, step, cause):
    staff(box, [reports("too early"), step])
    assert cause in box.cli("run", "p", exits=1)["reason"]
