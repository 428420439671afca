"""Cuelight with macOS's behaviour simulated."""

import json
import os
import shlex
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from cuelight import Supervisor
from cuelight.protocol import framing
from cuelight.protocol.requests.runs import CancelRun
from cuelight.protocol.requests.sessions import Hook
from cuelight.sessions.panes.launch import relay_command
from tests.rig.sandbox import CUELIGHT, gate, is_alive, need, until

ZSH = shutil.which("zsh")
SHARED = "Library/Application Support/cuelight"
slow = pytest.mark.slow


def set_clock(mac, seconds, just_after):
    """Set the clock as if that had happened just after a process started."""
    since_boot = psutil.Process(just_after).create_time() - psutil.boot_time() + 0.005
    mac.write(mac.root / "clock.new", f"{seconds} {since_boot}").replace(mac.root / "clock")


@slow
def test_an_agent_lives_on_when_the_clock_is_corrected(mac, panes):
    mac.stand_in()
    pane = mac.cli("session", "start", "s", "--agent", "claude")["pane"]
    agent = int(mac.tmux(mac.home.tmux_socket, "list-panes", "-t", pane, "-F", "#{pane_pid}"))
    set_clock(mac, 1, just_after=agent)
    assert mac.session("s")["state"] == "idle"
    mac.cli("down")
    assert "error" in json.loads(mac.shell("--json", "session", "resume", "s").stdout)
    assert mac.cli("send", "s", "hello", "--wait")["proof"] == "hook"
    assert is_alive(agent)


@slow
def test_a_child_that_seems_older_than_its_parent_is_still_its_child(mac):
    waits = shlex.quote(gate("child"))
    child = f"env -i PATH=$PATH setsid sh -c {waits} 8<&- >/dev/null 2>&1"
    mac.pipeline({"name": "a", "run": f"{gate('parent')}; sleep 0.02; {child}; true"})
    run_id = mac.start()
    set_clock(mac, -3600, just_after=mac.pid_at("parent"))
    mac.write("parent", "")
    pid = mac.pid_at("child")
    mac.cli("cancel", run_id)
    until(lambda: not is_alive(pid))


@contextmanager
def suspended(mac):
    os.kill(pid := mac.cli("up")["pid"], signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def call_and_leave(mac, request):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(mac.home.socket))
        connection.sendall(framing.encode_call(request))


@slow
@pytest.mark.parametrize("by_relay", [False, True], ids=["shell", "relay"])
def test_a_hook_wakes_its_session_although_its_process_has_gone(mac, panes, by_relay):
    mac.stand_in({"dialog": "Proceed?"})
    session = mac.cli("session", "start", "s", "--agent", "claude")
    mac.cli("down")  # The next supervisor has no timer left from the session's start.
    mac.cli("up")
    assert mac.cli("session", "show", "s")["state"] == "idle"
    (pipe,) = mac.home.sessions.glob("*/wake")
    with suspended(mac):
        if by_relay:
            pipe.unlink()
        mac.keys(session, "hello", "Enter")
        until(lambda: "Proceed?" in mac.screen(session))
        if by_relay:
            wake = framing.encode_call(Hook("s")).decode().rstrip()
            relay = relay_command(pipe.parent, str(mac.home.socket), wake)
            subprocess.run(relay, input=b"{}", check=True)
    # Any request about the session would make it look. Left alone, it looks once a minute.
    state = "SELECT state FROM sessions"
    with closing(sqlite3.connect(f"{mac.home.database.as_uri()}?mode=ro", uri=True)) as db:
        until(lambda: db.execute(state).fetchall() == [("blocked",)])


@slow
def test_a_caller_that_has_gone_is_not_taken_for_the_person(mac):
    mac.pipeline({"name": "a", "run": gate("go")})
    run_id = mac.start()
    with suspended(mac):
        call_and_leave(mac, CancelRun(run_id))
    mac.cli("ps")
    mac.write("go", "")
    assert mac.cli("wait", run_id)["status"] == "completed"


async def test_commits_ask_sqlite_to_flush_the_drives_cache(box):
    async with Supervisor() as supervisor:
        write = supervisor._services.store.write
        assert await write(lambda tx: tx.db.execute("PRAGMA fullfsync").fetchone()[0]) == 1


@slow
def test_private_files_are_flushed_through_the_drives_cache(mac):
    mac.pipeline({"name": "a", "run": "true"})
    mac.cli("run", "p")
    assert str(mac.home.environments) in mac.read(mac.root / "synced").splitlines()


def leave_behind(shell, *, keeps_output=False):
    """A command that starts a shell as agents do, which leaves a loop of Apple's programs."""
    loop = f"sh -c {shlex.quote(gate('left'))} {'' if keeps_output else '>/dev/null 2>&1'} &"
    code = f"import subprocess; subprocess.run({[shell, '-c', loop]}, start_new_session=True)"
    return shlex.join([sys.executable, "-c", code])


LEFT_BEHIND = {
    "the command": f"setsid sh -c {shlex.quote(gate('left'))} >/dev/null 2>&1 &\ntrue",
    "bash": leave_behind("bash"),
    "zsh": leave_behind(ZSH or "zsh"),
    "sh": leave_behind("sh", keeps_output=True),
}


@slow
@pytest.mark.parametrize("by", LEFT_BEHIND)
def test_a_shell_that_hides_its_environment_ends_with_its_run(mac, by):
    need(ZSH or by != "zsh", "zsh is not installed")
    mac.use_home(mac.root / "a $home")
    mac.pipeline({"name": "a", "run": LEFT_BEHIND[by]}, {"name": "b", "run": gate("go")})
    with subprocess.Popen(["sh", "-c", "read line"], stdin=subprocess.PIPE) as mine:
        run_id, left, _ = mac.start(), mac.pid_at("left"), mac.pid_at("go")
        assert is_alive(left)
        mac.cli("cancel", run_id)
        until(lambda: not is_alive(left))
        mine.communicate(b"\n")
    assert mine.returncode == 0


@slow
def test_a_shell_that_an_agent_left_ends_with_its_session(mac, panes):
    mac.stand_in({"run": LEFT_BEHIND["bash"]})
    mac.cli("session", "start", "s", "--agent", "claude")
    mac.cli("send", "s", "go")
    left = mac.pid_at("left")
    mac.cli("session", "stop", "s")
    until(lambda: not is_alive(left))


@slow
def test_shells_still_read_the_users_start_up_files_even_in_a_run_that_a_run_started(mac):
    need(ZSH, "zsh is not installed")
    os.environ.update(BASH_ENV=str(mac.write("bash_env", "own=bash")), ZDOTDIR=str(mac.project))
    mac.write(".zshenv", "own=zsh")
    mac.write(".zprofile", "own=$own-login")
    say = f"bash -c 'echo $own'; {ZSH} -lc 'echo $own $ZDOTDIR'"
    mac.pipeline({"name": "a", "run": f"({say}) > said"}, called="inner")
    mac.pipeline({"name": "a", "run": f"{CUELIGHT} run inner"})
    mac.cli("run", "p")
    assert mac.read("said").split() == ["bash", "zsh-login", str(mac.project)]


@slow
def test_a_new_home_is_apart_from_the_config_folder(mac):
    mac.use_home(mac.root / ".local/state/cuelight")
    del os.environ["CUELIGHT_HOME"]
    agent = {"product": "command", "command": ["sh", "-c", """echo '{"ok": 1}'"""]}
    config = mac.write(mac.root / SHARED / "config.yaml", {"agents": {"mine": agent}})
    mac.pipeline({"name": "a", "agent": "mine", "prompt": "Go."})
    assert mac.show(mac.cli("run", "p")["id"])["output"] == {"ok": 1}
    assert (list(config.parent.iterdir()), mac.home.database.exists()) == ([config], True)


@slow
def test_a_home_that_is_in_the_config_folder_is_found_there(mac):
    mac.use_home(mac.root / SHARED)
    mac.pipeline({"name": "a", "run": "true"})
    run_id = mac.cli("run", "p")["id"]
    mac.cli("down")
    del os.environ["CUELIGHT_HOME"]
    assert mac.cli("show", run_id)["status"] == "completed"


@slow
def test_a_launch_agent_is_installed_over_one_that_is_slow_to_go(mac):
    assert [mac.cli("service", "install")["running"] for _ in range(2)] == [True, True]
    assert not mac.cli("service", "uninstall")["installed"]
    assert mac.read(mac.root / "launchd") == "absent"


@slow
def test_doctor_names_the_folders_that_a_launch_agent_cannot_read(mac):
    def said(**options):
        return [f["detail"] for f in mac.cli("doctor", **options) if f["check"] == "service"]

    guarded = mac.root / "Documents/shop"
    mac.write(guarded / ".cuelight/pipelines/p.yaml", {"stages": [{"name": "a", "run": "true"}]})
    warning = [f"macOS keeps a launch agent from reading {guarded}"]
    assert said(cwd=guarded) == []
    mac.cli("service", "install")
    assert (said(), said(cwd=guarded)) == ([], warning)
    mac.cli("routine", "add", "r", "--cron", "@yearly", "--pipeline", "p", cwd=guarded)
    assert said() == warning
