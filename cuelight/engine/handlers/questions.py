"""Requests that ask, list and answer questions, and that manage remembered answers."""

import asyncio
import os
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.agents.projects import project_of
from cuelight.drivers import schemas
from cuelight.drivers.git.snapshots import revision
from cuelight.drivers.threads import in_thread
from cuelight.engine.identity import identify
from cuelight.engine.rules import questions as rules
from cuelight.engine.rules.questions import check_may_answer
from cuelight.engine.store import environments, questions, records, runs
from cuelight.language.templates import literal
from cuelight.protocol.definitions import Pipeline, Snapshot, stages_of, works_of
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.mail import Forward, Refresh
from cuelight.protocol.questions import Ask, Asking, Question, is_approval
from cuelight.protocol.records import RunSummary
from cuelight.protocol.requests import parse_environ
from cuelight.protocol.requests import questions as requests
from cuelight.protocol.stored import Identity
from cuelight.services import Caller, Services, at_most
from cuelight.sessions.handlers.sessions import refresh
from cuelight.sessions.store import sessions
from cuelight.store import keys, rows
from cuelight.store.states import awaited_questions
from cuelight.store.transaction import Transaction

_TO_FOLLOW = 2.0
"""How long a parent may take to notice that its child goes on."""


async def pending(
    request: requests.ListQuestions, services: Services, caller: Caller
) -> list[Question]:
    if request.run:
        await services.store.read(runs.summary, request.run)
    return await services.store.read(questions.pending, request.run)


async def answer(request: requests.Answer, services: Services, caller: Caller) -> Question:
    store = services.store
    question, who = await store.read(questions.get, request.id), await identify(services, caller)
    if question.session:  # The person may just have answered in its pane, which withdraws it.
        await refresh(services, question.session)
    is_open = question.state == "pending"
    typed = request.typed and isinstance(request.value, str)
    check = partial(rules.checked, typed=typed, without_defaults=request.without_defaults)
    value = await in_thread(check, question, request.value, schemas.violations) if is_open else None
    value = rules.with_reason(question, value, request.reason) if is_open else None

    def settle(tx: Transaction) -> list[Asking]:
        if keys.recall(tx.db, "answer", request.key):
            return []
        keys.remember(tx, "answer", request.key, question.id)
        return questions.answer(tx, question.id, value, who.name)

    await commit_answer(services, settle)
    return await store.read(questions.show, question.id)


async def commit_answer(
    services: Services, answer: Callable[[Transaction], Sequence[Asking]]
) -> None:
    """Commit an answer, and wait until the runs that it blocked have gone on.

    Without that wait, a `cuelight wait` that follows the answer could find them still blocked.
    """

    def commit(tx: Transaction) -> tuple[set[str], dict[str, int]]:
        places = answer(tx)
        run_ids = {place.run_id for place in places if place.run_id}
        ancestors = [a for run_id in run_ids for a in runs.ancestors(tx.db, run_id)]
        # A run that waits for permission goes on only once its stage has seen the answer.
        ancestors += [runs.summary(tx.db, p.run_id) for p in places if p.run_id and p.is_permission]
        freed = (each.id for each in ancestors if _is_freed(tx.db, each))
        return run_ids, {run_id: len(records.notices_of(tx.db, run_id)) for run_id in freed}

    def has_moved(run_id: str, notices: int, db: Connection) -> bool:
        is_blocked_anew = len(records.notices_of(db, run_id)) > notices
        return is_blocked_anew or runs.summary(db, run_id).status != "blocked"

    run_ids, ancestors = await services.store.write(commit)
    await asyncio.gather(*(services.runs.ask(Forward(run_id, Refresh())) for run_id in run_ids))
    async with at_most(_TO_FOLLOW):
        for run_id, notices in ancestors.items():
            await services.store.until(partial(has_moved, run_id, notices), run=run_id)


def _is_freed(db: Connection, run: RunSummary) -> bool:
    return run.status == "blocked" and not awaited_questions(db, run.id)


async def ask(request: requests.AskAsAgent, services: Services, caller: Caller) -> Question:
    who = await identify(services, caller, request.credential)
    execution = who.execution
    if caller.agent and not (who.session or execution):
        hint = "Ask your user in this conversation."
        raise CuelightError("usage", "no answer could reach you, since you are in no session", hint)
    if not (who.session or execution) or (execution and (execution.ended_at or execution.stopping)):
        raise CuelightError("usage", "only an agent that is at work can ask a question")
    if not request.prompt.strip():
        raise CuelightError("usage", "the question is empty")
    asked = Ask(
        name="question",
        kind="confirmation" if request.approval else "choice" if request.options else "form",
        prompt=literal(request.prompt),
        options=[literal(option) for option in request.options] or None,
        audience="person" if request.approval else "anyone",
    )
    commit = None
    if request.approval:
        cwd, root = await services.store.read(_workspace, who)
        env = environments.load(services.home, root) if root else None
        commit = await in_thread(revision, cwd, env or os.environ, services.home.scratch)
    setting = rules.Setting(project="", pipeline=None, run=None, conversation=None, commit=commit)
    fresh = rules.put(asked, setting, {}, request.key, keys.new_id("q"), services.clock.now())
    place = Asking(slot=request.key, question=fresh.id, session=who.session, by_agent=True)
    if execution:
        own = {"execution": execution.number, "attempt": execution.total_attempts}
        place = replace(place, run_id=execution.run_id, stage=execution.name, **own)
    _, question = await services.store.write(questions.ask, fresh, place)
    return await services.store.read(questions.show, question.id)


def _workspace(db: Connection, who: Identity) -> tuple[str, str | None]:
    """Return the folder in which an agent works, and the run whose environment it has."""
    if who.execution:
        run, _ = runs.load(db, who.execution.run_id)
        return run.cwd, run.root
    return sessions.get(db, who.session or "").cwd, None


async def remembered(
    request: requests.ListAnswers, services: Services, caller: Caller
) -> list[Question]:
    project, now = project_of(request.origin).root, services.clock.now()
    found = await services.store.read(questions.remembered, project, now)
    return [rows.narrow(question, Question) for question in found]


async def revoke(request: requests.Revoke, services: Services, caller: Caller) -> list[Question]:
    project = project_of(request.origin).root
    revoked = await services.store.write(questions.revoke, project, request.which)
    return [rows.narrow(question, Question) for question in revoked]


async def prefill(request: requests.Prefill, services: Services, caller: Caller) -> Question:
    origin, now = request.origin, services.clock.now()
    env = parse_environ(origin.environ)
    snapshot = await in_thread(project_of(origin).load, request.pipeline, env=env)
    pipeline, asked = _find(snapshot, request.name)
    scopes = {"project": True, "conversation": request.conversation, "run": request.run}
    if not scopes.get(asked.persist):
        kept, hint = f"kept for one {asked.persist}", f"Say which, with --{asked.persist}."
        if asked.persist == "none":
            kept, hint = "not kept", "Set `persist` on the question, in its pipeline."
        raise CuelightError("usage", f"an answer to `{asked.name}` is {kept}", hint)
    if request.run:
        await services.store.read(runs.summary, request.run)
    where, commit = (snapshot.workspace or origin.cwd, env, services.home.scratch), None
    if is_approval(asked):
        commit = await in_thread(revision, *where, new_files=asked.covers_new_files)
    setting = rules.Setting(
        project=snapshot.project_root,
        pipeline=pipeline.name,
        run=request.run,
        conversation=request.conversation,
        commit=commit,
    )
    if "{{" in str(asked.options):
        message = f"the options of `{asked.name}` are not known until it is asked"
        raise CuelightError("usage", message)
    question = rules.put(asked, setting, None, "", keys.new_id("q"), now)
    check_may_answer(question, who := await identify(services, caller))
    value = await in_thread(rules.checked, question, request.value, schemas.violations, typed=True)
    question = replace(
        question,
        state="answered",
        prefilled=True,
        value=value,
        answered_by=who.name,
        answered_at=now,
        expires_at=now + timedelta(seconds=request.lasts) if request.lasts else None,
    )
    await commit_answer(services, lambda tx: questions.prefill(tx, question))
    return rows.narrow(question, Question)


def _find(snapshot: Snapshot, name: str) -> tuple[Pipeline, Ask]:
    known = {
        asked.name: (pipeline, asked)
        for pipeline in reversed(snapshot.pipelines.values())
        for stage in stages_of(pipeline)
        for asked in (*stage.questions, *works_of(stage))
        if isinstance(asked, Ask)
    }
    if name not in known:
        message = f"`{snapshot.entry}` has no question `{name}`{suggest(name, known)}"
        raise CuelightError("usage", message)
    return known[name]
