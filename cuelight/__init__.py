"""Cuelight, a local supervisor for coding agents."""

from importlib import import_module
from typing import TYPE_CHECKING

# fmt: off
__all__ = [  # noqa: RUF022
    "AsyncClient", "Client", "Supervisor", "RunHandle", "TaskHandle", "Awaiting", "Blocking",
    "CuelightError", "Fault",
    "ActorNode", "Budget", "ChannelReport", "Check", "Choices", "Comment", "Compaction", "Counts",
    "Firing", "Frame", "InboxItem", "Landing", "Message", "Need", "Notice", "OftenAsked",
    "Overview", "Question", "Recovery", "RecoveryStep", "Report", "Result", "Retention", "Revision",
    "Routine", "RoutineRevision", "Run", "RunSummary", "Session", "StageOutput", "StageRecord",
    "Status", "Sweeping", "Task", "Trigger", "Usage", "Variable", "WebLink", "Why", "Workflow",
    "TaskLabel", "WorktreeShell",
    "Cost", "Transcript", "TranscriptEntry",
    "IssueLink", "PullRequest",
    "ChangedFile", "Changes", "CommentedLine", "ComparedTask", "DiffLine", "ReviewVerdict",
    "AgentSaid", "Alerted", "ChildChanged", "CompactionChanged", "ContextBuilt", "Event",
    "FiringChanged", "GroupChanged", "IterationEnded", "LandingChanged", "MessageChanged",
    "NoticeChanged", "PauseChanged", "Placed", "QuestionChanged", "RoutineChanged", "RunChanged",
    "SessionChanged", "StageChanged", "TaskChanged", "ToolCalled", "ToolReturned", "TurnEnded",
    "UsageChanged", "Warned",
]

if TYPE_CHECKING:
    from cuelight.api.handles import RunHandle, TaskHandle  # noqa: I001
    from cuelight.api.verbs import Awaiting, Blocking
    from cuelight.async_client import AsyncClient
    from cuelight.client import Client
    from cuelight.protocol.activity import Usage
    from cuelight.protocol.changed_files import ChangedFile, Changes, DiffLine
    from cuelight.protocol.costs import Cost
    from cuelight.protocol.errors import CuelightError, Fault
    from cuelight.protocol.events import (
        AgentSaid, Alerted, ChildChanged, CompactionChanged, ContextBuilt, Event, FiringChanged,
        GroupChanged, IterationEnded, LandingChanged, MessageChanged, NoticeChanged, PauseChanged,
        Placed, QuestionChanged, RoutineChanged, RunChanged, SessionChanged, StageChanged,
        TaskChanged, ToolCalled, ToolReturned, TurnEnded, UsageChanged, Warned,
    )
    from cuelight.protocol.evidence import Frame
    from cuelight.protocol.questions import Question
    from cuelight.protocol.records import (
        ActorNode, Compaction, InboxItem, Landing, Message, Need, Notice, OftenAsked, Overview,
        Report, Run, RunSummary, Session, StageRecord, Status, TaskLabel, Why,
    )
    from cuelight.protocol.recovery import Recovery, RecoveryStep
    from cuelight.protocol.requests.notify import ChannelReport
    from cuelight.protocol.requests.pages import Choices, Counts, StageOutput
    from cuelight.protocol.requests.web import WebLink
    from cuelight.protocol.routines import (
        Budget, Firing, Retention, Routine, RoutineRevision, Trigger, Variable,
    )
    from cuelight.protocol.tasks import (
        Check, Comment, IssueLink, PullRequest, Result, Revision, Sweeping, Task, Workflow,
        CommentedLine, ComparedTask, ReviewVerdict, WorktreeShell,
    )
    from cuelight.protocol.transcripts import Transcript, TranscriptEntry
    from cuelight.supervisor import Supervisor
else:
    # Searched in this order on first use, so that a `Client` does not pay for asyncio.
    _MODULES = (
        "protocol.errors", "protocol.records", "protocol.events", "protocol.tasks",
        "protocol.routines", "protocol.questions", "client", "api.handles", "api.verbs",
        "protocol.requests.pages", "protocol.requests.web", "protocol.requests.notify",
        "protocol.transcripts", "protocol.changed_files",
        "protocol.evidence", "protocol.recovery", "async_client", "supervisor",
    )

    def __getattr__(name):
        for module in _MODULES if name in __all__ else ():
            if value := getattr(import_module(f"cuelight.{module}"), name, None):
                return globals().setdefault(name, value)
        raise AttributeError(f"module 'cuelight' has no attribute {name!r}")
