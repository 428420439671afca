"""Records a workspace's git tree before and after an attempt, so a check belongs to one tree."""

from contextlib import suppress
from pathlib import Path

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import Git
from cuelight.drivers.git.snapshots import fingerprint
from cuelight.drivers.private_files import write_privately
from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.base import StageServices
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import Trees
from cuelight.protocol.tools import without_secrets
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import worktrees
from cuelight.tasks.worktrees.projects import checkout_around
from cuelight.tasks.worktrees.setup import PATH_VARIABLE


def watch_for(attempt: Attempt, services: StageServices) -> "FileWatch | None":
    """Watch a group's members from its first check on, and every command in a task's worktree."""
    if attempt.is_watched or (
        attempt.stage.command is not None
        and (services.run.task or services.run.parent)
        and PATH_VARIABLE in (services.env or ())
    ):
        return FileWatch(attempt, services)
    return None


class FileWatch:
    def __init__(self, attempt: Attempt, services: StageServices) -> None:
        self._attempt = attempt
        self._services = services

    @property
    def _file(self) -> Path:
        attempt, home = self._attempt, self._services.home
        return Path(f"{home.attempt_files(attempt.run_id, attempt.execution, attempt.number)}.tree")

    async def before_work(self) -> None:
        """Save the tree's id in a file, since after a crash the command may already be running."""
        is_due = self._attempt.stage.command is not None and not self._file.exists()
        if is_due and (tree := await self._fingerprint("before")):
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            await in_thread(write_privately, self._file, tree.encode())

    async def trees(self) -> Trees | None:
        if not (after := await self._fingerprint("after")):
            return None
        with suppress(FileNotFoundError):
            return Trees(self._file.read_text(), after)
        return Trees(None, after)

    async def _fingerprint(self, moment: str) -> str | None:
        """Return the id of the workspace's tree, or None if the workspace is not under git."""
        services = self._services
        if services.env is None or checkout_around(services.run.cwd) is None:
            return None
        env = without_secrets(services.env)
        try:
            if (top := await cancellably(Git(services.run.cwd, env).top)) is None:
                return None
            if record := await services.store.read(worktrees.find, top):
                return await cancellably(OpenWorktree(record, env, services.home).fingerprint)
            return await cancellably(fingerprint, Git.in_checkout(top, env), services.home.scratch)
        except CuelightError:
            return f"unreadable {moment} {self._attempt.id}"  # This id equals no other tree's.
