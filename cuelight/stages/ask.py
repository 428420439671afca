"""Puts a question for an attempt: as its whole work, before its work, or as one of its workers."""

from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.threads import in_thread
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
from cuelight.protocol.questions import Ask, Asking
from cuelight.rules import questions as rules
from cuelight.rules.text import headline
from cuelight.stages.seam import Site, StageKind
from cuelight.store import keys, questions
from cuelight.tasks.git.revisions import revision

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


async def _revision(ask: Ask, site: Site) -> str | None:
    where = (site.run.cwd, site.environment(), site.home.scratch)
    try:
        return await in_thread(revision, *where, new_files=ask.covers_new_files)
    except CuelightError as error:
        raise CannotStart(f"the files that are to be approved cannot be read: {error}") from None


async def put(
    ask: Ask, attempt: Attempt, site: Site, slot: str, detail: str | None = None
) -> Reply:
    run, now = site.run, site.clock.now()
    if attempt.context.get("previous") and ask not in attempt.stage.questions:
        ask = replace(ask, persist="none")  # A loop that asks wants a new answer each time.
    commit = await _revision(ask, site) if rules.is_approval(ask) else None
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
    place, question = await site.store.write(questions.ask, fresh, place, takes=takes)
    if place.state == "open":
        return Blocked("question", rules.waiting_for(question))
    if place.state == "timed_out":
        silence = f"nobody answered within {format_duration(ask.timeout or 0)}"
        if ask.on_timeout != "default":
            return Skipped(silence) if ask.on_timeout == "skip" else Failed(silence)
    value = ask.default if place.state == "timed_out" else question.value
    if rules.is_no(ask, value) and ask.on_no == "reject":
        why = value.get("reason") if isinstance(value, dict) else None
        said = f"{question.answered_by or 'a time-out'} said no to: {headline(question.prompt)}"
        return Rejected(value, f"{said}\n{why}" if why else said)
    return Produced(value)


async def before_work(attempt: Attempt, site: Site) -> dict[str, Any] | Barred | Blocked:
    """The answers to the questions that are bound to a stage, put once for its execution."""
    answers: dict[str, Any] = {}
    for ask in attempt.stage.questions:
        so_far = attempt.context | {"answers": attempt.context["answers"] | answers}
        slot = f"{attempt.run_id}.{attempt.execution}"
        match reply := await put(ask, replace(attempt, context=so_far), site, slot):
            case Produced(value):
                answers[ask.name] = value
            case Blocked():
                return reply
            case Skipped() if not rules.is_approval(ask):
                pass  # The work goes on without that answer. Without consent it never does.
            case Rejected() | Failed() | Skipped():
                return Barred(replace(reply, output=None) if isinstance(reply, Rejected) else reply)
    # Only now, so that a commit made while a later question waits voids an earlier approval.
    await site.store.write(questions.take, attempt.run_id, attempt.execution)
    return answers


class AskStage(StageKind):
    def __init__(self, attempt: Attempt, work: Ask, site: Site) -> None:
        self._attempt = attempt
        self._work = work
        self._site = site

    async def collect(self) -> Outcome:
        return await put(self._work, self._attempt, self._site, self._attempt.id)
