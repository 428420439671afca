"""Decides what state an agent is in, from one look at its pane and from successive looks."""

from datetime import datetime, timedelta

from msgspec import Struct

from cuelight.protocol.evidence import Evidence, Reading, at_rest, detailed
from cuelight.protocol.stored_sessions import LastLogged

# Streaming text may show no other sign of work. So with no status file, the screen must hold still
# for this many seconds, according to the last thing that the agent logged.
STILL_AFTER_TURN = 0.06
STILL = 2.0
STILL_IN_TURN = 10.0
"""Esc ends a turn with no hook, so a turn that seems open cannot count as work for ever."""
STILL_WITH_STATUS = 0.5
"""A status file that says idle is believed at once, unless the screen has been seen to move."""
FRESH = 15.0
"""Seconds for which the end of a turn is evidence that the agent is idle."""
WARM_UP = 0.5
"""Seconds between an input box being drawn and its taking a bracketed paste."""


BUSY = ("working", "compacting")

_MAX_GAP = timedelta(seconds=2)
_STATUSES = {
    "busy": Reading("working"),
    "working": Reading("working"),
    "waiting": detailed("blocked", "unread_dialog"),
    "blocked": detailed("blocked", "unread_dialog"),
    "idle": Reading("idle"),
    "shell": detailed("idle", "background_command", box=""),
}


def assess(evidence: Evidence, *, still: bool = True) -> Reading:
    """Combine the evidence. One source is enough for busy, but all must agree on idle."""
    screen, status = evidence.screen, None
    if word := evidence.status:
        status = _STATUSES.get(word, Reading("unknown", f"the agent's status is `{word}`"))
    if screen.detail == "likely_work" and status and status.state == "idle":
        screen = at_rest(screen.box or "")
    match evidence.process, screen.state, status and status.state:
        case "gone", _, _:
            said = f" ({screen.reason})" if screen.state == "exited" and screen.reason else ""
            return Reading("exited", f"the agent exited{said}", detail=screen.detail)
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
        case _, "idle", _ if not (still or evidence.unreadable):
            return detailed("working", "screen_changing")
        case _, "idle", "idle" if status and status.detail:
            return status
        case _:
            return screen


class PaneHistory(Struct, frozen=True, kw_only=True):
    """The latest look at a pane, and how long the pane has looked like that."""

    evidence: Evidence
    reading: Reading
    at: datetime
    output: str
    still_since: datetime
    seen_to_move: bool
    steady_since: datetime
    last_logged: LastLogged | None
    awaits_first_prompt: bool = False
    """Whether the agent has written a status, and is known never to have had a turn."""

    def since(self, time: datetime) -> float:
        return (self.at - time).total_seconds()

    @property
    def steady_for(self) -> float:
        """Seconds for which the state has held. Negative while the agent warms up."""
        return self.since(self.steady_since)

    @property
    def has_idle_hook(self) -> bool:
        last = self.last_logged
        return last is not None and last.source == "hook" and _just_ended(last, self.at)


def _just_ended(last_logged: LastLogged, now: datetime) -> bool:
    return last_logged.ended_turn and (now - last_logged.at).total_seconds() < FRESH


def track(
    before: PaneHistory | None,
    evidence: Evidence,
    output: str,
    last_logged: LastLogged | None,
    now: datetime,
    *,
    is_new: bool = False,
) -> PaneHistory:
    """Add a look to a pane's history. `output` is the part of the screen that the agent writes.

    An agent `is_new` if it waits for its first prompt, as our hooks show. Its screen then moves
    only because it is being drawn, and it takes pastes by the time that it first writes a status.
    """
    still_since = before.still_since if before and before.output == output else now
    unbroken = before is not None and now - before.at < _MAX_GAP
    seen_to_move = bool(before and unbroken and (before.seen_to_move or before.output != output))
    just_ended = last_logged is not None and _just_ended(last_logged, now)
    if evidence.status:
        needed = STILL_WITH_STATUS if seen_to_move and not (just_ended or is_new) else 0
    elif last_logged and not last_logged.ended_turn:
        needed = STILL_IN_TURN
    else:
        needed = STILL_AFTER_TURN if just_ended else STILL
    reading = assess(evidence, still=(now - still_since).total_seconds() >= needed)
    if before and unbroken and before.reading.state == reading.state:
        steady_since = before.steady_since
    elif before and is_new and evidence.status and not before.evidence.status:
        steady_since = now
    elif before and before.reading.state in ("unknown", "blocked", "limited"):
        steady_since = now + timedelta(seconds=WARM_UP)
    else:
        steady_since = now
    return PaneHistory(
        evidence=evidence,
        reading=reading,
        at=now,
        output=output,
        still_since=still_since,
        seen_to_move=seen_to_move,
        steady_since=steady_since,
        last_logged=last_logged,
        awaits_first_prompt=is_new and bool(evidence.status),
    )
