"""Where each request lies in the HTTP API, and which of its fields a caller gives in what way."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_origin

import msgspec
from msgspec import NODEFAULT, Meta, Struct

from cuelight.protocol import browsing, delegation, requests, scheduling

PREFIX = "/api/v1"

_NOT_THE_CALLERS = ("origin", "attended", "credential", "script", "herdr")
_PROJECT = Annotated[str, Meta(description="A folder. By default, where `cuelight web` was run")]
_KEY = Annotated[str, Meta(description="The same key does nothing twice. Or use Idempotency-Key")]


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    """Each name in braces is a field of the request."""
    request: type[requests.Request[Any]]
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
            fields += [("limit", requests.Count | None, None), ("offset", requests.Count, 0)]
        name = f"{self.request.__name__}Arguments"
        return msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)


_TABLE: list[tuple[Any, ...]] = [
    ("GET /status", requests.Up, "The supervisor"),
    ("PUT /pause", requests.Pause, "Stop or restart all typing and all new work"),
    ("GET /overview", requests.Ps, "What needs someone, and what is going on"),
    ("GET /report", requests.ShowReport, "What has finished, what waits, and what it cost"),
    ("GET /actors", requests.Actors, "The tree of actors"),
    ("GET /counts", browsing.ShowCounts, "How much there is of everything"),
    ("GET /choices", browsing.ListChoices, "Projects, and one's agents and pipelines"),
    ("GET /inbox", requests.Inbox, "What no agent can be told"),
    ("DELETE /inbox", requests.ClearInbox, "Put away what is in the inbox"),
    ("GET /why/{id}", requests.Explain, "What a run or a message waits for"),
    ("GET /events/latest", browsing.LatestEvents, "Events, newest first"),
    ("GET /runs", requests.ListRuns, "Runs, newest first"),
    ("GET /ended", browsing.LastEnded, "The ten runs that ended last"),
    ("POST /runs", requests.StartRun, "Start a pipeline", 201),
    ("GET /runs/{run}", requests.ShowRun, "A run"),
    ("GET /runs/{run}/snapshot", requests.ShowSnapshot, "What it began with"),
    ("GET /runs/{run}/stages/{number}/printed", browsing.ShowPrinted, "What a stage wrote"),
    ("POST /runs/{run}/cancel", requests.CancelRun, "Cancel it"),
    ("POST /runs/{run}/retry", requests.RetryRun, "Try it again"),
    ("POST /runs/{run}/replay", requests.ReplayRun, "Run what it began with again", 201),
    ("POST /runs/{run}/end-loop", requests.EndLoop, "Make this iteration the last"),
    ("PUT /runs/{run}/owner", requests.BindRun, "Give it another owner"),
    ("GET /questions", requests.ListQuestions, "Those that wait for an answer"),
    ("POST /questions/{id}/answer", requests.Answer, "Answer one"),
    ("GET /answers", requests.ListAnswers, "A project's remembered answers"),
    ("POST /answers", requests.Prefill, "Answer ahead of time", 201),
    ("DELETE /answers/{which}", requests.Revoke, "Forget an answer"),
    ("GET /sessions", requests.ListSessions, "Sessions, by name"),
    ("POST /sessions", requests.StartSession, "Start an agent in a pane", 201),
    ("GET /sessions/{name}", requests.ShowSession, "A session"),
    ("DELETE /sessions/{name}", requests.StopSession, "Stop it"),
    ("GET /sessions/{name}/screen", requests.CaptureSession, "Its screen"),
    ("PUT /sessions/{name}/hold", requests.HoldSession, "Hold or release it"),
    ("POST /sessions/{name}/resume", requests.ResumeSession, "Bring it back"),
    ("POST /sessions/{name}/compaction", requests.Compact, "Compact it"),
    ("DELETE /sessions/{name}/compaction", requests.CancelCompaction, "Give that up"),
    ("GET /sessions/{session}/messages", requests.ListMessages, "Its outbox"),
    ("POST /sessions/{session}/messages", requests.Send, "Queue a message", 201),
    ("POST /messages/{id}/cancel", requests.CancelMessage, "Withdraw a message"),
    ("POST /messages/{id}/resend", requests.ResendMessage, "Send an uncertain one again"),
    ("GET /tasks", delegation.ListTasks, "Tasks, newest first"),
    ("POST /tasks", delegation.NewTask, "Make a task", 201),
    ("GET /tasks/{task}", delegation.ShowTask, "A task"),
    ("GET /tasks/{task}/patch", delegation.ShowPatch, "Its result's patch"),
    ("POST /tasks/{task}/decision", delegation.Decide, "Accept or reject its result"),
    ("POST /tasks/{task}/revise", delegation.Revise, "Send it back"),
    ("POST /tasks/{task}/apply", delegation.Apply, "Merge its accepted result into the files"),
    ("POST /tasks/{task}/update", delegation.Update, "Merge what its branch has gained"),
    ("POST /tasks/{task}/reseal", delegation.Reseal, "Seal its worktree's files again"),
    ("POST /tasks/{task}/discard", delegation.Discard, "Give it up, and remove its worktree"),
    ("POST /tasks/{task}/shell", delegation.EnterWorktree, "Where and how to run commands in it"),
    ("POST /tasks/{task}/comments", delegation.AddComment, "Leave a comment", 201),
    ("GET /tasks/{task}/documents/{name}", delegation.DocumentHistory, "A document's revisions"),
    ("PUT /tasks/{task}/documents/{name}", delegation.PutDocument, "Save its next revision"),
    ("POST /workflows", delegation.CreateWorkflow, "Begin a workflow", 201),
    ("GET /workflows/{run}", delegation.ShowWorkflow, "A workflow"),
    ("PUT /workflows/{run}/state", delegation.SetWorkflowState, "Change its state"),
    ("POST /gc", delegation.Sweep, "Remove the worktrees that are no longer needed"),
    ("GET /routines", scheduling.ListRoutines, "Routines, by name"),
    ("POST /routines", scheduling.AddRoutine, "Add a routine", 201),
    ("GET /routines/{name}", scheduling.ShowRoutine, "A routine"),
    ("PATCH /routines/{name}", scheduling.EditRoutine, "Make its next revision"),
    ("DELETE /routines/{name}", scheduling.RemoveRoutine, "Remove it"),
    ("PUT /routines/{name}/pause", scheduling.PauseRoutine, "Pause or resume it"),
    ("GET /routines/{name}/revisions", scheduling.RoutineRevisions, "Its revisions"),
    ("GET /routines/{name}/firings", scheduling.RoutineHistory, "Its history, newest first"),
    ("POST /routines/{name}/firings", scheduling.Fire, "Fire it now", 202),
    ("POST /routines/{name}/triggers", scheduling.AddTrigger, "Give it a trigger", 201),
    ("PATCH /triggers/{trigger}", scheduling.EditTrigger, "Change, pause or enable a trigger"),
    ("DELETE /triggers/{trigger}", scheduling.RemoveTrigger, "Remove it"),
    ("POST /triggers/{trigger}/secret", scheduling.RotateSecret, "Give a webhook a new secret"),
    ("GET /cron", scheduling.NextTimes, "When an expression next falls due"),
    ("GET /budgets", scheduling.ListBudgets, "Budgets, with what has been used"),
    ("PUT /budgets", scheduling.SetBudget, "Set or remove one"),
    ("PATCH /retention", scheduling.Retain, "Set for how long history is kept"),
]
ENDPOINTS = [Endpoint(*[*where.split(), *rest]) for where, *rest in _TABLE]
