"""Finds out who is at the other end of a Unix socket."""

import errno
import socket
import struct
from typing import NamedTuple

from cuelight import system

_SOL_LOCAL, _LOCAL_PEERCRED, _LOCAL_PEERPID = 0, 1, 2
_XUCRED_BYTES = 76


class Peer(NamedTuple):
    pid: int | None
    """The peer's pid; None on macOS once the peer has closed its end."""
    uid: int


def peer_of(connection: socket.socket) -> Peer:
    if not system.IS_MACOS:
        credentials = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        pid, uid, _ = struct.unpack("iII", credentials)
        return Peer(pid, uid)
    credentials = connection.getsockopt(_SOL_LOCAL, _LOCAL_PEERCRED, _XUCRED_BYTES)
    _, uid = struct.unpack_from("II", credentials)
    try:
        return Peer(connection.getsockopt(_SOL_LOCAL, _LOCAL_PEERPID), uid)
    except OSError as error:
        if error.errno != errno.ENOTCONN:
            raise
        return Peer(None, uid)
