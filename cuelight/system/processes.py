"""Facts about a process that psutil lacks, or gets wrong once the clock has been set."""

import subprocess
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import psutil

from cuelight import system


def start_of(process: psutil.Process) -> float:
    """Return the kernel's own record of a start, in seconds since `origin_of_starts()`.

    It never changes, whereas the public `create_time()` moves whenever the clock is set.
    """
    return float(process._proc.create_time(monotonic=True))  # type: ignore[attr-defined]


def origin_of_starts() -> float:
    """Return the zero of start times: the boot on Linux, and the epoch on macOS."""
    return 0 if system.IS_MACOS else psutil.boot_time()


def boot_id() -> str | None:
    """Return what tells this boot's start times from another's. On macOS they differ anyway."""
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return None


def parent_of(process: psutil.Process) -> psutil.Process | None:
    """Return a process's parent. psutil's `parent()` misses one that seems younger, on macOS."""
    with suppress(psutil.NoSuchProcess):
        if pid := process.ppid():
            return psutil.Process(pid)
    return None


def children_of(process: psutil.Process, *, recursive: bool) -> list[psutil.Process]:
    """Return a process's children. psutil's `children()` omits those that seem older, on macOS."""
    if not system.IS_MACOS:
        return [] if _is_childless(process.pid) else process.children(recursive)
    children = defaultdict(list)
    for pid in psutil.pids():
        with suppress(psutil.Error):
            each = psutil.Process(pid)
            children[each.ppid()].append(each)
    found = children.pop(process.pid, [])
    if recursive:
        for child in found:
            found.extend(children.pop(child.pid, ()))
    return found


def _is_childless(pid: int) -> bool:
    """Tell cheaply from /proc that a process has no children. psutil would read every process."""
    try:
        threads = list(Path(f"/proc/{pid}/task").iterdir())
        return not any((thread / "children").read_bytes() for thread in threads)
    except OSError:
        return False


def is_in_background(pid: int) -> bool:
    """Tell whether another process group has the process's terminal. On macOS this runs `ps`."""
    try:
        group, foreground_group = map(int, _groups(pid))
    except (OSError, ValueError):  # The process has just gone.
        return False
    return foreground_group > 0 and foreground_group != group


def _groups(pid: int) -> list[bytes]:
    if system.IS_MACOS:
        argv = ["/bin/ps", "-o", "pgid=", "-o", "tpgid=", "-p", str(pid)]
        return subprocess.run(argv, input=b"", capture_output=True).stdout.split()
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    return [fields[2], fields[5]]


def program_of(process: psutil.Process) -> str:
    """Return a path that runs the process's program again."""
    return process.exe() if system.IS_MACOS else f"/proc/{process.pid}/exe"


def keeps_replaced_programs() -> bool:
    """Tell whether `program_of` still gives the same program after its file has been replaced."""
    return not system.IS_MACOS
