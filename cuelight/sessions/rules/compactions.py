"""The compaction cycle: when one begins, and how it moves from step to step.

    preparing ─► compacting ─► compacted ─► restoring ─► auditing ─► completed
        └────────────┴────────────┴────────────┴───────────┴───────► failed, cancelled

Each step is one message. It is stored together with the step, and typed by the gate like any other,
so it goes once and only into an idle pane. A step is over when the agent has answered it, and
`compacting` when the agent's own records show a summary that came after our Enter.

`after_fact` takes in what the agent has logged. `next_step` then says what follows from that, and
from the time. Neither types anything.
"""

from datetime import datetime
from hashlib import sha256
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cuelight.language.text import headline
from cuelight.protocol.durations import format_duration
from cuelight.protocol.evidence import Compacted, Fact, NotCompacted
from cuelight.protocol.records import CompactionStep, Purpose
from cuelight.protocol.stored_sessions import Cycle, StoredMessage, StoredSession, Turn
from cuelight.sessions.rules import Wait

PURPOSES: dict[CompactionStep, Purpose] = {
    "preparing": "prepare",
    "compacting": "compact",
    "compacted": "boundary",
    "restoring": "restore",
    "auditing": "audit",
}

UNANSWERED = 10.0
"""Seconds at rest after which a step counts as over, since Esc ends a turn with no record."""
FOR_MAP = 30.0
"""Seconds that an agent may rest after its answer before its map counts as missing."""
GROWTH = 1.05
"""The factor by which a context that a cycle left full must grow before another cycle."""

StagePhase = Literal["free", "mid-stage", "between", "over"]
"""How far the stage that a session works for has got. A session with no stage is `free`."""


class Situation(Struct, frozen=True, kw_only=True):
    session: StoredSession
    now: datetime
    message: StoredMessage | None
    """The message of the cycle's current step."""
    has_map: bool = False
    stage_phase: StagePhase
    has_queued_message: bool
    on_hold: bool
    """Whether a person has held the session or paused Cuelight."""

    def since(self, time: datetime) -> float:
        return (self.now - time).total_seconds()


class SendBriefing(Struct, frozen=True):
    """Tell the agent what the store knows, after a compaction that had no restore step."""


def next_step(at: Situation) -> Cycle | SendBriefing | Wait:
    cycle = at.session.cycle
    if cycle and cycle.step:
        return _advance(cycle, at)
    if cycle and cycle.tokens_at_end and at.session.context_tokens and not is_full(at.session):
        return replace(cycle, tokens_at_end=None)
    if at.session.state != "idle" or at.on_hold:
        return Wait()
    if cycle and cycle.needs_briefing:
        # Do not brief a stage's agent at once: it may have just reported, and be finished.
        if at.stage_phase == "free" or at.has_queued_message:
            return SendBriefing()
        if at.stage_phase != "mid-stage":
            return Wait()
        return Wait(left) if (left := UNANSWERED - _at_rest(at)) > 0 else SendBriefing()
    return _begin_if_due(at)


def _begin_if_due(at: Situation) -> Cycle | Wait:
    """Begin a cycle for an idle session, if its context is full and the moment is right."""
    session, last = at.session, at.session.cycle
    if not is_wanted(session) or at.stage_phase == "over":
        return Wait()
    if at.stage_phase == "mid-stage" and not is_full(session, nearly_out=True):
        return Wait()
    if last and last.tokens_at_end:
        has_grown = (session.context_tokens or 0) >= last.tokens_at_end * GROWTH
        if last.outcome == "cancelled" or not has_grown:
            return Wait()
    may_be_finished = at.stage_phase == "mid-stage" and not at.has_queued_message
    left = max(
        _until_quiet(at),
        session.policy.cooldown - at.since(last.ended_at) if last and last.ended_at else 0,
        UNANSWERED - _at_rest(at) if may_be_finished else 0,
    )
    return Wait(left) if left > 0 else begin(session, "threshold", at.now)


def _advance(cycle: Cycle, at: Situation) -> Cycle | Wait:
    session, message, answer = at.session, at.message, cycle.answer
    assert cycle.step
    assert message

    def onward(step: CompactionStep) -> Cycle:
        return replace(cycle, step=step, since=at.now, message=None, answer=None)

    def fail(reason: str) -> Cycle:
        return end(session, "failed", reason, at.now)

    what = f"the {message.purpose} step"
    if cycle.trigger == "threshold" and not (session.auto_compact or is_committed(cycle, message)):
        return end(session, "cancelled", "compaction was switched off", at.now)
    decision: Cycle | Wait = Wait()
    match cycle.step, message.state, answer:
        case "preparing" | "compacting", "queued" | "delivered" | "uncertain", _ if cycle.compacted:
            decision = onward("compacted")
        case _, "cancelled", _:
            decision = end(session, "cancelled", f"its message {message.id} was cancelled", at.now)
        case "preparing", "delivered" | "uncertain", _ if at.has_map:
            if not answer:
                decision = _after(at, UNANSWERED, onward("compacting"))
            elif session.state == "idle":
                left = _until_quiet(at) if cycle.trigger == "threshold" else 0
                decision = Wait(left) if left > 0 else onward("compacting")
        case _, "uncertain", _:
            decision = fail(f"{what} may not have arrived: {message.held_because}")
        case "compacting", _, Turn(said, ending):
            cause = "the agent took the command for a prompt" if ending == "reply" else said
            decision = fail(f"nothing was compacted: {headline(cause)}")
        case _, _, Turn(said, ending) if ending != "reply":
            decision = fail(f"{what} got no answer: {headline(said)}")
        case "preparing", _, Turn(said):
            missing = fail(f"the agent wrote no complete restore map, and said: {headline(said)}")
            decision = _after(at, FOR_MAP, missing)
        case "compacted", _, Turn():
            decision = onward("restoring")
        case "restoring", _, Turn():
            decision = onward("auditing")
        case "auditing", _, Turn(said):
            decision = replace(end(session, "completed", None, at.now), audit=said)
        case "compacting", "delivered", None:
            left_over = "; the command is back in its input box" if session.state == "draft" else ""
            decision = _after(
                at, UNANSWERED, fail(f"nothing was compacted: the agent stopped{left_over}")
            )
        case _, "delivered", None:
            decision = _after(at, UNANSWERED, fail(f"{what} was interrupted"))
    if isinstance(decision, Cycle):
        return decision
    if (left := session.policy.timeout - at.since(cycle.since)) <= 0:
        why = message.held_because or session.reason or f"the agent is {session.state}"
        return fail(f"{what} was not over after {format_duration(session.policy.timeout)}: {why}")
    return Wait(min(left, decision.seconds or left))


def after_fact(
    session: StoredSession, message: StoredMessage | None, fact: Fact, now: datetime
) -> Cycle | None:
    """Return the cycle after a fact that the agent has logged.

    `message` is that of the cycle's step. Facts logged before its Enter have all been seen already.
    """
    cycle = session.cycle
    if cycle is None or cycle.step is None or message is None:
        if not isinstance(fact, Compacted):
            return cycle
        # If the command ran after all, although its cycle had been given up, the map still serves.
        unused = cycle.map if cycle and not cycle.compacted else None
        by_agent = replace(begin(session, "agent", now), step=None, map=unused, compacted=True)
        return replace(by_agent, outcome="completed", ended_at=now, needs_briefing=True)
    commanded = cycle.step == "compacting" and message.enters > 0
    match fact:
        case Compacted() if cycle.step in ("restoring", "auditing"):
            return replace(cycle, needs_briefing=message.enters > 0 or cycle.step == "auditing")
        case Compacted():
            return replace(cycle, compacted=True)
        case NotCompacted(reason) if commanded:
            return replace(cycle, answer=cycle.answer or Turn(reason, "error"))
        case Turn() if commanded or message.state == "delivered":
            return replace(cycle, answer=cycle.answer or fact)
    return cycle


def begin(
    session: StoredSession,
    trigger: Literal["threshold", "request", "agent"],
    now: datetime,
    *,
    skip_map: bool = False,
) -> Cycle:
    seed = f"{session.name} {session.generation} {session.cycle and session.cycle.id} {now}"
    return Cycle(
        id=f"c-{sha256(seed.encode()).hexdigest()[:8]}",
        trigger=trigger,
        step="compacting" if skip_map else "preparing",
        started_at=now,
        since=now,
    )


def end(
    session: StoredSession,
    outcome: Literal["completed", "failed", "cancelled"],
    reason: str | None,
    now: datetime,
) -> Cycle:
    cycle = session.cycle
    assert cycle
    unrestored = cycle.compacted and cycle.step != "auditing"
    return replace(
        cycle,
        step=None,
        outcome=outcome,
        reason=reason,
        ended_at=now,
        answer=None,
        needs_briefing=cycle.needs_briefing or unrestored,
        tokens_at_end=session.context_tokens if is_full(session) else None,
    )


def is_committed(cycle: Cycle, message: StoredMessage) -> bool:
    """Tell whether the agent has lost its context, or may have, so that it must be restored."""
    return cycle.compacted or (cycle.step == "compacting" and message.state != "queued")


def after_leaving(cycle: Cycle, message: StoredMessage) -> Cycle:
    """Return a cycle that has left the step of this message, which may have briefed the agent."""
    may_arrive = message.state == "sending" or (message.enters and cycle.outcome == "cancelled")
    is_briefed = message.purpose == "restore" and may_arrive
    return replace(cycle, needs_briefing=False) if is_briefed else cycle


def holds_back(cycle: Cycle | None) -> str | None:
    """Return why only the cycle's own messages may be typed, or None if any may."""
    if cycle is None or cycle.step is None or (cycle.step == "preparing" and cycle.answer):
        return None
    return f"the session is being compacted ({cycle.step})"


def is_wanted(session: StoredSession) -> bool:
    """Tell whether a session is compacted automatically, and is over its threshold."""
    return session.auto_compact and is_full(session)


def is_full(session: StoredSession, *, nearly_out: bool = False) -> bool:
    """Tell whether the context is known to be over a threshold.

    `nearly_out` moves each threshold halfway to where the agent would compact by itself.
    """
    tokens, window, policy = session.context_tokens, session.context_window, session.policy
    percent = (policy.threshold + 100) / 2 if nearly_out else policy.threshold
    thresholds = [window * percent / 100] if window else []
    if policy.threshold_tokens:
        thresholds.append(policy.threshold_tokens * (1.125 if nearly_out else 1))
    return tokens is not None and any(tokens >= threshold for threshold in thresholds)


def _until_quiet(at: Situation) -> float:
    attended_at = at.session.attended_at
    return at.session.policy.quiet - at.since(attended_at) if attended_at else 0


def _at_rest(at: Situation) -> float:
    if at.session.state not in ("idle", "draft", "limited"):
        return 0
    delivered_at = at.message and at.message.delivered_at
    return at.since(max(at.session.since, delivered_at or at.session.since))


def _after(at: Situation, seconds: float, cycle: Cycle) -> Cycle | Wait:
    """Return `cycle` once the agent has been at rest for `seconds`."""
    left = seconds - _at_rest(at)
    return Wait(left) if left > 0 else cycle
