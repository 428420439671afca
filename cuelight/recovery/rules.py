"""Decides what `recover` does with each session and stage, and how `ps` suggests it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from cuelight.protocol.definitions import AgentWork, Stage
from cuelight.protocol.records import Message, Need
from cuelight.protocol.recovery import RecoveryStep
from cuelight.protocol.stored import StoredStage
from cuelight.protocol.stored_sessions import LOST, StoredSession

CARRY_ON = (
    "Your process was ended in the middle of your last turn, as by a reboot, and so were your "
    "commands. Check how far you got, and carry on from there."
)
_RECOVER = "`cuelight recover`"


def for_session(session: StoredSession, *, had_prompts: bool, owned: Sequence[str]) -> RecoveryStep:
    """Decide about an exited session that works for no stage. `owned` has its open runs."""
    name, conversation = session.name, session.conversation
    step = RecoveryStep(
        action="leave", session=name, agent=session.agent, conversation=conversation, reason=""
    )
    bind = (
        f"`cuelight bind {owned[0]}`{' and its other runs' if owned[1:] else ''}" if owned else ""
    )
    forget = f"`cuelight session stop {name}` forgets it"
    if session.adopted:
        reason = "Cuelight did not start it, and does not know its flags or its environment"
        start = f"resume its conversation{f' {conversation}' if conversation else ''} yourself"
        return replace(step, reason=reason, next=f"{start}, then {bind} there; {forget}")
    if had_prompts and not conversation:
        start = f"start another session{f', then {bind} there' if bind else ''}"
        return replace(step, reason="its conversation is not known", next=f"{start}; {forget}")
    if session.detail not in LOST:
        reason = f"{session.reason or 'it has exited'}, and it still owns runs"
        return replace(step, reason=reason, next=f"`cuelight session resume {name}`; {forget}")
    if not conversation:
        return replace(step, action="restart", reason="it was lost before its first prompt")
    if session.detail == "lost_at_work":
        return replace(
            step, action="resume", reason="it was lost while working, and is told to carry on"
        )
    return replace(step, action="resume", reason="it was lost while it waited")


def for_stage(
    execution: StoredStage,
    stage: Stage,
    task: str | None,
    session: StoredSession | None,
    conversation: str | None,
) -> RecoveryStep:
    """Decide about a lost stage. `session` is its pane's, and `conversation` its agent's."""
    run, agent = execution.run_id, stage.work.agent if isinstance(stage.work, AgentWork) else None
    step = RecoveryStep(
        action="leave",
        run=run,
        task=task,
        stage=execution.name,
        execution=execution.number,
        agent=agent.name if agent else None,
        reason=execution.reason or "",
        next=f"`cuelight show {run}`, then `cuelight retry {run}` or `cuelight cancel {run}`",
    )
    if stage.pool and not execution.seat:  # It ran on another machine.
        return step
    if agent is None or agent.product == "command":
        return replace(
            step,
            reason="it has no conversation to resume, and running it again may repeat its effects",
        )
    if session and session.state == "exited" and session.detail not in LOST:
        return step  # A person stopped the agent, or it ended by itself.
    if conversation:
        reason = "it was lost while working, and is told to carry on"
        return replace(step, action="resume", conversation=conversation, reason=reason, next=None)
    reason = (
        "it has no conversation to resume, so the agent starts anew and is told that the work is "
        "half done"
    )
    return replace(step, action="restart", reason=reason, next=None)


def with_advice(
    needs: Iterable[Need], steps: Sequence[RecoveryStep], stuck: Iterable[Message]
) -> Iterator[Need]:
    """Yield the needs with `recover` as the next step where it helps, then the lost sessions.

    A message that only waits for its session to be recovered is no need of its own.
    """
    helped = {step.run for step in steps if step.action != "leave"}
    returning = {step.session for step in steps if step.action != "leave"}
    waiting = {each.id for each in stuck if each.state == "queued" and each.session in returning}
    for need in needs:
        if need.kind == "message" and need.id in waiting:
            continue
        yield replace(need, next=_RECOVER) if need.kind == "run" and need.id in helped else need
    for step in steps:
        if step.session:
            reason = step.reason if step.next else "its agent was lost, as in a reboot"
            yield Need(kind="session", id=step.session, reason=reason, next=step.next or _RECOVER)
