"""Notices that a person has taken a landed commit off its branch, as `git reset` does."""

from cuelight.drivers.cancelling import cancellably
from cuelight.landing import store
from cuelight.landing.branches import Branch
from cuelight.landing.rules.queue import moved_to
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.services import Services
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import results


async def note_if_undone(services: Services, task_id: str, origin: Origin) -> None:
    """Withdraw the landing of a task, or of one under it, whose commit its branch has lost."""
    read = services.store.read
    if (sealed := await read(results.latest, task_id)) is None:
        return
    for name in (sealed.task.identifier, *(each.task for each in sealed.result.stands_on)):
        if (entry := await read(store.latest, name)) and entry.commit:
            project = OpenWorktree(sealed.worktree, parse_environ(origin.environ), services.home)
            branch = Branch(project.project, entry.branch, entry.remote)
            if await cancellably(branch.has_lost, entry.commit, name):
                gone = f"{entry.branch} no longer has its commit, {entry.commit[:12]}."
                undone = moved_to(entry, "withdrawn", detail=gone, commit=None)
                await services.store.write(store.swap, entry, undone)
