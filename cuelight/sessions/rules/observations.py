"""Decides what one look at a pane leads to: the state to record, who spoke, and the next look."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from msgspec.structs import replace

from cuelight.protocol.evidence import Compacted, Fact, LoggedFact, PromptReceived, Reading
from cuelight.protocol.stored_sessions import (
    LastLogged,
    Limit,
    Speaker,
    StoredMessage,
    StoredSession,
    Turn,
)
from cuelight.sessions.rules import compactions, delivery, gate, limits
from cuelight.sessions.rules.readiness import BUSY, PaneHistory

START = 30.0
"""How long a new agent may be `starting`."""
_LOG_LAG = 1.0
"""A transcript is written up to 0.2 s after the hook that tells of the same thing."""
_MOMENT = 0.1
"""An agent shows a paste, or says that it is idle after its last hook, within this time."""
_TO_GLANCE = 0.5
"""Seconds for which a change that is expected at any moment is worth glancing for."""

Pace = Literal["eagerly", "closely", "regularly", "seldom", "resting"]


def state_to_record(
    session: StoredSession, limit: Limit | None, seen: PaneHistory, awaited: StoredMessage | None
) -> Reading:
    """Return the reading, without the flickers of an agent's start and of our own paste."""
    reading = seen.reading
    if session.state == "starting" and seen.since(session.since) < START:
        ready = reading.state == "idle" and not gate.until_surely_idle(seen)
        if not ready and reading.state not in ("blocked", "draft", "exited"):
            return Reading("starting")
    in_a_turn = seen.last_logged and not seen.last_logged.ended_turn
    if reading.detail == "lost" and in_a_turn and session.state in (*BUSY, "blocked"):
        return replace(reading, detail="lost_at_work")
    if reading.state == "draft" and not gate.shows_a_draft(seen, awaited):
        reading = Reading("working" if delivery.back_in_box(seen) else "idle")
    if reading.state in ("idle", "limited") and (reason := limits.reason(limit)):
        return Reading("limited", reason)
    return reading


def last_logged_after(
    last_logged: LastLogged | None, facts: Sequence[LoggedFact], age: float, now: datetime
) -> LastLogged | None:
    """Return what the agent has logged last, given new facts that are `age` seconds old."""
    if last_logged and last_logged.at > now:  # The clock has been set back.
        last_logged = LastLogged(now, last_logged.source, last_logged.ended_turn)
    for source, fact in facts:
        # A compaction can come within a turn, or between two.
        in_turn = isinstance(fact, Compacted) and not (last_logged and last_logged.ended_turn)
        ended = not (in_turn or isinstance(fact, PromptReceived))
        last_logged = LastLogged(now - timedelta(seconds=age), source, ended)
    return last_logged


def speaker_after(
    session: StoredSession, fact: Fact, tagged: Sequence[StoredMessage], at: datetime
) -> tuple[Speaker, datetime | None]:
    """Return the session's `speaker` and `attended_at` after a fact.

    `tagged` has Cuelight's messages in a received prompt. A prompt without one is a person's,
    unless Claude Code wrote it to itself about a background task.
    """
    match fact:
        case PromptReceived() if any(message.purpose not in (None, "nudge") for message in tagged):
            return "compaction", session.attended_at
        case PromptReceived(text) if tagged or text.startswith("<task-notification>"):
            return "other", session.attended_at
        case PromptReceived():
            return "person", at
        case Turn():
            return "other", at if session.speaker == "person" else session.attended_at
    return session.speaker, session.attended_at


def works_for_stage(session: StoredSession, step: StoredMessage | None) -> bool:
    """Tell whether the current turn is a stage's work. Codex ends a turn for `/compact` too."""
    is_compaction = session.speaker == "compaction" or delivery.is_entered_command(step)
    return session.run_id is not None and not is_compaction


def _is_about_to_change(seen: PaneHistory, message: StoredMessage | None, within: float) -> bool:
    """Tell whether a paste is about to show, or an agent that has ended its turn to be idle."""
    if message and message.state == "sending" and message.touched_at and not message.enters:
        return 0 <= seen.since(message.touched_at) < within
    last = seen.last_logged
    has_just_ended = last is not None and last.ended_turn and 0 <= seen.since(last.at) < within
    return has_just_ended and seen.reading.state in BUSY


def announces_changes(
    session: StoredSession, seen: PaneHistory, message: StoredMessage | None, *, has_hooks: bool
) -> bool:
    """Tell whether a hook or a glance will show the next change, so that looks can be fewer.

    Each look takes CPU from an agent that is starting or at work.
    """
    if not has_hooks or session.backend != "tmux":
        return False
    if not seen.evidence.status:
        return session.state == "starting"
    if seen.reading.state in BUSY:
        return seen.reading.detail != "screen_changing"  # Only time ends that.
    if message:
        return message.state == "sending"
    return session.run_id is not None and not session.compaction


def is_worth_glancing(
    seen: PaneHistory, message: StoredMessage | None, *, has_just_started: bool
) -> bool:
    """Tell whether a change that fires no hook is near: a first status, a paste, or idleness."""
    is_coming_up = has_just_started and seen.reading.state in (*BUSY, "unknown")
    return is_coming_up or _is_about_to_change(seen, message, _TO_GLANCE)


def pace(
    session: StoredSession, seen: PaneHistory, message: StoredMessage | None, *, has_hooks: bool
) -> Pace:
    """Decide how often to look at a pane. Each look costs CPU, so most panes rest.

    `message` is the first in line of those that wait for the session.
    """
    if _is_about_to_change(seen, message, _MOMENT):
        return "eagerly"
    if (state := session.state) == "starting":
        return "closely"
    if (message and state != "limited") or session.compaction:
        # With no hook or event to say so, only looking shows that a turn has ended.
        is_silent = session.backend == "tmux" and not has_hooks
        return "closely" if is_silent and state in BUSY else "regularly"
    if seen.last_logged and seen.since(seen.last_logged.at) < _LOG_LAG:
        return "regularly"
    if state == "limited":
        return "regularly" if session.limit and session.limit.nudge else "seldom"
    if state == "exited" or session.detail == "permission" or (session.run_id and state != "idle"):
        return "regularly"
    needs_briefing = session.cycle and session.cycle.needs_briefing
    waits_for_idle = state != "idle" and (needs_briefing or compactions.is_wanted(session))
    if session.run_id or waits_for_idle or (state in BUSY and not session.adopted):
        return "seldom"
    return "resting"
