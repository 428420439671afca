"""Prepares the origin of a request that starts work, whichever door it came through."""

from typing import Any, TypeVar

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.handlers.desk import Desk
from cuelight.handlers.identity import as_starter, identify
from cuelight.protocol import delegation, requests, scheduling
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.process_limits import ProcessLimits

R = TypeVar("R", bound=requests.Request[Any])

_STARTING = (
    *(requests.StartRun, requests.RetryRun, requests.ReplayRun),
    *(requests.StartSession, requests.ResumeSession),
    *(delegation.NewTask, delegation.Revise, delegation.Update, delegation.Reseal),
    *(delegation.CreateWorkflow, scheduling.AddRoutine, scheduling.EditRoutine),
)


async def prepared(request: R, desk: Desk, caller: Caller) -> R:
    """Mark the work of an agent as that agent's. Give way to a person whose limits are wider."""
    if not (isinstance(request, _STARTING) and (caller.pid or caller.agent)):
        return request
    origin = request.origin
    if not (who := await identify(desk.world, caller)).is_person:
        environ = b"\0".join([origin.environ, as_starter(who, desk.world.home)])
        return replace(request, origin=replace(origin, environ=environ))
    limits = ProcessLimits.of(requests.parse_environ(origin.environ))
    may_give_way = desk.is_replaceable and not desk.world.workers.is_busy()
    if may_give_way and limits and limits.are_beyond_reach():
        message = "the supervisor was started with a lower priority or tighter limits than yours"
        raise CuelightError("too_limited", message, "Run `cuelight down`, and try again.")
    return request
