"""Knows processes by pid and start time, and ends whole trees of them."""

import asyncio
import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

import psutil

from cuelight.drivers.threads import in_thread
from cuelight.protocol.stored import Process

MARK = "CUELIGHT_MARK"
"""A variable that every process of a job or a pane inherits, even one that detaches itself."""
GRACE = 2.0


def _identity(process: psutil.Process) -> Process:
    # Linux counts start times from boot, and its time of boot moves when the clock is set.
    since = psutil.boot_time() if psutil.LINUX else 0
    return Process(process.pid, round(process.create_time() - since, 2))


def identify(pid: int) -> Process | None:
    try:
        return _identity(psutil.Process(pid))
    except psutil.NoSuchProcess:
        return None


def _find(known: Process) -> psutil.Process | None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(known.pid)
        same = abs(_identity(process).started - known.started) < 0.1
        if same and process.status() != psutil.STATUS_ZOMBIE:
            return process
    return None


def condition(known: Process) -> Literal["running", "suspended", "gone"]:
    with suppress(psutil.NoSuchProcess):
        if process := _find(known):
            aside = process.status() == psutil.STATUS_STOPPED or _in_background(known.pid)
            return "suspended" if aside else "running"
    return "gone"


def _in_background(pid: int) -> bool:
    try:
        group, foreground_group = _groups(pid)
    except (OSError, ValueError):  # It has just gone.
        return False
    return int(foreground_group) > 0 and foreground_group != group


def _groups(pid: int) -> list[bytes]:
    """Its process group, and the one that has its terminal. psutil knows neither."""
    if psutil.LINUX:
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        return [fields[2], fields[5]]
    argv = ["/bin/ps", "-o", "pgid=", "-o", "tpgid=", "-p", str(pid)]
    return subprocess.run(argv, input=b"", capture_output=True).stdout.split()


def started_at(known: Process) -> float:
    """In seconds since the epoch."""
    return known.started + (psutil.boot_time() if psutil.LINUX else 0)


def booted_at() -> float:
    return psutil.boot_time()


def ancestry(pid: int) -> list[Process]:
    """The process, its parent, and so on up."""
    found = []
    with suppress(psutil.Error):
        process: psutil.Process | None = psutil.Process(pid)
        while process:
            found.append(_identity(process))
            process = process.parent()
    return found


def descendants(known: Process) -> list[Process]:
    with suppress(psutil.Error):
        if (process := _find(known)) and not _is_childless(process):
            return [_identity(child) for child in process.children(recursive=True)]
    return []


def _is_childless(process: psutil.Process) -> bool:
    """As far as can be told cheaply. To list children, psutil reads every process there is."""
    try:
        threads = list(Path(f"/proc/{process.pid}/task").iterdir())
        return not any((thread / "children").read_bytes() for thread in threads)
    except OSError:
        return False


def command_line(known: Process) -> list[str]:
    with suppress(psutil.Error):
        if process := _find(known):
            return process.cmdline()
    return []


def surroundings(known: Process) -> tuple[str | None, dict[str, str]]:
    """A process's folder and environment, as far as they can be read."""
    with suppress(psutil.Error):
        if process := _find(known):
            return process.cwd(), process.environ()
    return None, {}


def signal_each(number: int, program: str, argument: str) -> bool:
    """Signal the processes of a program that were given this argument. False if there is none."""

    def signalled(process: psutil.Process) -> bool:
        if found := process.name().startswith(program) and argument in process.cmdline():
            process.send_signal(number)
        return found

    return sum(_check(process, signalled) for process in psutil.process_iter()) > 0


async def end_tree(
    leader: Process | None, mark: str, since: float, *, spare: str | None = None
) -> bool:
    """End a session leader, all below it, and whatever was started `since` and carries `mark`.

    Marks are dotted paths, and one covers all that lie below it, but for those below `spare`.
    Returns whether there was anything to end.
    """
    return await _end(lambda: _family(leader, mark, since, spare))


async def end_detached(agent: Process, mark: str) -> bool:
    """End what an agent in a pane has left in the background, but not the agent or its servers."""

    def detached() -> Iterator[psutil.Process]:
        root, own = _find(agent), set()
        with suppress(psutil.Error, OSError):
            if root:
                session = os.getsid(root.pid)
                below = root.children(recursive=True)
                own = {root, *root.parents()}
                own |= {p for p in below if _check(p, lambda p: os.getsid(p.pid) == session)}
        return (p for p in _family(None, mark, started_at(agent), None) if p not in own)

    return await _end(detached)


async def _end(find: Callable[[], Iterator[psutil.Process]]) -> bool:
    known: set[psutil.Process] = set()

    def survivors() -> list[psutil.Process]:
        known.update(find())
        return [process for process in known if _check(process, _is_alive)]

    deadline = time.monotonic() + GRACE
    warned: set[psutil.Process] = set()
    while (alive := await in_thread(survivors)) and time.monotonic() < deadline + GRACE:
        for process in alive:
            with suppress(psutil.Error):
                if time.monotonic() >= deadline:
                    process.kill()
                elif process not in warned:
                    process.terminate()
                    process.send_signal(signal.SIGCONT)
        warned.update(alive)
        await asyncio.sleep(0.03)
    return bool(warned)


def _family(
    leader: Process | None, mark: str, since: float, spare: str | None
) -> Iterator[psutil.Process]:
    root = leader and _find(leader)

    def belongs(process: psutil.Process) -> bool:
        if root and os.getsid(process.pid) == root.pid:
            return True
        # Start times are rounded, and worked out from a time of boot that is rounded too.
        own = f"{process.environ().get(MARK)}." if process.create_time() > since - 2 else ""
        return own.startswith(f"{mark}.") and not (spare and own.startswith(f"{spare}."))

    for process in psutil.process_iter():
        if process.pid != os.getpid() and _check(process, belongs):
            yield process
    if root:
        with suppress(psutil.Error):
            yield from (root, *root.children(recursive=True))


def _is_alive(process: psutil.Process) -> bool:
    return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


def _check(process: psutil.Process, test: Callable[[psutil.Process], bool]) -> bool:
    try:
        return test(process)
    except (psutil.Error, OSError):
        return False
