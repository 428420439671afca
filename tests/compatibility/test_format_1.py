"""Tasks that the release of format 1 made, with their real worktrees, go on after an upgrade."""

import json
import os
import subprocess
import sys

import pytest

from tests.compatibility.release import unpack
from tests.rig.sandbox import gate
from tests.rig.shop import Shop, changed, git, numbered

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack(tmp_path_factory.mktemp("release"), "cuelight")


@pytest.fixture
def old(release, box):
    """Run a command of that release."""

    def cli(*args):
        env = os.environ | {"PYTHONPATH": str(release)}
        argv = [sys.executable, "-m", "cuelight", "--json", *args]
        return json.loads(subprocess.run(argv, env=env, capture_output=True, input=b"").stdout)

    return cli


@pytest.fixture(params=["repository", "folder"])
def shop(request, box):
    shop = Shop(box)
    shop.config(worktree={"copy": [".env"], "setup": "touch built; sed -i 20s/.*/set-up/ f"})
    box.write("f", numbered())
    if request.param == "repository":
        shop.commit()
    box.write(".env", "SECRET")
    return shop


def new(old, line, *options):
    task = old("task", "new", f"DO: {line}", "--agent", "sh", *options)
    assert ".cuelight-worktrees" in task["worktree"]
    return task


def test_candidates_show_apply_revise_and_update(shop, old):
    tasks = [new(old, f"sed -i {n}s/.*/task/ f; touch n{n}", "--wait") for n in (3, 6, 9, 12)]
    patch = old("task", "diff", "T-1")["patch"]
    old("down")
    applied, revised, updated, bare = tasks
    shown = shop.show(applied)
    assert (shown["result"]["digest"], shown["warnings"]) == (applied["result"]["digest"], [])
    assert shop.diff(applied) == patch

    shop.sh("sed -i 1s/.*/person/ f; [ ! -e .git ] || git commit -qam.")
    revised, updated = shop.revise(revised, "touch more"), shop.update(updated)
    assert (changed(revised), changed(updated)) == (["f", "more", "n6"], ["f", "n9"])
    assert (revised["worktree"], bool(revised["result"]["commit"])) == (tasks[1]["worktree"], True)
    above = shop.new("cp n12 above", on="T-4")
    shop.sh(f"rm -rf {bare['worktree']}")
    for task in (applied, revised, updated, bare, above):
        shop.apply(task)
    assert shop.sh("head -1 f; grep -c task f; tail -1 f") == "person\n4\nline 20"
    assert sorted(shop.sh("ls").split()) == ["above", "f", "more", "n12", "n3", "n6", "n9"]
    # The update ran `setup` on the task's own work, so that worktree has an `f` of its own.
    assert updated["result"]["left_out"] == ["f"]
    assert set(shop.gc()) == {task["worktree"] for task in (applied, revised, bare, above)}


def test_its_supervisor_says_to_stop_it_and_its_client_is_served_afterwards(box, old):
    old("up")
    refusal = box.cli("task", "list", exits=1)["error"]
    assert (refusal["code"], "`cuelight down`" in refusal["hint"]) == ("protocol_mismatch", True)
    box.cli("down")
    assert (box.cli("task", "list"), old("task", "list")) == ([], [])


def test_tasks_that_are_under_way_or_waiting_finish(shop, old):
    working = new(old, f"touch a; cd {shop.box.root}; {gate('go')}")
    waiting = new(old, "cp a b", "--after", "T-1")
    shop.box.pid_at(shop.box.root / "go"), shop.box.kill_supervisor()
    (shop.box.root / "go").touch()
    assert changed(shop.wait(working)) == ["a"]
    shop.decide(working)
    assert changed(shop.wait(waiting)) == ["b"]


@pytest.mark.parametrize("shop", ["repository"], indirect=True)
def test_a_project_that_has_moved_with_its_worktrees_finds_them(shop, old):
    task = new(old, "touch a", "--wait")
    old("down")
    shop.box.project.rename(moved := shop.box.root / "moved"), os.chdir(moved)
    shop.apply(shop.revise(task, "git status && touch b"))
    assert git("status", "--short").split()[1::2] == [".env", "a", "b"]


def test_a_key_of_that_release_returns_its_work_and_is_refused_for_other_work(box, old):
    Shop(box).commit()
    inputs = {"n": "number", "tone": {"type": "string", "default": "dry"}}
    box.pipeline({"name": "a", "run": "true"}, inputs=inputs)
    box.pipeline({"name": "a", "run": "true"}, called="plain")
    cases = [
        (("run", "p", "--key", "r", "--set"), "n=1.10", "n=2"),
        (
            ("run", ".cuelight/pipelines/plain.yaml", "--worktree", "--key", "w", "--meta"),
            "1.10",
            "2",
        ),
        (("task", "new", "--agent", "sh", "--wait", "--key", "t"), "DO: true", "DO: false"),
        (("task", "new", "DO: true", "--agent", "sh", "--key", "a", "--after"), "T-1", "T-2"),
        (
            ("task", "new", "DO: ls", "--agent", "sh", "--wait", "--key", "i"),
            "--in-place",
            "--headless",
        ),
        (("task", "new", "--pipeline", "plain", "--wait", "--key", "u"), "One.", "Two."),
    ]
    made = [old(*command, work)["id"] for command, work, _ in cases]
    old("down")
    for (command, work, other), first in zip(cases, made, strict=True):
        assert box.cli(*command, other, exits=1)["error"]["code"] == "conflict"
        assert box.cli(*command, work)["id"] == first
