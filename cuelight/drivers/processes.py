"""Identifies processes by pid and start time, inspects them, and ends whole trees of them."""

import asyncio
import os
import signal
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import psutil

from cuelight.drivers.threads import in_thread
from cuelight.protocol.stored_sessions import Process
from cuelight.system import marks
from cuelight.system import processes as system

MARK = marks.MARK
"""A variable that every process of a job or a pane inherits, even one that detaches itself."""
GRACE = 2.0
_SEARCH_INTERVAL = 0.03
BOOT = system.boot_id()


def _identity(process: psutil.Process) -> Process:
    return Process(process.pid, round(system.start_of(process), 2), BOOT)


def identify(pid: int) -> Process | None:
    try:
        return _identity(psutil.Process(pid))
    except psutil.NoSuchProcess:
        return None


def _find(known: Process) -> psutil.Process | None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(known.pid)
        same = abs(_identity(process).started - known.started) < 0.1
        if same and known.is_of_boot(BOOT) and process.status() != psutil.STATUS_ZOMBIE:
            return process
    return None


def is_alive(known: Process) -> bool:
    return _find(known) is not None


def condition(known: Process) -> Literal["running", "suspended", "gone"]:
    """Tell whether a process runs and has its terminal. This may run `ps`, so use a thread."""
    with suppress(psutil.NoSuchProcess):
        if process := _find(known):
            aside = process.status() == psutil.STATUS_STOPPED or system.is_in_background(known.pid)
            return "suspended" if aside else "running"
    return "gone"


def started_at(known: Process) -> float:
    """Return when a process started, in seconds since the epoch."""
    return known.started + system.origin_of_starts()


def booted_at() -> float:
    return psutil.boot_time()


def ancestry(pid: int) -> list[Process]:
    """Return a process, its parent, and so on up."""
    found = []
    with suppress(psutil.Error):
        process: psutil.Process | None = psutil.Process(pid)
        while process:
            found.append(_identity(process))
            process = system.parent_of(process)
    return found


def descendants(known: Process, *, recursive: bool = True) -> list[Process]:
    with suppress(psutil.Error):
        if process := _find(known):
            children = system.children_of(process, recursive=recursive)
            return list(filter(None, (identify(child.pid) for child in children)))
    return []


def command_line(known: Process) -> list[str]:
    with suppress(psutil.Error):
        if process := _find(known):
            return process.cmdline()
    return []


def cwd_and_environment(known: Process) -> tuple[str | None, dict[str, str]]:
    """Return a process's working folder and environment, as far as they can be read."""
    with suppress(psutil.Error):
        if process := _find(known):
            return process.cwd(), marks.environment_of(process)
    return None, {}


class OpenFile(NamedTuple):
    path: Path
    is_written: bool | None
    """Whether the file is open for writing. None on macOS, which does not say."""


def open_files(known: Process) -> list[OpenFile]:
    """Return the process's own open files, and none if it has gone or cannot be inspected."""
    with suppress(psutil.Error, OSError):
        if condition(known) != "gone":
            return [
                OpenFile(Path(file.path), file.mode != "r" if hasattr(file, "mode") else None)
                for file in psutil.Process(known.pid).open_files()
            ]
    return []


def reads_by_line(pid: int) -> bool:
    """Tell whether a process's terminal is in line mode, in which bracketed paste does not work."""
    with suppress(psutil.Error, OSError, termios.error):
        # psutil misses terminals that were opened after its first look.
        if name := psutil.Process(pid).terminal() or os.readlink(f"/proc/{pid}/fd/0"):
            terminal = os.open(name, os.O_RDONLY | os.O_NOCTTY | os.O_NONBLOCK)
            try:
                return bool(termios.tcgetattr(terminal)[3] & termios.ICANON)
            finally:
                os.close(terminal)
    return False


def signal_each(number: int, program: str, argument: str) -> bool:
    """Signal the processes of a program that were given this argument. False if there is none."""

    def signalled(process: psutil.Process) -> bool:
        if found := process.name().startswith(program) and argument in process.cmdline():
            process.send_signal(number)
        return found

    return sum(_holds(process, signalled) for process in psutil.process_iter()) > 0


async def end_tree(
    leader: Process | None, mark: str, since: float, *, spare: str | None = None
) -> bool:
    """End a session leader, its descendants, and every process started `since` that has `mark`.

    Marks are dotted paths. A mark covers the marks below it, except those below `spare`. Returns
    whether there was anything to end.
    """
    return await _end(lambda: _tree(leader, mark, since, spare))


async def until_ended(mark: str) -> None:
    """Wait until no process has this mark."""
    while await in_thread(
        lambda: any(_holds(p, _has_not_ended) for p in _tree(None, mark, 0, None))
    ):
        await asyncio.sleep(0.05)


async def end_detached(agent: Process, mark: str) -> bool:
    """End what an agent in a pane has left in the background, but not the agent or its servers."""

    def detached() -> Iterator[psutil.Process]:
        root, own = _find(agent), set()
        with suppress(psutil.Error, OSError):
            if root:
                session = os.getsid(root.pid)
                below = system.children_of(root, recursive=True)
                own = {ancestor.pid for ancestor in ancestry(root.pid)}
                own |= {p.pid for p in below if _holds(p, lambda p: os.getsid(p.pid) == session)}
        return (p for p in _tree(None, mark, started_at(agent), None) if p.pid not in own)

    return await _end(detached)


async def _end(find: Callable[[], Iterator[psutil.Process]]) -> bool:
    known: set[psutil.Process] = set()

    def survivors() -> list[psutil.Process]:
        known.update(find())
        return [process for process in known if _holds(process, _has_not_ended)]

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
        # Searching reads every process, so meanwhile watch only those that are known.
        search_at = time.monotonic() + _SEARCH_INTERVAL
        while time.monotonic() < search_at and any(_holds(p, _has_not_ended) for p in alive):
            await asyncio.sleep(0.003)
    return bool(warned)


def _tree(
    leader: Process | None, mark: str, since: float, spare: str | None
) -> Iterator[psutil.Process]:
    root = leader and _find(leader)
    # Start times are rounded, and so is the time of boot. The clock may have been set back since.
    earliest = since - system.origin_of_starts() - 2 if since <= time.time() else 0

    def belongs(process: psutil.Process) -> bool:
        if root and os.getsid(process.pid) == root.pid:
            return True
        if system.start_of(process) <= earliest:
            return False
        own = f"{marks.environment_of(process).get(MARK)}."
        return own.startswith(f"{mark}.") and not (spare and own.startswith(f"{spare}."))

    for process in psutil.process_iter():
        if process.pid != os.getpid() and _holds(process, belongs):
            yield process
    if root:
        with suppress(psutil.Error):
            yield from (root, *system.children_of(root, recursive=True))


def _has_not_ended(process: psutil.Process) -> bool:
    return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


def _holds(process: psutil.Process, test: Callable[[psutil.Process], bool]) -> bool:
    """Test a process, and return False if it has gone or may not be inspected."""
    try:
        return test(process)
    except (psutil.Error, OSError):
        return False
