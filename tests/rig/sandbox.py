"""A place in which to use Cuelight as a user would, and the means to clear it away."""

import fcntl
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, chdir, suppress
from functools import reduce
from pathlib import Path
from unittest.mock import patch

import msgspec
import psutil
import pytest

from cuelight import Client, RunHandle
from cuelight.protocol.home import Home
from cuelight.testing import stand_in

CUELIGHT = str(Path(sys.executable).with_name("cuelight"))
_IN_CI = bool(os.environ.get("CI"))
_TOOLS = (
    *("bash", "cat", "cp", "env", "git", "grep", "head", "ls", "mkdir", "mv", "rm", "setsid"),
    *("sh", "sleep", "tmux", "touch", "tr", "true", "uname", "wc", "yes"),
)


def need(condition, reason):
    """A test that lacks a program is left out, but never in CI."""
    if not condition:
        (pytest.fail if _IN_CI else pytest.skip)(reason)


def until(probe, timeout=30.0):
    """Poll the outside world until `probe` returns something true. The time-out guards hangs."""
    give_up_at = time.monotonic() + timeout
    while not (found := probe()):
        assert time.monotonic() < give_up_at, "waited in vain"
        time.sleep(0.02)
    return found


def outside_git(top):
    """Yield every path under a folder, without entering `.git`, where a clean-up may be at work."""
    for folder, folders, files in os.walk(top):
        folders[:] = [name for name in folders if name != ".git"]
        yield from (Path(folder, name) for name in (*folders, *files) if name != ".git")


def fates(run):
    return [(stage["name"], stage["status"]) for stage in run["stages"]]


def is_alive(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def gate(name):
    """Shell that writes its pid to `NAME.pid`, then waits for the test to create `NAME`."""
    return (
        f"echo $$ > {name}.new; mv {name}.new {name}.pid; until [ -e {name} ]; do sleep 0.02; done"
    )


class PlainVerbs:
    """Calls any verb of a `Client` that is made for that one call, so any thread may use it."""

    def __init__(self, home, *names):
        self._home, self._names = home, names

    def __getattr__(self, name):
        return PlainVerbs(self._home, *self._names, name)

    def __call__(self, *args, **options):
        with Client(self._home) as client:
            reply = reduce(getattr, self._names, client)(*args, **options)
        return {"id": reply.id} if isinstance(reply, RunHandle) else msgspec.to_builtins(reply)


class Sandbox:
    def __enter__(self):
        self.root = Path(tempfile.mkdtemp(prefix="cuelight-test-")).resolve()
        self.project = self.root / "project"
        (self.project / ".cuelight" / "pipelines").mkdir(parents=True)
        self.prompt_log = self.root / "prompts.jsonl"
        self.user_tmux = str(self.root / "user-tmux.sock")
        # Only the tools that tests use, so that no agent on this machine can be reached by name.
        (self.root / "bin").mkdir()
        (self.root / "bin" / "python3").symlink_to(sys.executable)
        for tool in (*_TOOLS, CUELIGHT):
            if found := shutil.which(tool):
                (self.root / "bin" / Path(tool).name).symlink_to(found)
        env = {
            "HOME": str(self.root),
            "PATH": str(self.root / "bin"),
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "CLAUDE_CONFIG_DIR": str(self.root / "claude"),
        }
        self._stack = ExitStack()
        self._stack.enter_context(patch.dict(os.environ, env, clear=True))
        self._stack.enter_context(chdir(self.project))
        self.use_home(self.root / "home")
        return self

    def use_home(self, path):
        os.environ["CUELIGHT_HOME"] = str(path)
        self.home = Home(path)

    def __exit__(self, *_):
        with self._stack:
            self.kill_supervisor()
            for socket in (self.home.tmux_socket, self.user_tmux):
                if os.path.exists(socket):
                    self.tmux(socket, "kill-server")
            self._end_strays()
        shutil.rmtree(self.home.sockets, ignore_errors=True)
        shutil.rmtree(self.root, ignore_errors=True)

    def _end_strays(self):
        """Work outlives the supervisor by design. Ours is whatever works in this sandbox.

        So is a tmux server that a killed supervisor's client has only just started.
        """
        strays, socket = [], str(self.home.tmux_socket)
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                is_ours = Path(process.cwd()).is_relative_to(self.root)
                if process.pid != os.getpid() and (is_ours or socket in process.cmdline()):
                    process.suspend()
                    strays.append(process)
        for process in strays:
            with suppress(psutil.Error):
                process.kill()
        return strays

    def write(self, name, content):
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    def read(self, name):
        path = self.project / name
        return path.read_text() if path.exists() else ""

    def pid_at(self, name):
        """The pid of the shell that has reached `gate(name)`."""
        return int(until(lambda: self.read(f"{name}.pid")))

    def pipeline(self, *stages, called="p", **more):
        self.write(f".cuelight/pipelines/{called}.yaml", {"stages": stages, **more})

    def config(self, **settings):
        self.write(".cuelight/config.yaml", settings)

    def agents(self, **entries):
        self.config(agents=entries)

    def stand_in(self, *rules, **settings):
        self.agents(claude=stand_in(rules, log=self.prompt_log) | settings)

    def prompts(self):
        """All that the stand-in agents have been told."""
        lines = self.prompt_log.read_text().split("\n")[:-1] if self.prompt_log.exists() else []
        return [json.loads(line)["prompt"] for line in lines]

    def shell(self, *args, **options):
        options.setdefault("input", "")
        return subprocess.run([CUELIGHT, *args], capture_output=True, text=True, **options)

    def cli(self, *args, exits=0, **options):
        done = self.shell("--json", *args, **options)
        assert done.returncode == exits, done.stdout + done.stderr
        return json.loads(done.stdout)

    @property
    def api(self):
        """The verbs, with replies as plain values, without the cost of starting the CLI."""
        return PlainVerbs(self.home.path)

    def start(self, *args):
        return self.cli("run", "p", "--detach", *args)["id"]

    def show(self, run_id):
        return self.api.runs.show(run_id)

    def events(self, run_id, *types):
        logged = map(json.loads, self.shell("--json", "logs", run_id).stdout.splitlines())
        return [event for event in logged if event["type"] in types]

    def session(self, name):
        return self.api.sessions.show(name)

    def messages(self, name):
        return self.api.messages.list(name)

    def has_supervisor(self):
        with suppress(FileNotFoundError), self.home.lock.open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    def kill_supervisor(self):
        if self.has_supervisor() and (pid := int(until(self.home.lock.read_text))) != os.getpid():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            until(lambda: not is_alive(pid))

    def reboot(self):
        """End the supervisor, tmux and all work at once, and clear away their sockets."""
        self.kill_supervisor()
        server = self.tmux(self.home.tmux_socket, "display-message", "-p", "#{pid}").strip()
        if server:
            os.kill(int(server), signal.SIGKILL)
        until(lambda: not self._end_strays())
        shutil.rmtree(self.home.sockets, ignore_errors=True)

    def tmux(self, socket, *args):
        argv = ["tmux", "-u", "-S", socket, "-f", os.devnull, *args]
        return subprocess.run(argv, capture_output=True, text=True).stdout

    def keys(self, session, *keys):
        """Type into a session's pane, as a person would."""
        self.tmux(session["tmux_socket"], "send-keys", "-t", session["pane"], *keys)

    def screen(self, session):
        return self.tmux(session["tmux_socket"], "capture-pane", "-p", "-t", session["pane"])

    def open_panes(self):
        names = self.tmux(self.home.tmux_socket, "list-sessions", "-F", "#S").split()
        return [name for name in names if not name.startswith("cuelight-")]
