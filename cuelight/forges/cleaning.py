"""The duty that removes what a pull request leaves: a worktree, refs and an environment."""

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
    async def carry_out(spawn: Spawn) -> None:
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
