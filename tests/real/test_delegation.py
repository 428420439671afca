"""Real agents as workers in worktrees, and as leads that delegate through MCP."""

import re
import subprocess

import pytest

from tests.rig.model import bash, call, report, say
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(180)]


@pytest.fixture(autouse=True)
def _repository(model):
    author = ["-c", "user.name=T", "-c", "user.email=t@t"]
    for command in (["init", "-q"], [*author, "commit", "-qm.", "--allow-empty"]):
        subprocess.run(["git", *command], check=True)


def tool(name, **arguments):
    return call(f"mcp__cuelight__{name}", arguments)


@pytest.mark.parametrize(("lead", "worker"), [("claude", "codex"), ("codex", "claude")])
def test_a_lead_delegates_answers_is_told_once_accepts_and_applies(box, model, lead, worker):
    edits = {
        "claude": ["--permission-mode", "manual", "--allowedTools", "Bash"],
        "codex": ["--sandbox", "danger-full-access"],
    }
    box.config(agents={worker: {"args": edits[worker]}}, tasks={"prefix": "SHOP"})

    def script(prompt):
        if "Have it fixed" in prompt:
            return [tool("delegate", text="Fix the flaky test.", agent=worker), say("Delegated.")]
        if question := re.search(r"cuelight answer (q-\w+)", prompt):
            return [tool("answer", question=question[1], value="retry"), say("Answered.")]
        if "cuelight task show" in prompt:
            return [tool(name, task="SHOP-1") for name in ("result", "accept", "apply")]
        if "The answer is: retry" in prompt:
            save = tool("put_document", key="notes", body="It raced.")
            return [bash("echo retry > flaky.py"), save, report("Fixed.")]
        return [tool("ask", prompt="Retry or skip?"), say("Asked.")]

    model.script = script
    box.cli("session", "start", "lead", "--agent", lead)
    box.cli("send", "lead", "Have it fixed.", "--wait")
    until(lambda: box.read("flaky.py") == "retry\n", 120)
    task = until(lambda: (t := box.cli("task", "show", "SHOP-1"))["status"] == "applied" and t)
    assert (task["owner"], task["result"]["decided_by"]) == ("lead", "agent lead")
    told = ('"state":"completed"', '"state":"blocked"', "The answer is: retry")
    assert list(map(model.times_told, told)) == [1, 1, 1]
    (revision,) = box.cli("doc", "history", "SHOP-1", "notes")
    assert (revision["agent"], revision["run"]) == (worker, task["run"])


@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_the_users_own_agent_finds_what_setup_added(box, model, agent):
    def servers():
        argv = [agent, "mcp", "list"]
        return subprocess.run(argv, input="", capture_output=True, text=True, check=True).stdout

    box.cli("setup", agent, "--yes")
    assert re.search(r"cuelight.*(Connected|enabled)", servers())
    box.cli("setup", agent, "--undo", "--yes")
    assert "cuelight mcp" not in servers()
