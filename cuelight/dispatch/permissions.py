"""Refuses the requests that an agent may not make. The person may make any request."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any, NoReturn

from cuelight.engine.identity import identify
from cuelight.engine.rules.questions import check_may_answer
from cuelight.engine.store import questions
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Request
from cuelight.protocol.requests import routines as requests
from cuelight.protocol.requests.landing import Land
from cuelight.protocol.requests.notify import AllowChannels
from cuelight.protocol.requests.pulls import OpenPull
from cuelight.protocol.requests.questions import Answer
from cuelight.protocol.requests.sessions import PressKey
from cuelight.protocol.requests.tasks import Decide, Discard, NewTask
from cuelight.protocol.requests.web import OpenWeb
from cuelight.protocol.routines import StoredRoutine
from cuelight.protocol.stored import Identity
from cuelight.routines.store import routines
from cuelight.services import Caller, Services
from cuelight.sessions.store import sessions
from cuelight.tasks.store import pull_requests, tasks


async def check(request: Request[Any], services: Services, caller: Caller) -> None:
    """Raise `forbidden` if the caller is an agent that may not make this request."""
    rule = _RULES.get(type(request))
    if rule and not (who := await identify(services, caller)).is_person:
        await services.store.read(rule, request, who)


def _no_budget(db: Connection, request: requests.SetBudget, agent: Identity) -> None:
    raise CuelightError("forbidden", "only a person may set a budget")


def _no_change_of_retention(db: Connection, request: requests.Retain, agent: Identity) -> None:
    if request != requests.Retain(prune=request.prune):
        raise CuelightError("forbidden", "only a person may set retention")


def _no_web_token(db: Connection, request: OpenWeb, agent: Identity) -> None:
    hint = "Ask your user to run `cuelight web`."
    raise CuelightError("forbidden", "only a person may have the page's token", hint)


def _no_new_channels(db: Connection, request: AllowChannels, agent: Identity) -> None:
    raise CuelightError("forbidden", "only a person may say where pushes go")


def _only_others_questions(db: Connection, request: Answer, agent: Identity) -> None:
    check_may_answer(questions.get(db, request.id), agent)


def _no_keys(db: Connection, request: PressKey, agent: Identity) -> None:
    hint = f"Tell your user that `{request.name}` waits for them."
    raise CuelightError("forbidden", "a dialog is for a person to answer", hint)


def _only_plain_tasks(db: Connection, request: NewTask, agent: Identity) -> None:
    if request.brief.land:
        _refuse_to_land()
    if request.brief.pr:
        _refuse_to_publish()
    if request.permission_mode or request.allow:
        hint = "Leave out --permission-mode and --allow, and your user is asked when it matters."
        raise CuelightError("forbidden", "what an agent may do is for a person to say", hint)


def _no_own_work(db: Connection, request: Decide | Discard, agent: Identity) -> None:
    """Refuse an agent that worked on the task, and any process that such an agent started."""
    session = sessions.find(db, agent.session) if agent.session else None
    run_id = agent.run or (session.run_id if session else None)
    if tasks.served_by(db, run_id) == tasks.get(db, request.task):
        raise CuelightError("forbidden", "an agent cannot decide on its own work")
    is_accepting = isinstance(request, Decide) and request.decision == "accepted"
    if not is_accepting and pull_requests.is_open(db, tasks.get(db, request.task).identifier):
        raise CuelightError("forbidden", "that would close a pull request, which is for a person")


def _no_routine_that_lands(db: Connection, request: requests.AddRoutine, agent: Identity) -> None:
    if request.recipe.land:
        _refuse_to_land()
    if request.recipe.pr or any(when.kind == "issues" for when in request.triggers):
        _refuse_to_publish()


def _no_pull_request(db: Connection, request: OpenPull, agent: Identity) -> None:
    _refuse_to_publish()


def _refuse_to_publish() -> NoReturn:
    hint = "Ask your user to read the result, and to run `cuelight task pr TASK`."
    raise CuelightError("forbidden", "only a person may ask for a pull request", hint)


def _refuse_to_land() -> NoReturn:
    hint = "Ask your user to read the result, and to run `cuelight task accept TASK --land`."
    raise CuelightError("forbidden", "an agent may land only what a person has accepted", hint)


def _only_checked_landings(db: Connection, request: Land, agent: Identity) -> None:
    """Refuse to accept and land in one. Who has accepted a task is checked as it is queued."""
    if request.accept:
        _refuse_to_land()
    if not request.check:
        raise CuelightError("forbidden", "only a person may land with no check")


def _only_own_routine(db: Connection, request: Any, agent: Identity) -> None:
    if isinstance(request, requests.EditRoutine) and request.changes.get("land"):
        _refuse_to_land()
    if isinstance(request, requests.EditRoutine) and request.changes.get("pr"):
        _refuse_to_publish()
    if isinstance(request, requests.AddTrigger) and request.when.kind == "issues":
        _refuse_to_publish()
    _check_creator(routines.find(db, request.name), agent)


def _only_own_trigger(db: Connection, request: Any, agent: Identity) -> None:
    trigger = routines.find_trigger(db, request.trigger)
    _check_creator(routines.find(db, trigger.routine) if trigger else None, agent)


def _check_creator(routine: StoredRoutine | None, agent: Identity) -> None:
    if routine and routine.creator != agent.name:
        message = "an agent may run or change only the routines that it has made"
        raise CuelightError("forbidden", message)
    if routine and routine.land:  # The person has accepted its work as they last saw it.
        raise CuelightError("forbidden", "a routine whose work lands is for a person to change")
    if routine and (routine.pr or routine.repository):
        raise CuelightError("forbidden", "a routine that publishes is for a person to change")


_RULES: dict[type, Callable[[Connection, Any, Identity], None]] = {
    requests.SetBudget: _no_budget,
    requests.Retain: _no_change_of_retention,
    OpenWeb: _no_web_token,
    AllowChannels: _no_new_channels,
    Answer: _only_others_questions,
    PressKey: _no_keys,
    NewTask: _only_plain_tasks,
    Decide: _no_own_work,
    Discard: _no_own_work,
    OpenPull: _no_pull_request,
    Land: _only_checked_landings,
    requests.AddRoutine: _no_routine_that_lands,
    requests.Fire: _only_own_routine,
    requests.EditRoutine: _only_own_routine,
    requests.PauseRoutine: _only_own_routine,
    requests.RemoveRoutine: _only_own_routine,
    requests.AddTrigger: _only_own_routine,
    requests.EditTrigger: _only_own_trigger,
    requests.RemoveTrigger: _only_own_trigger,
    requests.RotateSecret: _only_own_trigger,
}
"""Each key is written out, so that the linter finds one that would replace another's rule."""
