"""Makes what has been written survive a power cut."""

import fcntl
import os
from contextlib import suppress

from cuelight import system

DURABLE_COMMITS = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
"""Makes SQLite's commits durable. SQLite ignores `fullfsync` where `fsync` is enough."""

_F_FULLFSYNC = 51


def sync(descriptor: int) -> None:
    """Flush a file or a folder to the disk. On macOS, `fsync` stops at the drive's cache."""
    if system.IS_MACOS:
        with suppress(OSError):  # Network file systems have only `fsync`.
            fcntl.fcntl(descriptor, _F_FULLFSYNC)
            return
    os.fsync(descriptor)
