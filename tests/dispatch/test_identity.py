"""Nothing that an agent leaves behind or starts is ever the person."""

import json
import shlex

import pytest

from cuelight.testing import stand_in
from tests.rig.sandbox import until
from tests.rig.shop import Shop

pytestmark = pytest.mark.slow

# Once `go` exists, it tries what only a person may do.
_TRY = """until [ -e ~/go ]; do sleep 0.02; done
cuelight --json budget set project --runs 9 > ~/said.new; mv ~/said.new ~/said"""
DETACHED = "sh -c 'setsid nohup sh ~/try >/dev/null 2>&1 &'"


@pytest.fixture
def shop(panes):
    panes.write(panes.root / "try", _TRY)
    panes.pipeline({"name": "a", "run": "sh ~/try"}, called="trying")
    (shop := Shop(panes)).commit()
    return shop


def is_taken_for_the_person(box):
    (box.root / "go").touch()
    said = json.loads(until(lambda: box.read(box.root / "said")))
    assert isinstance(said, list) or said["error"]["code"] == "forbidden", said
    return isinstance(said, list)


def lead_does(box, line):
    box.stand_in({"match": "Go", "run": f"{line}; touch ~/done"})
    box.cli("session", "start", "lead", "--agent", "claude"), box.cli("send", "lead", "Go")
    until((box.root / "done").exists)


@pytest.mark.parametrize(
    "line",
    [
        DETACHED,
        "tmux new-session -d -s dev 'sh ~/try'",
        "cuelight run trying --detach",
        "env -u CUELIGHT_MARK cuelight run nesting --detach",
        "cuelight task new x --pipeline trying --in-place",
        "cuelight routine add r --pipeline trying --in-place --every 1s",
    ],
)
def test_what_a_pane_agent_detaches_or_starts(shop, line):
    shop.box.pipeline({"name": "a", "run": "cuelight run trying --detach"}, called="nesting")
    lead_does(shop.box, line)
    assert not is_taken_for_the_person(shop.box)


def test_what_is_left_of_a_run_that_has_ended(shop):
    shop.box.pipeline({"name": "a", "run": DETACHED}, called="leaving")
    shop.box.cli("task", "new", "DO: cuelight run leaving", "--agent", "sh", "--in-place", "--wait")
    assert not is_taken_for_the_person(shop.box)


def test_a_persons_own_run_is_the_person(shop):
    shop.box.cli("run", "trying", "--detach")
    assert is_taken_for_the_person(shop.box)


@pytest.mark.parametrize("by_the_agent", [True, False])
def test_in_an_adopted_pane_only_what_the_agent_detached_is_the_agent(shop, by_the_agent):
    box, work = shop.box, DETACHED if by_the_agent else "true"
    agent = stand_in([{"match": "Go", "run": f"{work}; touch ~/done"}])
    box.agents(claude=agent)
    before = "" if by_the_agent else f"{DETACHED}; sleep 0.1; "
    line = f"{before}{shlex.join(agent['command'])}; true"
    pane = box.tmux(box.user_tmux, "new-session", "-d", "-P", "-F", "#D", "sh", "-c", line).strip()
    until(lambda: "❯" in box.screen({"tmux_socket": box.user_tmux, "pane": pane}))
    box.cli("session", "adopt", "s", "--pane", pane, "--tmux-socket", box.user_tmux)
    box.cli("send", "s", "Go"), until((box.root / "done").exists)
    assert is_taken_for_the_person(box) != by_the_agent


def test_a_loop_from_one_revision_cannot_accept_the_next(shop):
    box = shop.box
    box.write(box.root / "try", _TRY.replace("budget set project --runs 9", "task accept T-1"))
    task = box.cli("task", "new", f"DO: {DETACHED}", "--agent", "sh", "--in-place", "--wait")
    shop.revise(task, "true")
    assert not is_taken_for_the_person(box)
