"""The part of a forge that is the same on GitHub and on Gitea."""

from abc import abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping
from datetime import datetime
from typing import Any, ClassVar, TypeVar
from urllib.parse import quote

from cuelight.drivers.clock import SystemClock
from cuelight.drivers.git import Git
from cuelight.forges import logs, tokens
from cuelight.forges.replies import (
    CommentReply,
    IssueReply,
    Job,
    Permission,
    PullReply,
    Repo,
    User,
)
from cuelight.forges.rest import Reply, RestApi
from cuelight.forges.seam import Comment, Failure, Forge, Issue, NotFound, PullRequest, Refused
from cuelight.protocol.clock import Clock
from cuelight.protocol.forges import Repository

T = TypeVar("T")


def same_label(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


class RestForge(Forge):
    accept: ClassVar[str]
    page_size: ClassVar[tuple[str, int]]
    """The parameter for the size of a page, and the most that it may be."""
    latest_first: ClassVar[Mapping[str, str]]
    """The query that sorts pull requests by when they were updated."""

    def __init__(
        self,
        repository: Repository,
        token: tokens.Token,
        env: Mapping[str, str],
        clock: Clock | None = None,
    ) -> None:
        self.repository, self._token = repository, token
        self._api = RestApi(repository, token, env, clock or SystemClock(), self.accept)
        self._repo = f"{repository.api}/repos/{repository.owner}/{repository.name}"
        self._me: str | None = None

    @property
    def is_locked_out(self) -> bool:
        return self._api.is_locked_out

    def authorize(self, git: Git) -> Git:
        return tokens.give_to_git(git, self.repository, self._token)

    async def me(self) -> str:
        self._me = self._me or (await self._api.get(User, f"{self.repository.api}/user")).login
        return self._me

    async def default_branch(self) -> str:
        return (await self._api.get(Repo, self._repo)).default_branch

    async def can_push(self) -> bool:
        rights = (await self._api.get(Repo, self._repo)).permissions
        return rights is not None and rights.push

    async def can_write(self, user: str) -> bool:
        if not user.strip("."):
            return False
        try:
            found = await self._get(Permission, f"collaborators/{quote(user, '')}/permission")
        except NotFound:
            return False
        return found.permission in ("write", "admin", "owner")

    async def issue(self, number: int) -> Issue:
        where = f"{self.repository.owner}/{self.repository.name}"
        try:
            found = await self._get(IssueReply, f"issues/{number}")
        except NotFound as error:
            raise NotFound(f"there is no issue #{number} in {where}", error.hint) from None
        if found.pull_request:
            raise NotFound(f"#{number} in {where} is a pull request, not an issue")
        return found.issue()

    async def labelled(self, label: str) -> list[Issue]:
        # A comma would make two labels of it, and Gitea ignores a label that it does not have.
        found = await self._open_issues({} if "," in label else {"labels": label})
        issues = {each.number: each.issue() for each in found if not each.pull_request}
        ordered = (issues[number] for number in sorted(issues))
        return [each for each in ordered if any(same_label(it, label) for it in each.labels)]

    @abstractmethod
    async def _open_issues(self, query: dict[str, str]) -> list[IssueReply]: ...

    async def comments(self, number: int) -> list[Comment]:
        found = await self._all(CommentReply, f"issues/{number}/comments")
        return [each.comment() for each in found]

    async def comment(self, number: int, body: str) -> Comment:
        posted = await self._send(CommentReply, "POST", f"issues/{number}/comments", body=body)
        return posted.comment()

    async def pull(self, number: int) -> PullRequest:
        return self._pull_of(await self._get(PullReply, f"pulls/{number}"))

    async def update_pull(
        self,
        number: int,
        *,
        title: str | None = None,
        body: str | None = None,
        base: str | None = None,
    ) -> PullRequest:
        path = f"pulls/{number}"
        changed = await self._send(PullReply, "PATCH", path, title=title, body=body, base=base)
        return self._pull_of(changed)

    async def close_pull(self, number: int) -> PullRequest:
        return self._pull_of(
            await self._send(PullReply, "PATCH", f"pulls/{number}", state="closed")
        )

    async def recent_pulls(self, since: datetime | None) -> list[PullRequest]:
        found: dict[int, PullRequest] = {}
        async for page in self._pages(PullReply, "pulls", state="all", **self.latest_first):
            recent = [each for each in page if since is None or each.updated_at >= since]
            found |= {each.number: self._pull_of(each) for each in recent}
            if since is None or len(recent) < len(page):
                break
        return list(found.values())

    def _pull_of(self, reply: PullReply) -> PullRequest:
        return reply.pull()

    async def _failure_of(self, job: Job) -> Failure:
        try:
            async with self._api.download(f"{self._repo}/actions/jobs/{job.id}/logs") as chunks:
                found = await logs.end_of(chunks)
        except (NotFound, Refused):  # The log has expired, or the token may not read it.
            found = Failure()
        return Failure(step=job.failed_step or found.step, log=found.log)

    async def _get(self, shape: type[T], path: str) -> T:
        return await self._api.get(shape, f"{self._repo}/{path}")

    async def _send(self, shape: type[T], method: str, path: str, **fields: Any) -> T:
        given = {name: value for name, value in fields.items() if value is not None}
        return await self._api.send(shape, method, f"{self._repo}/{path}", given)

    async def _all(self, item: type[T], path: str, **query: str) -> list[T]:
        return [each async for page in self._pages(item, path, **query) for each in page]

    def _pages(self, item: type[T], path: str, **query: str) -> AsyncIterator[list[T]]:
        return self._pages_by(lambda reply: reply.items(item), path, query)

    def _pages_by(
        self,
        read: Callable[[Reply], list[T]],
        path: str,
        query: Mapping[str, str] | None = None,
        *,
        until_empty: bool = False,
    ) -> AsyncIterator[list[T]]:
        parameter, size = self.page_size
        whole: dict[str, str | int] = {**(query or {}), parameter: size, "page": 1}
        url = f"{self._repo}/{path}"
        return self._api.pages(read, url, whole, size, until_empty=until_empty)

    async def _all_under(self, key: str, item: type[T], path: str, **query: str) -> list[T]:
        """Return a list whose pages are objects, with the items under `key`."""
        pages = self._pages_by(lambda reply: reply.items(item, key), path, query)
        return [each async for page in pages for each in page]
