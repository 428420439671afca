"""Decides when to close the menu that an agent opens at a limit. Others wait for a person."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.evidence import Evidence, Reading
from cuelight.protocol.stored_sessions import StoredMessage, StoredSession
from cuelight.sessions.rules import gate, limits
from cuelight.sessions.rules.readiness import PaneHistory

MAX_PRESSES = 3
STEADY = 1.0
"""Seconds to wait, since a menu is drawn before it takes keys and before the limit is logged."""


class Presses(Struct, frozen=True):
    """How often Cuelight has tried to close the menu that is open."""

    count: int = 0
    last_at: datetime | None = None

    def may_yet_show(self, now: datetime) -> bool:
        return bool(self.last_at and abs(now - self.last_at).total_seconds() < gate.ECHO)


def key_to_press(
    session: StoredSession, message: StoredMessage | None, seen: PaneHistory, presses: Presses
) -> str | None:
    """Return the key that closes the menu, if the menu is in the way now.

    While a limit lasts, the menu stays for a person to use. Gemini CLI logs its limit only once its
    menu has been closed, so a stage cannot wait for that.
    """
    evidence = seen.evidence
    if seen.reading.state != "limited" or evidence.obstacle or evidence.person_typing:
        return None
    if seen.steady_for < STEADY or presses.may_yet_show(seen.at):
        return None
    if limits.reason(session.limit):
        is_in_the_way = message is not None and message.purpose == "nudge"
    else:
        is_in_the_way = message is not None or session.run_id is not None
    return evidence.screen.close_key if is_in_the_way else None


def after(presses: Presses, evidence: Evidence, now: datetime) -> tuple[Presses, Evidence]:
    """Forget the presses once the menu has gone. A menu that ignores them is left to a person."""
    if evidence.screen.close_key is None:
        return Presses(), evidence
    if presses.count < MAX_PRESSES or presses.may_yet_show(now):
        return presses, evidence
    stuck = Reading("blocked", "a dialog is open about a limit, and it does not close")
    return presses, replace(evidence, screen=stuck)
