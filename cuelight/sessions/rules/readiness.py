"""What state a session is in, from one look at its pane and from successive ones."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from cuelight.protocol.evidence import (
    LIKELY_WORK,
    Compacted,
    Evidence,
    Heard,
    Reading,
    Signal,
    at_rest,
)
from cuelight.protocol.stored import Pulse

# Streaming text may show no other sign of work. So with no status file, the screen must hold still
# for this many seconds, according to the last thing that the agent logged.
STILL_AFTER_TURN = 0.06
STILL = 2.0
STILL_IN_TURN = 10.0
"""Esc ends a turn with no hook, so an open turn cannot count for ever."""
STILL_WITH_STATUS = 0.5
"""A status file that says idle is believed at once, unless the screen has been seen to move."""
FRESH = 15.0
"""How long the end of a turn is evidence that the agent is idle."""
WARM_UP = 0.5
"""An input box is drawn before it takes a bracketed paste."""

UNSEEN_DIALOG = "a dialog is open"
CHANGING = "the screen is still changing"
BACKGROUND = "a command of its own is running in the background"

_ONE_SITTING = timedelta(seconds=2)
_STATUSES = {
    "busy": Reading("working"),
    "working": Reading("working"),
    "waiting": Reading("blocked", UNSEEN_DIALOG),
    "blocked": Reading("blocked", UNSEEN_DIALOG),
    "idle": Reading("idle"),
    "shell": Reading("idle", BACKGROUND),
}


def assess(evidence: Evidence, *, still: bool = True) -> Reading:
    """Any one source can say that the agent is not idle. None alone can say that it is."""
    screen, status = evidence.screen, None
    if word := evidence.status:
        status = _STATUSES.get(word, Reading("unknown", f"the agent's status is `{word}`"))
    if screen.reason == LIKELY_WORK and status and status.state == "idle":
        screen = at_rest(screen.box or "")
    match evidence.process, screen.state, status and status.state:
        case "gone", _, _:
            said = f" ({screen.reason})" if screen.state == "exited" and screen.reason else ""
            return Reading("exited", f"the agent exited{said}")
        case "suspended", _, _:
            return Reading("unknown", "the agent is suspended or in the background")
        case _, "blocked" | "limited", _:
            return screen
        case _, _, "blocked" if status:
            return status
        case (_, "compacting" | "working", _) | (_, "unknown", None | "idle"):
            return screen
        case _, _, "working" | "unknown" if status:
            return status
        case _, "idle", _ if not (still or evidence.blind):
            return Reading("working", CHANGING)
        case _, "idle", "idle" if status and status.reason:
            return Reading("idle", status.reason, "")
        case _:
            return screen


class Watch(Struct, frozen=True, kw_only=True):
    """What successive looks at one pane add up to."""

    evidence: Evidence
    reading: Reading
    at: datetime
    picture: str
    still_since: datetime
    seen_to_move: bool
    steady_since: datetime
    pulse: Pulse | None

    def since(self, time: datetime) -> float:
        return (self.at - time).total_seconds()

    @property
    def steady_for(self) -> float:
        """How long the state has been seen to hold. It is negative while the agent warms up."""
        return self.since(self.steady_since)

    @property
    def has_idle_hook(self) -> bool:
        return bool(self.pulse and self.pulse.source == "hook" and _just_ended(self.pulse, self.at))


def _just_ended(pulse: Pulse, now: datetime) -> bool:
    return pulse.ended_turn and (now - pulse.at).total_seconds() < FRESH


def pulse_of(
    pulse: Pulse | None, signals: Sequence[Signal], age: float, now: datetime
) -> Pulse | None:
    if pulse and pulse.at > now:  # The clock has been set back.
        pulse = Pulse(now, pulse.source, pulse.ended_turn)
    for source, fact in signals:
        # A compaction can come within a turn, or between two.
        in_turn = isinstance(fact, Compacted) and not (pulse and pulse.ended_turn)
        ended = not (in_turn or isinstance(fact, Heard))
        pulse = Pulse(now - timedelta(seconds=age), source, ended)
    return pulse


def watch(
    before: Watch | None, evidence: Evidence, picture: str, pulse: Pulse | None, now: datetime
) -> Watch:
    """`picture` is the part of the screen that changes when the agent writes."""
    still_since = before.still_since if before and before.picture == picture else now
    unbroken = before is not None and now - before.at < _ONE_SITTING
    seen_to_move = bool(before and unbroken and (before.seen_to_move or before.picture != picture))
    if evidence.status:
        needed = STILL_WITH_STATUS * (seen_to_move and not (pulse and _just_ended(pulse, now)))
    elif pulse and not pulse.ended_turn:
        needed = STILL_IN_TURN
    else:
        needed = STILL_AFTER_TURN if pulse and _just_ended(pulse, now) else STILL
    reading = assess(evidence, still=(now - still_since).total_seconds() >= needed)
    if before and unbroken and before.reading.state == reading.state:
        steady_since = before.steady_since
    elif before and before.reading.state in ("unknown", "blocked", "limited"):
        steady_since = now + timedelta(seconds=WARM_UP)
    else:
        steady_since = now
    return Watch(
        evidence=evidence,
        reading=reading,
        at=now,
        picture=picture,
        still_since=still_since,
        seen_to_move=seen_to_move,
        steady_since=steady_since,
        pulse=pulse,
    )
