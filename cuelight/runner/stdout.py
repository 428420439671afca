"""How a runner says what happens: as JSON Lines on stdout, which its stage follows."""

import sys

from cuelight.protocol import codec
from cuelight.protocol.activity import Activity


def emit(activity: Activity) -> None:
    sys.stdout.buffer.write(codec.encode(activity) + b"\n")
    sys.stdout.buffer.flush()
