"""How a runner says what happens: as JSON Lines on stdout, which its stage follows."""

import sys

import msgspec

from cuelight.protocol.activity import Activity


def tell(activity: Activity) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(activity) + b"\n")
    sys.stdout.buffer.flush()
