"""The supervisor: puts the actors together on the running loop, ours or a host's."""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, closing, contextmanager
from functools import partial
from typing import Any, Self, TypeVar

import msgspec

from cuelight.actors.control import Caller, Closing, ControlActor, Listener
from cuelight.actors.notifiers import NotifiersActor
from cuelight.actors.root import Declared, RootActor
from cuelight.actors.roster import WakeAll
from cuelight.actors.runs import RunsActor
from cuelight.actors.runtime import Address
from cuelight.actors.scheduler import SchedulerActor
from cuelight.actors.sessions import SessionsActor
from cuelight.actors.store import StoreActor, Write
from cuelight.actors.web import Listeners, WebActor
from cuelight.actors.world import Pause, World
from cuelight.drivers import threads, warden
from cuelight.drivers.clock import SystemClock
from cuelight.drivers.temporal import Links
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux import Servers
from cuelight.drivers.workers import Function, Registry, Worker
from cuelight.drivers.workspace import remove_tree
from cuelight.handlers import dispatch, duties
from cuelight.handlers.desk import Desk
from cuelight.panes import launch
from cuelight.protocol import codec, framing, requests
from cuelight.protocol.clock import Clock
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.home import Home
from cuelight.protocol.questions import Question
from cuelight.protocol.records import Run
from cuelight.protocol.requests import CancelRun, Logs, Request, WaitRun, start_run
from cuelight.protocol.web import WebSettings
from cuelight.store import environments, placements, runs, schema, sessions, settings
from cuelight.store.access import Store
from cuelight.store.connection import READER, Connection, reporting

T = TypeVar("T")

_FOR_THREADS = 5.0
"""How long leaving waits for a worker that blocks, and so cannot be cancelled."""


class Supervisor:
    """Runs while its `async with` block does. Leaving it leaves agents and commands running.

    With `serve`, it also listens on the home's socket, so that the CLI and `Client` reach it.
    """

    _is_replaceable = False
    """Whether a client started it, and so may start another in its place."""

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        serve: bool = False,
        clock: Clock | None = None,
    ) -> None:
        self._home = Home(home)
        self._serve = serve
        self._clock = clock or SystemClock()
        self._workers = Registry()
        self._open: Desk | None = None

    async def __aenter__(self) -> Self:
        home = self._home
        home.create()
        async with AsyncExitStack() as stack:
            stack.enter_context(_sole_use(home))
            stack.callback(warden.dismiss)
            stack.push_async_callback(threads.let_finish, _FOR_THREADS)
            with reporting(home.database):
                await in_thread(schema.prepare, home.database)
            reader = await Connection.open(home.database, READER)
            stack.push_async_callback(reader.close)
            writer = Address()
            store = Store(lambda change: writer.ask(Write(change)), reader)
            environments.sweep(home, {run.id for run in await store.read(runs.unfinished)})
            await in_thread(remove_tree, home.scratch)
            await in_thread(launch.sweep, home, await store.read(sessions.live))

            pause = Pause(await store.read(settings.is_paused))
            stack.enter_context(store.feed.listen(pause.hear))
            tmux = Servers(str(home.tmux_socket))
            pools = Links(partial(store.write, placements.own_name))
            stack.push_async_callback(tmux.close)
            stack.push_async_callback(pools.close)
            world = World(home, self._clock, store, tmux, pause, self._workers, pools)
            desk = Desk(world, lambda: self._root.tree(), Closing(), self._is_replaceable)
            children = [
                Declared("store", partial(StoreActor, world), writer),
                Declared("sessions", partial(SessionsActor, world), world.sessions),
                Declared("notifiers", partial(NotifiersActor, world), world.notifiers),
                Declared("runs", partial(RunsActor, world), world.runs),
                Declared("scheduler", partial(SchedulerActor, world, partial(duties, desk))),
            ]
            if self._serve:
                listener = stack.enter_context(closing(Listener(home)))
                control = partial(ControlActor, listener, partial(dispatch, desk), desk.closing)
                web = partial(WebActor, world, partial(_web_door, desk))
                children += [Declared("control", control), Declared("web", web, world.web)]
            self._root = RootActor(self._clock, children)
            self._root.spawn().add_done_callback(lambda _: desk.closing.set())
            self._resources, self._open = stack.pop_all(), desk
        return self

    async def __aexit__(self, *_: object) -> None:
        async with self._resources:
            self._desk.closing.set()
            self._open = None
            if self._root.actor_ref.is_alive():
                self._root.stop()
            if failure := await self._root.life:
                raise failure

    @property
    def _desk(self) -> Desk:
        if self._open is None:
            raise CuelightError("unavailable", "the supervisor is not running; use `async with`")
        return self._open

    def register(self, name: str, worker: Function, *, idempotent: bool = False) -> None:
        """Let stages `use` a function, plain or async, from a context to an output.

        It replaces any other of that name. One that is `idempotent` is called again, unasked, if
        the supervisor stopped during a call.
        """
        if not callable(worker):
            raise CuelightError("usage", f"the worker `{name}` is not a function: {worker!r}")
        self._workers.register(name, Worker(worker, idempotent))
        if self._open:
            self._open.world.runs.tell(WakeAll())

    async def questions(self, run: str | None = None) -> list[Question]:
        """Those that wait for an answer: all, or one run's."""
        return await self._call(requests.ListQuestions(run))

    async def answer(self, question: str, value: Any) -> Question:
        return await self._call(requests.Answer(id=question, value=value, key=requests.fresh_key()))

    async def closing(self) -> None:
        """Return once `cuelight down` has asked the supervisor to stop, or it cannot go on."""
        await self._desk.closing.wait()

    async def start_run(
        self,
        pipeline: str | os.PathLike[str] | Mapping[str, Any],
        *,
        input: Any = None,
        key: str | None = None,
        meta: Any = None,
        owner: str | None = None,
        conversation: str | None = None,
        grant: Sequence[str] | None = None,
        provider: str | None = None,
        anonymize: bool = False,
    ) -> "RunHandle":
        """Start a pipeline (a path, a name or a mapping) in this folder and environment."""
        run = await self._call(
            start_run(
                pipeline,
                input=input,
                key=key,
                meta=meta,
                owner=owner,
                conversation=conversation,
                grant=grant,
                provider=provider,
                anonymize=anonymize,
            )
        )
        return self.run(run.id)

    def run(self, run_id: str) -> "RunHandle":
        """A handle on a run that was started earlier, perhaps by another process."""
        return RunHandle(self, run_id)

    async def _call(self, request: Request[T], caller: Caller | None = None) -> T:
        caller = caller or Caller()
        # By way of the wire format, both ways, so that a host's values are like anyone's.
        checked, _ = framing.decode_call(framing.encode_call(request))
        with caller.presence:
            reply = codec.encode(await dispatch(self._desk, checked, caller))
        plain: T = msgspec.json.decode(reply, type=request.reply_type())
        return plain


class RunHandle:
    def __init__(self, supervisor: Supervisor, run_id: str) -> None:
        self._supervisor = supervisor
        self._call = supervisor._call
        self.id = run_id

    async def result(self, timeout: float | None = None) -> Run:
        """The run's record, once it has ended or is blocked, or as it stands after `timeout`."""
        return await self._call(WaitRun(self.id, until=requests.deadline(timeout), quiet=True))

    async def replay(self) -> "RunHandle":
        """A new run with the definitions, input and capabilities that this one began with."""
        return self._supervisor.run((await self._call(requests.replay(self.id))).id)

    async def end_loop(self, stage: str | None = None) -> Run:
        return await self._call(requests.EndLoop(self.id, stage))

    async def cancel(self) -> Run:
        return await self._call(CancelRun(self.id))

    async def events(self, after: int = 0) -> AsyncIterator[Event]:
        """The run's events after the cursor `after`, until it ends."""
        batches: asyncio.Queue[Sequence[Event]] = asyncio.Queue(1)
        stream = asyncio.create_task(self._call(Logs(self.id, after, True), Caller(batches.put)))
        try:
            while not (stream.done() and batches.empty()):
                batch = asyncio.create_task(batches.get())
                try:
                    await asyncio.wait([stream, batch], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    taken = not batch.cancel()
                for event in batch.result() if taken else ():
                    yield msgspec.json.decode(codec.encode(event), type=Event)
            stream.result()
        finally:
            stream.cancel()


def _web_door(
    desk: Desk, settings: WebSettings, listeners: Listeners
) -> AbstractAsyncContextManager[None]:
    from cuelight.web.server import serving  # Off, it costs no import.

    return serving(desk, settings, listeners)


@contextmanager
def _sole_use(home: Home) -> Iterator[None]:
    """The kernel drops this lock with the process, so no crash can leave it stale."""
    with home.lock.open("a+") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.seek(0)
            message = f"a supervisor (pid {file.read() or 'unknown'}) already has {home.path}"
            raise CuelightError("already_running", message, "`cuelight down` stops it.") from None
        file.truncate(0)
        file.write(str(os.getpid()))
        file.flush()
        yield
