"""Requests about budgets."""

import os

from cuelight.actors.control import Caller
from cuelight.agents import TERMS
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.handlers.desk import Desk, project_of
from cuelight.handlers.identity import identify
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.routines import Budget
from cuelight.protocol.scheduling import ListBudgets, SetBudget
from cuelight.store import budgets, routines


async def allow(request: SetBudget, desk: Desk, caller: Caller) -> list[Budget]:
    store, subject = desk.world.store, request.subject
    if not (await identify(desk.world, caller)).is_person:
        raise CuelightError("forbidden", "a budget is for a person to set")
    limits = request.allowance
    is_set = (limits.runs, limits.tokens, limits.usd) != (None, None, None)
    if request.scope == "routine":
        subject = (await store.read(routines.get, subject)).name
    elif request.scope == "agent" and is_set and request.origin:
        known = (await in_thread(project_of(request.origin).config)).agents
        if subject not in known:
            raise CuelightError("usage", f"unknown agent `{subject}`{suggest(subject, known)}")
    elif request.scope == "project":
        if is_set and not (os.path.isabs(subject) and os.path.isdir(subject)):
            raise CuelightError("usage", f"a project is a folder's full path, not `{subject}`")
        subject = Project(os.path.realpath(subject), "", TERMS).root
    await store.write(budgets.save, request.scope, subject, request.allowance)
    return await every(ListBudgets(), desk, caller)


async def every(request: ListBudgets, desk: Desk, caller: Caller) -> list[Budget]:
    return await desk.world.store.read(budgets.every, desk.world.clock.now())
