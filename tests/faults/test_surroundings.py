"""The disk, the database, tmux, the workspace and the socket fail under a running supervisor."""

import errno
import os
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress

import pytest

from tests.rig.sandbox import fates, gate, is_alive, need, until

pytestmark = pytest.mark.slow

_MOUNT, _UMOUNT = shutil.which("mount"), shutil.which("umount")


@pytest.fixture
def disk(box):
    """The home is a small disk of its own."""
    box.home.path.mkdir(mode=0o700)
    argv = [_MOUNT, "-t", "tmpfs", "-o", "size=8m,mode=700", "small", box.home.path]
    mounted = _MOUNT and subprocess.run(argv, capture_output=True).returncode == 0
    need(mounted, "a tmpfs cannot be mounted here; `make test-slow` has a namespace for it")
    yield box.home.path
    subprocess.run([_UMOUNT, "--lazy", box.home.path], check=True)


@contextmanager
def full(disk):
    with suppress(OSError), open(disk / "ballast", "wb", buffering=0) as ballast:
        for _ in range(2**12):
            ballast.write(bytes(4096))
    assert shutil.disk_usage(disk).free == 0
    yield os.strerror(errno.ENOSPC), "full"
    (disk / "ballast").unlink()


@contextmanager
def locked(disk):
    with closing(sqlite3.connect(disk / "cuelight.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield ("locked",)


def two_steps(box):
    box.pipeline(
        {"name": "a", "run": f"{gate('go')}; echo a >> effects"},
        {"name": "b", "run": "echo b >> effects"},
    )
    return box.start(), box.pid_at("go")


def restarts(box, run_id):
    (runs,) = (c for c in box.api.admin.actors()["children"] if c["name"] == "runs")
    return sum(child["restarts"] for child in runs["children"] if child["name"] == run_id)


@pytest.mark.parametrize(("outage", "tries"), [(full, 6), (locked, 1)])
def test_through_an_outage_requests_are_refused_and_work_waits(box, disk, outage, tries):
    run_id, _ = two_steps(box)
    with outage(disk) as causes:
        error = box.cli("run", "p", exits=1)["error"]
        assert error["code"] == "store_failed"
        assert any(cause in error["message"] for cause in causes)
        box.write("go", "")
        until(lambda: restarts(box, run_id) >= tries)
        assert box.read("effects") == "a\n"
    run = box.cli("wait", run_id)
    assert [stage["attempts"] for stage in run["stages"]] == [1, 1]
    assert (box.read("effects"), len(box.cli("runs"))) == ("a\nb\n", 1)
    until(lambda: not any(box.home.environments.iterdir()))


def test_a_command_that_finds_no_room_to_start_waits_and_spends_no_attempt(box, disk):
    run_id, _ = two_steps(box)
    with closing(sqlite3.connect(box.home.database)) as other:
        other.execute("PRAGMA wal_checkpoint(RESTART)")  # So commits go on, in the log's old room.
    with full(disk):
        box.write("go", "")
        until(lambda: "will try again" in box.read(box.home.log))
        assert fates(box.show(run_id)) == [("a", "completed"), ("b", "running")]
    assert [stage["attempts"] for stage in box.cli("wait", run_id)["stages"]] == [1, 1]
    assert box.read("effects") == "a\nb\n"


def test_a_message_waits_out_a_full_disk(panes, disk):
    panes.stand_in()
    session = panes.cli("session", "start", "s", "--agent", "claude")
    panes.keys(session, "draft")
    until(lambda: panes.session("s")["state"] == "draft")
    panes.cli("send", "s", "kept")
    with full(disk):
        assert panes.cli("send", "s", "refused", exits=1)["error"]["code"] == "store_failed"
        panes.keys(session, "C-c")
        until(lambda: any("full" in need["reason"] for need in panes.cli("ps")["needs"]))
        assert panes.prompts() == []
    until(lambda: [message["state"] for message in panes.messages("s")] == ["delivered"])
    assert ["kept" in prompt for prompt in until(panes.prompts)] == [True]


@contextmanager
def read_only(disk):
    subprocess.run([_MOUNT, "-o", "remount,bind,ro", disk], check=True)
    yield (os.strerror(errno.EROFS),)
    subprocess.run([_MOUNT, "-o", "remount,bind,rw", disk], check=True)


@pytest.mark.parametrize("outage", [full, read_only])
def test_a_supervisor_that_cannot_start_says_why_and_loses_nothing(box, disk, outage):
    box.pipeline({"name": "a", "ask": {"prompt": "Go?", "kind": "confirmation"}})
    run_id = box.cli("run", "p", exits=3)["id"]
    box.cli("down")
    with outage(disk) as causes:
        error = box.cli("cancel", run_id, exits=1)["error"]
        assert any(cause in error["message"] for cause in (*causes, "disk I/O error"))
    assert box.cli("cancel", run_id)["status"] == "cancelled"


def test_a_killed_tmux_server_ends_its_sessions_and_repeats_no_work(panes):
    build = {"match": "Build", "run": f"echo b >> effects; {gate('go')}"}
    panes.stand_in(build, {"match": "was ended", "report": 1})
    panes.pipeline({"name": "a", "agent": "claude", "prompt": "Build."})
    panes.cli("session", "start", "s", "--agent", "claude")
    run_id, _ = panes.start(), panes.pid_at("go")
    os.kill(int(panes.tmux(panes.home.tmux_socket, "display", "-p", "#{pid}")), signal.SIGKILL)
    assert fates(panes.cli("wait", run_id, exits=3)) == [("a", "lost")]
    assert (panes.session("s")["state"], panes.read("effects")) == ("exited", "b\n")
    panes.write("go", "")
    panes.cli("retry", run_id)
    assert panes.cli("wait", run_id)["status"] == "completed"
    panes.cli("session", "resume", "s")
    assert panes.cli("send", "s", "hello", "--wait")["state"] == "delivered"


@pytest.mark.parametrize("restarted", [False, True])
def test_deleted_sockets_are_made_again(panes, restarted):
    panes.stand_in()
    panes.cli("session", "start", "s", "--agent", "claude")
    before = panes.cli("down" if restarted else "up")["pid"]
    shutil.rmtree(panes.home.sockets)
    assert panes.cli("send", "s", "hello", "--wait")["state"] == "delivered"
    assert (panes.cli("up")["pid"] != before, panes.open_panes()) == (restarted, ["s-1"])


def test_a_supervisor_whose_home_is_deleted_makes_way_for_the_next(box):
    old = box.cli("up")["pid"]
    shutil.rmtree(box.home.path)
    new = box.cli("up")["pid"]
    until(lambda: not is_alive(old))
    assert box.cli("up")["pid"] == new


def test_a_deleted_workspace_fails_its_run_alone_and_is_named(box):
    (folder := box.project / "work").mkdir()
    box.pipeline({"name": "a", "run": f"cd ..; {gate('go')}"}, {"name": "b", "run": "true"})
    run_id = box.cli("run", "p", "--detach", cwd=folder)["id"]
    box.pid_at("go")
    folder.rmdir()
    box.write("go", "")
    run = box.cli("wait", run_id, exits=1)
    assert fates(run) == [("a", "completed"), ("b", "failed")]
    assert f"{folder}, no longer exists" in run["reason"]
    folder.mkdir()
    assert box.cli("wait", box.cli("retry", run_id)["id"])["status"] == "completed"


def with_a_commit(box, work):
    box.agents(sh={"command": ["sh", "-c", f"{work}; echo {{}}"]})
    for args in (["init"], ["add", "."], ["commit", "-m."]):
        author = ["-c", "user.name=T", "-c", "user.email=t@t"]
        subprocess.run(["git", *author, *args], check=True, capture_output=True)


def test_a_task_whose_worktree_is_deleted_is_not_revised_and_keeps_its_result(box):
    with_a_commit(box, "echo new > made")
    task = box.cli("task", "new", "Work.", "--agent", "sh", "--wait")
    shutil.rmtree(task["worktree"])
    refusal = box.cli("task", "revise", task["id"], "More.", exits=1)["error"]
    assert "has been removed" in refusal["message"]
    box.cli("task", "accept", task["id"]), box.cli("task", "apply", task["id"])
    assert box.read("made") == "new\n"


def test_a_replay_does_not_work_in_a_plain_folder_where_its_worktree_was(box):
    box.pipeline({"name": "a", "run": "pwd"})
    with_a_commit(box, "true")
    run = box.cli("run", "p", "--worktree")
    shutil.rmtree(run["output"])
    again = box.cli("replay", run["id"], exits=1)
    assert ("has been deleted" in again["reason"], os.path.exists(run["output"])) == (True, False)


def test_no_patch_is_made_from_a_worktree_that_has_lost_its_git_file(box):
    with_a_commit(box, "rm .git; echo new > made")
    task = box.cli("task", "new", "Work.", "--agent", "sh", "--wait", exits=1)
    assert "`.git`, has been deleted" in task["reason"]


def test_a_deleted_worktree_fails_its_task_and_is_named(box):
    box.agents(sh={"command": ["sh", "-c", f"cd {box.project}; {gate('go')}; echo {{}}"]})
    task = box.cli("task", "new", "Work.", "--agent", "sh")
    box.pid_at("go")
    shutil.rmtree(worktree := box.cli("task", "show", task["id"])["worktree"])
    box.write("go", "")
    task = box.cli("task", "wait", task["id"], exits=1)
    assert (task["status"], worktree in task["reason"]) == ("failed", True)
    box.cli("gc")
    assert "Traceback" not in box.home.log.read_text()
