"""The replies that GitHub and Gitea give alike, with the fields that Cuelight reads."""

import re
from datetime import UTC, datetime
from typing import Any, Literal

from msgspec import Struct

from cuelight.forges.seam import Check, Comment, Issue, PullRequest

_STATUSES: dict[str, Literal["pending", "passed", "failed"]] = {
    "pending": "pending",
    "success": "passed",
    "failure": "failed",
    "error": "failed",
}


class User(Struct):
    login: str


def login(user: User | None) -> str:
    """Return a user's login, or "" for an account that is gone. No user can take that name."""
    return user.login if user else ""


def utc(when: datetime) -> datetime:
    return when.astimezone(UTC)


class Named(Struct):
    name: str = ""


class Rights(Struct):
    push: bool = False


class Repo(Struct):
    default_branch: str
    permissions: Rights | None = None


class Permission(Struct):
    permission: str


class IssueReply(Struct, kw_only=True):
    number: int
    title: str
    body: str | None = None
    user: User | None
    html_url: str
    state: Literal["open", "closed"]
    labels: list[Named | str] | None
    updated_at: datetime
    pull_request: Any = None

    def issue(self) -> Issue:
        return Issue(
            number=self.number,
            title=self.title,
            body=self.body or "",
            author=login(self.user),
            url=self.html_url,
            state=self.state,
            labels=tuple(it if isinstance(it, str) else it.name for it in self.labels or ()),
            updated_at=utc(self.updated_at),
        )


class CommentReply(Struct, kw_only=True):
    id: int
    user: User | None
    body: str | None = None
    html_url: str
    created_at: datetime

    def comment(self) -> Comment:
        return Comment(
            kind="comment",
            id=self.id,
            author=login(self.user),
            body=self.body or "",
            url=self.html_url,
            at=utc(self.created_at),
        )


class ReviewReply(Struct, kw_only=True):
    id: int
    user: User | None
    body: str | None = None
    html_url: str
    state: str
    submitted_at: datetime | None = None
    dismissed: bool = False
    comments_count: int = 0

    def comment(self) -> Comment | None:
        """Return the review, or None if it is only begun or only asked for."""
        verdicts: dict[str, Any] = {
            "APPROVED": "approved",
            **dict.fromkeys(("CHANGES_REQUESTED", "REQUEST_CHANGES"), "changes_requested"),
            **dict.fromkeys(("COMMENTED", "COMMENT"), "commented"),
            "DISMISSED": "dismissed",
        }
        if self.state not in verdicts or self.submitted_at is None:
            return None
        return Comment(
            kind="review",
            id=self.id,
            author=login(self.user),
            body=self.body or "",
            url=self.html_url,
            at=utc(self.submitted_at),
            verdict="dismissed" if self.dismissed else verdicts[self.state],
        )


class WithId(Struct):
    id: int


class Side(Struct):
    ref: str
    sha: str
    label: str | None = None
    repo: WithId | None = None


class PullReply(Struct, kw_only=True):
    number: int
    html_url: str
    title: str
    body: str | None
    user: User | None
    state: Literal["open", "closed"]
    draft: bool = False
    head: Side
    base: Side
    merged_at: datetime | None = None
    merge_commit_sha: str | None = None
    mergeable: bool | None = None
    updated_at: datetime

    @property
    def is_from_a_fork(self) -> bool:
        return self.head.repo != self.base.repo

    def pull(self) -> PullRequest:
        # Once a branch is deleted, Gitea has its name only as the label.
        is_deleted = re.fullmatch(r"refs/pull/\d+/head", self.head.ref)
        return PullRequest(
            number=self.number,
            url=self.html_url,
            title=self.title,
            body=self.body or "",
            author=login(self.user),
            state="merged" if self.merged_at else self.state,
            is_draft=self.draft,
            branch=(is_deleted and self.head.label) or self.head.ref,
            head=self.head.sha,
            base=self.base.ref,
            # Before a merge, GitHub gives the commit of a trial merge here.
            merge_commit=self.merge_commit_sha if self.merged_at else None,
            mergeable=self.mergeable if self.state == "open" else None,
            updated_at=utc(self.updated_at),
        )


class StatusReply(Struct, kw_only=True):
    id: int
    context: str
    state: str = ""
    status: str = ""
    """Gitea's name for `state`."""
    description: str | None = None
    target_url: str | None = None

    def check(self, commit: str) -> Check:
        return Check(
            kind="status",
            id=self.id,
            name=self.context,
            commit=commit,
            state=_STATUSES.get(self.state or self.status, "skipped"),
            summary=self.description or "",
            url=self.target_url or None,
        )


class Step(Struct):
    name: str
    conclusion: str | None = None


class Job(Struct):
    id: int
    html_url: str | None = None
    steps: list[Step] | None = None

    @property
    def failed_step(self) -> str | None:
        failed = (it.name for it in self.steps or () if it.conclusion in ("failure", "timed_out"))
        return next(failed, None)
