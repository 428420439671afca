"""GitHub, and GitHub Enterprise."""

from datetime import datetime
from typing import Literal
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from cuelight.forges import github_edits
from cuelight.forges.replies import (
    CommentReply,
    IssueReply,
    Job,
    Named,
    PullReply,
    ReviewReply,
    StatusReply,
    User,
    login,
)
from cuelight.forges.rest_forge import RestForge, same_label
from cuelight.forges.seam import (
    Check,
    Comment,
    Edited,
    Failure,
    Issue,
    Labelling,
    NotFound,
    PullRequest,
    Refused,
)

MAX_SUMMARY_CHARS = 4000
_CONCLUSIONS: dict[str | None, Literal["pending", "passed", "failed", "skipped"]] = {
    None: "pending",
    "action_required": "pending",  # A person must approve or do something.
    "success": "passed",
    "failure": "failed",
    "timed_out": "failed",
    "startup_failure": "failed",
}


class _Event(Struct):
    id: int
    event: str
    actor: User | None
    created_at: datetime
    label: Named | None = None


class _LineComment(CommentReply, kw_only=True):
    pull_request_review_id: int | None
    path: str
    diff_hunk: str
    original_line: int | None = None
    subject_type: str = "line"


class _App(Struct):
    slug: str = ""


class _Output(Struct):
    title: str | None
    summary: str | None


class _CheckRun(Struct):
    id: int
    name: str
    conclusion: str | None
    html_url: str | None
    output: _Output
    app: _App | None

    def check(self, commit: str) -> Check:
        summary = "\n".join(filter(None, [self.output.title, self.output.summary]))
        return Check(
            kind="run",
            id=self.id,
            name=self.name,
            commit=commit,
            state=_CONCLUSIONS.get(self.conclusion, "skipped"),
            summary=summary[:MAX_SUMMARY_CHARS],
            url=self.html_url,
            job=self.id if self.app and self.app.slug == "github-actions" else None,
        )


class GitHub(RestForge):
    accept = "application/vnd.github+json"
    page_size = ("per_page", 100)
    latest_first = {"sort": "updated", "direction": "desc"}

    async def _open_issues(self, query: dict[str, str]) -> list[IssueReply]:
        return await self._all(IssueReply, "issues", state="open", **query)

    async def labelling(self, number: int, label: str) -> Labelling | None:
        events = await self._all(_Event, f"issues/{number}/events")
        about = [each for each in events if each.label and same_label(each.label.name, label)]
        last = max(about, key=lambda each: (each.created_at, each.id), default=None)
        if last is None or last.event != "labeled":
            return None
        return Labelling(id=last.id, by=login(last.actor), at=last.created_at)

    async def as_labelled(self, number: int, labelling: Labelling) -> Issue | Edited:
        issue = await self.issue(number)  # Before the edits, so that none can slip in between.
        editors = await github_edits.editors_since(self._api, self.repository, number, labelling.at)
        return issue if editors is None else Edited(by=editors, now=issue)

    async def find_pull(self, branch: str) -> PullRequest | None:
        head = f"{self.repository.owner}:{branch}"
        found = await self._all(PullReply, "pulls", state="all", head=head)
        ours = (
            each.pull() for each in found if each.head.ref == branch and not each.is_from_a_fork
        )
        return max(ours, key=lambda each: (each.state == "open", each.number), default=None)

    async def create_pull(
        self, *, branch: str, base: str, title: str, body: str, draft: bool = False
    ) -> PullRequest:
        fields = {"head": branch, "base": base, "title": title, "body": body, "draft": draft}
        return (await self._send(PullReply, "POST", "pulls", **fields)).pull()

    async def reviews(self, number: int) -> list[Comment]:
        reviews = await self._all(ReviewReply, f"pulls/{number}/reviews")
        submitted = {each.id: review for each in reviews if (review := each.comment())}
        if not submitted:
            return []
        lines = [
            replace(
                each.comment(),
                kind="line",
                path=each.path,
                line=each.original_line if each.subject_type == "line" else None,
                hunk=each.diff_hunk or None,
            )
            for each in await self._all(_LineComment, f"pulls/{number}/comments")
            if each.pull_request_review_id is None or each.pull_request_review_id in submitted
        ]
        return [*submitted.values(), *lines]

    async def checks(self, commit: str) -> list[Check]:
        path = f"commits/{quote(commit, '')}"
        runs = await self._all_under("check_runs", _CheckRun, f"{path}/check-runs", filter="latest")
        statuses = await self._all_under("statuses", StatusReply, f"{path}/status")
        return [each.check(commit) for each in runs] + [each.check(commit) for each in statuses]

    async def failure(self, check: Check) -> Failure:
        if check.job is None:
            return Failure()
        try:
            job = await self._get(Job, f"actions/jobs/{check.job}")
        except (NotFound, Refused):  # An action made this check run, or the token lacks the right.
            return Failure()
        return await self._failure_of(job)
