"""The oldest and the newest supported version of each agent, through all that a run needs."""

import os
from pathlib import Path

import pytest

from cuelight.agents import TRAITS, versions
from tests.real.conftest import MODULES
from tests.rig.model import bash, report
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(240)]

FOLDERS = {"oldest": MODULES.parents[1] / "agents-oldest" / MODULES.name, "newest": MODULES}
IN_A_PANE = {"claude": {"permission_mode": "manual"}}
OVER_ACP = {"gemini": ["gemini", "--acp"], "opencode": ["opencode", "acp"]}


@pytest.fixture
def modules(end):
    return FOLDERS[end]


@pytest.mark.parametrize("end", FOLDERS)
@pytest.mark.parametrize("agent", versions.SUPPORTED)
def test_it_starts_takes_a_prompt_blocks_at_a_dialog_reports_and_works_headless(
    box, model, agent, end
):
    (finding,) = versions.examine(TRAITS[agent].default, Path.cwd(), os.environ)
    assert (finding.status, finding.detail) == ("ok", versions.SUPPORTED[agent][end == "newest"])

    model.script = lambda prompt: (
        [bash("touch made", needs_approval=True), report(1)] if "Make" in prompt else [report(2)]
    )
    headless = {"product": agent, "mode": "headless", "command": [agent]}
    if agent in OVER_ACP:
        headless = {"product": "acp", "command": OVER_ACP[agent]}
    box.agents(quiet=headless, **{agent: IN_A_PANE.get(agent, {})})
    box.pipeline(
        {"name": "a", "agent": agent, "prompt": "Make it."},
        {"name": "b", "agent": "quiet", "prompt": "Count."},
    )
    run_id = box.start()
    until(lambda: "touch made" in (box.show(run_id)["reason"] or ""), timeout=90)
    session = box.session(f"{run_id}-a")
    assert (session["state"], (box.project / "made").exists()) == ("blocked", False)
    if agent in OVER_ACP:
        # A dialog ignores keys for a moment after it is drawn.
        until(lambda: box.keys(session, "Enter") or (box.project / "made").exists())
    else:
        box.cli("answer", *box.show(run_id)["questions"], "allow_once")
        until((box.project / "made").exists)
    until(lambda: box.show(run_id)["status"] != "blocked")
    run = box.cli("wait", run_id, "--timeout", "90")
    assert [(stage["output"], stage["attempts"]) for stage in run["stages"]] == [(1, 1), (2, 1)]
    assert model.times_told("Make it.") == 1
