"""Follows, from home, an attempt that a pool's worker carries out and checks."""

import asyncio
import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from msgspec.structs import replace

from cuelight.drivers import private_files, workspace
from cuelight.drivers.temporal import RELEASE_TIMEOUT, Silent, Unreachable
from cuelight.drivers.temporal.on_demand import PoolClients
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import remote
from cuelight.engine.stages.base import Say, StageKind, StageServices
from cuelight.engine.store import stages
from cuelight.pools import placements
from cuelight.pools.checkouts import HomeRepository
from cuelight.pools.mirror import Mirror
from cuelight.protocol import attempts, codec, durations, pools
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Placed
from cuelight.protocol.home import Home
from cuelight.services import at_most
from cuelight.store.access import Store
from cuelight.tasks.results.journal import Journal
from cuelight.tasks.store import worktrees

_WAIT_FOR_RELEASE = 10.0
_REPORT_WAIT_AFTER = 2.0
"""A shorter wait for a worker is not reported."""
_BETWEEN_TRIES = 1.0
_MAX_ROUND = 10.0
"""One time-out counts as at most this much silence, since this machine may have slept."""


def _result_file(home: Home, placement: pools.Placement) -> Path:
    files = home.attempt_files(placement.run_id, placement.execution, placement.number)
    return Path(f"{files}.result")


async def release(placement: pools.Placement, home: Home, store: Store, links: PoolClients) -> None:
    """End an attempt in its pool. Keep trying until that works, or `RELEASE_TIMEOUT` has passed."""
    request = pools.Release(placement.attempt, collected=_result_file(home, placement).exists())
    link = await links.to(placement.temporal)
    while True:
        with suppress(Unreachable):
            await link.release(placement.machine, request)
            break
        stage = await store.read(stages.find, placement.run_id, placement.execution)
        if stage and stage.ended_at and datetime.now(UTC) - stage.ended_at > RELEASE_TIMEOUT:
            break
        await asyncio.sleep(5 * _BETWEEN_TRIES)
    await store.write(placements.release, placement.attempt)


class RemoteStage(StageKind):
    checks_itself = True

    def __init__(self, attempt: attempts.Attempt, services: StageServices) -> None:
        assert attempt.stage.pool
        assert services.run.snapshot.pooling
        self._attempt = attempt
        self._services = services
        self._pooling = services.run.snapshot.pooling
        self._placement = pools.Placement(
            attempt=attempt.id,
            run_id=attempt.run_id,
            execution=attempt.execution,
            number=attempt.number,
            pool=attempt.stage.pool,
            temporal=self._pooling.temporal,
        )
        self._result_file = _result_file(services.home, self._placement)
        self._sent = self._result_file.with_suffix(".sent")
        self._mirror = Mirror(attempt, services)
        self._machine: str | None = None
        self._claims = 1
        self._has_begun = False
        self._is_unknown = False
        self._git_remote = self._pooling.git_remote
        self._seen: pools.RemoteState | None = None
        self._silence: float | None = None
        self._outcome: attempts.Blocked | attempts.Lost | pools.AttemptResult | None = None

    async def start(self) -> None:
        attempt, services = self._attempt, self._services
        if not os.path.isdir(services.run.cwd):
            raise attempts.CannotStart(f"the run's folder, {services.run.cwd}, no longer exists")
        try:
            self._link = await services.pools.to(self._pooling.temporal)
        except CuelightError as error:
            raise attempts.CannotStart(f"{error.message}. {error.hint}") from None
        await self._release(replace(attempt, number=attempt.number - 1))
        self._placement = await services.store.write(placements.offer, self._placement)
        self._machine = self._placement.machine
        execution = await services.store.read(stages.find, attempt.run_id, attempt.execution)
        self._is_lost = bool(execution and execution.status == "lost")
        await self._find_the_code()

    async def _find_the_code(self) -> None:
        services = self._services
        env = services.environment()
        source = await in_thread(HomeRepository.of, services.run.cwd, env, self._link.name)
        worktree = await services.store.read(worktrees.find, source.top) if source else None
        self._left_out = worktree.left_out if worktree else ()
        if source:
            self._left_out += source.among(remote.secret_files(self._pooling.temporal))
        self._source = None if worktree and worktree.is_copy else source

    async def attach(self, say: Say) -> None:
        def say_heard(standing: attempts.Standing) -> None:
            self._is_lost = False
            say(standing)

        while not (self._outcome or self._result_file.exists()):
            began = time.monotonic()
            try:
                await self._poll_once(say_heard)
                self._silence = None
            except Unreachable as error:
                self._seen = self._silence = None
                if not self._is_lost:
                    is_placed = self._placement.machine
                    how = "its state is unknown" if is_placed else "it has not begun"
                    say(attempts.Parked(f"{how}, since {error}"))
                await asyncio.sleep(_BETWEEN_TRIES)
            except Silent:
                await asyncio.sleep(began + _BETWEEN_TRIES - time.monotonic())
                if standing := self._after_silence(time.monotonic() - began):
                    say(standing)
        if not isinstance(self._outcome, attempts.Blocked | attempts.Lost):
            say(None)  # Clear any earlier wait, or the attempt is collected at every start.

    async def _poll_once(self, say: Say) -> None:
        """Claim a machine if the attempt has none yet, and then poll that machine once."""
        attempt, pool, self._is_unknown = self._attempt, self._placement.pool, False
        if self._machine is None:
            async with at_most(_REPORT_WAIT_AFTER):
                self._machine = await self._link.claim(attempt.id, pool, self._claims)
        if self._machine is None:
            say(attempts.Parked(f"it waits for a worker of the pool `{pool}`"))
            # A claim with the same number keeps its place in the pool's queue.
            self._machine = await self._link.claim(attempt.id, pool, self._claims)
        poll = pools.Poll(
            attempt=attempt.id,
            project=self._source.project if self._source else None,
            is_placed=bool(self._placement.machine),
            has_begun=self._has_begun,
            seen=self._seen,
        )
        poll = await self._mirror.with_cursors(poll)
        match await self._link.ask(attempt.id, self._machine, poll):
            case pools.Full() if poll.is_placed:
                say(attempts.Parked(f"it waits until {self._machine} has room for another stage"))
            case pools.Full():
                self._try_another()
            case pools.UnknownAttempt():
                self._is_unknown = True
                raise Silent
            case pools.SlotReserved() as reserved:
                await self._begin(self._machine, reserved)
                self._seen = pools.RemoteState()
                say(None)
            case pools.Refused(reason):
                raise attempts.CannotStart(f"on {self._machine}, {reason}")
            case pools.Progress() as progress:
                self._outcome = await self._mirror.copy_home(progress) or progress.result
                if not (self._outcome or progress.state.questions):
                    say(self._standing(progress.state))
                self._seen = progress.state

    def _try_another(self) -> None:
        self._machine, self._claims = None, self._claims + 1

    def _standing(self, state: pools.RemoteState) -> attempts.Standing:
        """Translate the worker's state. The worker enforces the stage's time-out itself."""
        reason = f"on {self._machine}, {state.reason}"
        if state.blocked:
            return attempts.Blocked("pool", reason)
        return attempts.Parked(reason) if state.reason else None

    def _after_silence(self, seconds: float) -> attempts.Parked | attempts.Lost | None:
        if self._placement.machine is None:
            self._try_another()
            return None
        self._seen = None
        # The first time-out does not count, since the worker may have restarted meanwhile.
        self._silence = 0 if self._silence is None else self._silence + min(seconds, _MAX_ROUND)
        fault = (
            "has no record of it, perhaps because its Cuelight home is a copy"
            if self._is_unknown
            else ""
        )
        if self._silence < (limit := self._pooling.lost_after):
            why = f"its state is unknown, since {self._machine} {fault or 'does not answer'}"
            return None if self._is_lost else attempts.Parked(why)
        fault = fault or f"has not answered for {durations.format_duration(limit)}"
        gone = f"its machine, {self._machine}, {fault}"
        lost, self._is_lost = attempts.Lost(f"{gone}, so its effects are unknown"), True
        if self._attempt.stage.idempotent:
            self._outcome = lost
        return None if self._outcome else lost

    async def _begin(self, machine: str, reserved: pools.SlotReserved) -> None:
        attempt, services, source = self._attempt, self._services, self._source
        if reserved.version != (ours := version("cuelight")):
            fault = (
                f"{machine} has Cuelight {reserved.version}, and this machine has {ours}; "
                "install the same version on both"
            )
            raise attempts.CannotStart(fault)
        try:
            wanted = (reserved.commits, self._git_remote, self._left_out, self._sent)
            code = await in_thread(source.pack, *wanted) if source else None
        except CuelightError as error:
            raise attempts.CannotStart(f"its code cannot be sent: {error.message}") from None
        if self._placement.machine is None:
            event = Placed(pool=self._placement.pool, machine=machine, **services.about(attempt))
            if not await services.store.write(placements.place, attempt.id, event):
                raise attempts.CannotStart("it is being stopped")
            self._placement = replace(self._placement, machine=machine)
        snapshot, context = remote.to_send(attempt, services.run)
        begin = pools.Begin(attempt=attempt.id, snapshot=snapshot, context=context, code=code)
        match await self._link.ask(attempt.id, machine, begin):
            case pools.Refused(reason, by_remote=True):
                text = f"{machine} could not get the code from `{self._git_remote}`"
                await services.warn(attempt, "remote", f"{text}, so it goes as a bundle: {reason}")
                self._git_remote = None
            case pools.Refused(reason):
                raise attempts.CannotStart(f"on {machine}, {reason}")
            case _:
                self._has_begun = True

    async def collect(self) -> attempts.Outcome:
        """Save the result to disk, and then merge its patch. After a crash, the file is enough."""
        if isinstance(result := self._outcome, attempts.Blocked | attempts.Lost):
            return result
        if result:
            self._result_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            await in_thread(private_files.write_privately, self._result_file, codec.encode(result))
        else:
            result = codec.decode(self._result_file.read_bytes(), pools.AttemptResult)
        try:
            if result.patch:
                if not self._source:
                    raise CuelightError("conflict", "the workspace is no longer a git repository")
                journal = Journal(self._result_file.with_suffix(".landing"))
                await in_thread(self._source.merge_back, result, self._sent, journal)
        except CuelightError as error:
            (file := self._result_file.with_suffix(".patch")).write_bytes(result.patch)
            fault = f"its changes do not apply to the workspace as it now is; they are in {file}"
            output = getattr(result.ending, "output", None)
            return attempts.Misfired(f"{fault}\n{error.message}", output)
        await in_thread(workspace.remove_tree, self._sent)
        return result.ending

    async def cancel(self) -> None:
        await in_thread(workspace.remove_tree, self._sent)
        if machine := await self._release(self._attempt):
            text = f"{machine} cannot be reached; the work there will be ended when it can"
            await self._services.warn(self._attempt, "release", text)

    async def _release(self, attempt: attempts.Attempt) -> str | None:
        """End an attempt that may still be running. Return its machine if that is unreachable."""
        services = self._services
        placement = await services.store.read(placements.find, attempt.id)
        if not (placement and placement.machine) or placement.released:
            return None
        if _result_file(services.home, placement).exists():
            return None
        with suppress(TimeoutError, CuelightError):
            async with asyncio.timeout(_WAIT_FOR_RELEASE):
                await release(placement, services.home, services.store, services.pools)
            return None
        return placement.machine
