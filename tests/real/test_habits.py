"""The real agents as people have them: with a past, hooks and wrappers."""

import subprocess
import uuid

import pytest

from tests.real.lived_in import PASSWORD
from tests.rig.model import bash, call, report, say
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]


@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_a_stage_takes_in_nothing_that_was_said_before_it_or_elsewhere(box, model, agent):
    model.script = lambda prompt: [say(PASSWORD) if "password" in prompt else report(1)]
    args = ["--resume", str(uuid.uuid4())] * (agent == "claude")
    if args:
        subprocess.run([agent, "-p", "--session-id", args[1]], input=b"The password?", check=True)
    box.pipeline({"name": "build", "agent": agent, "prompt": "Go.", "args": args})
    run = box.cli("run", "p")
    assert run["usage"]["total_tokens"] == {"claude": 1010, "codex": 1000}[agent]
    assert PASSWORD not in box.shell("--json", "logs", run["id"]).stdout


@pytest.mark.parametrize("mode", ["pane", "headless"])
def test_the_tokens_of_codexs_subagents_are_counted(box, model, mode):
    def script(prompt):
        if "Go." in prompt:
            spawn = call("multi_agent_v1__spawn_agent", {"message": "Look around."})
            return [spawn, report(1)._replace(delay=2)]
        return [say("Seen.") if "Look around." in prompt else report(1)]

    model.script = script
    box.agents(codex={"mode": mode})
    box.pipeline({"name": "build", "agent": "codex", "prompt": "Go."})
    run = box.cli("run", "p")
    calls = sum("format" not in (request.get("text") or {}) for request in model.requests)
    assert (model.times_told("Look around."), run["usage"]["total_tokens"]) == (1, calls * 1000)
    entries = box.cli("transcript", run["id"])["entries"]
    assert [e["text"] for e in entries if e["subagent"]] == ["Look around.", "Seen."]


@pytest.mark.parametrize("mode", ["pane", "headless"])
def test_a_codex_report_outlasts_the_step_that_a_stop_hook_adds(box, model, mode):
    command = "grep -q 'stop_hook_active\":true' || { echo Lint it. >&2; exit 2; }"
    hooks = {"Stop": [{"hooks": [{"type": "command", "command": command}]}]}
    box.write(box.root / ".codex/hooks.json", {"hooks": hooks})
    model.script = lambda prompt: [say("Linted.") if "Lint it." in prompt else report(1)]
    box.agents(codex={"mode": mode, "args": ["--dangerously-bypass-hook-trust"]})
    box.pipeline({"name": "build", "agent": "codex", "prompt": "Go."})
    assert box.cli("run", "p")["stages"][0]["output"] == 1
    assert model.times_told("Lint it.") >= 1


@pytest.mark.parametrize(
    ("agent", "settings"), [("claude", ".claude.json"), ("codex", ".codex/config.toml")]
)
def test_our_tools_are_set_up_where_the_wrapper_sends_the_agent(box, model, agent, settings):
    box.cli("setup", agent, "--yes")
    assert '"mcp"' in box.read(box.root / settings)


def test_a_secret_that_a_wrapper_exports_is_masked_in_a_stage_that_was_resumed(box, model):
    secret, wrapper = "wrapper-s3cret-4711", box.root / "bin/claude"
    first, unset, start, _ = wrapper.read_text().splitlines()
    wrapper.write_text(f"{first}\n{unset}\nsleep 0.3; export DEPLOY_TOKEN={secret}\nexec {start}\n")
    asks, stalls = [bash(f"touch {secret}", True), report(1)], [say("", delay=60)]
    model.script = lambda prompt: asks if "Your process was ended" in prompt else stalls
    box.pipeline({"name": "a", "agent": "claude", "prompt": "Go.", "permission_mode": "manual"})
    run = box.start()
    until(lambda: model.times_told("Go.") and box.session(f"{run}-a")["conversation"])
    until(lambda: "Go." in box.shell("transcript", run).stdout)
    box.reboot(), box.cli("recover")
    assert "touch ***" in until(box.api.questions, 60)[0]["prompt"]
    assert secret not in box.shell("--json", "logs", run).stdout
