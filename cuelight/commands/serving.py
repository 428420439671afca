"""Runs the supervisor as a process of its own, with its signals, limits and log."""

import asyncio
import fcntl
import logging
import os
import resource
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from logging.handlers import RotatingFileHandler

from cuelight.drivers.async_tasks import start_task
from cuelight.log import log
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.supervisor import Supervisor
from cuelight.system.memory import give_back_large_blocks

_OPEN_FILES = 10_240
_RAISED_LIMITS = (
    resource.RLIMIT_AS,
    resource.RLIMIT_CPU,
    resource.RLIMIT_DATA,
    resource.RLIMIT_FSIZE,
)
_Work = Callable[[], Coroutine[None, None, None]]


class _Daemon(Supervisor):
    _is_replaceable = True


def in_foreground(home: Home, *, standby: bool) -> None:
    _log_to(logging.StreamHandler())
    while True:
        try:
            return asyncio.run(_serve(Supervisor(home.path, serve=True), _idle))
        except CuelightError as error:
            if not (standby and error.code == "already_running"):
                raise
            log.info("standing by", why=error.message)
        with home.lock.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH)


def as_daemon(home: Home) -> None:
    """Serve in the background. If the supervisor cannot start, write the error to stdout."""
    os.setsid()
    _log_to(RotatingFileHandler(home.log, maxBytes=2**22, backupCount=2, delay=True))
    try:
        asyncio.run(_serve(_Daemon(home.path, serve=True), _detach_and_idle))
    except CuelightError as error:
        log.error("stopped", code=error.code, why=error.message)
        sys.stdout.buffer.write(codec.encode(error.problem))


def as_worker(worker: Supervisor, work: _Work) -> None:
    _log_to(logging.StreamHandler())
    asyncio.run(_serve(worker, work))


async def _idle() -> None:
    await asyncio.Event().wait()


async def _detach_and_idle() -> None:
    """Close stdout and stderr, which tells the client that the supervisor is listening."""
    with open(os.devnull, "wb") as nowhere:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(nowhere.fileno(), stream.fileno())
    await _idle()


def _log_to(handler: logging.Handler) -> None:
    logging.basicConfig(handlers=[handler], format="%(message)s")
    logging.getLogger("cuelight").setLevel(logging.INFO)


async def _serve(supervisor: Supervisor, work: _Work) -> None:
    """Run the supervisor, and `work` once it is up, until a signal, `down` or the end of `work`."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # Each live command and each client holds descriptors.
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))
    for kind in _RAISED_LIMITS:  # These came from whoever started it, and each run brings its own.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (resource.getrlimit(kind)[1],) * 2)
    give_back_large_blocks()
    async with supervisor:
        services = supervisor._services
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, services.closing.set)
        log.info("up", pid=os.getpid(), home=str(services.home.path))
        working = start_task(work())
        working.add_done_callback(lambda _: services.closing.set())
        try:
            await supervisor.closing()
        finally:
            working.cancel()
            with suppress(asyncio.CancelledError):
                await working
    log.info("down")
