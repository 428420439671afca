"""The supervisor: starts the actors on the running event loop, which may be a host program's."""

import asyncio
import fcntl
import os
from collections.abc import AsyncGenerator, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    aclosing,
    closing,
    contextmanager,
    suppress,
)
from functools import partial
from typing import Self, TypeVar, Unpack, cast

import msgspec

from cuelight.actors.address import Address
from cuelight.actors.control import ControlActor, ControlSocket
from cuelight.actors.notifiers import NotifiersActor
from cuelight.actors.root import ChildSpec, RootActor
from cuelight.actors.runs import RunsActor
from cuelight.actors.scheduler import SchedulerActor
from cuelight.actors.sessions import SessionsActor
from cuelight.actors.store import StoreActor
from cuelight.actors.web import WebActor, WebListeners
from cuelight.api.places import Place, Where
from cuelight.api.top import Verbs
from cuelight.api.verbs import Awaiting
from cuelight.dispatch import dispatch, stream
from cuelight.drivers import output_limiter, threads
from cuelight.drivers.async_tasks import start_task
from cuelight.drivers.clock import SystemClock
from cuelight.drivers.temporal.on_demand import PoolClients
from cuelight.drivers.tmux import TmuxServers
from cuelight.drivers.workers import Function, Worker, WorkerRegistry
from cuelight.drivers.workspace import remove_tree
from cuelight.engine.store import environments, runs
from cuelight.pools import placements
from cuelight.protocol import codec, framing
from cuelight.protocol.clock import Clock
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event, PauseChanged
from cuelight.protocol.framing import encode_call
from cuelight.protocol.home import Home
from cuelight.protocol.mail import WakeAll
from cuelight.protocol.requests import Request
from cuelight.protocol.requests.runs import Logs
from cuelight.protocol.requests.web import WebSettings
from cuelight.services import Caller, PauseSwitch, Services
from cuelight.sessions.panes import launch
from cuelight.sessions.store import sessions
from cuelight.store import schema, secrets, settings
from cuelight.store.access import Store
from cuelight.store.connection import READER, Connection, Reader, reporting

T = TypeVar("T")

_THREAD_GRACE = 5.0
"""Seconds for which `__aexit__` waits for a blocking worker, which cannot be cancelled."""


class Supervisor(Verbs[Awaiting]):
    """Runs while its `async with` block does. Leaving it leaves agents and commands running.

    With `serve`, it also listens on the home's socket, so that the CLI and `Client` reach it.
    `cwd` and `env` are the folder and the whole environment of work that names none of its own.
    """

    _is_replaceable = False
    """Whether a client started this supervisor, and so may start another in its place."""
    _is_embedded = True
    _notifiers = NotifiersActor

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        serve: bool = False,
        clock: Clock | None = None,
        **where: Unpack[Where],
    ) -> None:
        self._direct = _DirectLink()
        super().__init__(self._direct, Place().moved(where))
        self._home = self._place.home(home)
        self._serve = serve
        self._clock = clock or SystemClock()
        self._workers = WorkerRegistry()

    async def __aenter__(self) -> Self:
        home = self._home
        home.create()
        async with AsyncExitStack() as stack:
            stack.enter_context(_lock_home(home))
            stack.callback(output_limiter.dismiss)
            stack.push_async_callback(threads.let_finish, _THREAD_GRACE)
            with reporting(home.database):
                await threads.in_thread(schema.prepare, home.database)
            reader = Reader(await Connection.open(home.database, READER))
            stack.push_async_callback(reader.close)
            writer = Address()
            store = Store(writer, reader)
            environments.sweep(home, {run.id for run in await store.read(runs.unfinished)})
            await store.read(secrets.sweep, home)
            await threads.in_thread(remove_tree, home.scratch)
            await threads.in_thread(launch.sweep, home, await store.read(sessions.live))

            pause = PauseSwitch(await store.read(settings.is_paused))
            stack.enter_context(store.feed.listen(pause.hear, [PauseChanged]))
            tmux = TmuxServers(str(home.tmux_socket))
            pools = PoolClients(partial(store.write, placements.machine_name))
            stack.push_async_callback(tmux.close)
            stack.push_async_callback(pools.close)
            address = {name: Address() for name in ("sessions", "notifiers", "runs", "web")}
            services = Services(
                home=home,
                clock=self._clock,
                store=store,
                tmux=tmux,
                pause=pause,
                workers=self._workers,
                pools=pools,
                sessions=address["sessions"],
                notifiers=address["notifiers"],
                runs=address["runs"],
                web=address["web"],
                actor_tree=lambda: self._root.tree(),
                is_replaceable=self._is_replaceable,
            )
            children: list[ChildSpec] = [
                ("store", partial(StoreActor, services), writer),
                ("sessions", partial(SessionsActor, services), address["sessions"]),
                ("notifiers", partial(self._notifiers, services), address["notifiers"]),
                ("runs", partial(RunsActor, services), address["runs"]),
                ("scheduler", partial(SchedulerActor, services), None),
            ]
            if self._serve:
                listener = stack.enter_context(closing(ControlSocket(home)))
                handle = partial(dispatch, services)
                control = partial(ControlActor, listener, handle, services.closing)
                web = partial(WebActor, services, partial(_serve_web, services))
                children += [("control", control, None), ("web", web, address["web"])]
            self._root = RootActor(self._clock, children)
            life = self._root.spawn()
            life.add_done_callback(lambda _: services.closing.set())
            life.add_done_callback(lambda _: self._direct.stop())
            self._direct.start(services)
            stack.push_async_callback(self._direct.let_calls_end)
            self._resources = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        async with self._resources:
            self._services.closing.set()
            self._direct.stop()
            self._direct.services = None
            if self._root.actor_ref.is_alive():
                self._root.stop()
            if failure := await self._root.life:
                raise failure

    @property
    def _services(self) -> Services:
        return self._direct.require_services()

    def register(self, name: str, worker: Function, *, idempotent: bool = False) -> None:
        """Let stages `use` a function, plain or async, from a context to an output.

        The function replaces any other of that name. If it is `idempotent`, a call that the
        supervisor's end cut off is made again without asking.
        """
        if not callable(worker):
            raise CuelightError("usage", f"the worker `{name}` is not a function: {worker!r}")
        self._workers.register(name, Worker(worker, idempotent))
        if services := self._direct.services:
            services.loaded.clear()
            self._direct.loop.call_soon_threadsafe(services.runs.tell, WakeAll())

    async def closing(self) -> None:
        """Return once `cuelight down` has asked the supervisor to stop, or it cannot go on."""
        await self._services.closing.wait()


class _DirectLink:
    """Takes a host's requests to dispatch by way of the wire format, so it is like any client."""

    loop: asyncio.AbstractEventLoop

    def __init__(self) -> None:
        self.services: Services | None = None
        self.stopped = asyncio.Event()
        self._under_way: set[asyncio.Timeout] = set()
        self._shielded: set[asyncio.Task[bytes | CuelightError]] = set()

    def start(self, services: Services) -> None:
        self.loop = asyncio.get_running_loop()
        self.services, self.stopped = services, asyncio.Event()

    def require_services(self) -> Services:
        if self.services is None:
            raise CuelightError("unavailable", "the supervisor is not running; use `async with`")
        if asyncio.get_running_loop() is not self.loop:
            hint = "From another thread, use `asyncio.run_coroutine_threadsafe`, or a `Client`."
            raise CuelightError("usage", "the supervisor runs on another event loop", hint)
        return self.services

    def stop(self) -> None:
        """Make every call and stream that is under way raise `shutting_down`."""
        self.stopped.set()
        while self._under_way:
            self._under_way.pop().reschedule(0)

    async def let_calls_end(self) -> None:
        """After `stop`, wait for the calls whose callers have gone."""
        await asyncio.gather(*self._shielded)

    async def call(self, request: Request[T]) -> T:
        """Carry a request out. As over the socket, a caller's cancel stops only a wait."""
        services = self.require_services()
        decoded, _ = framing.decode_call(encode_call(request))
        caller = Caller(binds_key=bool(getattr(request, "key", None)), frees_key=True)
        if request.waits:
            reply = await self._answer(services, decoded, caller)
        else:
            task = start_task(self._answer(services, decoded, caller))
            self._shielded.add(task)
            task.add_done_callback(self._shielded.discard)
            reply = await asyncio.shield(task)
        if isinstance(reply, CuelightError):
            raise reply
        return cast("T", msgspec.json.decode(reply, type=request.reply_type()))

    async def _answer(
        self, services: Services, request: Request[object], caller: Caller
    ) -> bytes | CuelightError:
        """Return the reply or the refusal, which asyncio would log if nobody was left to catch."""
        if not self.stopped.is_set():
            with caller.while_connected, suppress(TimeoutError):
                async with asyncio.timeout(None) as scope:
                    self._under_way.add(scope)
                    try:
                        return codec.encode(await dispatch(services, request, caller))
                    except CuelightError as error:
                        return error
                    finally:
                        self._under_way.discard(scope)
        return CuelightError("shutting_down", "the supervisor was stopped")

    async def events(self, request: Logs) -> AsyncGenerator[Event, None]:
        checked = cast("Logs", framing.decode_call(encode_call(request))[0])
        async with aclosing(stream(self.require_services(), checked, self.stopped)) as batches:
            async for batch in batches:
                for event in batch:
                    yield msgspec.json.decode(codec.encode(event), type=Event)


def _serve_web(
    services: Services, settings: WebSettings, listeners: WebListeners
) -> AbstractAsyncContextManager[None]:
    from cuelight.web.server import serving  # Slow to import, and usually off.

    return serving(services, settings, listeners)


@contextmanager
def _lock_home(home: Home) -> Iterator[None]:
    """Hold the home's lock. The kernel drops it with the process, so it is never stale."""
    with home.lock.open("a+") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.seek(0)
            message = f"a supervisor (pid {file.read() or 'unknown'}) is running in {home.path}"
            raise CuelightError("already_running", message, "`cuelight down` stops it.") from None
        file.truncate(0)
        file.write(str(os.getpid()))
        file.flush()
        yield
