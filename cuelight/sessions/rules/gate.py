"""The gate: whether a session's next message may be typed, and what to do if it was cut off.

A message goes in two keystrokes, a paste and an Enter. Each is committed before it is made, so
after a crash the record shows which may have happened, and the input box shows which did.
Whether the message then arrived is decided in `delivery.py`.
"""

import re
import unicodedata
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from cuelight.language.text import printable
from cuelight.protocol.evidence import Reading
from cuelight.protocol.names import message_tag
from cuelight.protocol.stored_sessions import StoredMessage, StoredSession
from cuelight.sessions.rules import compactions, delivery, limits
from cuelight.sessions.rules.readiness import BUSY, PaneHistory, assess

IDLE = 0.04
"""Claude Code reads as idle for 30 ms between a turn and a message that was queued behind it."""
TYPING = 3.0
"""Seconds after a person's last key in which Cuelight types nothing."""
ECHO = 3.0
"""Seconds that a paste or an Enter may take to show on the screen."""
TO_LOG_PROMPT = 10.0
"""Seconds that an idle agent may take to log a prompt."""
STALL = 60.0
"""Seconds that a paste which was certainly made may take to show."""
LONG_DRAFT = 600.0
MAX_ENTERS = 5

_COLLAPSED = re.compile(r"\[Pasted[^\]]*\]")
_IMAGE = re.compile(r"\[Image[^\]]*\]")


class Hold(Struct, frozen=True):
    because: str | None = None
    seconds: float | None = None
    """Seconds until the hold is over, if that is known."""


class Paste(Struct, frozen=True):
    """Paste the message into the input box."""


class Enter(Struct, frozen=True):
    """Submit the message, which is alone in the input box."""


class Requeue(Struct, frozen=True):
    """Put the message back in the queue, since it is certain that nothing was submitted."""


class Uncertain(Struct, frozen=True):
    because: str


Step = Hold | Paste | Enter | Requeue | Uncertain


def barrier(message: StoredMessage, session: StoredSession) -> str | None:
    """Return why a message may not be pasted however idle the pane is, even if it is lenient."""
    if message.purpose == "nudge":
        return None
    held_back = None if message.purpose else compactions.holds_back(session.cycle)
    return limits.reason(session.limit) or held_back


def next_step(
    message: StoredMessage,
    seen: PaneHistory,
    drafted_at: datetime | None,
    barred: str | None = None,
) -> Step:
    """Decide what to do about the first in line of a session's messages.

    `drafted_at` is when a person's draft was last seen in the box, and `barred` is its `barrier`.
    """
    evidence = seen.evidence
    reading = _lenient(seen) if message.lenient else seen.reading
    state, box = reading.state, evidence.screen.box or ""
    waiting = Hold(evidence.obstacle or reading.reason or f"the agent is {state}")

    if message.state == "queued":
        if barred and state != "exited":
            return Hold(barred)
        if state != "idle" or evidence.obstacle:
            return waiting
        if evidence.person_typing or (drafted_at and seen.since(drafted_at) < TYPING):
            return Hold("a person is typing in the pane")
        if evidence.tokens_pending:
            return Hold(seconds=IDLE / 2)
        if evidence.unreadable and seen.last_logged and seen.since(seen.last_logged.at) < ECHO:
            return Hold("Herdr has only just taken the previous message")
        return Hold(seconds=left) if (left := until_surely_idle(seen)) else Paste()

    waited = seen.since(message.touched_at or seen.at)
    if evidence.unreadable:
        return Uncertain("the send was cut off, and this Herdr cannot show whether it arrived")
    if state == "exited":
        return Uncertain("the agent exited as it was being sent") if message.enters else Requeue()
    if state not in ("idle", "draft") or evidence.obstacle:
        return waiting
    if evidence.is_at_hooks and message.enters:  # Another Enter would only run the hooks again.
        if min(waited, seen.steady_for) < ECHO:
            return Hold()
        refused = "the agent did not take it in: a hook refused it"
        return Uncertain(delivery.PUT_BACK if box else refused)
    if holds_only(box, message):
        if (pause := ECHO if message.enters else evidence.paste_settles) > waited:
            return Hold(seconds=pause - waited)
        return Enter() if message.enters < MAX_ENTERS else Uncertain("the agent ignores Enter")
    if seen.steady_for < IDLE or waited < ECHO:
        return Hold()
    if message.enters and min(waited, seen.steady_for) < TO_LOG_PROMPT:
        return Hold()
    if message.enters:
        return Uncertain("Enter was pressed, but the agent shows no sign of the message")
    if state == "draft":
        return Uncertain("the input box holds other text too, so Enter was not pressed")
    if not message.pasted:
        return Requeue()
    # An agent that has stalled still has the paste in its terminal's buffer. Never add another.
    unseen = "it was pasted, but has not shown in the input box"
    return Hold(unseen) if waited < STALL else Uncertain(unseen)


def may_be_swallowed(message: StoredMessage, seen: PaneHistory) -> bool:
    """Tell whether a dialog has opened over a paste, and so may have taken it in the box's place.

    The paste is then no longer certain: if the box comes back empty, the message is queued again.
    Only an agent's own status counts, since such an agent also logs a paste that a person submits.
    """
    is_only_pasted = message.state == "sending" and message.pasted and not message.enters
    return is_only_pasted and seen.evidence.status == "waiting"


def until_surely_idle(seen: PaneHistory) -> float:
    """Return for how long an idle reading must still hold, to be no gap between two turns."""
    return max(0, (0 if seen.awaits_first_prompt else IDLE) - seen.steady_for)


def _lenient(seen: PaneHistory) -> Reading:
    """Return the reading, ignoring a screen that only looks busy. All other evidence counts."""
    screen = seen.evidence.screen
    busy = screen.state in BUSY and screen.box is not None
    if busy and (screen.timerless or seen.has_idle_hook):
        screen = replace(screen, state="draft" if screen.box else "idle")
    elif not seen.has_idle_hook:
        return seen.reading
    return assess(replace(seen.evidence, screen=screen))


def shows_a_draft(seen: PaneHistory, awaited: StoredMessage | None) -> bool:
    """Tell whether the input box holds text that is not Cuelight's own paste."""
    just_entered = delivery.back_in_box(seen) and seen.steady_for < ECHO
    ours = just_entered or (awaited and awaited.state == "sending")
    return bool(seen.evidence.screen.box) and not ours


def is_stuck(message: StoredMessage, session: StoredSession, now: datetime) -> bool:
    """Tell whether a message that is being held will get no further without a person."""
    held_for = (now - (message.held_since or now)).total_seconds()
    match message.state, session.state:
        case _, "exited":
            return True
        case "sending", _ if not message.enters and session.state != "working":
            return held_for > ECHO  # Our text is in the input box, and Enter was not pressed.
        case _, "working" | "compacting" | "starting" | "limited":
            return False
        case "queued", _ if session.compaction:
            return False  # The cycle has its own deadlines.
        case _:
            return held_for > (LONG_DRAFT if session.state == "draft" else STALL)


def keystrokes(message: StoredMessage) -> tuple[str, str]:
    """Return the two pastes that carry a message.

    The first keeps a leading `!` or `/` from being a command. It is in the user's voice, because
    a long paste reaches the model as quoted material, to be obeyed only if the user says so. The
    colon is in the second, since agents rewrite a paste that is a bare path or URL. The closing
    space keeps a final `\\`, `@x` or `:x` from swallowing the Enter.

    A command's name is pasted alone, since a paste that collapses is never taken for a command.
    """
    if message.purpose == "compact":
        name, _, instructions = message.text.partition(" ")
        return f"{name} ", instructions and f"{instructions} "
    return f"{message_tag(message.id)} Please handle this", f": {printable(message.text).rstrip()} "


def holds_only(box: str, message: StoredMessage) -> bool:
    """Tell whether the input box shows this message and nothing else."""
    shown = _comparable(box)
    lead, body = map(_comparable, keystrokes(message))
    if not shown.startswith(lead):
        # A box that is too small scrolls. Whatever a person had typed would be at its end.
        sizeable = len(shown) >= 40 or (message.pasted and shown != "" and box.count("\n") >= 2)
        return sizeable and (lead + body).endswith(shown)
    rest = shown.removeprefix(lead)
    if rest == body or _COLLAPSED.fullmatch(rest):
        return True
    # An agent may show a mention of an image as a chip.
    pieces = _IMAGE.split(rest)
    pattern = ".+".join(map(re.escape, pieces))
    return 1 < len(pieces) <= 4 and bool(re.fullmatch(pattern, body[:2000]))


def _comparable(text: str) -> str:
    """Return only the characters that survive wrapping and redrawing by an agent or terminal."""
    normal = unicodedata.normalize("NFKC", text)
    return "".join(c for c in normal if c.isalnum() or "!" <= c <= "~")
