"""SIGKILL at seeded points of a run with side effects: commands, headless agents and panes."""

import random
import time

import pytest

from cuelight.client import Link
from cuelight.protocol import requests
from cuelight.protocol.events import MessageChanged
from cuelight.testing import stand_in
from tests.rig.sandbox import until


def effect(name):
    return f"echo {name} >> effects"


def set_up(box, commands):
    """Returns the effects that the run should have, in order."""
    rules = [
        {"match": "Review", "when": "[ -e fixed ]", "run": effect("approve"), "report": True},
        {"match": "Review", "run": effect("reject"), "reply": "It is too plain.", "report": False},
        {"match": "too plain", "run": f"touch fixed; {effect('fix')}", "report": 2},
        {"match": "Build", "run": effect("build"), "report": 1},
    ]
    box.agents(claude=stand_in(rules, log=box.prompt_log))
    review = {"name": "review", "agent": "claude", "prompt": "Review.", "mode": "headless"}
    members = [
        {"name": "build", "agent": "claude", "prompt": "Build."},
        {"name": "test", "run": effect("test$CUELIGHT_ITERATION")},
        review | {"contract": {"accept_if": "output"}},
    ]
    names = [f"s{n}" for n in range(commands)]
    steps = [{"name": name, "run": effect(name)} for name in names]
    box.pipeline(*steps[:3], {"group": "g", "stages": members}, *steps[3:])
    box.cli("session", "start", "lead", "--agent", "claude")
    return [*names[:3], "build", "test1", "reject", "fix", "test2", "approve", *names[3:]]


def play(box, seed, commands):
    """One run, with the supervisor killed all along it. Returns how often it was killed.

    A point is a commit, chosen by its place in the event log, and a delay into what follows it.
    """
    effects = set_up(box, commands)
    chance, acknowledged, kills = random.Random(seed), [], 0
    run_id = box.call(requests.start_run("p", key=None, owner="lead"))["id"]
    until_the_next_kill = 1
    with Link(box.home) as link:
        for event in link.stream(requests.Logs(follow=True)):
            acknowledged.append(event)
            if (
                isinstance(event, MessageChanged)
                and event.session == "lead"
                and event.state == "delivered"
            ):
                break
            assert getattr(event, "status", None) not in ("blocked", "failed"), event
            if (until_the_next_kill := until_the_next_kill - 1) == 0:
                time.sleep(chance.choice([0, 0.002, 0.01, 0.05]) * chance.random())
                box.kill_supervisor()
                box.call(requests.Up())
                kills, until_the_next_kill = kills + 1, chance.randint(1, 5)
        assert list(link.stream(requests.Logs()))[: len(acknowledged)] == acknowledged

    run = box.show(run_id)
    assert run["status"] == "completed"
    assert box.read("effects").split() == effects
    assert {stage["attempts"] for stage in run["stages"]} == {1}
    assert [notice["delivered"] for notice in run["notices"]] == [True]
    until(lambda: "Cuelight notice" in box.prompts()[-1] and box.open_panes() == ["lead-1"])
    assert len(box.prompts()) == 5
    assert "crashed" not in box.home.log.read_text()
    return kills


def test_killing_the_supervisor_changes_nothing_but_the_time(panes):
    assert play(panes, seed=0, commands=6) >= 10


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize("seed", range(1, 4))
def test_nor_does_killing_it_at_fifty_points_of_one_run(panes, seed):
    assert play(panes, seed, commands=64) >= 50
