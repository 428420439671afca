"""Where each request lies in the HTTP API, and which of its fields a caller gives in what way."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_origin

import msgspec
from msgspec import NODEFAULT, Meta, Struct

from cuelight.protocol.requests import Count, Request
from cuelight.protocol.requests.pages import (
    LastEnded,
    LatestEvents,
    ListChoices,
    ShowCounts,
    ShowPrinted,
)
from cuelight.protocol.requests.questions import Answer, ListAnswers, ListQuestions, Prefill, Revoke
from cuelight.protocol.requests.routines import (
    AddRoutine,
    AddTrigger,
    EditRoutine,
    EditTrigger,
    Fire,
    ListBudgets,
    ListRoutines,
    NextTimes,
    PauseRoutine,
    RemoveRoutine,
    RemoveTrigger,
    Retain,
    RotateSecret,
    RoutineHistory,
    RoutineRevisions,
    SetBudget,
    ShowRoutine,
)
from cuelight.protocol.requests.runs import (
    BindRun,
    CancelRun,
    EndLoop,
    ListRuns,
    ReplayRun,
    RetryRun,
    ShowRun,
    ShowSnapshot,
    StartRun,
)
from cuelight.protocol.requests.sessions import (
    CancelCompaction,
    CancelMessage,
    CaptureSession,
    Compact,
    HoldSession,
    ListMessages,
    ListSessions,
    ResendMessage,
    ResumeSession,
    Send,
    ShowSession,
    StartSession,
    StopSession,
)
from cuelight.protocol.requests.supervisor import (
    Actors,
    ClearInbox,
    Explain,
    Inbox,
    Pause,
    Ps,
    ShowReport,
    Up,
)
from cuelight.protocol.requests.tasks import (
    AddComment,
    Apply,
    CreateWorkflow,
    Decide,
    Discard,
    DocumentHistory,
    EnterWorktree,
    ListTasks,
    NewTask,
    PutDocument,
    Reseal,
    Revise,
    SetWorkflowState,
    ShowPatch,
    ShowTask,
    ShowWorkflow,
    Sweep,
    Update,
)

PREFIX = "/api/v1"

_NOT_THE_CALLERS = ("origin", "attended", "credential", "script", "herdr")
_PROJECT = Annotated[str, Meta(description="A folder. By default, where `cuelight web` was run")]
_KEY = Annotated[str, Meta(description="The same key does nothing twice. Or use Idempotency-Key")]


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    """Each name in braces is a field of the request."""
    request: type[Request[Any]]
    summary: str
    status: int = 200

    @cached_property
    def in_path(self) -> list[str]:
        return re.findall(r"\{(\w+)\}", self.path)

    @property
    def has_body(self) -> bool:
        return self.method not in ("GET", "DELETE")

    @cached_property
    def is_cut_here(self) -> bool:
        """Whether it gets a list whose request has no say in its length."""
        is_list = self.method == "GET" and get_origin(self.request.reply_type()) is list
        return is_list and not (self.has("limit") or self.has("count"))

    def has(self, field: str) -> bool:
        return field in self.request.__struct_fields__

    def field_type(self, name: str) -> Any:
        return next(f.type for f in msgspec.structs.fields(self.request) if f.name == name)

    @cached_property
    def arguments(self) -> type[Struct]:
        """What a caller gives in the body, or else in the query."""
        fields: list[Any] = [
            (f.name, f.type, f.default if f.default_factory is NODEFAULT else f.default_factory())
            for f in msgspec.structs.fields(self.request)
            if f.name not in (*self.in_path, *_NOT_THE_CALLERS, "key")
        ]
        fields += [("project", _PROJECT | None, None)] * self.has("origin")
        fields += [("key", _KEY | None, None)] * self.has("key")
        if self.is_cut_here:
            fields += [("limit", Count | None, None), ("offset", Count, 0)]
        name = f"{self.request.__name__}Arguments"
        return msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)


_TABLE: list[tuple[Any, ...]] = [
    ("GET /status", Up, "The supervisor"),
    ("PUT /pause", Pause, "Stop or restart all typing and all new work"),
    ("GET /overview", Ps, "What needs someone, and what is going on"),
    ("GET /report", ShowReport, "What has finished, what waits, and what it cost"),
    ("GET /actors", Actors, "The tree of actors"),
    ("GET /counts", ShowCounts, "How much there is of everything"),
    ("GET /choices", ListChoices, "Projects, and one's agents and pipelines"),
    ("GET /inbox", Inbox, "What no agent can be told"),
    ("DELETE /inbox", ClearInbox, "Put away what is in the inbox"),
    ("GET /why/{id}", Explain, "What a run or a message waits for"),
    ("GET /events/latest", LatestEvents, "Events, newest first"),
    ("GET /runs", ListRuns, "Runs, newest first"),
    ("GET /ended", LastEnded, "The ten runs that ended last"),
    ("POST /runs", StartRun, "Start a pipeline", 201),
    ("GET /runs/{run}", ShowRun, "A run"),
    ("GET /runs/{run}/snapshot", ShowSnapshot, "What it began with"),
    ("GET /runs/{run}/stages/{number}/printed", ShowPrinted, "What a stage wrote"),
    ("POST /runs/{run}/cancel", CancelRun, "Cancel it"),
    ("POST /runs/{run}/retry", RetryRun, "Try it again"),
    ("POST /runs/{run}/replay", ReplayRun, "Run what it began with again", 201),
    ("POST /runs/{run}/end-loop", EndLoop, "Make this iteration the last"),
    ("PUT /runs/{run}/owner", BindRun, "Give it another owner"),
    ("GET /questions", ListQuestions, "Those that wait for an answer"),
    ("POST /questions/{id}/answer", Answer, "Answer one"),
    ("GET /answers", ListAnswers, "A project's remembered answers"),
    ("POST /answers", Prefill, "Answer ahead of time", 201),
    ("DELETE /answers/{which}", Revoke, "Forget an answer"),
    ("GET /sessions", ListSessions, "Sessions, by name"),
    ("POST /sessions", StartSession, "Start an agent in a pane", 201),
    ("GET /sessions/{name}", ShowSession, "A session"),
    ("DELETE /sessions/{name}", StopSession, "Stop it"),
    ("GET /sessions/{name}/screen", CaptureSession, "Its screen"),
    ("PUT /sessions/{name}/hold", HoldSession, "Hold or release it"),
    ("POST /sessions/{name}/resume", ResumeSession, "Bring it back"),
    ("POST /sessions/{name}/compaction", Compact, "Compact it"),
    ("DELETE /sessions/{name}/compaction", CancelCompaction, "Give that up"),
    ("GET /sessions/{session}/messages", ListMessages, "Its outbox"),
    ("POST /sessions/{session}/messages", Send, "Queue a message", 201),
    ("POST /messages/{id}/cancel", CancelMessage, "Withdraw a message"),
    ("POST /messages/{id}/resend", ResendMessage, "Send an uncertain one again"),
    ("GET /tasks", ListTasks, "Tasks, newest first"),
    ("POST /tasks", NewTask, "Make a task", 201),
    ("GET /tasks/{task}", ShowTask, "A task"),
    ("GET /tasks/{task}/patch", ShowPatch, "Its result's patch"),
    ("POST /tasks/{task}/decision", Decide, "Accept or reject its result"),
    ("POST /tasks/{task}/revise", Revise, "Send it back"),
    ("POST /tasks/{task}/apply", Apply, "Merge its accepted result into the files"),
    ("POST /tasks/{task}/update", Update, "Merge what its branch has gained"),
    ("POST /tasks/{task}/reseal", Reseal, "Seal its worktree's files again"),
    ("POST /tasks/{task}/discard", Discard, "Give it up, and remove its worktree"),
    ("POST /tasks/{task}/shell", EnterWorktree, "Where and how to run commands in it"),
    ("POST /tasks/{task}/comments", AddComment, "Leave a comment", 201),
    ("GET /tasks/{task}/documents/{name}", DocumentHistory, "A document's revisions"),
    ("PUT /tasks/{task}/documents/{name}", PutDocument, "Save its next revision"),
    ("POST /workflows", CreateWorkflow, "Begin a workflow", 201),
    ("GET /workflows/{run}", ShowWorkflow, "A workflow"),
    ("PUT /workflows/{run}/state", SetWorkflowState, "Change its state"),
    ("POST /gc", Sweep, "Remove the worktrees that are no longer needed"),
    ("GET /routines", ListRoutines, "Routines, by name"),
    ("POST /routines", AddRoutine, "Add a routine", 201),
    ("GET /routines/{name}", ShowRoutine, "A routine"),
    ("PATCH /routines/{name}", EditRoutine, "Make its next revision"),
    ("DELETE /routines/{name}", RemoveRoutine, "Remove it"),
    ("PUT /routines/{name}/pause", PauseRoutine, "Pause or resume it"),
    ("GET /routines/{name}/revisions", RoutineRevisions, "Its revisions"),
    ("GET /routines/{name}/firings", RoutineHistory, "Its history, newest first"),
    ("POST /routines/{name}/firings", Fire, "Fire it now", 202),
    ("POST /routines/{name}/triggers", AddTrigger, "Give it a trigger", 201),
    ("PATCH /triggers/{trigger}", EditTrigger, "Change, pause or enable a trigger"),
    ("DELETE /triggers/{trigger}", RemoveTrigger, "Remove it"),
    ("POST /triggers/{trigger}/secret", RotateSecret, "Give a webhook a new secret"),
    ("GET /cron", NextTimes, "When an expression next falls due"),
    ("GET /budgets", ListBudgets, "Budgets, with what has been used"),
    ("PUT /budgets", SetBudget, "Set or remove one"),
    ("PATCH /retention", Retain, "Set for how long history is kept"),
]
ENDPOINTS = [Endpoint(*[*where.split(), *rest]) for where, *rest in _TABLE]
