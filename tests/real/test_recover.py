"""A reboot under the real agents. The mock's request log shows which conversation went on."""

import json
import subprocess

import pytest

from tests.rig.model import bash, report, say
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

CUT_OFF = "Your process was ended"
UNASKED = {
    "claude": {"args": ["--permission-mode", "manual", "--allowedTools", "Bash"]},
    "codex": {"permission_mode": "danger-full-access"},
    "gemini": {"permission_mode": "yolo"},
    "opencode": {"command": ["env", 'OPENCODE_PERMISSION={"bash":"allow"}', "opencode"]},
}


@pytest.mark.parametrize("no_pane", ["gemini opencode", "claude codex"])
def test_one_command_brings_back_four_tasks_and_their_lead(box, model, no_pane):
    jobs = {f"job-{agent}": (agent, agent in no_pane) for agent in UNASKED}

    def script(prompt):
        if CUT_OFF in prompt:
            return [report({"summary": "finished"})]
        job = next((job for job in jobs if f"Do {job}." in prompt), None)
        # Codex asks the model again after 30 s, and then waits for that instead.
        return [bash(f"touch {job}; sleep 600"), say("", delay=600)] if job else [say("Noted.")]

    model.script = script
    box.agents(**UNASKED)
    for words in (
        "init -q",
        "add .",
        "-c user.name=A -c user.email=a@example.com commit -qm first",
    ):
        subprocess.run(["git", *words.split()], check=True)
    box.api.sessions.start("lead", "claude")
    box.cli("send", "lead", "You lead.", "--wait")
    tasks = {
        job: box.api.tasks.new(f"A job\nDo {job}.", agent=agent, headless=headless, owner="lead")
        for job, (agent, headless) in jobs.items()
    }
    until(lambda: len(list(box.home.path.glob("worktrees/*/*/job-*"))) == 4, timeout=150)
    until(lambda: all(session["conversation"] for session in box.api.ps()["sessions"]))
    box.reboot()

    steps = box.cli("recover")["steps"]
    assert [(step["action"], step["error"]) for step in steps] == [("resume", None)] * 5
    for job, task in tasks.items():
        assert box.cli("wait", task["run"], "--timeout", "150")["status"] == "completed"
        assert box.api.tasks.show(task["identifier"])["result"]["files"] == (job,)

    def heard_together(*words):
        bodies = [json.dumps(request) for request in model.requests]
        return [body for body in bodies if all(each in body for each in words)]

    for job, task in tasks.items():
        resumed = heard_together(f"Do {job}.", CUT_OFF)
        assert {other for other in jobs for body in resumed if other in body} == {job}
        assert model.times_told(f"Do {job}.") == 1
        until(lambda task=task: heard_together("You lead.", task["run"], "completed"), timeout=60)
        assert box.show(task["run"])["owner"] == "lead"
