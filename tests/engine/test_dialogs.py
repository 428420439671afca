"""What a run says, and lets a person do, while its agent's dialogs come and go."""

import sys

import pytest

from tests.rig.sandbox import until

pytestmark = pytest.mark.slow

ASKS_THRICE = r"""
for command in ("ls", "make", "git push --force"):
    input(f"\033[2J\033[HRun {command}? [y/n] ")
"""


@pytest.mark.parametrize("way", ["exit", "stop"])
def test_a_run_whose_agent_ends_at_a_dialog_can_be_retried(panes, way):
    panes.stand_in({"when": "[ -e again ]", "report": 1}, {"dialog": "Delete it all?"})
    panes.pipeline({"name": "a", "agent": "claude", "prompt": "Go."})
    run_id = panes.cli("run", "p", exits=3)["id"]
    if way == "exit":
        panes.keys(panes.session(f"{run_id}-a"), "C-d")
    else:
        panes.cli("session", "stop", f"{run_id}-a")
    until(lambda: panes.show(run_id)["stages"][0]["status"] == "lost")
    panes.write("again", "")
    panes.cli("retry", run_id)
    assert panes.cli("wait", run_id)["stages"][0]["output"] == 1


def test_why_and_ps_show_the_dialog_that_is_open_now_and_the_owner_is_told_once(panes):
    panes.write("agent.py", ASKS_THRICE)
    screen = {"input": "ask> ", "blocked": r"\[y/n\]$"}
    panes.agents(mine={"command": [sys.executable, "agent.py"], "screen": screen})
    panes.pipeline({"name": "a", "agent": "mine", "prompt": "Go."})
    run_id = panes.cli("run", "p", exits=3)["id"]
    for command in ("make", "git push --force"):
        panes.keys(panes.session(f"{run_id}-a"), "y", "Enter")
        until(lambda: command in panes.cli("why", run_id)["held_because"])  # noqa: B023
    (need,) = panes.cli("ps")["needs"]
    assert "git push --force" in need["reason"]
    assert need["next"] == panes.cli("why", run_id)["next"]
    assert need["next"].endswith(f"`cuelight session attach {run_id}-a`")
    assert "cuelight retry" not in panes.shell("show", run_id).stdout
    assert [notice["state"] for notice in panes.show(run_id)["notices"]] == ["blocked"]


@pytest.mark.parametrize("pipeline", ["p", "parent"])
def test_the_owner_and_the_person_are_led_to_a_dialog_and_not_to_a_retry(panes, pipeline):
    panes.stand_in({"dialog": "Delete it all?"})
    panes.write(
        panes.root / ".config/cuelight/config.yaml", {"notify": {"command": "cat > pushed"}}
    )
    panes.pipeline({"name": "a", "agent": "claude", "prompt": "Go."})
    panes.pipeline({"name": "c", "call": "p"}, called="parent")
    panes.cli("session", "start", "lead", "--agent", "claude")
    run_id = panes.cli("run", pipeline, "--detach", "--owner", "lead")["id"]
    (notice,) = until(lambda: panes.messages("lead"))
    child = panes.show(run_id)["stages"][0]["child"] or run_id
    answer = f"answer the dialog in `cuelight session attach {child}-a`"
    assert panes.cli("why", run_id)["next"] == answer
    for text in (notice["text"], until(lambda: panes.read("pushed"))):
        assert f"Next: {answer}" in text


def test_an_agent_that_reads_by_line_gets_a_message_as_one(panes):
    loop = 'while printf "ask> "; read -r line; do echo "$line" >> heard; done'
    panes.agents(mine={"command": ["sh", "-c", loop], "screen": {"input": "ask> "}})
    panes.cli("session", "start", "s", "--agent", "mine")
    panes.cli("send", "s", "one\ntwo", "--wait")
    (line,) = panes.read("heard").splitlines()
    assert line.endswith("one two")
