"""Gitea."""

import re
from datetime import datetime, timedelta
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from cuelight.forges.replies import (
    CommentReply,
    IssueReply,
    Job,
    Named,
    PullReply,
    ReviewReply,
    StatusReply,
    User,
    WithId,
    login,
    utc,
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

MAX_CLOSED_SEARCHED = 500
"""Gitea cannot list the pull requests of one branch, so the latest are searched."""
_LAG = timedelta(seconds=1)
"""Gitea notes a label first and the issue's own time next, which may be in the next second."""
_DRAFT = "WIP: "
_DRAFT_MARK = re.compile(r"^(WIP:|\[WIP\])\s*", re.IGNORECASE)
_OF_A_JOB = re.compile(r"/actions/runs/\d+/jobs/\d+$")


class _Event(Struct):
    id: int
    type: str
    user: User | None
    created_at: datetime
    body: str = ""
    label: Named | None = None


class _LineComment(CommentReply, kw_only=True):
    path: str
    diff_hunk: str
    position: int
    original_position: int
    """The line in the old file, for a comment on a line that was removed."""


class Gitea(RestForge):
    accept = "application/json"
    page_size = ("limit", 50)
    latest_first = {"sort": "recentupdate"}

    async def can_write(self, user: str) -> bool:
        try:
            return await super().can_write(user)
        except Refused:  # Only an administrator may ask about other people.
            if await self._belongs_to_an_organization():
                message = f"only an administrator of {self.repository.url} may ask who can write"
                hint = f"Give {await self.me()} the administrator's role in that repository."
                raise Refused(message, hint) from None
        # A person's repository can be assigned to just those who may write to it.
        return user in map(login, await self._get(list[User], "assignees"))

    async def _belongs_to_an_organization(self) -> bool:
        try:
            await self._api.get(WithId, f"{self.repository.api}/orgs/{self.repository.owner}")
        except NotFound:
            return False
        return True

    async def _open_issues(self, query: dict[str, str]) -> list[IssueReply]:
        return await self._all(IssueReply, "issues", state="open", type="issues", **query)

    async def labelling(self, number: int, label: str) -> Labelling | None:
        events = await self._timeline(number)
        about = [each for each in events if each.label and same_label(each.label.name, label)]
        last = max(about, key=lambda each: each.id, default=None)
        if last is None or last.type != "label" or last.body != "1":  # "1" is on, and "" is off.
            return None
        return Labelling(id=last.id, by=login(last.user), at=utc(last.created_at))

    async def _timeline(self, number: int) -> list[_Event]:
        path = f"issues/{number}/timeline"
        pages = self._pages_by(lambda reply: reply.items(_Event), path, until_empty=True)
        return [each async for page in pages for each in page]

    async def as_labelled(self, number: int, labelling: Labelling) -> Issue | Edited:
        """Judge by the time of the last change, since Gitea's API keeps no record of edits.

        A later comment or label explains that time, but could hide an edit. So it is let pass
        only for an author with write access, when nobody else can have made one.
        """
        issue = await self.issue(number)
        if issue.updated_at <= labelling.at + _LAG:
            return issue
        later = [each for each in await self._timeline(number) if each.id > labelling.id]
        is_explained = any(issue.updated_at <= utc(each.created_at) + _LAG for each in later)
        is_renamed = any(each.type == "change_title" for each in later)
        if is_explained and not is_renamed and await self.can_write(issue.author):
            return issue
        return Edited(by=(), now=issue)

    async def find_pull(self, branch: str) -> PullRequest | None:
        for state in ("open", "closed"):
            searched = 0
            async for page in self._pages(PullReply, "pulls", state=state):
                for reply in page:
                    if not reply.is_from_a_fork and (pull := self._pull_of(reply)).branch == branch:
                        return pull
                if state == "closed" and (searched := searched + len(page)) >= MAX_CLOSED_SEARCHED:
                    break
        return None

    async def create_pull(
        self, *, branch: str, base: str, title: str, body: str, draft: bool = False
    ) -> PullRequest:
        fields = {"head": branch, "base": base, "title": _DRAFT + title if draft else title}
        return self._pull_of(await self._send(PullReply, "POST", "pulls", **fields, body=body))

    async def update_pull(
        self,
        number: int,
        *,
        title: str | None = None,
        body: str | None = None,
        base: str | None = None,
    ) -> PullRequest:
        if title is not None and (await self.pull(number)).is_draft:
            title = _DRAFT + title
        return await super().update_pull(number, title=title, body=body, base=base)

    def _pull_of(self, reply: PullReply) -> PullRequest:
        pull = reply.pull()
        if not pull.is_draft:
            return pull
        return replace(pull, title=_DRAFT_MARK.sub("", pull.title), mergeable=None)

    async def reviews(self, number: int) -> list[Comment]:
        found = []
        for reply in await self._all(ReviewReply, f"pulls/{number}/reviews"):
            if review := reply.comment():
                found.append(review)
                found += await self._lines_of(number, reply.id) if reply.comments_count else []
        return found

    async def _lines_of(self, number: int, review: int) -> list[Comment]:
        return [
            replace(
                each.comment(),
                kind="line",
                path=each.path,
                line=each.position or each.original_position or None,
                hunk=each.diff_hunk or None,
            )
            for each in await self._get(
                list[_LineComment], f"pulls/{number}/reviews/{review}/comments"
            )
        ]

    async def checks(self, commit: str) -> list[Check]:
        # The combined status does not tell whether it has more pages, so this reads them all.
        statuses = await self._all(StatusReply, f"commits/{quote(commit, '')}/statuses")
        latest = {each.context: each for each in sorted(statuses, key=lambda each: each.id)}
        return [each.check(commit) for each in latest.values()]

    async def failure(self, check: Check) -> Failure:
        """Gitea Actions reports a job as a status, which links to the job's page."""
        if not (page := _OF_A_JOB.search(check.url or "")):
            return Failure()
        try:
            runs = self._all_under("workflow_runs", WithId, "actions/runs", head_sha=check.commit)
            for run in await runs:
                for job in await self._all_under("jobs", Job, f"actions/runs/{run.id}/jobs"):
                    if (job.html_url or "").endswith(page[0]):
                        return await self._failure_of(job)
        except (NotFound, Refused):  # Before 1.25, Gitea has no API for jobs.
            pass
        return Failure()
