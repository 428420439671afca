"""Registers jobs with the output limiter, a process that keeps them from filling the disk.

A job writes straight to files. A pipe with a limiter at its end would add two processes to every
command, and `ulimit -f` would limit every other file that the command writes. So one process,
`runner/output_limiter.py`, polls the sizes of all the files, and outlives us as the jobs do.
"""

import json
import os
import subprocess
import threading
from contextlib import suppress
from io import FileIO

from cuelight.drivers.programs import own_program

_lock = threading.Lock()
_pipe: FileIO | None = None


def watch(files: str, mark: str, due_at: float, limit: int) -> None:
    """Have a job ended if either of its streams passes `limit` bytes."""
    global _pipe
    request = json.dumps([files, mark, due_at, limit]).encode() + b"\n"
    with _lock:
        if _pipe:
            with suppress(BrokenPipeError):
                if _pipe.write(request) == len(request):
                    return
            _pipe.close()  # The limiter was killed, or has stopped reading.
            _pipe = None
        _pipe = _start_limiter()
        _pipe.write(request)


def dismiss() -> None:
    """Let the limiter exit once its jobs have ended. The next job starts a new limiter."""
    global _pipe
    with _lock:
        if _pipe:
            _pipe.close()
        _pipe = None


def _start_limiter() -> FileIO:
    # A shell starts the limiter and exits at once, so that we have no child to reap.
    argv = ["/bin/sh", "-c", 'exec 3<&0; "$@" <&3 3<&- >/dev/null 2>&1 &', "sh"]
    argv += own_program("cuelight.runner.output_limiter")
    read_end, write_end = os.pipe()
    pipe = FileIO(write_end, "w")
    with FileIO(read_end) as stdin:
        subprocess.run(argv, stdin=stdin, cwd="/", start_new_session=True)
    os.set_blocking(write_end, False)
    return pipe
