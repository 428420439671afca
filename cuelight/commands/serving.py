"""The supervisor as a process of its own: signals, limits and where its log goes."""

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

from cuelight.log import log
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.supervisor import Supervisor

_OPEN_FILES = 10_240
_LIFTED = (resource.RLIMIT_AS, resource.RLIMIT_CPU, resource.RLIMIT_DATA, resource.RLIMIT_FSIZE)
_Work = Callable[[], Coroutine[None, None, None]]


class _Daemon(Supervisor):
    _is_replaceable = True


def in_foreground(home: Home, *, stands_by: bool) -> None:
    _log_to(logging.StreamHandler())
    while True:
        try:
            return asyncio.run(_serve(home, Supervisor(home.path, serve=True), None))
        except CuelightError as error:
            if not (stands_by and error.code == "already_running"):
                raise
            log.info("standing by", why=error.message)
        with home.lock.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH)


def as_daemon(home: Home) -> None:
    """Closes stdout and stderr once it listens. If it cannot start, it says why on stdout."""
    os.setsid()
    _log_to(RotatingFileHandler(home.log, maxBytes=2**22, backupCount=2, delay=True))
    try:
        asyncio.run(_serve(home, _Daemon(home.path, serve=True), _let_go_of_caller))
    except CuelightError as error:
        log.error("stopped", code=error.code, why=error.message)
        sys.stdout.buffer.write(codec.encode(error.problem))


def as_worker(home: Home, worker: Supervisor, work: _Work) -> None:
    _log_to(logging.StreamHandler())
    asyncio.run(_serve(home, worker, work))


async def _let_go_of_caller() -> None:
    with open(os.devnull, "wb") as nowhere:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(nowhere.fileno(), stream.fileno())


def _log_to(handler: logging.Handler) -> None:
    logging.basicConfig(handlers=[handler], format="%(message)s")
    logging.getLogger("cuelight").setLevel(logging.INFO)


async def _serve(home: Home, supervisor: Supervisor, work: _Work | None) -> None:
    """`work` begins once the supervisor is up, and its failure stops that."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # Each live command and each client holds descriptors.
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))
    for kind in _LIFTED:  # They were its starter's, and each run brings its own.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (resource.getrlimit(kind)[1],) * 2)
    async with supervisor:
        closing = asyncio.create_task(supervisor.closing())
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, closing.cancel)
        log.info("up", pid=os.getpid(), home=str(home.path))
        working = asyncio.create_task(work() if work else asyncio.sleep(0))
        working.add_done_callback(lambda w: w.cancelled() or (w.exception() and closing.cancel()))
        await asyncio.wait([closing])
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working
    log.info("down")
