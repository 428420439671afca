"""Gemini CLI and opencode with no pane."""

import pytest

from tests.real.test_limits import DAILY
from tests.rig.model import bash, call, refuse, report, say

pytestmark = [pytest.mark.slow, pytest.mark.timeout(240)]

PREFIXES = {"gemini": "mcp_cuelight_", "opencode": "cuelight_"}


@pytest.mark.parametrize("agent", PREFIXES)
def test_it_calls_our_tool_and_reports_when_reminded_in_the_same_conversation(box, model, agent):
    helper = call(f"{PREFIXES[agent]}run_pipeline", {"pipeline": "helper", "input": "hello"})
    model.script = lambda prompt: (
        [report({"n": 1})] if "no report" in prompt else [helper, say("Hm.")]
    )
    settings = (box.root / ".gemini/settings.json").read_text()
    box.pipeline({"name": "h", "run": "echo {{ input }} > helped"}, called="helper")
    box.config(prices={"mock-model": {"input": 1, "output": 1}})
    contract = {"tool_calls": {"required": ["run_pipeline"]}, "schema": {"required": ["n"]}}
    work = {"name": "a", "agent": agent, "mode": "headless", "prompt": "/help is no command."}
    box.pipeline(work | {"tools": ["run_pipeline"], "contract": contract})
    run = box.cli("run", "p", "--timeout", "200")
    assert (run["output"], run["tool_calls"], box.read("helped")) == ({"n": 1}, 1, "hello\n")
    assert (run["usage"]["input_tokens"], run["usage"]["output_tokens"]) == (3000, 30)
    assert run["usage"]["cost_usd"] == {"gemini": 0.000975, "opencode": 0.00303}[agent]
    kinds = [entry["kind"] for entry in box.cli("transcript", run["id"])["entries"]]
    assert kinds == ["prompt", "call", "result", "reply", "prompt", "reply"]
    assert "/help is no command." in str(model.requests[-1])
    assert (box.root / ".gemini/settings.json").read_text() == settings


def test_a_command_of_geminis_that_prints_and_fails_is_no_call_for_a_contract(box, model):
    failing = ["echo oops; exit 3", "printf 'line %s\\n' {1..20000}; exit 1", "echo oops; kill $$"]
    model.script = lambda prompt: [*map(bash, [*failing, "echo 'Exit Code: 4'"]), report(1)]
    work = {"name": "a", "agent": "gemini", "mode": "headless", "permission_mode": "yolo"}
    contract = {"tool_calls": {"minimum": 2}}
    box.pipeline(work | {"prompt": "Go.", "attempts": 1, "tools": ["ask"], "contract": contract})
    (stage,) = box.cli("run", "p", "--timeout", "200", exits=1)["stages"]
    assert "it made 1 successful tool calls" in stage["reason"]


def test_a_limit_goes_to_the_fallback_and_a_denied_tool_is_a_misfire(box, model):
    model.queue = [refuse(429, {"code": 429, "message": "No more today.", "details": [DAILY]})]
    model.script = lambda prompt: [bash("touch made"), report(1)]
    work = {"name": "a", "agent": "gemini", "fallback": "opencode", "mode": "headless"}
    box.pipeline(work | {"prompt": "Go."})
    (stage,) = box.cli("run", "p", "--timeout", "200", exits=1)["stages"]
    assert (stage["fallback"], (box.project / "made").exists()) == (True, False)
    assert "opencode was denied permission to use bash" in stage["reason"]
