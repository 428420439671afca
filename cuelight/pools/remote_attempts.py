"""Serves supervisors' requests on a worker. Each attempt that it takes becomes a local run."""

import asyncio
import os
import shutil
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from msgspec.structs import replace

from cuelight.drivers.slots import WORK_TIMEOUT, Slots
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers import runs as run_handlers
from cuelight.engine.handlers import starting
from cuelight.engine.store import runs
from cuelight.log import log
from cuelight.pools import remote_status
from cuelight.pools.checkouts import Cache, NotFetched, is_unused
from cuelight.protocol import codec, pools, records
from cuelight.protocol.definitions import Checkout, Stage
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event, RunChanged
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.stored import StoredRun, Worktree
from cuelight.services import Services, at_most
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import worktrees


class RemoteAttempts:
    def __init__(self, services: Services, slots: Slots, tasks: asyncio.TaskGroup) -> None:
        self._services = services
        self._store = services.store
        self._home = services.home
        self._slots = slots
        self._tasks = tasks
        self._origin = Origin.here()
        self._cache = Cache(self._home.caches, parse_environ(self._origin.environ))
        self._starting: dict[str, asyncio.Task[pools.Reply]] = {}
        self._version = version("cuelight")

    async def restore_slots(self) -> None:
        """Give a slot to each remote attempt that was running when the worker last stopped."""
        for run in await self._store.read(runs.unfinished):
            is_at_work = run.pipeline == pools.REMOTE_PIPELINE and run.status != "blocked"
            self._slots.note(run.id, is_at_work=is_at_work)

    def on_event(self, event: Event) -> None:
        if (
            isinstance(event, RunChanged)
            and event.pipeline == pools.REMOTE_PIPELINE
            and event.run_id
        ):
            self._slots.note(event.run_id, is_at_work=event.status not in records.SETTLED)

    async def answer(self, request: pools.PoolRequest) -> pools.Reply:
        if isinstance(request, pools.Ping):
            return pools.WorkerLoad(self._slots.count, self._slots.busy)
        if start := self._starting.get(request.attempt):
            await asyncio.wait([start])
        run_id = await self._store.read(keys.recall, "run", request.attempt)
        match request:
            case pools.Release():
                return await self._release(request, run_id)
            case pools.Poll() if run_id:
                return await remote_status.poll(self._services, run_id, request)
            case _ if run_id:
                return pools.Done()
            case pools.Poll(has_begun=True):
                return pools.UnknownAttempt()
            case pools.Poll():
                return await self._reserve_slot(request)
        # The start goes on if its request is cancelled, since the threads that it waits for would.
        if request.attempt not in self._starting:
            self._starting[request.attempt] = self._tasks.create_task(self._begin(request))
        return await asyncio.shield(self._starting[request.attempt])

    async def _reserve_slot(self, poll: pools.Poll) -> pools.SlotReserved | pools.Full:
        if not self._slots.reserve(poll.attempt, WORK_TIMEOUT):
            async with at_most(remote_status.LONG_POLL if poll.is_placed else 0):
                await self._slots.room()
            if not self._slots.reserve(poll.attempt, WORK_TIMEOUT):
                return pools.Full()
        commits = await in_thread(self._cache.commits, poll.project) if poll.project else ()
        return pools.SlotReserved(self._version, commits)

    async def _begin(self, begin: pools.Begin) -> pools.Reply:
        services, folder = self._services, self._home.checkouts / begin.attempt
        try:
            run = self._build_run(begin, folder)
            code = begin.code
            record = await in_thread(self._cache.check_out, code, folder) if code else None
            os.makedirs(run.cwd, exist_ok=True)
            await starting.prepare(services, run, self._origin)
            await self._store.write(_store_run, run, record, begin.attempt)
        except Exception as error:  # noqa: BLE001 - One bad attempt must not stop the worker.
            report = log.warning if isinstance(error, CuelightError | OSError) else log.exception
            report("refused", attempt=begin.attempt, why=str(error))
            await in_thread(shutil.rmtree, folder, ignore_errors=True)
            reason = ". ".join(filter(None, [str(error), getattr(error, "hint", None)]))
            return pools.Refused(reason, by_remote=isinstance(error, NotFetched))
        finally:
            self._slots.give_up(begin.attempt)
            del self._starting[begin.attempt]
        log.info("began", attempt=begin.attempt, run=run.id)
        return pools.Done()

    def _build_run(self, begin: pools.Begin, folder: Path) -> StoredRun:
        cwd = os.path.normpath(folder / begin.code.within) if begin.code else str(folder)
        snapshot = replace(begin.snapshot, project=cwd, project_root=cwd)
        snapshot = starting.with_workers(self._services, snapshot)
        if begin.code:
            path, needs = str(folder), snapshot.pipeline.isolation
            checkout = Checkout(path=path, source=path, setup=needs.setup, teardown=needs.teardown)
            snapshot = starting.surround(snapshot, [Stage(name="checkout", work=checkout)])
        return starting.new_run(
            self._services,
            keys.new_id("r"),
            snapshot,
            cwd=cwd,
            meta={"attempt": begin.attempt},
            input=codec.convert(begin.context),
            user_config=self._origin.user_config,
        )

    async def _release(self, release: pools.Release, run_id: str | None) -> pools.Done:
        folder = self._home.checkouts / release.attempt
        await self._store.write(_mark_released, release.attempt, str(folder))
        self._slots.give_up(release.attempt)
        was_collected = False
        if run_id:
            run, _ = await self._store.read(runs.load, run_id)
            await run_handlers.end(self._services, run)
            had_a_patch = run.status == "completed" and bool(run.definition.checkout)
            was_collected = had_a_patch and release.collected
        await in_thread(self._remove_checkout, folder, keep=not was_collected)
        log.info("released", attempt=release.attempt)
        return pools.Done()

    def _remove_checkout(self, folder: Path, *, keep: bool) -> None:
        """Remove a checkout. With `keep`, set it aside for a while: home lacks its changes."""
        (kept := self._home.uncollected).mkdir(exist_ok=True)
        with suppress(OSError):
            if keep and any(folder.iterdir()):
                os.utime(folder.rename(kept / folder.name))
        old = filter(is_unused, kept.iterdir())
        for unused in (folder, self._home.beside_worktree(str(folder)), *old):
            shutil.rmtree(unused, ignore_errors=True)
        self._cache.prune([*self._home.checkouts.glob("*"), *kept.iterdir()])


def _store_run(tx: Transaction, run: StoredRun, checkout: Worktree | None, attempt: str) -> None:
    if keys.recall(tx.db, "released", attempt):
        raise CuelightError("conflict", "the attempt is over")
    if checkout:
        worktrees.save(tx, checkout)
    runs.create(tx, run, attempt)


def _mark_released(tx: Transaction, attempt: str, checkout: str) -> None:
    """Record that an attempt is over, so that a delayed `Begin` cannot start it."""
    if not keys.recall(tx.db, "released", attempt):
        keys.remember(tx, "released", attempt, attempt)
    if record := worktrees.find(tx.db, checkout):
        worktrees.save(tx, replace(record, state="removed"))
