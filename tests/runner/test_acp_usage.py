"""The tokens and the cost of an ACP agent's conversation."""

import pytest

from tests.rig.acp_agent import command, reports

SO_FAR = {"cumulativeUsage": {"totalTokens": 900, "inputTokens": 800, "outputTokens": 100}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "used"),
    [
        ([{"used": {"cost": {"amount": 0.5, "currency": "USD"}}}], (110, 0.5)),
        ([{"used": SO_FAR}, {"used": SO_FAR}], (900, None)),
        ([{"result": {"stopReason": "end_turn", "usage": {"totalTokens": 7}}}], (7, None)),
    ],
    ids=["with the turn", "as a running total too", "with no breakdown"],
)
def test_tokens_are_counted_once_in_whichever_way_they_are_reported(box, steps, used):
    box.agents(mate={"product": "acp", "command": command([reports("done"), *steps])})
    box.pipeline({"name": "a", "agent": "mate", "prompt": "Go."})
    usage = box.cli("run", "p")["usage"]
    assert (usage["total_tokens"], usage.get("cost_usd")) == used
