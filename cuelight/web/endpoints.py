"""The table of the HTTP API's routes, each with the request that it makes."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_origin

import msgspec
from msgspec import NODEFAULT, Meta, Struct

from cuelight.protocol import requests
from cuelight.protocol.requests import (
    landing,
    pages,
    pulls,
    questions,
    review,
    routines,
    runs,
    sessions,
    supervisor,
    tasks,
)
from cuelight.protocol.requests.notify import AllowChannels, TryChannels
from cuelight.protocol.requests.recovery import PlanRecovery, Recover
from cuelight.protocol.requests.transcripts import ShowTranscript

PREFIX = "/api/v1"

_HIDDEN_FIELDS = ("origin", "caller", "attended", "credential", "script", "herdr")
_PROJECT = Annotated[str, Meta(description="A folder. By default, where `cuelight web` was run")]
_KEY = Annotated[str, Meta(description="Makes the request safe to repeat. Or use Idempotency-Key")]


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
    def is_paged_here(self) -> bool:
        """Whether the API applies `limit` and `offset`, since the request returns a whole list."""
        is_list = self.method == "GET" and get_origin(self.request.reply_type()) is list
        return is_list and not (self.has("limit") or self.has("count"))

    def has(self, field: str) -> bool:
        return field in self.request.__struct_fields__

    def field_type(self, name: str) -> Any:
        return next(f.type for f in msgspec.structs.fields(self.request) if f.name == name)

    @cached_property
    def arguments(self) -> type[Struct]:
        """The struct of the fields that a caller gives in the body, or else in the query."""
        fields: list[Any] = [
            (f.name, f.type, f.default if f.default_factory is NODEFAULT else f.default_factory())
            for f in msgspec.structs.fields(self.request)
            if f.name not in (*self.in_path, *_HIDDEN_FIELDS, "key")
        ]
        if self.has("origin"):
            fields.append(("project", _PROJECT | None, None))
        if self.has("key"):
            fields.append(("key", _KEY | None, None))
        if self.is_paged_here:
            fields += [("limit", requests.Count | None, None), ("offset", requests.Count, 0)]
        name = f"{self.request.__name__}Arguments"
        return msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)


_TABLE: list[tuple[Any, ...]] = [
    ("GET /status", supervisor.Up, "The supervisor's status"),
    ("PUT /pause", supervisor.Pause, "Stop or restart all typing and all new work"),
    ("GET /overview", supervisor.Ps, "What needs someone, and what is going on"),
    ("GET /report", supervisor.ShowReport, "What has finished, what waits, and what it cost"),
    ("GET /recovery", PlanRecovery, "What was lost, and what recovering would do"),
    ("POST /recovery", Recover, "Resume the lost sessions and agent stages"),
    ("GET /actors", supervisor.Actors, "The tree of actors"),
    ("GET /counts", pages.ShowCounts, "Counts of runs, sessions, messages and tokens"),
    ("GET /choices", pages.ListChoices, "Projects, and one project's agents and pipelines"),
    ("GET /inbox", supervisor.Inbox, "The inbox: notices and alerts that have no agent to go to"),
    ("DELETE /inbox", supervisor.ClearInbox, "Clear the inbox"),
    ("POST /notify/test", TryChannels, "Send a push on each of a project's channels"),
    ("PUT /notify/allowed", AllowChannels, "Allow the URLs in a cloned project's config"),
    ("GET /why/{id}", supervisor.Explain, "What a run or a message waits for"),
    ("GET /transcripts/{id}", ShowTranscript, "A page of a task's, run's or session's transcript"),
    ("GET /events/latest", pages.LatestEvents, "Events, newest first"),
    ("GET /runs", runs.ListRuns, "Runs, newest first"),
    ("GET /ended", pages.LastEnded, "The ten runs that ended last"),
    ("POST /task-labels", pages.LabelTasks, "The task that each of some runs works for"),
    ("POST /runs", runs.StartRun, "Start a pipeline", 201),
    ("GET /runs/{run}", runs.ShowRun, "A run"),
    (
        "GET /runs/{run}/snapshot",
        runs.ShowSnapshot,
        "The pipelines and settings that a run began with",
    ),
    ("GET /runs/{run}/stages/{number}/printed", pages.ShowStageOutput, "What a stage wrote"),
    ("POST /runs/{run}/cancel", runs.CancelRun, "Cancel a run"),
    ("POST /runs/{run}/retry", runs.RetryRun, "Retry a run"),
    ("POST /runs/{run}/replay", runs.ReplayRun, "Start a new run from what a run began with", 201),
    ("POST /runs/{run}/end-loop", runs.EndLoop, "Make this iteration the last"),
    ("PUT /runs/{run}/owner", runs.BindRun, "Give a run another owner"),
    ("GET /questions", questions.ListQuestions, "Questions that wait for an answer"),
    ("POST /questions/{id}/answer", questions.Answer, "Answer a question"),
    ("GET /answers", questions.ListAnswers, "A project's remembered answers"),
    ("POST /answers", questions.Prefill, "Answer ahead of time", 201),
    ("DELETE /answers/{which}", questions.Revoke, "Forget an answer"),
    ("GET /sessions", sessions.ListSessions, "Sessions, by name"),
    ("POST /sessions", sessions.StartSession, "Start an agent in a pane", 201),
    ("GET /sessions/{name}", sessions.ShowSession, "A session"),
    ("DELETE /sessions/{name}", sessions.StopSession, "Stop a session"),
    ("GET /sessions/{name}/screen", sessions.CaptureSession, "A session's screen"),
    ("POST /sessions/{name}/keys", sessions.PressKey, "Press a key, unless the screen has changed"),
    ("PUT /sessions/{name}/hold", sessions.HoldSession, "Hold or release a session"),
    ("POST /sessions/{name}/resume", sessions.ResumeSession, "Resume a session that has exited"),
    ("POST /sessions/{name}/compaction", sessions.Compact, "Compact a session's context"),
    ("DELETE /sessions/{name}/compaction", sessions.CancelCompaction, "Cancel a compaction"),
    ("GET /sessions/{session}/messages", sessions.ListMessages, "A session's messages"),
    ("POST /sessions/{session}/messages", sessions.Send, "Queue a message", 201),
    ("POST /messages/{id}/cancel", sessions.CancelMessage, "Withdraw a message"),
    ("POST /messages/{id}/resend", sessions.ResendMessage, "Send an uncertain message again"),
    ("GET /tasks", tasks.ListTasks, "Tasks, newest first"),
    ("POST /tasks", tasks.NewTask, "Make a task", 201),
    ("GET /tasks/{task}", tasks.ShowTask, "A task"),
    ("GET /tasks/{task}/patch", tasks.ShowPatch, "The patch of a task's result"),
    ("POST /tasks/{task}/decision", tasks.Decide, "Accept or reject a task's result"),
    ("POST /tasks/{task}/revise", tasks.Revise, "Send a task back to be revised"),
    ("POST /tasks/{task}/apply", tasks.Apply, "Apply an accepted result to the project's files"),
    ("POST /tasks/{task}/withdraw", landing.Withdraw, "Take a task out of the landing queue"),
    ("POST /tasks/{task}/pull-request", pulls.OpenPull, "Open or update a task's pull request"),
    ("POST /tasks/{task}/update", tasks.Update, "Merge its branch's new commits into a task"),
    (
        "POST /tasks/{task}/reseal",
        tasks.Reseal,
        "Make the edits in a task's worktree a new revision",
    ),
    ("POST /tasks/{task}/discard", tasks.Discard, "Discard a task, and remove its worktree"),
    (
        "POST /tasks/{task}/shell",
        tasks.EnterWorktree,
        "Where and how to run commands in a task's worktree",
    ),
    ("POST /tasks/{task}/comments", tasks.AddComment, "Leave a comment", 201),
    (
        "DELETE /tasks/{task}/comments/{comment}",
        review.WithdrawComment,
        "Withdraw a comment that has not been sent",
    ),
    ("GET /tasks/{task}/changes", review.ShowChanges, "A task's changed files, counts and lines"),
    ("POST /comparisons", review.CompareTasks, "Tasks side by side. It changes nothing"),
    ("GET /tasks/{task}/documents/{name}", tasks.DocumentHistory, "A document's revisions"),
    ("PUT /tasks/{task}/documents/{name}", tasks.PutDocument, "Save a document's next revision"),
    ("GET /landings", landing.ListLandings, "The landing queues, each in its order"),
    ("POST /landings", landing.Land, "Queue accepted tasks to land", 202),
    ("POST /workflows", tasks.CreateWorkflow, "Begin a workflow", 201),
    ("GET /workflows/{run}", tasks.ShowWorkflow, "A workflow"),
    ("PUT /workflows/{run}/state", tasks.SetWorkflowState, "Change a workflow's state"),
    ("POST /gc", tasks.Sweep, "Remove the worktrees that are no longer needed"),
    ("GET /routines", routines.ListRoutines, "Routines, by name"),
    ("POST /routines", routines.AddRoutine, "Add a routine", 201),
    ("GET /routines/{name}", routines.ShowRoutine, "A routine"),
    ("PATCH /routines/{name}", routines.EditRoutine, "Edit a routine"),
    ("DELETE /routines/{name}", routines.RemoveRoutine, "Remove a routine"),
    ("PUT /routines/{name}/pause", routines.PauseRoutine, "Pause or resume a routine"),
    ("GET /routines/{name}/revisions", routines.RoutineRevisions, "A routine's revisions"),
    ("GET /routines/{name}/firings", routines.RoutineHistory, "A routine's history, newest first"),
    ("POST /routines/{name}/firings", routines.Fire, "Run a routine now", 202),
    ("POST /routines/{name}/triggers", routines.AddTrigger, "Add a trigger to a routine", 201),
    ("PATCH /triggers/{trigger}", routines.EditTrigger, "Change, pause or enable a trigger"),
    ("DELETE /triggers/{trigger}", routines.RemoveTrigger, "Remove a trigger"),
    ("POST /triggers/{trigger}/secret", routines.RotateSecret, "Give a webhook a new secret"),
    ("GET /cron", routines.NextTimes, "The next times of a cron expression"),
    ("GET /budgets", routines.ListBudgets, "Budgets, with what has been used"),
    ("PUT /budgets", routines.SetBudget, "Set or remove a budget"),
    ("PATCH /retention", routines.Retain, "Set for how long history is kept"),
]
ENDPOINTS = [Endpoint(*[*where.split(), *rest]) for where, *rest in _TABLE]
