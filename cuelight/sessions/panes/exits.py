"""Tells an agent that was lost, as in a reboot, from one that ended by itself.

tmux writes a pane's exit status to a file in its session's folder, even while no supervisor is up.
A server that is killed writes none.
"""

import asyncio
import signal
from pathlib import Path

from cuelight.agents.product import JOURNAL
from cuelight.drivers import journals, processes
from cuelight.protocol.home import Home
from cuelight.protocol.stored_sessions import StoredSession

STATUS = "exit-status"

_SIGNALS = (signal.SIGHUP, signal.SIGTERM, signal.SIGKILL)
_KILLED = (b"", *(b"%d" % (128 + number) for number in _SIGNALS))
"""A process that a signal ends has no status. A wrapper passes the signal on as one."""
_LOOKS, _PAUSE = 25, 0.02


def last_alive(home: Home, session: StoredSession) -> float | None:
    """Return None while an agent lives, and then the time of its last hook, or 0.

    The exit status is no sign of life: tmux may write it long afterwards.
    """
    if session.process and processes.is_alive(session.process):
        return None
    return journals.modified_at(home.sessions / session.launch / JOURNAL) if session.launch else 0


async def was_lost(folder: Path | None, *, has_pane: bool) -> bool:
    """Tell whether an agent that has gone was killed, or went with its pane."""
    for _ in range(_LOOKS if folder else 0):
        if folder and (written := journals.contents(folder / STATUS)):
            return written.strip() in _KILLED
        if not has_pane:
            break
        await asyncio.sleep(_PAUSE)  # tmux is about to write it.
    return not has_pane
