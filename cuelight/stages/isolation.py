"""The unlisted stages around isolated work: one makes its worktree, and one seals its result."""

from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cuelight.drivers.threads import in_thread
from cuelight.drivers.worktrees import Tree, has_commit, has_gone
from cuelight.protocol.attempts import Attempt, Failed, Outcome, Produced
from cuelight.protocol.definitions import Checkout, Seal
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.stored import Worktree
from cuelight.stages.chores import Chores
from cuelight.stages.detached import Jobs
from cuelight.stages.seam import Site, StageKind
from cuelight.store import runs, tasks, worktrees

_TO_SET_UP = 1800.0


class CheckoutStage(StageKind):
    def __init__(self, attempt: Attempt, work: Checkout, site: Site) -> None:
        self._attempt = attempt
        self._work = work
        self._site = site

    async def collect(self) -> Outcome:
        try:
            return await self._make()
        except (CuelightError, OSError) as error:
            if outage(error):
                raise
            return Failed(f"its worktree could not be made: {error}")

    async def _make(self) -> Outcome:
        work, site, store = self._work, self._site, self._site.store
        env = site.environment()
        if (record := await store.read(worktrees.find, work.path)) is None:
            is_repository = await in_thread(has_commit, work.source, env)
            git_dir = None if is_repository else str(site.home.runs / site.run.id / "git")
            record = Worktree(path=work.path, source=work.source, git_dir=git_dir)
            record = replace(record, left_out=await in_thread(Tree(record, env).create, work.copy))
            await store.write(worktrees.save, record)
        if record.removed:
            return Failed(f"its worktree, {work.path}, has been removed by `cuelight gc`")
        if has_gone(work.path):
            return Failed(f"its worktree, {work.path}, has been deleted")
        # Git makes no folder that holds nothing tracked.
        Path(site.run.cwd).mkdir(parents=True, exist_ok=True)
        if record.base is None:
            chores = Chores(self._attempt, site)
            done = work.setup and await chores.run(
                "setup", work.setup, self._attempt.context, _TO_SET_UP
            )
            if done and done.failure:
                return Failed(f"its set-up command failed: {done.failure}")
            base = await in_thread(Tree(record, env).mark_base)
            await store.write(worktrees.save, replace(record, base=base))
        return Produced(None)

    async def cancel(self) -> None:
        await Jobs(self._attempt, self._site).end_all()


class SealStage(StageKind):
    def __init__(self, attempt: Attempt, work: Seal, site: Site) -> None:
        self._work = work
        self._site = site

    async def collect(self) -> Outcome:
        site, store, path = self._site, self._site.store, self._work.worktree
        record = await store.read(worktrees.find, path) if path else None
        try:
            patch, files = (
                await in_thread(Tree(record, site.environment()).patch) if record else (b"", ())
            )
        except CuelightError as error:
            return Failed(f"its changes could not be read: {error}")
        reply = (await store.read(runs.show, site.run.id)).output
        digest = sha256(msgspec.json.encode(reply, order="sorted") + b"\0" + patch).hexdigest()
        await store.write(tasks.seal, site.run.id, reply, patch, files, digest)
        return Produced(None)
