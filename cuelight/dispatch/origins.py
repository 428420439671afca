"""Prepares the origin (the folder and the environment) of a request that starts work."""

from typing import Any, TypeVar

from msgspec.structs import replace

from cuelight.engine.identity import as_starter, identify
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.process_limits import ProcessLimits
from cuelight.protocol.requests import Request, parse_environ
from cuelight.protocol.requests.landing import Land
from cuelight.protocol.requests.pulls import OpenPull
from cuelight.protocol.requests.recovery import Recover
from cuelight.protocol.requests.routines import AddRoutine, EditRoutine
from cuelight.protocol.requests.runs import ReplayRun, RetryRun, StartRun
from cuelight.protocol.requests.sessions import ResumeSession, StartSession
from cuelight.protocol.requests.tasks import CreateWorkflow, NewTask, Reseal, Revise, Update
from cuelight.services import Caller, Services

R = TypeVar("R", bound=Request[Any])

_STARTING = (
    *(StartRun, RetryRun, ReplayRun),
    *(StartSession, ResumeSession, Recover),
    *(NewTask, Revise, Update, Reseal, Land, OpenPull),
    *(CreateWorkflow, AddRoutine, EditRoutine),
)


async def prepare(request: R, services: Services, caller: Caller) -> R:
    """Return the request, with a variable in its environment that names an agent as the starter.

    Raise `too_limited` if a person's process limits are wider than this supervisor can give, so
    that the client starts another.
    """
    if not isinstance(request, _STARTING):
        return request
    origin = request.origin
    if not (caller.pid or caller.agent):
        services.remember_environment(origin.environ)
        return request
    if not (who := await identify(services, caller)).is_person:
        environ = b"\0".join([origin.environ, as_starter(who, services.home)])
        return replace(request, origin=replace(origin, environ=environ))
    services.remember_environment(origin.environ)
    limits = ProcessLimits.of(parse_environ(origin.environ))
    may_be_replaced = services.is_replaceable and not services.workers.is_busy()
    if may_be_replaced and limits and limits.exceed_our_own():
        message = "the supervisor was started with a lower priority or tighter limits than yours"
        raise CuelightError("too_limited", message, "Run `cuelight down`, and try again.")
    return request
