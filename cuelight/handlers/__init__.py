"""What each request does, whichever door it came through."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pykka import ActorDeadError

from cuelight.actors.control import Caller
from cuelight.actors.log import log
from cuelight.actors.scheduler import Duty
from cuelight.handlers import (
    admission,
    browsing,
    budgets,
    compactions,
    documents,
    events,
    firings,
    messages,
    origins,
    overview,
    pools,
    questions,
    resuming,
    retention,
    routines,
    runs,
    sessions,
    supervisor,
    triggers,
    web,
    why,
    workflows,
)
from cuelight.handlers.desk import Desk
from cuelight.handlers.timetable import Timetable
from cuelight.protocol import browsing as views
from cuelight.protocol import delegation, requests, scheduling
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.web import CloseWeb, OpenWeb
from cuelight.tasks.handlers import access, creating, deciding, removing, revising, showing

T = TypeVar("T")

HANDLERS: dict[type, Callable[[Any, Desk, Caller], Awaitable[Any]]] = {
    requests.Up: supervisor.up,
    requests.Down: supervisor.down,
    requests.HandOver: supervisor.hand_over,
    requests.Pause: supervisor.pause,
    requests.Inbox: supervisor.inbox_items,
    requests.ClearInbox: supervisor.clear_inbox,
    requests.Explain: why.explain,
    requests.Ps: overview.ps,
    requests.ShowReport: overview.report,
    requests.Actors: supervisor.actors,
    requests.StartRun: admission.start,
    requests.StartChild: admission.start_child,
    requests.ShowRun: runs.show,
    requests.ListRuns: runs.newest,
    requests.CancelRun: runs.cancel,
    requests.RetryRun: runs.retry,
    requests.ReplayRun: resuming.replay,
    requests.ShowSnapshot: runs.snapshot,
    requests.EndLoop: runs.end_loop,
    requests.ListQuestions: questions.pending,
    requests.Answer: questions.answer,
    requests.AskAsAgent: questions.ask,
    requests.ListAnswers: questions.remembered,
    requests.Prefill: questions.prefill,
    requests.Revoke: questions.revoke,
    delegation.NewTask: creating.new,
    delegation.ShowTask: showing.show,
    delegation.ListTasks: showing.newest,
    delegation.ShowPatch: showing.patch,
    delegation.WritePatch: showing.write_patch,
    delegation.EnterWorktree: showing.enter,
    delegation.Decide: deciding.decide,
    delegation.Apply: deciding.apply,
    delegation.Revise: revising.revise,
    delegation.Update: revising.update,
    delegation.Reseal: revising.reseal,
    delegation.Discard: removing.discard,
    delegation.AddComment: documents.comment,
    delegation.PutDocument: documents.put,
    delegation.DocumentHistory: documents.history,
    delegation.CreateWorkflow: workflows.create,
    delegation.SetWorkflowState: workflows.set_state,
    delegation.ShowWorkflow: workflows.show,
    delegation.Sweep: removing.sweep,
    scheduling.AddRoutine: routines.add,
    scheduling.EditRoutine: routines.edit,
    scheduling.PauseRoutine: routines.pause,
    scheduling.RemoveRoutine: routines.remove,
    scheduling.ShowRoutine: routines.show,
    scheduling.ListRoutines: routines.every,
    scheduling.RoutineRevisions: routines.revisions,
    scheduling.RoutineHistory: firings.history,
    scheduling.Fire: firings.fire,
    scheduling.Webhook: firings.webhook,
    scheduling.AddTrigger: triggers.add,
    scheduling.EditTrigger: triggers.edit,
    scheduling.RemoveTrigger: triggers.remove,
    scheduling.RotateSecret: triggers.rotate,
    scheduling.NextTimes: triggers.next_times,
    scheduling.SetBudget: budgets.allow,
    scheduling.ListBudgets: budgets.every,
    scheduling.Retain: retention.retain,
    OpenWeb: web.switch_on,
    CloseWeb: web.switch_off,
    views.ListChoices: browsing.choices,
    views.LatestEvents: browsing.latest_events,
    views.LastEnded: browsing.last_ended,
    views.ShowPrinted: browsing.printed,
    views.ShowCounts: browsing.count,
    requests.BindRun: runs.bind,
    requests.WaitRun: events.wait,
    requests.Logs: events.logs,
    requests.StartSession: sessions.start,
    requests.AdoptSession: sessions.adopt,
    requests.ResumeSession: sessions.resume,
    requests.HoldSession: sessions.hold,
    requests.CaptureSession: sessions.capture,
    requests.ShowSession: sessions.show,
    requests.ListSessions: sessions.every,
    requests.StopSession: sessions.stop,
    requests.Compact: compactions.begin,
    requests.CancelCompaction: compactions.cancel,
    requests.WaitCompaction: compactions.wait,
    requests.Hook: sessions.hook,
    requests.Send: messages.send,
    requests.CancelMessage: messages.cancel,
    requests.ResendMessage: messages.resend,
    requests.WaitMessage: messages.wait,
    requests.ListMessages: messages.of_session,
}


def duties(desk: Desk) -> list[Duty]:
    """What nobody asks for, and the scheduler does."""
    world = desk.world
    return [
        *Timetable(desk).duties(),
        retention.duty(world),
        pools.duty(world),
        access.recovery(world),
    ]


async def dispatch(desk: Desk, request: requests.Request[T], caller: Caller) -> T:
    """Carry out a request. A bug in one handler is logged, and costs only that request."""
    try:
        request = await origins.prepared(request, desk, caller)
        reply: T = await HANDLERS[type(request)](request, desk, caller)
    except (CuelightError, ConnectionError):
        raise
    except ActorDeadError as error:
        raise CuelightError("unavailable", str(error), f"See {desk.world.home.log}.") from error
    except Exception as error:
        if refusal := outage(error):
            raise refusal from error
        log.exception("request failed", request=type(request).__name__)
        cause = f"{type(error).__name__}: {error}"
        raise CuelightError("internal", cause, f"See {desk.world.home.log}.") from error
    return reply
