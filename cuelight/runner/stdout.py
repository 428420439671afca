"""Writes a runner's activity to stdout as JSON Lines, which its stage reads."""

import sys

from cuelight.protocol import codec
from cuelight.protocol.activity import Activity


def emit(activity: Activity) -> None:
    sys.stdout.buffer.write(codec.encode(activity) + b"\n")
    sys.stdout.buffer.flush()
