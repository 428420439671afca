"""Gathers the evidence on what was lost, and makes a plan of it."""

import asyncio
import math
from collections.abc import Callable
from datetime import datetime, timedelta
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.agents import product_of
from cuelight.drivers.jobs import Job
from cuelight.engine.rules import places, progress
from cuelight.engine.stages import interruptions
from cuelight.engine.store import questions, runs
from cuelight.protocol.definitions import Acp, Headless, Pane
from cuelight.protocol.home import Home
from cuelight.protocol.mail import Forward, Refresh
from cuelight.protocol.names import session_name
from cuelight.protocol.records import Need, Overview, Session
from cuelight.protocol.recovery import RecoveryStep
from cuelight.protocol.stored import StoredStage
from cuelight.recovery import rules, store
from cuelight.services import Services, at_most
from cuelight.sessions.store import messages, sessions
from cuelight.store import rows

_PAUSE = 0.05
_PATIENCE_OF_PS = 2.0


async def plan(services: Services, patience: float) -> list[RecoveryStep]:
    """Return the steps of a recovery: the stages first, so that a lead finds them at work.

    A supervisor that has just started has yet to learn which stages are lost. This waits up to
    `patience` seconds for that. The sessions must have looked at their panes already.
    """
    for execution in await services.store.read(_asking_in_vain, services.home):
        await services.store.write(questions.withdraw, execution.run_id, execution.number)
        await services.runs.ask(Forward(execution.run_id, Refresh()))
    since = services.clock.now() - timedelta(seconds=patience)
    async with at_most(patience):
        while await services.store.read(_has_unjudged_work, services.home, since):
            await asyncio.sleep(_PAUSE)
    return await services.store.read(_steps, services.home)


async def with_losses(
    services: Services, read: Callable[[Connection, list[Need]], Overview], needs: list[Need]
) -> Overview:
    """Read an overview, and add the exited leads and the advice to `recover`."""
    steps = await plan(services, _PATIENCE_OF_PS)
    overview = await services.store.read(read, needs)
    exited = [await services.store.read(sessions.get, s.session) for s in steps if s.session]
    listed = {
        session.name: rows.narrow(session, Session) for session in (*overview.sessions, *exited)
    }
    stuck = await services.store.read(messages.stuck)
    advised = tuple(rules.with_advice(overview.needs, steps, stuck))
    return replace(overview, needs=advised, sessions=tuple(listed.values()))


def _has_unjudged_work(db: Connection, home: Home, since: datetime) -> bool:
    """Tell whether the process of some attempt has gone, and its run has yet to notice.

    A stage whose agent exited before `since` has noticed, and is at its checks.
    """
    for execution in store.executions(db, "queued", "running", "blocked"):
        name = session_name(execution.run_id, execution.name)
        if execution.blocked_on in ("question", "actor", "child", "pool"):
            continue
        if execution.status != "queued" and execution.seat and (session := sessions.find(db, name)):
            if session.state == "exited" and session.since >= max(since, execution.due_at or since):
                return True
        elif _has_lost_its_job(home, execution):
            return True
    return False


def _asking_in_vain(db: Connection, home: Home) -> list[StoredStage]:
    """Return the executions whose ACP agent has gone while it waited for permission."""
    asking = (e for e in store.executions(db, "blocked") if e.blocked_on == "question")
    return [
        e
        for e in asking
        if _has_lost_its_job(home, e)
        and not questions.by_agent(db, e.run_id, e.number, e.total_attempts)
    ]


def _has_lost_its_job(home: Home, execution: StoredStage) -> bool:
    job = _job(home, execution, execution.total_attempts)
    return job.status().state == "lost" or interruptions.was_told_to_end(job)


def _job(home: Home, execution: StoredStage, attempt: int) -> Job:
    """Return an attempt's job, only to be read. A stage that has none reads as `unstarted`."""
    return Job(home.attempt_files(execution.run_id, execution.number, attempt), "", math.inf)


def _steps(db: Connection, home: Home) -> list[RecoveryStep]:
    steps = [_for_stage(db, home, execution) for execution in store.executions(db, "lost")]
    for session in store.exited_sessions(db):
        had_prompts = messages.any_delivered(db, session.name)
        owned = store.runs_owned_by(db, session.name)
        steps.append(rules.for_session(session, had_prompts=had_prompts, owned=owned))
    return steps


def _for_stage(db: Connection, home: Home, execution: StoredStage) -> RecoveryStep:
    run, _ = runs.load(db, execution.run_id)
    stage = progress.as_assigned(places.stage_at(run.definition, execution.place), execution)
    session, conversation = None, None
    if isinstance(stage.work, Pane):
        session = sessions.find(db, session_name(run.id, execution.name))
        conversation = session.conversation if session else None
    elif isinstance(stage.work, Headless | Acp):
        last = execution.total_attempts
        lost = (last - back for back in range(execution.losses_in_a_row + 1))
        jobs = (_job(home, execution, number) for number in lost)
        conversation = interruptions.lost_conversation(jobs, product_of(stage.work.agent))
    task = run.task or runs.summary(db, run.root).task
    return rules.for_stage(execution, stage, task, session, conversation)
