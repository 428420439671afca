"""Cuelight's tools in the real CLI agents, and the calls that those really make."""

import pytest

from tests.rig.model import bash, call, report, say
from tests.rig.studio import studio

pytestmark = [pytest.mark.slow, pytest.mark.timeout(180)]


@pytest.mark.parametrize("mode", ["headless", "pane"])
@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_a_claim_is_not_a_call_and_a_second_attempt_starts_a_child_run(box, model, agent, mode):
    def script(prompt):
        assert "ada@example.com" not in prompt
        helper = call("mcp__cuelight__run_pipeline", {"pipeline": "helper", "input": "EMAIL_1"})
        return [helper, report("EMAIL_1")] if "no successful call" in prompt else [report("I did.")]

    model.script = script
    box.pipeline({"name": "h", "run": "echo {{ input }} > helped"}, called="helper")
    work = {"name": "a", "agent": agent, "mode": mode, "prompt": "Mail {{ input }}.", "attempts": 2}
    contract = {"tool_calls": {"required": ["run_pipeline"]}}
    box.pipeline(work | {"tools": ["run_pipeline"], "contract": contract, "backoff": 0})
    run = box.cli("run", "p", "--input", "ada@example.com", "--anonymize", "--timeout", "90")
    assert (run["output"], box.read("helped")) == ("ada@example.com", "ada@example.com\n")
    assert (run["stages"][0]["attempts"], run["tool_calls"]) == (2, 1)
    assert run["usage"]["output_tokens"] == 30
    assert (run["usage"]["cost_usd"] is not None) == (agent == "claude")  # `mock-model` has none.
    assert run["usage"]["cost_is_estimate"] == ((agent, mode) == ("claude", "pane"))
    entries = box.cli("transcript", run["id"])["entries"]
    assert [(e["attempt"], e["kind"]) for e in entries] == [
        *((1, kind) for kind in ("prompt", "reply")),
        *((2, kind) for kind in ("prompt", "call", "result", "reply")),
    ]
    assert box.events(run["id"], "tool_result")[0]["result"]["status"] == "completed"


@pytest.mark.parametrize("mode", ["headless", "pane"])
@pytest.mark.parametrize(
    ("agent", "args", "tool"),
    [
        ("claude", ["--permission-mode", "manual", "--allowedTools", "Bash"], "Bash"),
        ("codex", ["--sandbox", "danger-full-access"], "shell"),
    ],
)
def test_an_agents_own_calls_count_unless_they_fail(box, model, agent, args, tool, mode):
    model.script = lambda prompt: [bash("echo hi"), bash("exit 3"), report(1)]
    contract = {"tool_calls": {"required": [tool], "maximum": 1}}
    work = {"name": "a", "agent": agent, "mode": mode, "args": args, "prompt": "Go."}
    box.pipeline(work | {"contract": contract})
    results = box.events(box.cli("run", "p", "--timeout", "90")["id"], "tool_result")
    assert [(event["tool"], event["error"] is None) for event in results] == [
        (tool, True),
        (tool, False),
    ]


def test_studios_claude_code_provider_has_the_projects_tools_and_no_others(box, model):
    tool = {
        "name": "stock-tag",
        "parameters": {"word": {}},
        "execute": {"command": "echo {{word}}!"},
    }
    box.write(".studio/tools/stock.tool.yaml", {"name": "stock", "commands": [tool]})
    box.write(
        ".studio/agents/w.agent.yaml",
        {"provider": "claude-code", "model": "sonnet", "tools": ["stock"]},
    )
    studio(box, {"name": "a", "agent": "w"})
    model.script = lambda prompt: [
        call("mcp__cuelight__stock-tag", {"word": "red"}),
        say('So: {"n": 1}.'),
    ]
    run = box.cli("run", "main", "--input", "Tag it.")
    assert (run["output"], box.events(run["id"], "tool_result")[0]["result"]) == ({"n": 1}, "red!")
    offered = {tool["name"] for tool in model.requests[-1]["tools"]}
    assert offered - {"DeferredToolPlaceholder"} == {"mcp__cuelight__stock-tag"}


@pytest.mark.parametrize("mode", ["headless", "pane"])
@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_an_agent_that_asks_gets_the_answer_once_in_the_same_conversation(box, model, agent, mode):
    ask = call("mcp__cuelight__ask", {"prompt": "Tabs or spaces?"})
    model.script = lambda prompt: (
        [report("tabs")] if "answer is" in prompt else [ask, say("Asked.")]
    )
    box.pipeline(
        {"name": "a", "agent": agent, "mode": mode, "prompt": "Tidy up.", "tools": ["ask"]}
    )
    run_id = box.cli("run", "p", "--timeout", "90", exits=3)["id"]
    box.cli("answer", box.cli("questions")[0]["id"], "tabs")
    assert box.cli("wait", run_id, "--timeout", "90")["output"] == "tabs"
    assert (model.times_told("Tidy up."), model.times_told("The answer is: tabs")) == (1, 1)
