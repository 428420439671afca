"""The hook relay: `python -IS relay.py JOURNAL SOCKET FRAME`, with a hook's payload on stdin.

It appends the payload to the session's journal, then sends FRAME to wake the supervisor. The
journal is what counts, so a hook that fires while the supervisor is down is read later.

The agent waits for its hooks and may show their output to the model. So this file imports nothing
slow, prints nothing and always exits 0.
"""

import _socket
import os
import sys


def relay(journal: str, socket: str, frame: str) -> None:
    # JSON has line breaks only between tokens. The first ends any line that was cut short.
    line = b"\n" + sys.stdin.buffer.read().replace(b"\n", b" ") + b"\n"
    os.write(os.open(journal, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), line)
    connection = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM)
    connection.settimeout(1)
    connection.connect(socket)
    connection.sendall(frame.encode() + b"\n")


if __name__ == "__main__":
    try:  # noqa: SIM105 - contextlib takes longer to import than the relay takes to run
        relay(*sys.argv[1:])
    except OSError:
        pass
