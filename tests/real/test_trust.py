"""Where the real agents ask whether to trust a folder. They trust the project, and no other."""

import subprocess

import pytest

from tests.rig.model import say
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(180)]


@pytest.fixture(params=["claude", "codex"])
def agent(request, model):
    model.script = lambda _: [say("Hello.")]
    return request.param


def git(*args):
    subprocess.run(["git", "-c", "user.name=T", "-c", "user.email=t@t", *args], check=True)


def commit():
    git("init", "-q"), git("commit", "-qm.", "--allow-empty")


def asks(box, model, run):
    def is_blocked():
        return "Trust this " in (box.show(run)["reason"] or "")

    until(lambda: is_blocked() or model.times_told("Say hello."), 60)
    return is_blocked()


@pytest.mark.parametrize("place", ["folder within", "repository within", "worktree outside"])
def test_doctor_foresees_it(box, model, agent, place, monkeypatch):
    (folder := (box.root if "outside" in place else box.project) / "there").mkdir()
    if place == "worktree outside":
        commit(), git("worktree", "add", "-q", folder)
    monkeypatch.chdir(folder)
    if is_untrusted := place == "repository within":
        commit()
    box.write(
        folder / "p.yaml", {"stages": [{"name": "a", "agent": agent, "prompt": "Say hello."}]}
    )
    findings = {finding["check"]: finding["status"] for finding in box.cli("doctor")}
    assert findings[f"{agent} trust"] == ("warning" if is_untrusted else "ok")
    assert asks(box, model, box.cli("run", "./p.yaml", "--detach")["id"]) == is_untrusted


@pytest.mark.parametrize("case", ["committed", "plain", "plain and headless"])
def test_a_task_is_asked_only_in_a_pane_in_the_copy_of_a_plain_folder(box, model, agent, case):
    if case == "committed":
        commit()
    flags = ["--headless"] * ("headless" in case)
    task = box.cli("task", "new", "Say hello.", "--agent", agent, *flags)["identifier"]
    run = until(lambda: box.cli("task", "show", task)["run"])
    assert asks(box, model, run) == (case == "plain")
