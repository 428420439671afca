"""The real Gemini CLI and opencode, driven over ACP."""

import subprocess

import pytest

from tests.rig.model import bash, call, report, say

pytestmark = [pytest.mark.slow, pytest.mark.timeout(240)]

COMMANDS = {"gemini": ["gemini", "--acp"], "opencode": ["opencode", "acp"]}
COMMENT = {"gemini": "mcp_cuelight_comment", "opencode": "cuelight_comment"}


@pytest.mark.parametrize("product", COMMANDS)
def test_it_is_added_and_completes_a_task_with_a_persons_permission(box, model, product):
    model.script = lambda prompt: [say("Ready.")]
    receipt = box.cli("agent", "add", "mate", "--acp", "--", *COMMANDS[product])
    assert receipt["scratch_result_digest"].startswith("sha256:")

    box.config(prices={"mock/*": {"input": 1, "output": 1}})
    identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"]
    subprocess.run(["git", "init", "-q"], check=True)
    subprocess.run(["git", *identity, "commit", "-qm", "Begin", "--allow-empty"], check=True)
    model.script = lambda prompt: [
        call(COMMENT[product], {"text": "On it."}),
        bash("touch made"),
        report({"summary": "Made it."}),
    ]
    task = box.cli("task", "new", "Make the file.", "--agent", "mate", "--wait", exits=3)
    (question,) = box.cli("questions")
    assert "touch made" in question["prompt"]
    made = box.project / task["worktree"] / "made"
    assert not made.exists()

    box.kill_supervisor()
    box.cli("answer", question["id"], "allow_once")
    run = box.cli("wait", task["run"], "--timeout", "90")
    assert made.exists()
    assert (run["output"], run["stages"][0]["attempts"]) == ({"summary": "Made it."}, 1)
    assert [e["tool"] for e in box.events(run["id"], "tool_result")] == ["comment", "execute"]
    assert run["usage"]["output_tokens"] >= 10
    assert run["usage"]["cost_is_estimate"]
    kinds = [entry["kind"] for entry in box.cli("transcript", task["id"])["entries"]]
    assert [k for k in kinds if k != "note"] == ["prompt", *["call", "result"] * 2, "reply"]
    assert "On it." in box.shell("task", "show", task["id"]).stdout
    assert model.times_told("Make the file.") == 1


@pytest.mark.parametrize("product", COMMANDS)
def test_a_rejected_command_is_not_run(box, model, product):
    model.script = lambda prompt: [bash("touch made")] * ("Make it" in prompt) + [report("No.")]
    box.agents(mate={"product": "acp", "command": COMMANDS[product]})
    box.pipeline({"name": "a", "agent": "mate", "prompt": "Make it."})
    run = box.cli("run", "p", "--timeout", "90", exits=3)
    box.cli("answer", box.cli("questions")[0]["id"], "reject_once")
    assert box.cli("wait", run["id"], "--timeout", "90")["output"] == "No."
    assert not (box.project / "made").exists()
