"""Serves `recover`, which retries the lost agent stages and resumes the lost sessions."""

import asyncio

from msgspec.structs import replace

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Forward, Retry
from cuelight.protocol.recovery import Recovery, RecoveryStep
from cuelight.protocol.requests.recovery import PlanRecovery, Recover
from cuelight.protocol.requests.sessions import ResumeSession
from cuelight.recovery import planning, rules
from cuelight.services import Caller, Services
from cuelight.sessions.handlers import sessions as session_handlers
from cuelight.sessions.store import messages, sessions
from cuelight.store import keys

_PATIENCE = 15.0
"""A machine that has just started is slow, and what is not found now stays lost."""


async def plan(request: PlanRecovery, services: Services, caller: Caller) -> Recovery:
    live = [session.name for session in await services.store.read(sessions.live)]
    await session_handlers.refresh(services, *live, timeout=_PATIENCE)
    return Recovery(dry_run=True, steps=tuple(await planning.plan(services, _PATIENCE)))


async def recover(request: Recover, services: Services, caller: Caller) -> Recovery:
    """Carry out the plan. A step that fails keeps no other from being taken."""
    steps = (await plan(PlanRecovery(), services, caller)).steps
    stages = [await _retry(step, request, services) for step in steps if step.run]
    resuming = (_resume(step, request, services, caller) for step in steps if step.session)
    return Recovery(dry_run=False, steps=(*stages, *await asyncio.gather(*resuming)))


async def _retry(step: RecoveryStep, request: Recover, services: Services) -> RecoveryStep:
    """Retry this execution alone, since a lost command may stand beside it in a parallel group."""
    key = f"{request.key} {step.run} {step.execution}"
    if step.run and step.action != "leave":
        if await services.store.read(keys.recall, "run", key):
            return replace(step, error="it was lost again", next="`cuelight recover`")
        await services.runs.ask(Forward(step.run, Retry(key, step.execution), revive=True))
    return step


async def _resume(
    step: RecoveryStep, request: Recover, services: Services, caller: Caller
) -> RecoveryStep:
    if not (name := step.session) or step.action == "leave":
        return step
    former = await services.store.read(sessions.get, name)
    if step.action == "resume" and former.detail == "lost_at_work":
        once = f"lost {former.generation}"
        await services.store.write(messages.enqueue, name, rules.CARRY_ON, once)
    resumption = ResumeSession(name=name, origin=request.origin, key=f"{request.key} {name}")
    again = f"fix the cause, then run `cuelight session resume {name}`"
    try:
        session = await session_handlers.resume(resumption, services, caller)
    except CuelightError as error:
        is_back = (await services.store.read(sessions.get, name)).state != "exited"
        return step if is_back else replace(step, error=error.message, next=error.hint or again)
    if session.state == "exited":
        return replace(step, error=session.reason, next=again)
    if session.state in ("blocked", "unknown"):
        return replace(step, next=f"`cuelight session attach {name}`: {session.reason}")
    return step
