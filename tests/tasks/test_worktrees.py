"""Where a worktree lies, what runs in it, and what ordinary mishaps do to it."""

import os
import stat
from pathlib import Path

import pytest

from tests.rig.sandbox import gate, is_alive, until
from tests.rig.shop import changed, git

pytestmark = pytest.mark.slow


def test_a_worktree_is_private_and_beyond_git_clean(shop):
    task = shop.new("touch a")
    shop.sh("git clean -qxffd; git add -A")
    worktree = Path(task["worktree"])
    assert (git("status", "--short"), worktree.is_relative_to(shop.box.project)) == ("", False)
    assert any(stat.S_IMODE(folder.stat().st_mode) == 0o700 for folder in worktree.parents[:2])
    assert changed(shop.revise(task, "touch b")) == ["a", "b"]


@pytest.mark.parametrize("kind", ["repository", "folder"])
def test_a_project_that_has_moved_finds_its_tasks(shop, kind):
    shop.sh("rm -rf .git" if kind == "folder" else "true")
    done, failed = shop.new("touch a"), shop.new("touch b; false", "failed")
    shop.box.project.rename(new := shop.box.root / "new name"), os.chdir(new)
    assert [task["project"] for task in shop.box.cli("task", "list")] == [str(new)] * 2
    assert shop.gc() == []
    shop.apply(done), shop.apply(shop.revise(failed, "git status && touch c"))
    assert {"a", "b", "c"} <= set(os.listdir(new))


def test_a_copy_of_a_project_does_not_take_its_tasks(shop):
    first = shop.new("touch a")
    shop.sh("cp -a . ~/copy"), os.chdir(shop.box.root / "copy")
    shop.apply(shop.new("touch b")), shop.apply(first)
    assert shop.sh("cd; ls copy/[ab] project/[ab]").split() == ["copy/b", "project/a"]


def test_a_branch_named_cuelight_is_no_obstacle(shop):
    git("switch", "-c", "cuelight")
    shop.apply(task := shop.new("touch a"))
    assert (shop.gc(), git("branch")) == ([task["worktree"]], "* cuelight\n  main")


def hook(shop, script):
    shop.box.write(Path.cwd() / ".git/hooks/post-checkout", f"#!/bin/sh\n{script}\n").chmod(0o755)


def test_a_failing_hook_is_a_warning_and_what_it_made_stays_out(shop):
    hook(shop, "touch hooked; echo no indexer >&2; exit 3")
    task = shop.new("[ -e hooked ] && touch a")
    assert (changed(task), "no indexer" in task["warnings"][0]) == (["a"], True)


@pytest.mark.parametrize("slow", ["hook", "filter"])
def test_a_slow_checkout_holds_up_no_other_and_can_be_cancelled(shop, slow):
    wait = f"cd {shop.box.project}; {gate('go')}"
    if slow == "hook":
        hook(shop, wait)
    else:
        git("config", "filter.slow.smudge", wait), shop.commit({".gitattributes": "f filter=slow"})
    stuck, process = shop.begin("true"), shop.box.pid_at("go")
    (other := shop.box.root / "other").mkdir(), os.chdir(other)
    shop.commit({"a": ""}), shop.new("touch b")
    assert shop.box.cli("task", "cancel", stuck["id"])["status"] == "cancelled"
    until(lambda: not is_alive(process))
    shop.gc()
    assert len(git("worktree", "list", cwd=shop.box.project).splitlines()) == 1


def daemon(name):
    return f"setsid nohup sleep 600 >/dev/null 2>&1 & echo $! > ~/{name}"


@pytest.mark.parametrize(("end", "status"), [("true", "candidate"), ("false", "failed")])
def test_background_processes_end_with_the_run_and_after_its_teardown(shop, end, status):
    teardown = "kill -0 $(cat ~/of-setup) && echo $CUELIGHT_PORT >> ~/torn-down"
    shop.config(worktree={"setup": daemon("of-setup"), "teardown": teardown}), shop.commit()
    task = shop.new(f"{daemon('of-agent')}; echo $CUELIGHT_PORT > ~/port; {end}", status)
    assert not any(map(is_alive, shop.sh("cat ~/of-*").split()))
    shop.revise(task, "kill -0 $(cat ~/of-setup)")
    assert shop.sh("cat ~/torn-down").split() == [shop.sh("cat ~/port")] * 2


def test_a_cancelled_run_is_torn_down_and_a_failing_teardown_is_a_warning(shop):
    shop.config(worktree={"teardown": "echo no daemon >&2; false"}), shop.commit()
    task = shop.begin(f"cd {shop.box.project}; {gate('go')}")
    shop.box.pid_at("go"), shop.box.cli("task", "cancel", "T-1")
    assert "no daemon" in shop.wait(task, "cancelled")["warnings"][0]


def test_a_failed_attempts_processes_end_before_the_next_and_cancel_ends_the_last(shop):
    earlier = "[ ! -e ~/pid ] || ! grep -qs sleep /proc/$(cat ~/pid)/cmdline || touch ~/survived"
    stage = {"name": "a", "run": f"{earlier}; {daemon('pid')}; false"}
    shop.box.pipeline(stage | {"attempts": 2, "backoff": 0.01})
    shop.box.cli("cancel", shop.box.cli("run", "p", exits=1)["id"])
    assert not is_alive(shop.sh("cat ~/pid"))
    assert not (shop.box.root / "survived").exists()


def test_each_worktree_has_ten_ports_and_exec_runs_as_its_stages_do(shop):
    tasks = [shop.new("echo $CUELIGHT_PORT > port") for _ in range(2)]
    first, second = (int(Path(task["worktree"], "port").read_text()) for task in tasks)
    script = 'echo $CUELIGHT_PORT $PWD "$1"; cat; exit 7'
    done = shop.box.shell("task", "exec", "T-1", "--", "sh", "-c", script, "-", "$x", input="in")
    assert (done.returncode, done.stdout) == (7, f"{first} {tasks[0]['worktree']} $x\nin")
    assert abs(first - second) >= 10
    assert "`nope` cannot be run" in shop.box.shell("task", "exec", "T-1", "nope").stderr


def test_what_exec_leaves_behind_ends_with_the_worktree(shop):
    task = shop.new("true")
    shop.box.shell("task", "exec", "T-1", "sh", "-c", daemon("pid")), shop.discard(task)
    assert not is_alive(shop.sh("cat ~/pid"))


def test_a_removal_that_a_crash_cuts_short_leaves_no_branch(shop):
    shop.apply(shop.new("touch a"))
    real = (program := shop.box.root / "bin/git").resolve()
    program.unlink()
    crash = 'mkdir ~/crashed 2>/dev/null && kill -9 "$PPID" && exit'
    program.write_text(f'#!/bin/sh\ncase "$*" in *"worktree remove"*) {crash};; esac\n{real} "$@"')
    program.chmod(0o755)
    shop.box.cli("gc")
    assert (shop.box.root / "crashed").exists()
    assert (len(git("worktree", "list").splitlines()), git("branch")) == (1, "* main")
