"""The tables that join each feature to the supervisor. A new feature adds its lines here."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from cuelight.admin import overview, pages, supervisor, transcripts, web_server, why
from cuelight.budgets import handlers as budgets
from cuelight.budgets import spending
from cuelight.engine import deadlines
from cuelight.engine.handlers import events, questions, runs, starting
from cuelight.engine.rules.remote import is_remote
from cuelight.engine.stages.ask import AskStage
from cuelight.engine.stages.base import StageKind, StageServices, UnrunnableStage
from cuelight.engine.stages.call import CallStage
from cuelight.engine.stages.command import CommandStage
from cuelight.engine.stages.headless import HeadlessStage
from cuelight.engine.stages.hook_commands import StartupStage
from cuelight.engine.stages.map import MapStage
from cuelight.engine.stages.pane import PaneStage
from cuelight.engine.stages.runners import AcpStage, ModelStage
from cuelight.engine.stages.script import ScriptStage
from cuelight.engine.stages.uses import UsesStage
from cuelight.engine.store.questions import withdraw_for_session
from cuelight.forges import cleaning as pull_cleaning
from cuelight.forges import following
from cuelight.forges import listeners as pull_listeners
from cuelight.forges.handlers import issues, pulls
from cuelight.landing import cleaning
from cuelight.landing import listeners as landings
from cuelight.landing import scheduler as landing_queues
from cuelight.landing.handlers import queueing
from cuelight.landing.handlers import showing as showing_landings
from cuelight.landing.stages import CommitHookStage, TurnStage
from cuelight.pools import status as pools
from cuelight.pools.stage import RemoteStage
from cuelight.protocol import changes, definitions
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.questions import Ask
from cuelight.pushes import handlers as pushes
from cuelight.recovery import handlers as recovery
from cuelight.retention import handlers as retention
from cuelight.routines import kept_tokens, pausing
from cuelight.routines.handlers import firings, routines, triggers
from cuelight.routines.issues import IssueWatch
from cuelight.routines.scheduler import RoutineScheduler
from cuelight.services import Caller, Duty, Services
from cuelight.sessions import listeners as notices
from cuelight.sessions.handlers import compactions, keys, messages, sessions
from cuelight.store.transaction import Listeners
from cuelight.tasks import access, admission
from cuelight.tasks.handlers import (
    contests,
    deciding,
    documents,
    reviewing,
    revising,
    showing,
    workflows,
)
from cuelight.tasks.handlers import runs as task_runs
from cuelight.tasks.stages.checkout import CheckoutStage
from cuelight.tasks.stages.evidence import watch_for
from cuelight.tasks.stages.seal import SealStage
from cuelight.tasks.stages.teardown import TeardownStage
from cuelight.tasks.store import comments, listing
from cuelight.tasks.store.contests import on_rival_accepted

_SERVING = (
    *(supervisor, why, overview, pages, web_server, budgets, retention, pushes),
    transcripts,
    *(starting, runs, events, questions, sessions, compactions, messages, keys),
    *(task_runs, showing, deciding, revising, documents, workflows),
    *(reviewing, contests),
    *(queueing, showing_landings, routines, firings, triggers, recovery),
    *(pulls, issues),
)
HANDLERS: dict[type, Callable[[Any, Services, Caller], Awaitable[Any]]] = {
    function.__annotations__["request"]: function
    for module in _SERVING
    for _, function in inspect.getmembers(module, inspect.iscoroutinefunction)
    if list(inspect.signature(function).parameters) == ["request", "services", "caller"]
    and function.__module__ == module.__name__
}
"""The handler of each request. A later module's replaces an earlier one's, which it may call."""

LISTENERS: Listeners = {
    changes.RunCreated: [spending.on_run_created],
    changes.AdmissionAsked: [admission.admit],
    changes.RunMoved: [
        notices.on_run_moved,
        listing.on_run_moved,
        comments.on_run_moved,
        pausing.on_run_moved,
        landings.on_run_moved,
        pull_listeners.on_run_moved,
    ],
    changes.RivalAccepted: [on_rival_accepted],
    changes.TaskRevised: [pull_listeners.on_task_revised],
    changes.TaskGivenUp: [pull_listeners.on_task_given_up],
    changes.OwnerChanged: [notices.on_owner_changed],
    changes.ResultCollected: [notices.on_result_collected],
    changes.UsageRecorded: [spending.on_usage],
    changes.SessionUsageRecorded: [spending.on_session_usage],
    changes.SessionGone: [withdraw_for_session],
}
"""The listeners of each change. They run inside its transaction, in this order."""

FILE_WATCH = watch_for
"""Returns what notes the workspace's tree around an attempt, if anything has to."""
READY_RUNS = admission.ready
"""The query for the queued runs that would be admitted now."""

_STAGE_KINDS: dict[type, Callable[[Attempt, Any, StageServices], StageKind]] = {
    definitions.Command: CommandStage,
    definitions.Script: ScriptStage,
    definitions.Headless: HeadlessStage,
    definitions.Acp: AcpStage,
    definitions.Pane: PaneStage,
    definitions.Model: ModelStage,
    definitions.Call: CallStage,
    definitions.Map: MapStage,
    definitions.Uses: UsesStage,
    Ask: AskStage,
    definitions.Startup: StartupStage,
    definitions.Checkout: CheckoutStage,
    definitions.Seal: SealStage,
    definitions.Teardown: TeardownStage,
    definitions.LandingTurn: TurnStage,
    definitions.CommitHook: CommitHookStage,
    definitions.Unrunnable: UnrunnableStage,
}


def kind_for(attempt: Attempt, services: StageServices) -> StageKind:
    """Return the stage kind that carries out an attempt."""
    if is_remote(attempt.stage, services.run.snapshot):
        return RemoteStage(attempt, services)
    return _STAGE_KINDS[type(attempt.stage.work)](attempt, attempt.stage.work, services)


def duties(services: Services) -> list[Duty]:
    """Return the background work that the scheduler does."""
    others = (deadlines.duty, retention.duty, pools.duty, access.recovery_duty)
    for_landing = (landing_queues.duty, cleaning.duty)
    return [
        contests.duty(services),
        *RoutineScheduler(services).duties(),
        IssueWatch(services).duty(),
        kept_tokens.duty(services),
        *(duty(services) for duty in (*others, *for_landing)),
        *(following.duty(services), pull_cleaning.duty(services)),
    ]
