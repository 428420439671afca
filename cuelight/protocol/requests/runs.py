"""Requests about runs."""

from typing import Any

from cuelight.protocol.records import Run, RunStatus, RunSummary
from cuelight.protocol.requests import Count, Deadline, Origin, Request


class StartRun(Request[Run], frozen=True, kw_only=True, tag="start_run"):
    needs_key = False

    pipeline: str | dict[str, Any]
    origin: Origin
    key: str = ""
    input: Any = None
    meta: Any = None
    owner: str | None = None
    provider: str | None = None
    anonymize: bool = False
    repo: str | None = None
    repo_url: str | None = None
    worktree: bool = False
    conversation: str | None = None
    grant: tuple[str, ...] | None = None
    """The capabilities to grant, if not all that the pipeline asks for."""
    fields: dict[str, str] = {}
    """Keys of the input, as text that is to be read by each one's declared type."""
    attended: bool = False
    """The caller stays for the result, so the owner is not told while it is connected."""


class StartChild(Request[Run], frozen=True, kw_only=True, tag="start_child"):
    """From an agent, as a tool. The credential says which attempt it works on."""

    credential: str
    pipeline: str
    input: Any = None
    key: str = ""


class ShowRun(Request[Run], frozen=True, tag="show_run"):
    run: str


class ListRuns(Request[list[RunSummary]], frozen=True, tag="list_runs"):
    status: RunStatus | None = None
    limit: Count = 50
    parent: str | None = None
    """Whose children to list. Without one, the runs that have no parent."""
    offset: Count = 0
    retry_of: str | None = None
    """If given, only the runs that retry or replay this one."""


class WaitRun(Request[Run], frozen=True, tag="wait_run"):
    """Stream a run's events, and reply once it has ended or is blocked, or at `until`."""

    waits = True
    run: str
    after: Count = 0
    until: Deadline = None
    attended: bool = False
    quiet: bool = False
    """Whether to leave out the events."""
    seen: Count = 0
    """The `seq` of the latest notice that the caller knows of: that block is waited out."""


class Logs(Request[None], frozen=True, tag="logs"):
    """Stream the events of one run, or all. Following one run ends with that run."""

    waits = True
    run: str | None = None
    after: Count = 0
    follow: bool = False
    until: Deadline = None


class CancelRun(Request[Run], frozen=True, tag="cancel_run"):
    run: str


class RetryRun(Request[Run], frozen=True, kw_only=True, tag="retry_run"):
    run: str
    origin: Origin
    key: str = ""
    stage: str | None = None


class ReplayRun(Request[Run], frozen=True, kw_only=True, tag="replay_run"):
    run: str
    origin: Origin
    key: str = ""


class ShowSnapshot(Request[dict[str, Any]], frozen=True, tag="show_snapshot"):
    run: str


class EndLoop(Request[Run], frozen=True, tag="end_loop"):
    run: str
    stage: str | None = None


class BindRun(Request[Run], frozen=True, kw_only=True, tag="bind_run"):
    run: str
    origin: Origin
    owner: str | None = None
