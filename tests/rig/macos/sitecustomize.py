"""Makes Linux behave as macOS does, for each Python that has this folder on its PYTHONPATH.

Each function says what the source of XNU, psutil or platformdirs says of macOS. Files in the
user's folder steer it: `clock` holds the seconds by which the clock has been set since the boot,
and `synced` gets the path of each file that is flushed through the drive's cache.
"""

import errno
import fcntl
import os
import select
import socket
import struct
from contextlib import suppress
from pathlib import Path

import platformdirs
import psutil
from platformdirs.macos import MacOS

import cuelight.system

USER = Path.home()
_APPLES = ("bash", "dash", "sh", "sleep", "zsh")
_Process, _boot_time = psutil._psplatform.Process, psutil._psplatform.boot_time
_create_time, _environ = _Process.create_time, _Process.environ
_getsockopt, _fcntl = socket.socket.getsockopt, fcntl.fcntl


def _setting():
    """By how many seconds the clock was set, and how many seconds after the boot."""
    with suppress(FileNotFoundError):
        return tuple(map(float, (USER / "clock").read_text().split()))
    return 0, 0


def boot_time():
    """The time of boot moves with the clock."""
    return _boot_time() + _setting()[0]


_BOOT_TIME_AT_IMPORT = boot_time()


def create_time(process, monotonic=False):
    """The kernel keeps what the clock read at the start. psutil adds any move of the boot."""
    (seconds, set_at), age = _setting(), _create_time(process, monotonic=True)
    recorded = _boot_time() + age + (seconds if age > set_at else 0)
    return recorded if monotonic else recorded + abs(_BOOT_TIME_AT_IMPORT - boot_time())


def environ(process):
    """The environment of Apple's own programs reads as empty."""
    return {} if os.path.basename(process.exe()) in _APPLES else _environ(process)


def getsockopt(connection, level, option, *size):
    """SOL_LOCAL keeps the peer's user, and forgets its process once the peer has closed."""
    if level != 0:
        if (level, option) == (socket.SOL_SOCKET, socket.SO_PEERCRED):
            raise OSError(errno.ENOPROTOOPT, os.strerror(errno.ENOPROTOOPT))
        return _getsockopt(connection, level, option, *size)
    credentials = _getsockopt(connection, socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
    pid, uid, gid = struct.unpack("iII", credentials)
    if option == 1:
        return struct.pack("IIh16I", 0, uid, 1, gid, *[0] * 15)
    (poll := select.poll()).register(connection, select.POLLHUP)
    if poll.poll(0):
        raise OSError(errno.ENOTCONN, os.strerror(errno.ENOTCONN))
    return pid


def full_fsync(descriptor, command, *args):
    if command != 51:
        return _fcntl(descriptor, command, *args)
    with (USER / "synced").open("a") as synced:
        print(os.readlink(f"/proc/self/fd/{descriptor}"), file=synced)
    return os.fsync(descriptor)


cuelight.system.IS_MACOS = True
platformdirs.PlatformDirs = MacOS
psutil._psplatform.boot_time = boot_time
_Process.create_time, _Process.environ = create_time, environ
socket.socket.getsockopt, fcntl.fcntl = getsockopt, full_fsync
