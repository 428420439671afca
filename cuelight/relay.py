"""The hook relay: `python -IS relay.py JOURNAL SOCKET FRAME [REQUESTS]`, with a payload on stdin.

It appends the payload to the session's journal, then sends FRAME to wake the supervisor. The
journal is what counts, so a hook that fires while the supervisor is down is read later.

With REQUESTS, the hook asks for a decision. It leaves its payload in that folder, waits for a reply
beside it, and prints that. `drivers/waiting_hooks.py` is the other end.

A hook that waits for no reply runs the quicker command of `drivers/shell_hooks.py`, where it can.

The agent waits for its hooks and may show their output to the model. So this file imports nothing
slow, not even `os`. It prints nothing of its own and always exits 0. A hook that prints nothing has
allowed nothing.
"""

import _socket
import posix
import sys
import time


def relay(journal: str, socket: str, frame: str, requests: str = "") -> None:
    agent, payload = posix.getppid(), sys.stdin.buffer.read()
    # JSON has line breaks only between tokens. The first ends any line that was cut short.
    line = b"\n" + payload.replace(b"\n", b" ") + b"\n"
    appending = posix.O_WRONLY | posix.O_APPEND | posix.O_CREAT
    posix.write(posix.open(journal, appending, 0o600), line)
    stem = requests and _leave_request(requests, payload)
    try:
        connection = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM)
        connection.settimeout(1)
        connection.connect(socket)
        connection.sendall(frame.encode() + b"\n")
        connection.close()
    except OSError:
        pass
    while stem and posix.getppid() == agent and posix.access(f"{stem}.request", posix.F_OK):
        if posix.access(f"{stem}.reply", posix.F_OK):
            with open(f"{stem}.reply", "rb") as reply:
                sys.stdout.buffer.write(reply.read())
            sys.stdout.flush()
            return
        time.sleep(0.1)


def _leave_request(folder: str, payload: bytes) -> str:
    """Write a file that stays locked for as long as this process lives. Return its stem."""
    import fcntl
    import os

    os.makedirs(folder, 0o700, exist_ok=True)
    stem = f"{folder}/{time.time_ns()}-{os.getpid()}"
    descriptor = os.open(f"{stem}.new", os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    with open(descriptor, "wb", closefd=False) as file:
        file.write(payload)
    os.rename(f"{stem}.new", f"{stem}.request")
    return stem


if __name__ == "__main__":
    try:  # noqa: SIM105 - contextlib takes longer to import than the relay takes to run
        relay(*sys.argv[1:])
    except OSError:
        pass
    posix._exit(0)  # Python's own clean-up would take a fifth of the time.
