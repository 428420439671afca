"""Lists the files that a process has open."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from cuelight.drivers import processes
from cuelight.protocol.stored import Process


class OpenFile(NamedTuple):
    path: Path
    is_written: bool | None
    """Whether the file is open for writing. None on macOS, which does not say."""


def of(process: Process) -> list[OpenFile]:
    """Return the process's own open files, and none if it has gone or cannot be inspected."""
    with suppress(psutil.Error, OSError):
        if processes.condition(process) != "gone":
            return [
                OpenFile(Path(file.path), file.mode != "r" if hasattr(file, "mode") else None)
                for file in psutil.Process(process.pid).open_files()
            ]
    return []


def children_of(process: Process) -> list[Process]:
    """Return a process's direct children, such as the real program behind a launcher."""
    return processes.descendants(process, recursive=False)
