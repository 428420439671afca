"""The duty that removes what a pull request leaves: a worktree, refs and an environment."""

import time
from contextlib import suppress

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.forges import branches, following, steps, store
from cuelight.protocol.events import TaskChanged
from cuelight.protocol.pulls import StoredPull
from cuelight.services import Duty, Services, Spawn
from cuelight.store import secrets
from cuelight.tasks import sweeping
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import results


def duty(services: Services) -> Duty:
    # What is older than this supervisor belongs to no request that is still under way.
    began_at: float | None = time.time()

    async def carry_out(spawn: Spawn) -> None:
        nonlocal began_at
        for file in services.home.secrets.glob("pr-*") if began_at else ():
            with suppress(FileNotFoundError):
                is_old = file.stat().st_mtime < (began_at or 0) - 1
                if is_old and not await services.store.read(store.find, file.name):
                    file.unlink()
        began_at = None
        for pull in await services.store.read(store.to_clean_up):
            await _clean_up(services, pull)

    return Duty((TaskChanged,), following.concerns, carry_out)


async def _clean_up(services: Services, pull: StoredPull) -> None:
    if sealed := await services.store.read(results.latest, pull.task):
        env = steps.environment_for_git(services, pull)
        worktree = OpenWorktree(sealed.worktree, env, services.home)
        await cancellably(branches.forget, worktree.repository, pull)
        if pull.state == "merged":
            await sweeping.sweep_one(services, worktree.record.path, env)
    await in_thread(secrets.remove, services.home, pull.id)
    await services.store.write(store.note_cleaned_up, pull.id)
