"""Requests about budgets."""

from cuelight.actors.control import Caller
from cuelight.agents import TERMS
from cuelight.formats.project import Project
from cuelight.handlers.desk import Desk
from cuelight.handlers.identity import identify
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.routines import Budget
from cuelight.protocol.scheduling import ListBudgets, SetBudget
from cuelight.store import budgets, routines


async def allow(request: SetBudget, desk: Desk, caller: Caller) -> list[Budget]:
    store, subject = desk.world.store, request.subject
    if not (await identify(desk.world, caller)).is_person:
        raise CuelightError("forbidden", "a budget is for a person to set")
    if request.scope == "routine":
        subject = (await store.read(routines.get, subject)).name
    elif request.scope == "project":
        subject = Project(subject, "", TERMS).root
    await store.write(budgets.save, request.scope, subject, request.allowance)
    return await every(ListBudgets(), desk, caller)


async def every(request: ListBudgets, desk: Desk, caller: Caller) -> list[Budget]:
    return await desk.world.store.read(budgets.every, desk.world.clock.now())
