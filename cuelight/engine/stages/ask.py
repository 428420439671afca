"""Asks a question for an attempt: as its whole work, before its work, or as a worker's part."""

from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.git.snapshots import revision
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import questions as rules
from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.engine.store import questions
from cuelight.language.text import headline
from cuelight.protocol.attempts import (
    Attempt,
    Barred,
    Blocked,
    CannotStart,
    Failed,
    Outcome,
    Produced,
    Rejected,
    Skipped,
)
from cuelight.protocol.durations import format_duration
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.questions import Ask, Asking, is_approval, is_no
from cuelight.store import keys

Reply = Produced | Rejected | Failed | Skipped | Blocked


def asking(attempt: Attempt, slot: str, question: str, deadline: datetime | None = None) -> Asking:
    return Asking(
        slot=slot,
        question=question,
        run_id=attempt.run_id,
        execution=attempt.execution,
        attempt=attempt.number,
        stage=attempt.stage.name,
        deadline=deadline,
    )


async def _revision(ask: Ask, services: StageServices) -> str | None:
    where = (services.run.cwd, services.environment(), services.home.scratch)
    try:
        return await in_thread(revision, *where, new_files=ask.covers_new_files)
    except CuelightError as error:
        raise CannotStart(f"the files that are to be approved cannot be read: {error}") from None


async def put(
    ask: Ask, attempt: Attempt, services: StageServices, slot: str, detail: str | None = None
) -> Reply:
    run, now = services.run, services.clock.now()
    if attempt.context.get("previous") and ask not in attempt.stage.questions:
        ask = replace(ask, persist="none")  # A loop that asks wants a new answer each time.
    commit = await _revision(ask, services) if is_approval(ask) else None
    setting = rules.Setting(
        project=run.snapshot.project_root,
        pipeline=run.pipeline,
        run=run.root,
        conversation=run.conversation,
        commit=commit,
    )
    slot = f"{slot} {ask.name}"
    fresh = await in_thread(rules.put, ask, setting, attempt.context, slot, keys.new_id("q"), now)
    deadline = now + timedelta(seconds=ask.timeout) if ask.timeout else None
    place = asking(attempt, slot, fresh.id, deadline)
    takes = ask not in attempt.stage.questions
    fresh = replace(fresh, detail=detail)
    place, question = await services.store.write(questions.ask, fresh, place, takes=takes)
    if place.state == "open":
        return Blocked("question", rules.waiting_for(question))
    if place.state == "timed_out":
        silence = f"nobody answered within {format_duration(ask.timeout or 0)}"
        if ask.on_timeout != "default":
            return Skipped(silence) if ask.on_timeout == "skip" else Failed(silence)
    value = ask.default if place.state == "timed_out" else question.value
    if is_no(ask, value) and ask.on_no == "reject":
        why = value.get("reason") if isinstance(value, dict) else None
        said = f"{question.answered_by or 'a time-out'} said no to: {headline(question.prompt)}"
        return Rejected(value, f"{said}\n{why}" if why else said)
    return Produced(value)


async def before_work(
    attempt: Attempt, services: StageServices
) -> dict[str, Any] | Barred | Blocked:
    """Ask a stage's `questions`, once for each execution, and return the answers."""
    answers: dict[str, Any] = {}
    for ask in attempt.stage.questions:
        so_far = attempt.context | {"answers": attempt.context["answers"] | answers}
        slot = f"{attempt.run_id}.{attempt.execution}"
        match reply := await put(ask, replace(attempt, context=so_far), services, slot):
            case Produced(value):
                answers[ask.name] = value
            case Blocked():
                return reply
            case Skipped() if not is_approval(ask):
                pass  # The work goes on without that answer. Without consent it never does.
            case Rejected() | Failed() | Skipped():
                return Barred(replace(reply, output=None) if isinstance(reply, Rejected) else reply)
    # Only now, so that a commit made while a later question waits voids an earlier approval.
    await services.store.write(questions.take, attempt.run_id, attempt.execution)
    return answers


class AskStage(StageKind):
    _work: Ask

    async def collect(self) -> Outcome:
        return await put(self._work, self._attempt, self._services, self._attempt.id)
