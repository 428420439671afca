"""Requests that ask, list and answer questions, and that manage remembered answers."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import partial
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.actors.roster import Forward
from cuelight.actors.run import Nudge
from cuelight.actors.world import World
from cuelight.drivers import schemas
from cuelight.drivers.threads import in_thread
from cuelight.handlers.desk import Desk, at_most, project_of
from cuelight.handlers.identity import Identity, identify
from cuelight.protocol import requests
from cuelight.protocol.definitions import Pipeline, Snapshot, stages_of, works_of
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.questions import Ask, Asking, Question
from cuelight.rules import questions as rules
from cuelight.rules.templates import literal
from cuelight.store import environments, keys, questions, rows, runs, sessions
from cuelight.store.transaction import Transaction
from cuelight.tasks.git.revisions import revision

_TO_FOLLOW = 2.0
"""How long a parent may take to notice that its child goes on."""


async def pending(request: requests.ListQuestions, desk: Desk, caller: Caller) -> list[Question]:
    if request.run:
        await desk.world.store.read(runs.summary, request.run)
    return await desk.world.store.read(questions.pending, request.run)


async def answer(request: requests.Answer, desk: Desk, caller: Caller) -> Question:
    world, store = desk.world, desk.world.store
    question, who = await store.read(questions.get, request.id), await identify(world, caller)
    _check_audience(question, who)
    is_open = question.state == "pending"
    typed = request.typed and isinstance(request.value, str)
    check = partial(rules.checked, typed=typed, without_defaults=request.without_defaults)
    value = await in_thread(check, question, request.value, schemas.breaches) if is_open else None

    def settle(tx: Transaction) -> list[Asking]:
        if keys.recall(tx.db, "answer", request.key):
            return []
        keys.remember(tx, "answer", request.key, question.id)
        return questions.answer(tx, question.id, value, who.name)

    await see_them_go_on(world, question.id, await store.write(settle))
    return await store.read(questions.show, question.id)


def _check_audience(question: Question, who: Identity) -> None:
    if question.audience == "person" and not who.is_person:
        hint = "Tell your user what it asks, and the command with which they can answer."
        raise CuelightError("forbidden", f"`{question.name}` is for a person to answer", hint)
    own = who.execution and (who.execution.run_id, who.execution.name) == (
        question.run,
        question.stage,
    )
    if own or (who.session and who.session == question.session):
        raise CuelightError("forbidden", "an agent cannot answer its own question")


async def see_them_go_on(world: World, question_id: str, places: Sequence[Asking]) -> None:
    """So that a `wait` that follows the answer does not find the run still blocked by it."""
    run_ids = {place.run_id for place in places if place.run_id}
    await asyncio.gather(*(world.runs.ask(Forward(run_id, Nudge())) for run_id in run_ids))

    def still_names_it(db: Connection, run_id: str | None) -> Iterator[str]:
        while run_id and (run_id := runs.summary(db, run_id).parent):
            if question_id in (runs.summary(db, run_id).reason or ""):
                yield run_id

    behind = await world.store.read(lambda db: {a for r in run_ids for a in still_names_it(db, r)})
    async with at_most(_TO_FOLLOW):
        for ancestor in behind:
            await _until_past(world, ancestor, question_id)


async def _until_past(world: World, run_id: str, question_id: str) -> None:
    await world.store.until(
        lambda db: question_id not in (runs.summary(db, run_id).reason or ""), run=run_id
    )


async def ask(request: requests.AskAsAgent, desk: Desk, caller: Caller) -> Question:
    world = desk.world
    who = await identify(world, caller, request.credential)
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
        cwd, root = await world.store.read(_workspace, who)
        env = environments.load(world.home, root) if root else None
        commit = await in_thread(revision, cwd, env or os.environ, world.home.scratch)
    setting = rules.Setting(project="", pipeline=None, run=None, conversation=None, commit=commit)
    fresh = rules.put(asked, setting, {}, request.key, keys.new_id("q"), world.clock.now())
    place = Asking(slot=request.key, question=fresh.id, session=who.session, by_agent=True)
    if execution:
        own = {"execution": execution.number, "attempt": execution.total_attempts}
        place = replace(place, run_id=execution.run_id, stage=execution.name, **own)
    _, question = await world.store.write(questions.ask, fresh, place)
    return await world.store.read(questions.show, question.id)


def _workspace(db: Connection, who: Identity) -> tuple[str, str | None]:
    """Return the folder in which an agent works, and the run whose environment it has."""
    if who.execution:
        run, _ = runs.load(db, who.execution.run_id)
        return run.cwd, run.root
    return sessions.get(db, who.session or "").cwd, None


async def remembered(request: requests.ListAnswers, desk: Desk, caller: Caller) -> list[Question]:
    project, now = project_of(request.origin).root, desk.world.clock.now()
    found = await desk.world.store.read(questions.remembered, project, now)
    return [rows.narrow(question, Question) for question in found]


async def revoke(request: requests.Revoke, desk: Desk, caller: Caller) -> list[Question]:
    project = project_of(request.origin).root
    revoked = await desk.world.store.write(questions.revoke, project, request.which)
    return [rows.narrow(question, Question) for question in revoked]


async def prefill(request: requests.Prefill, desk: Desk, caller: Caller) -> Question:
    world, origin, now = desk.world, request.origin, desk.world.clock.now()
    env = requests.parse_environ(origin.environ)
    snapshot = await in_thread(project_of(origin).load, request.pipeline, env=env)
    pipeline, asked = _find(snapshot, request.name)
    scopes = {"project": True, "conversation": request.conversation, "run": request.run}
    if not scopes.get(asked.persist):
        hint = (
            "Give it `persist`."
            if asked.persist == "none"
            else f"Say which, with --{asked.persist}."
        )
        kept = "not kept" if asked.persist == "none" else f"kept for one {asked.persist}"
        raise CuelightError("usage", f"an answer to `{asked.name}` is {kept}", hint)
    if request.run:
        await world.store.read(runs.summary, request.run)
    workspace = snapshot.workspace or origin.cwd
    setting = rules.Setting(
        project=snapshot.project_root,
        pipeline=pipeline.name,
        run=request.run,
        conversation=request.conversation,
        commit=await in_thread(
            revision, workspace, env, world.home.scratch, new_files=asked.covers_new_files
        )
        if rules.is_approval(asked)
        else None,
    )
    if "{{" in str(asked.options):
        raise CuelightError(
            "usage", f"the options of `{asked.name}` are not known until it is asked"
        )
    question = rules.put(asked, setting, None, "", keys.new_id("q"), now)
    _check_audience(question, who := await identify(world, caller))
    question = replace(
        question,
        state="answered",
        prefilled=True,
        value=await in_thread(rules.checked, question, request.value, schemas.breaches, typed=True),
        answered_by=who.name,
        answered_at=now,
        expires_at=now + timedelta(seconds=request.lasts) if request.lasts else None,
    )
    await see_them_go_on(world, question.id, await world.store.write(questions.prefill, question))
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
        raise CuelightError(
            "usage", f"`{snapshot.entry}` has no question `{name}`{suggest(name, known)}"
        )
    return known[name]
