"""Ends the jobs that print too much. `drivers/output_limiter.py` registers them on stdin.

This process stays while its stdin is open or a job may still write, and polls only while one may.
"""

import fcntl
import json
import os
import select
import threading
import time
from contextlib import suppress

_PAUSE = 0.1
_PAUSE_PER_JOB = 0.001
_KEPT = 2**20


class WatchedJob:
    def __init__(self, files: str, mark: str, due_at: float, limit: int) -> None:
        self._files = files
        self._mark = mark
        self._due_at = due_at
        self._limit = limit
        self._sizes: dict[str, int] = {}
        self._is_synced = False
        self._ending: threading.Thread | None = None

    def inspect(self, *, is_unsupervised: bool) -> bool:
        """End the job if it has printed too much. Return whether it must still be watched."""
        alive, before = self._is_alive(), self._sizes
        if is_unsupervised and not alive and not self._is_synced:
            self._sync()
        self._sizes = {f"{self._files}.{s}": self._size(s) for s in ("stdout", "stderr")}
        if self._ending is None and max(self._sizes.values()) > self._limit:
            self._ending = threading.Thread(target=self._end)
            self._ending.start()
        if self._ending:
            self._cut_back()
            alive |= self._ending.is_alive()
        return alive or self._sizes != before or any(map(_is_held_open, self._sizes))

    def _sync(self) -> None:
        """Flush the job's files to disk, or a power cut could leave its output cut short."""
        self._is_synced = True
        for suffix in ("stdout", "stderr", "status"):
            with suppress(OSError), open(f"{self._files}.{suffix}", "rb") as file:
                os.fsync(file.fileno())

    def _size(self, stream: str) -> int:
        with suppress(OSError):
            return os.stat(f"{self._files}.{stream}").st_size
        return 0

    def _is_alive(self) -> bool:
        """Tell whether the job's wrapper runs, or something that it left in the background."""
        with suppress(OSError, ValueError), open(f"{self._files}.status", "rb") as status:
            with suppress(BlockingIOError):
                fcntl.flock(status, fcntl.LOCK_SH | fcntl.LOCK_NB)
                pid, *_ = status.read().split()
                os.killpg(int(pid), 0)
            return True
        return False

    def _cut_back(self) -> None:
        """Truncate the output, after creating `.flooded` so that nobody takes it for complete."""
        with suppress(OSError):
            os.close(os.open(f"{self._files}.flooded", os.O_CREAT, 0o600))
            for path, size in self._sizes.items():
                if size > _KEPT:
                    os.truncate(path, _KEPT)

    def _end(self) -> None:
        # These imports would double the memory of a process that seldom needs them.
        import asyncio

        from cuelight.drivers.jobs import Job

        asyncio.run(Job(self._files, self._mark, self._due_at).end())


def _is_held_open(path: str) -> bool:
    """Tell whether any process has kept one of a job's streams, as a quiet daemon does."""
    with suppress(OSError), open(path, "rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def main() -> None:
    jobs: list[WatchedJob] = []
    unread, is_closed = b"", False
    while jobs or not is_closed:
        while not is_closed and select.select([0], [], [], 0 if jobs else None)[0]:
            more = os.read(0, 2**16)
            *orders, unread = (unread + more).split(b"\n")
            jobs += [WatchedJob(*json.loads(order)) for order in orders]
            is_closed = not more
        jobs = [job for job in jobs if job.inspect(is_unsupervised=is_closed)]
        time.sleep(max(_PAUSE, _PAUSE_PER_JOB * len(jobs)) if jobs else 0)


if __name__ == "__main__":
    main()
