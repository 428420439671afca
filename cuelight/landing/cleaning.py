"""The duty that removes what landings leave: worktrees, branches, refs and environments."""

import os
from datetime import datetime, timedelta

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers.runs import tidied
from cuelight.landing import commits, scheduler, store
from cuelight.protocol.landing import StoredLanding
from cuelight.protocol.requests import parse_environ
from cuelight.services import Duty, Services, Spawn
from cuelight.store import secrets
from cuelight.tasks import access, sweeping
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import results, worktrees

_RETRY_DELAY = timedelta(seconds=1)


def duty(services: Services) -> Duty:
    async def carry_out(spawn: Spawn) -> datetime | None:
        for ended in await services.store.read(store.ended_runs):
            await _remove_check(services, ended)
        due = None
        for entry in await services.store.read(store.to_clean_up):
            if await services.store.read(store.may_be_a_donor, entry):
                due = services.clock.now() + _RETRY_DELAY
            else:
                await _clean_up(services, entry)
        return due

    return Duty(scheduler.HEARS, scheduler.concerns, carry_out)


async def _remove_check(services: Services, ended: store.LandingRun) -> None:
    async with access.lock_worktree(services, ended.worktree):
        record = await services.store.read(worktrees.find, ended.worktree)
        if record and record.state != "removed":
            worktree = OpenWorktree(record, os.environ, services.home)
            await sweeping.remove_if_unused(services, worktree, with_branch=True)
    await services.store.write(store.forget_run, ended.run)


async def _clean_up(services: Services, entry: StoredLanding) -> None:
    if sealed := await services.store.read(results.latest, entry.task):
        saved = secrets.environment(services.home, entry.environment)
        env = parse_environ(saved) if saved else os.environ
        worktree = OpenWorktree(sealed.worktree, env, services.home)
        async with services.lock(f"landing {entry.id}"):
            await cancellably(commits.forget, worktree.repository, entry.id)
        if entry.state == "landed":
            await tidied(services, sealed.task.run)
            await sweeping.sweep_one(services, worktree.record.path, env)
    await in_thread(secrets.remove, services.home, entry.id)
    await services.store.write(store.note_cleaned_up, entry.id)
