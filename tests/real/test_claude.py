import json
import os
import random
import re
import time
from collections import Counter

import pytest

from tests.real.lived_in import STATUS_LINE
from tests.real.test_delivery import adopt, start, users_own
from tests.rig.model import bash, call, report, say
from tests.rig.sandbox import gate, is_alive, until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

MAY_RUN = ["--permission-mode", "manual", "--allowedTools", "Bash"]
OBJECTION = "The home page does not link to the FAQ."


def tell_the_story(box, model):
    """A person's own Claude Code, in their own tmux, starts a run in the background."""
    box.shell("init")
    pipeline = box.read(".cuelight/pipelines/build-review.yaml")
    tests = "echo tested >> effects; grep -q FAQ faq.html"
    box.write(".cuelight/pipelines/build-review.yaml", re.sub("run: .*", f"run: {tests}", pipeline))
    box.agents(claude={"args": MAY_RUN})

    def script(prompt):
        if "Cuelight notice" in prompt:
            return [say("Noted.")]
        if "in the background" in prompt:
            command = 'cuelight run build-review --input "add a FAQ page" --detach'
            return [bash(command), say("Started.")]
        if "Review the" in prompt and box.read("index.html"):
            return [report({"verdict": "approved"})]
        if "Review the" in prompt:
            return [report({"verdict": "rejected", "reason": OBJECTION})]
        if OBJECTION in prompt:
            return [bash("echo faq > index.html; echo linked >> effects"), report({"summary": "b"})]
        return [bash("echo FAQ > faq.html; echo built >> effects"), report({"summary": "a"})]

    model.script = script
    box.tmux(box.user_tmux, "new-session", "-d", "-s", "mine", "-x", "100", "-y", "30", "bash")
    owner = {"tmux_socket": box.user_tmux, "pane": "%0"}
    box.keys(owner, f"claude {' '.join(MAY_RUN)}", "Enter")
    until(lambda: STATUS_LINE in box.screen(owner))
    box.keys(owner, "Build a FAQ in the background")
    until(lambda: "in the background" in box.screen(owner))
    box.keys(owner, "Enter")
    until(lambda: "Started." in box.screen(owner))
    return owner, box.cli("runs")[0]["id"]


def check_the_story(box, model, run_id):
    until(
        lambda: model.times_told("Cuelight notice") and box.show(run_id)["notices"][0]["delivered"]
    )
    run = box.show(run_id)
    assert [(s["name"], s["status"], s["attempts"]) for s in run["stages"]] == [
        ("build", "completed", 1),
        ("test", "completed", 1),
        ("review", "rejected", 1),
        ("build", "completed", 1),
        ("test", "completed", 1),
        ("review", "completed", 1),
    ]
    assert box.read("effects").split() == ["built", "tested", "linked", "tested"]
    names = (f"{run_id}-build", f"{run_id}-review", run["owner"])
    sent = [message["id"] for name in names for message in box.messages(name)]
    assert len(sent) == 5
    assert Counter(re.findall(r"\[cuelight (m-\w+)\]", "".join(model.told))) == Counter(sent)
    assert model.times_told(OBJECTION) == 1
    envelope = f'{{"type":"run","run_id":"{run_id}","seq":1,"state":"completed"}}'
    assert model.times_told(envelope) == 1
    assert len(run["notices"]) == 1
    until(lambda: not box.open_panes())


def test_the_story_with_a_draft_in_the_owners_way(box, model):
    owner, run_id = tell_the_story(box, model)
    box.keys(owner, "half a sent")
    run = box.cli("wait", run_id)
    until(lambda: any("draft" in (m["held_because"] or "") for m in box.messages(run["owner"])))
    assert "❯\xa0half a sent\n" in box.screen(owner)
    assert model.times_told("Cuelight notice") == 0
    box.keys(owner, "C-u")
    check_the_story(box, model, run_id)
    assert box.messages(run["owner"])[0]["proof"] == "transcript"
    assert model.times_told("half a sent") == 0


def test_the_story_is_the_same_when_the_supervisor_keeps_being_killed(box, model):
    _, run_id = tell_the_story(box, model)
    moments = random.Random(1)
    while not any(notice["delivered"] for notice in box.show(run_id)["notices"]):
        time.sleep(moments.uniform(0, 0.6))
        box.kill_supervisor()
    check_the_story(box, model, run_id)


def test_a_permission_prompt_blocks_the_run_until_a_person_answers(box, model):
    model.script = lambda prompt: [bash("touch made"), report({"summary": "made it"})]
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go.", "permission_mode": "manual"})
    run = box.cli("run", "p", exits=3)
    assert "asks for permission: run touch made" in run["reason"]
    assert not (box.project / "made").exists()
    session = box.session(f"{run['id']}-build")
    until(lambda: box.keys(session, "Enter") or (box.project / "made").exists())
    until(lambda: box.show(run["id"])["status"] == "completed")


def test_the_trust_dialog_is_never_typed_into(box, model):
    settings = json.loads((box.root / ".claude.json").read_text())
    (box.root / ".claude.json").write_text(json.dumps(settings | {"projects": {}}))
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go."})
    findings = {finding["check"]: finding["status"] for finding in box.cli("doctor")}
    assert (findings["claude login"], findings["claude billing"]) == ("ok", "warning")
    assert findings["claude trust"] == "warning"
    run = box.cli("run", "p", exits=3)
    assert "Trust this folder?" in run["reason"]
    assert [message["state"] for message in box.messages(f"{run['id']}-build")] == ["queued"]


@pytest.mark.parametrize("mode", ["pane", "headless"])
def test_an_agent_with_no_report_is_reminded_once(box, model, mode):
    box.pipeline({"name": "build", "agent": "claude", "prompt": "/clear up", "mode": mode})
    assert "no report" in box.cli("run", "p", exits=3)["reason"]
    assert (model.times_told("/clear up"), model.times_told("Cuelight has no report")) == (1, 1)


def test_a_headless_run_that_was_denied_a_tool_fails(box, model):
    model.script = lambda prompt: [bash("touch made"), report({"summary": "all done"})]
    box.agents(claude={"mode": "headless", "permission_mode": "manual", "model": "claude-x"})
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go.", "on_permission": "deny"})
    assert "denied permission to use Bash" in box.cli("run", "p", exits=1)["reason"]


def test_cancel_ends_the_agent_and_its_tools(box, model):
    model.script = lambda prompt: [bash("sh tool.sh")]
    box.write("tool.sh", gate("tool"))
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go.", "args": MAY_RUN})
    run_id, pid = box.start(), box.pid_at("tool")
    assert box.cli("cancel", run_id)["status"] == "cancelled"
    assert not is_alive(pid)
    assert not box.open_panes()


def test_the_users_own_settings_are_merged_with_our_hooks(box, model):
    hook = {"hooks": [{"type": "command", "command": "echo heard >> users-hook"}]}
    settings = box.write("mine.json", {"hooks": {"UserPromptSubmit": [hook]}})
    box.cli("session", "start", "s", "--agent", "claude", "--", "--settings", str(settings))
    assert box.cli("send", "s", "hello", "--wait")["proof"] == "hook"
    assert until(lambda: box.read("users-hook")) == "heard\n"


def test_a_report_counts_only_once_the_users_stop_hook_has_let_the_agent_go(box, model):
    send_back = json.dumps({"decision": "block", "reason": "Fix the lint."})
    command = f"[ -e linted ] || {{ sleep 1; touch linted; echo '{send_back}'; }}"
    hooks = {"Stop": [{"hooks": [{"type": "command", "command": command}]}]}
    box.write(".claude/settings.json", {"hooks": hooks})
    model.script = lambda prompt: [report(False), report(True)]
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go."})
    assert box.cli("run", "p")["stages"][0]["output"] is True


def test_a_person_who_denies_a_tool_is_not_overruled(box, model):
    model.script = lambda prompt: [bash("touch made")]
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go.", "permission_mode": "manual"})
    run_id = box.cli("run", "p", exits=3)["id"]
    session = box.session(f"{run_id}-build")
    until(lambda: "esc to cancel" in box.screen(session))
    box.keys(session, "Escape")
    until(lambda: "interrupted" in (box.show(run_id)["reason"] or ""))
    assert len(box.messages(session["name"])) == 1


@pytest.mark.parametrize("how", ["started", "adopted"])
def test_a_message_that_the_users_hook_refuses_is_never_delivered(box, model, how):
    hooks(box, UserPromptSubmit="if grep -q secret; then echo x >> refusals; sleep 1; exit 2; fi")
    session = start(box, "claude") if how == "started" else users_own(box, "claude")
    if how == "adopted":
        adopt(box, "s", session)
    box.cli("send", "s", "a secret")
    assert "put it back" in until(lambda: box.cli("inbox"))[0]["reason"]
    logged = map(json.loads, box.shell("--json", "logs").stdout.splitlines())
    assert "delivered" not in [event.get("state") for event in logged]
    assert (box.messages("s")[0]["state"], model.told) == ("uncertain", [])
    assert box.read("refusals") == "x\n"
    box.keys(session, "C-c")
    assert box.cli("send", "s", "hello", "--wait")["state"] == "delivered"
    assert box.messages("s")[0]["state"] == "uncertain"


def hooks(box, **commands):
    entries = {e: [{"hooks": [{"type": "command", "command": c}]}] for e, c in commands.items()}
    box.write(".claude/settings.json", {"hooks": entries})


def headless(box, exits=0):
    box.agents(claude={"mode": "headless", "args": MAY_RUN})
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go.", "timeout": "60s"})
    return box.cli("run", "p", exits=exits)


def in_background(command):
    return call("Bash", {"command": command, "run_in_background": True})


def test_a_headless_report_does_not_wait_for_a_background_command(box, model):
    box.write("server.sh", gate("server"))
    model.script = lambda prompt: [in_background("sh server.sh"), report(1)] * ("Go." in prompt)
    assert headless(box)["stages"][0]["output"] == 1
    assert not is_alive(box.pid_at("server"))


def test_a_headless_agent_with_no_report_may_wait_for_its_background_command(box, model):
    waiting = [in_background("sleep 3; echo passed > tests"), say("I will wait.")]
    model.script = lambda prompt: [*waiting, report(box.read("tests"))]
    assert headless(box)["stages"][0]["output"] == "passed\n"
    assert model.times_told("Cuelight has no report") == 0


def test_a_headless_report_outlasts_the_step_that_a_stop_hook_adds(box, model):
    hooks(box, Stop="grep -q 'stop_hook_active\":true' || { echo Lint it. >&2; exit 2; }")
    model.script = lambda prompt: [report(1), bash("touch linted"), say("Linted.")]
    assert headless(box)["stages"][0]["output"] == 1
    assert (box.project / "linted").exists()
    assert model.times_told("Cuelight has no report") == 0


@pytest.mark.parametrize("goes_on", [True, False])
def test_a_call_that_a_guard_hook_turns_away_does_not_fail_the_work(box, model, goes_on):
    hooks(box, PreToolUse="if grep -q 'touch bad'; then exit 2; fi")
    model.script = lambda prompt: [bash("touch bad"), *[bash("touch good")] * goes_on, report(1)]
    assert headless(box)["stages"][0]["output"] == 1
    assert not (box.project / "bad").exists()


def test_a_headless_prompt_that_a_hook_refuses_is_a_misfire(box, model):
    hooks(box, UserPromptSubmit="echo not today >&2; exit 2")
    reason = headless(box, exits=1)["reason"]
    assert ("refused the prompt" in reason, "not today" in reason) == (True, True)


@pytest.mark.parametrize("mode", ["pane", "headless"])
def test_the_tokens_of_subagents_are_counted(box, model, mode):
    task = {"description": "Look", "prompt": "Look around.", "subagent_type": "general-purpose"}

    def script(prompt):
        if "Go." in prompt:
            return [call("Agent", task), report(1)]
        return [bash("true"), say("Seen.")] * ("Look around." in prompt)

    model.script = script
    box.pipeline(
        {"name": "build", "agent": "claude", "prompt": "Go.", "mode": mode, "args": MAY_RUN}
    )
    run = box.cli("run", "p")
    calls = sum(bool(request.get("tools")) for request in model.requests)
    assert model.times_told("Look around.") >= 1
    assert (run["stages"][0]["output"], run["usage"]["total_tokens"]) == (1, calls * 1010)


@pytest.mark.parametrize("setting", ["ANTHROPIC_AUTH_TOKEN=made-up", "CLAUDE_CODE_USE_VERTEX=1"])
def test_doctor_sees_who_would_pay_behind_a_wrapper(box, model, setting):
    del os.environ["ANTHROPIC_API_KEY"]
    box.agents(claude={"command": ["env", setting, "claude"]})
    (billing,) = (f for f in box.cli("doctor") if f["check"] == "claude billing")
    assert billing["status"] == "warning"
    assert re.search("ANTHROPIC_AUTH_TOKEN|vertex", billing["detail"])
