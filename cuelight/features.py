"""The tables that join each feature to the supervisor. A new feature adds its lines here."""

from collections.abc import Awaitable, Callable, Sequence
from sqlite3 import Connection
from typing import Any, get_type_hints

from cuelight.admin import overview, pages, supervisor, web_server, why
from cuelight.budgets import handlers as budgets
from cuelight.budgets import spending
from cuelight.engine import deadlines
from cuelight.engine.handlers import events, questions, runs, starting
from cuelight.engine.rules.remote import is_remote
from cuelight.engine.stages.acp import AcpStage
from cuelight.engine.stages.ask import AskStage
from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.engine.stages.call import CallStage
from cuelight.engine.stages.command import CommandStage
from cuelight.engine.stages.headless import HeadlessStage
from cuelight.engine.stages.map import MapStage
from cuelight.engine.stages.model import ModelStage
from cuelight.engine.stages.pane import PaneStage
from cuelight.engine.stages.script import ScriptStage
from cuelight.engine.stages.startup import StartupStage
from cuelight.engine.stages.unrunnable import UnrunnableStage
from cuelight.engine.stages.uses import UsesStage
from cuelight.engine.store.questions import withdraw_for_session
from cuelight.pools import status as pools
from cuelight.pools.stage import RemoteStage
from cuelight.protocol import changes, definitions
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.questions import Ask
from cuelight.retention import handlers as retention
from cuelight.routines import pausing
from cuelight.routines.handlers import firings, routines, triggers
from cuelight.routines.scheduler import RoutineScheduler
from cuelight.services import Caller, Duty, Services
from cuelight.sessions import listeners as notices
from cuelight.sessions.handlers import compactions, messages, sessions
from cuelight.store.transaction import Listeners
from cuelight.tasks import access, admission
from cuelight.tasks.handlers import creating, deciding, documents, revising, showing, workflows
from cuelight.tasks.handlers import runs as task_runs
from cuelight.tasks.stages.checkout import CheckoutStage
from cuelight.tasks.stages.evidence import FileWatch
from cuelight.tasks.stages.seal import SealStage
from cuelight.tasks.stages.teardown import TeardownStage
from cuelight.tasks.store import listing

_HANDLERS: Sequence[Callable[[Any, Services, Caller], Awaitable[Any]]] = (
    *(supervisor.up, supervisor.down, supervisor.hand_over, supervisor.pause),
    *(supervisor.inbox_items, supervisor.clear_inbox, supervisor.actors),
    why.explain,
    *(overview.ps, overview.report),
    *(task_runs.start, task_runs.cancel, task_runs.retry),
    starting.start_child,
    *(runs.show, runs.newest, runs.snapshot, runs.end_loop),
    runs.bind,
    runs.replay,
    *(questions.pending, questions.answer, questions.ask, questions.remembered),
    *(questions.prefill, questions.revoke),
    creating.new_task,
    *(showing.show, showing.list_tasks, showing.patch, showing.write_patch),
    showing.enter,
    *(deciding.decide, deciding.apply, deciding.discard, deciding.sweep),
    *(revising.revise, revising.update, revising.reseal),
    *(documents.comment, documents.put, documents.history),
    *(workflows.create, workflows.set_state, workflows.show),
    *(routines.add, routines.edit, routines.pause, routines.remove),
    *(routines.show, routines.list_routines, routines.revisions),
    *(firings.history, firings.fire, firings.webhook),
    *(triggers.add, triggers.edit, triggers.remove, triggers.rotate),
    triggers.next_times,
    *(budgets.set_budget, budgets.list_budgets),
    retention.retain,
    *(web_server.switch_on, web_server.switch_off),
    *(pages.choices, pages.latest_events, pages.last_ended, pages.printed),
    pages.count,
    *(events.wait, events.logs),
    *(sessions.start, sessions.adopt, sessions.resume, sessions.hold),
    *(sessions.capture, sessions.show, sessions.every, sessions.stop),
    sessions.hook,
    *(compactions.begin, compactions.cancel, compactions.wait),
    *(messages.send, messages.cancel, messages.resend, messages.wait),
    messages.of_session,
)
HANDLERS = {get_type_hints(handler)["request"]: handler for handler in _HANDLERS}
"""The handler of each request, by the type of its `request` parameter."""

LISTENERS: Listeners = {
    changes.RunCreated: [spending.on_run_created],
    changes.AdmissionAsked: [admission.admit],
    changes.RunMoved: [notices.on_run_moved, listing.on_run_moved, pausing.on_run_moved],
    changes.OwnerChanged: [notices.on_owner_changed],
    changes.ResultCollected: [notices.on_result_collected],
    changes.UsageRecorded: [spending.on_usage],
    changes.SessionGone: [withdraw_for_session],
}
"""The listeners of each change. They run inside its transaction, in this order."""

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
    definitions.Unrunnable: UnrunnableStage,
}


def kind_for(attempt: Attempt, services: StageServices) -> StageKind:
    """Return the stage kind that carries out an attempt."""
    if is_remote(attempt.stage, services.run.snapshot):
        return RemoteStage(attempt, services)
    return _STAGE_KINDS[type(attempt.stage.work)](attempt, attempt.stage.work, services)


def file_watch(attempt: Attempt, services: StageServices) -> FileWatch:
    """Return what notes the workspace's tree around an attempt."""
    return FileWatch(attempt, services)


def ready_runs(db: Connection) -> list[str]:
    """Return the queued runs that would be admitted now."""
    return admission.ready(db)


def duties(services: Services) -> list[Duty]:
    """Return the background work that the scheduler does."""
    others = (deadlines.duty, retention.duty, pools.duty, access.recovery_duty)
    return [*RoutineScheduler(services).duties(), *(duty(services) for duty in others)]
