"""Real supervisors that meet with a fault at a chosen point: `python -m tests.rig.mortal`.

A point lies on either side of each commit, each program started and each tmux command that
changes something, and before each change to a file and each signal. They are laid from outside,
by wrapping and by Python's audit hooks, so the supervisor is the one that users run.

Each line on stdin is a `Life`. Its supervisor is forked from this process, which saves it the
imports, and a line on stdout says that it listens or has died.
"""

import errno
import importlib
import os
import signal
import sqlite3
import subprocess
import sys
import threading
import traceback
from datetime import timedelta
from functools import wraps
from typing import Literal

import msgspec
import psutil

import cuelight
from cuelight.actors import store
from cuelight.commands import serving
from cuelight.drivers.clock import SystemClock
from cuelight.drivers.tmux import Tmux
from cuelight.protocol.home import Home

Fault = Literal["kill", "full", "back"]
"""SIGKILL; the next few commits find the disk full; the clock is set back."""

REFUSALS = 7
"""More than any actor may crash."""
_SET_BACK = 365 * 86400
_CHANGES = {"os.rename", "os.remove", "os.rmdir", "os.link", "os.kill"}
_PACKAGE = os.path.dirname(cuelight.__file__)


class Blow(msgspec.Struct):
    fault: Fault
    after: int
    """It falls at this point, counting from the start or from the blow before."""
    lag: float = 0.0
    """A kill that is this late lands within whatever follows the point."""


class Life(msgspec.Struct):
    env: dict[str, str]
    blows: list[Blow]
    diary: str
    """A file that gets a line for each blow that falls."""


class Fate:
    def __init__(self, life):
        self._blows = life.blows
        self._diary = os.open(life.diary, os.O_WRONLY | os.O_APPEND)
        self._counting = threading.Lock()
        self._passed = self._refusals = self._behind = 0

    def lay_points(self):
        sys.addaudithook(self._audit)
        os.posix_spawn = self._around(os.posix_spawn)
        subprocess.Popen.__init__ = self._around(subprocess.Popen.__init__)
        store.commit_group = self._around(self._refusing(store.commit_group))
        for name in ("open", "paste", "kill"):
            setattr(Tmux, name, self._around_async(getattr(Tmux, name)))
        # The time of boot is reckoned from the clock, and moves with it.
        now, booted = SystemClock.now, psutil._psplatform.boot_time
        SystemClock.now = lambda clock: now(clock) - timedelta(seconds=self._behind)
        psutil._psplatform.boot_time = lambda: booted() - self._behind

    def _audit(self, event, args):
        creates = event == "open" and args[2] & os.O_CREAT and not isinstance(args[0], int)
        if creates or event in _CHANGES:
            self._point(f"before {event}")

    def _around(self, effect):
        @wraps(effect)
        def between_points(*args, **options):
            self._point(f"before {effect.__qualname__}")
            outcome = effect(*args, **options)
            self._point(f"after {effect.__qualname__}")
            return outcome

        return between_points

    def _around_async(self, effect):
        async def between_points(*args):
            self._point(f"before {effect.__qualname__}")
            outcome = await effect(*args)
            self._point(f"after {effect.__qualname__}")
            return outcome

        return between_points

    def _refusing(self, commit):
        @wraps(commit)
        def unless_full(*args):
            if self._refusals:
                self._refusals -= 1
                error = sqlite3.OperationalError(os.strerror(errno.ENOSPC))
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return commit(*args)

        return unless_full

    def _point(self, name):
        with self._counting:
            self._passed += 1
            if not self._blows or self._passed < self._blows[0].after:
                return
            blow, self._passed = self._blows.pop(0), 0
        frames = (frame.f_code for frame, _ in traceback.walk_stack(sys._getframe()))
        caller = next((c.co_qualname for c in frames if c.co_filename.startswith(_PACKAGE)), "")
        note = f"{blow.fault} {name} {caller}\n".encode()

        def die():
            os.write(self._diary, note)
            signal.raise_signal(signal.SIGKILL)

        match blow.fault:
            case "kill" if blow.lag:
                threading.Timer(blow.lag, die).start()
            case "kill":
                die()
            case "full":
                os.write(self._diary, note)
                self._refusals = REFUSALS
            case "back":
                os.write(self._diary, note)
                self._behind += _SET_BACK


def _live(life, told):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(told, 1)
    os.close(told)
    os.environ.clear()
    os.environ.update(life.env)
    Fate(life).lay_points()
    serving.as_daemon(Home())


def main():
    for heavy in ("cronsim", "dotenv", "jinja2.sandbox", "jsonschema", "ruamel.yaml", "tzlocal"):
        importlib.import_module(heavy)
    os.chdir("/")
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for line in sys.stdin:
        hears, told = os.pipe()
        if os.fork() == 0:
            os.close(hears)
            return _live(msgspec.json.decode(line, type=Life), told)
        os.close(told)
        with open(hears) as said:
            print(said.read(), flush=True)
    return None


if __name__ == "__main__":
    main()
