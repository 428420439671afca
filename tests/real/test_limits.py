"""The real agents' own words and menus at a limit."""

import os
import re
import time

import pytest

from tests.rig.model import refuse, report
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(240)]

UNIFIED = "anthropic-ratelimit-unified"
DAILY = {
    "@type": "type.googleapis.com/google.rpc.QuotaFailure",
    "violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}],
}
REFUSALS = {
    "claude": refuse(
        429,
        {"type": "rate_limit_error", "message": ""},
        {
            f"{UNIFIED}-status": "rejected",
            f"{UNIFIED}-reset": str(int(time.time()) + 7200),
            f"{UNIFIED}-overage-status": "rejected",
            f"{UNIFIED}-overage-disabled-reason": "org_level_disabled_until",
        },
    ),
    "codex": refuse(
        429,
        {"type": "usage_limit_reached", "message": "", "plan_type": "business"},
        {"x-codex-rate-limit-reached-type": "workspace_member_usage_limit_reached"},
    ),
    "gemini": refuse(429, {"code": 429, "message": "No more today.", "details": [DAILY]}),
    "opencode": refuse(429, {"message": "No more today."}, {"retry-after": "7200"}),
}


@pytest.fixture
def limited(model):
    os.environ["CLAUDE_CODE_OAUTH_TOKEN"] = os.environ.pop("ANTHROPIC_API_KEY")

    def limit(agent):
        model.script = lambda prompt: [report(1) if "Carry on" in prompt else REFUSALS[agent]]

    return limit


@pytest.mark.parametrize("agent", ["claude", "codex", "gemini"])
def test_a_stage_waits_behind_the_menu_at_a_limit_and_is_then_nudged(box, model, limited, agent):
    limited(agent)
    box.pipeline({"name": "a", "agent": agent, "prompt": "Work."})
    name = f"{(run_id := box.start())}-a"
    until(lambda: "nudged at" in (box.cli("why", run_id)["held_because"] or ""), timeout=90)
    session = box.session(name)
    if agent == "claude" and "What do you want" not in box.screen(session):
        box.keys(session, "/rate-limit-options ")
        until(lambda: "/rate-limit-options" in box.screen(session).rpartition("❯")[2])
        box.keys(session, "Enter")
    if agent != "gemini":  # Its menu has been closed, so that it would log its limit.
        until(lambda: re.search("What do you want|Request increase", box.screen(session)))
    assert box.cli("session", "show", name)["state"] == "limited"
    box.cli("session", "release", name)
    run = box.cli("wait", run_id, "--timeout", "60")
    assert (run["stages"][0]["attempts"], model.times_told("Carry on")) == (1, 1)
    assert [notice["state"] for notice in run["notices"]] == ["completed"]


@pytest.mark.parametrize(
    ("agent", "entry"),
    [
        ("claude", {"mode": "headless"}),
        ("codex", {"mode": "headless"}),
        ("opencode", {}),
    ],
)
def test_a_fallback_takes_over_at_a_limit(box, limited, agent, entry):
    limited(agent)
    box.agents(spare={"command": ["sh", "-c", "echo '{\"spare\": true}'"]}, **{agent: entry})
    box.pipeline({"name": "a", "agent": agent, "prompt": "Work.", "fallback": "spare"})
    assert box.cli("run", "p")["stages"][0]["output"] == {"spare": True}
