"""Requests about budgets."""

import os

from cuelight.agents import TRAITS
from cuelight.agents.projects import project_of
from cuelight.budgets import store as budgets
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.requests.routines import ListBudgets, SetBudget
from cuelight.protocol.routines import Budget
from cuelight.services import Caller, Services


async def set_budget(request: SetBudget, services: Services, caller: Caller) -> list[Budget]:
    store, subject, limits = services.store, request.subject, request.allowance
    is_set = (limits.runs, limits.tokens, limits.usd) != (None, None, None)
    if request.scope == "routine":
        subject = await store.read(budgets.routine_named, subject)
    elif request.scope == "agent" and is_set and request.origin:
        known = (await in_thread(project_of(request.origin).config)).agents
        if subject not in known:
            raise CuelightError("usage", f"unknown agent `{subject}`{suggest(subject, known)}")
    elif request.scope == "project":
        if is_set and not (os.path.isabs(subject) and os.path.isdir(subject)):
            raise CuelightError("usage", f"a project is a folder's full path, not `{subject}`")
        subject = Project(os.path.realpath(subject), "", TRAITS).root
    if is_set:
        await store.write(budgets.save, f"{request.scope} {subject}", limits)
    else:
        await store.write(budgets.remove, f"{request.scope} {subject}", limits.per)
    return await list_budgets(ListBudgets(), services, caller)


async def list_budgets(request: ListBudgets, services: Services, caller: Caller) -> list[Budget]:
    return await services.store.read(budgets.every, services.clock.now())
