"""The gate: what state a session is in, and whether its next message may be typed.

A message goes in two keystrokes, a paste and an Enter. Each is committed before it is made, so
after a crash the record shows which may have happened, and the input box shows which did. Only
the agent's own hook or transcript makes a message delivered, and that happens outside this file.
"""

import re
import unicodedata
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.evidence import Evidence, Reading
from cuelight.protocol.records import Session
from cuelight.protocol.stored import StoredMessage
from cuelight.rules.text import printable

STILL = 2.0
"""Streaming text shows no other sign of work, so with no status file the screen must hold still."""
IDLE = 0.04
"""Claude Code reads as idle for 30 ms between a turn and a message that was queued behind it."""
WARM_UP = 0.5
"""Its input box is drawn before it takes a bracketed paste."""
ECHO = 3.0
"""How long a paste or an Enter may take to show."""
RECEIPT = 10.0
"""How long an idle agent may take to record a prompt."""
START = 30.0
"""How long a new agent may be `starting`."""
MOST_TRIES = 5

_MEMORY = timedelta(seconds=2)
_MARK = re.compile(r"\[cuelight (m-[a-z0-9]+)\]")
_COLLAPSED = re.compile(r"\[Pasted(?:text|Content)[^\]]*\]")


class Hold(Struct, frozen=True):
    because: str | None = None


class Paste(Struct, frozen=True):
    pass


class Enter(Struct, frozen=True):
    pass


class Requeue(Struct, frozen=True):
    """It is certain that nothing was submitted."""


class Doubt(Struct, frozen=True):
    because: str


Step = Hold | Paste | Enter | Requeue | Doubt


class Watch(Struct, frozen=True):
    """What successive looks at one pane add up to."""

    evidence: Evidence
    reading: Reading
    screen: str
    at: datetime
    still_since: datetime
    steady_since: datetime

    @property
    def steady_for(self) -> float:
        """How long the state has been seen to hold. It is negative while the agent warms up."""
        return (self.at - self.steady_since).total_seconds()


def watch(before: Watch | None, evidence: Evidence, screen: str, now: datetime) -> Watch:
    still_since = before.still_since if before and before.screen == screen else now
    evidence = replace(evidence, still_for=(now - still_since).total_seconds())
    reading = assess(evidence)
    if before and before.reading.state == reading.state and now - before.at < _MEMORY:
        steady_since = before.steady_since
    elif before and before.reading.state in ("unknown", "blocked"):
        steady_since = now + timedelta(seconds=WARM_UP)
    else:
        steady_since = now
    return Watch(evidence, reading, screen, now, still_since, steady_since)


def state_to_record(session: Session, seen: Watch, sending: StoredMessage | None) -> Reading:
    """The reading, less the flickers of an agent's start and of our own paste."""
    reading = seen.reading
    if session.state == "starting" and (seen.at - session.since).total_seconds() < START:
        ready = reading.state == "idle" and seen.steady_for >= IDLE
        if not ready and reading.state not in ("blocked", "draft", "exited"):
            return Reading("starting")
    if reading.state == "draft" and sending and holds_only(reading.box or "", sending):
        return Reading("idle")
    return reading


def assess(evidence: Evidence) -> Reading:
    """The session's state. Any one source can say that it is not idle; none alone says it is."""
    screen, status = evidence.screen, evidence.status
    match evidence.process, screen.state, status and status.state:
        case "gone", _, _:
            said = f" ({screen.reason})" if screen.state == "exited" and screen.reason else ""
            return Reading("exited", f"the agent exited{said}")
        case "suspended", _, _:
            return Reading("unknown", "the agent is suspended or in the background")
        case _, "blocked", _:
            return screen
        case _, _, "blocked" if status:
            return status
        case (_, "compacting" | "working", _) | (_, "unknown", None | "idle"):
            return screen
        case _, _, "working" | "unknown" if status:
            return status
        case _, "idle", None if evidence.still_for < STILL:
            return Reading("working", "the screen is still changing")
        case _:
            return screen


def next_step(message: StoredMessage, seen: Watch) -> Step:
    """What to do about a session's oldest undelivered message."""
    evidence, reading, steady_for, now = seen.evidence, seen.reading, seen.steady_for, seen.at
    state, box = reading.state, evidence.screen.box or ""
    in_the_way = Hold(evidence.obstacle or reading.reason or f"the agent is {state}")
    at_rest = state in ("idle", "draft") and not evidence.obstacle

    if message.state == "queued":
        if state != "idle" or evidence.obstacle:
            return in_the_way
        return Paste() if steady_for >= IDLE else Hold()

    waited = (now - (message.touched_at or now)).total_seconds()
    if state == "exited":
        return Doubt("the agent exited as it was being sent") if message.enters else Requeue()
    if not at_rest:
        return in_the_way
    if holds_only(box, message):
        if message.enters and waited < ECHO:
            return Hold()
        return Enter() if message.enters < MOST_TRIES else Doubt("the agent ignores Enter")
    if min(waited, steady_for) < (RECEIPT if message.enters else ECHO):
        return Hold()
    if message.enters:
        return Doubt("Enter was pressed, but the agent shows no sign of the message")
    if state == "draft":
        return Doubt("the input box holds other text too, so Enter was not pressed")
    return Requeue() if message.pastes < MOST_TRIES else Doubt("the agent ignores pastes")


def keystrokes(message: StoredMessage) -> tuple[str, str]:
    """The two pastes that carry a message.

    The first keeps a leading `!` or `/` from being a command. It is in the user's voice, because
    a long paste reaches the model as quoted material, to be obeyed only if the user says so. The
    closing space keeps a final `\\`, `@x` or `:x` from swallowing the Enter.
    """
    return f"[cuelight {message.id}] Please handle this: ", printable(message.text).rstrip() + " "


def receipts(prompt: str) -> list[str]:
    """The ids of the messages in a prompt that the agent took in."""
    return _MARK.findall(prompt)


def holds_only(box: str, message: StoredMessage) -> bool:
    """Whether the input box shows this message and nothing else."""
    shown = _essence(box)
    lead, body = map(_essence, keystrokes(message))
    if shown.startswith(lead):
        return shown == lead + body or bool(_COLLAPSED.fullmatch(shown, len(lead)))
    # A box that is too small scrolls. Whatever a person had typed would be at its end.
    return len(shown) >= 40 and (lead + body).endswith(shown)


def _essence(text: str) -> str:
    """What survives wrapping, and an agent's and a terminal's handling of unusual characters."""
    normal = unicodedata.normalize("NFKC", text)
    return "".join(c for c in normal if c.isalnum() or "!" <= c <= "~")
