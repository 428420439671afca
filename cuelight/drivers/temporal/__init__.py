"""Pools, over Temporal. Only the modules below this one import `temporalio`.

An attempt is a workflow with the attempt's id, which its supervisor hosts. Its first activity waits
in the pool's queue for a worker with a free slot. Each later one takes a request to that machine's
own queue. The work itself is in no activity, so a retry or a time-out can never repeat it.
"""

from datetime import timedelta
from importlib.util import find_spec

from cuelight.protocol.errors import CuelightError

RELEASE_TIMEOUT = timedelta(days=7)
"""How long the news that an attempt is over waits for a machine that is offline."""


class Unreachable(Exception):
    """Temporal cannot be reached, so nothing is known of any machine."""


class Silent(Exception):
    """Temporal can be reached, but a machine has not answered."""


def check_installed() -> None:
    if not find_spec("temporalio"):
        hint = (
            "Install Cuelight again with its `temporal` extra: in its clone, "
            "run `pipx install --force '.[temporal]'` or `pip install '.[temporal]'`."
        )
        raise CuelightError("unavailable", "pools need `temporalio`, which is not installed", hint)
