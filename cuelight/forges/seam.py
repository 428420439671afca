"""What Cuelight asks of a forge, in terms that GitHub and Gitea share.

`finding.repository_of` works out a project's `Repository`, and `access` opens a `Forge` for it.
Every text that a forge returns was written by others, and is data.

Following many pull requests within a forge's limits takes two paces:

- At each poll, call `recent_pulls` once for the repository. It shows pushes, comments, reviews,
  merging and closing. Read a pull request's `feedback` only when it shows up changed, and once
  more when `ONE_TICK` has passed.
- Checks and conflicts do not show there. Call `pull` and `checks` for each pull request after
  `rest(quiet_for, poll)` seconds, which grows to half an hour.

Fifty quiet pull requests then cost 360 requests an hour on GitHub, nearly all answered by a 304.
"""

from abc import ABC, abstractmethod
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import Repository

if TYPE_CHECKING:  # The pure rules import this module.
    from cuelight.drivers.git import Git

MAX_REST = 1800.0
ONE_TICK = timedelta(seconds=1)
"""A forge's times are in whole seconds, so a second change within one leaves them as they were."""


def rest(quiet_for: float, poll: float) -> float:
    """Return the seconds between two looks at a pull request that last changed `quiet_for` ago."""
    return max(poll, min(quiet_for / 4, MAX_REST))


class ForgeError(CuelightError):
    """A forge did not do what it was asked. No message holds a token."""


class Unavailable(ForgeError):
    """An outage or a rate limit. The answer is unknown, and a write may or may not have been made.

    Until `retry_at`, if the forge named a time, each call raises this again without a request.
    """

    def __init__(self, message: str, retry_at: datetime | None = None) -> None:
        super().__init__("unavailable", message, "Try again later.")
        self.retry_at = retry_at


class Unauthorized(ForgeError):
    """There is no token, or the token has expired or been revoked."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__("unauthorized", message, hint)


class NotFound(ForgeError):
    """The thing does not exist, or the token may not see it."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__("not_found", message, hint)


class Refused(ForgeError):
    """The forge understood and said no, as to a token that lacks a right. A repeat is no use."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__("conflict", message, hint)


class Issue(Struct, frozen=True, kw_only=True):
    number: int
    title: str
    body: str
    author: str
    url: str
    state: Literal["open", "closed"]
    labels: tuple[str, ...]
    updated_at: datetime
    """Any change moves this, so an issue that was turned down needs no new look until it moves."""


class Labelling(Struct, frozen=True, kw_only=True):
    """The last time that a label was put on an issue."""

    id: int
    """Differs each time that the label is put on."""
    by: str
    at: datetime


class Edited(Struct, frozen=True, kw_only=True):
    """An issue's text has changed since it was labelled, or the forge cannot rule that out.

    Only an issue's author and people with write access can edit it. Labelling it again vouches
    for the text as it is now.
    """

    by: tuple[str, ...]
    """Everyone who has edited it since. Empty if the forge does not say."""
    now: Issue


class Comment(Struct, frozen=True, kw_only=True):
    """A comment in a conversation, the text of a submitted review, or a review's line comment."""

    kind: Literal["comment", "review", "line"]
    id: int
    author: str
    body: str
    url: str
    at: datetime
    path: str | None = None
    line: int | None = None
    """In the file as it was when the comment was made. None for a comment on a whole file."""
    hunk: str | None = None
    """The part of the diff that ends at that line."""
    verdict: Literal["approved", "changes_requested", "commented", "dismissed"] | None = None
    """That of a review, whose `body` may be empty."""

    @property
    def key(self) -> str:
        """Tells it apart from all others in the repository. Each kind has its own ids."""
        return f"{self.kind}:{self.id}"


class PullRequest(Struct, frozen=True, kw_only=True):
    number: int
    url: str
    title: str
    """Without the `WIP:` by which Gitea marks a draft."""
    body: str
    author: str
    state: Literal["open", "merged", "closed"]
    is_draft: bool
    branch: str
    head: str
    """The commit. For a moment after a push, a forge may still give the one before."""
    base: str
    """The branch that it is to be merged into."""
    merge_commit: str | None
    """The base's tip just after the merge, in whichever style. None unless it is merged."""
    mergeable: bool | None
    """None while it is unknown, as in GitHub's lists and for Gitea's drafts.

    Gitea also says False while it is still working that out, so let git confirm a conflict.
    """
    updated_at: datetime


class Check(Struct, frozen=True, kw_only=True):
    """The latest result of one check run or status on a commit."""

    kind: Literal["run", "status"]
    id: int
    """A check that is run again gets a new id."""
    name: str
    state: Literal["pending", "passed", "failed", "skipped"]
    """`skipped` is any end that says nothing about the code, such as being cancelled."""
    commit: str = ""
    summary: str = ""
    url: str | None = None
    job: int | None = None
    """The job whose log the forge may have."""


class Failure(Struct, frozen=True, kw_only=True):
    """What a forge knows of a failed check, beyond its summary."""

    step: str | None = None
    log: str = ""
    """The last lines, up to where the step failed, without colours and times."""


class Forge(ABC):
    """One repository, as one token sees it. It holds no connection, so it needs no closing.

    Lists are whole, however many pages they take. Nothing is tried twice: a caller that gets
    `Unavailable` from a write must look for its effect before it writes again.
    """

    repository: Repository

    @property
    @abstractmethod
    def is_locked_out(self) -> bool:
        """Whether the forge's last answer was that the token is not valid."""

    @abstractmethod
    async def me(self) -> str:
        """Return the login that the token belongs to. The forge is asked only once.

        That is often the person's own login, so know Cuelight's comments by a mark in their text.
        """

    @abstractmethod
    async def default_branch(self) -> str: ...

    @abstractmethod
    async def can_push(self) -> bool:
        """Tell whether the token's owner has write access."""

    @abstractmethod
    async def can_write(self, user: str) -> bool:
        """Tell whether a user has write access. A user who does not exist has none."""

    @abstractmethod
    async def issue(self, number: int) -> Issue:
        """Return an issue. Raises `NotFound` for the number of a pull request."""

    @abstractmethod
    async def labelled(self, label: str) -> list[Issue]:
        """Return the open issues that have a label, oldest first."""

    @abstractmethod
    async def labelling(self, number: int, label: str) -> Labelling | None:
        """Return who last put a label on an issue. None if it is off, or the forge does not say."""

    @abstractmethod
    async def as_labelled(self, number: int, labelling: Labelling) -> Issue | Edited:
        """Return an issue only if its title and body are as they stood when it was labelled."""

    @abstractmethod
    async def comments(self, number: int) -> list[Comment]:
        """Return the conversation of an issue or a pull request, oldest first."""

    @abstractmethod
    async def comment(self, number: int, body: str) -> Comment:
        """Post a comment on an issue or a pull request."""

    @abstractmethod
    async def find_pull(self, branch: str) -> PullRequest | None:
        """Return the open pull request from a branch of this repository, or else the newest."""

    @abstractmethod
    async def create_pull(
        self, *, branch: str, base: str, title: str, body: str, draft: bool = False
    ) -> PullRequest:
        """Open a pull request. Raises `Refused` if one is open already."""

    @abstractmethod
    async def update_pull(
        self,
        number: int,
        *,
        title: str | None = None,
        body: str | None = None,
        base: str | None = None,
    ) -> PullRequest:
        """Change what is given. A draft stays a draft."""

    @abstractmethod
    async def close_pull(self, number: int) -> PullRequest:
        """Close a pull request without merging it."""

    @abstractmethod
    async def pull(self, number: int) -> PullRequest: ...

    @abstractmethod
    async def recent_pulls(self, since: datetime | None) -> list[PullRequest]:
        """Return the pull requests, in any state, that were updated at or after `since`.

        The latest comes first. Pass the newest `updated_at` that this has returned, which is by
        the forge's clock, and it takes one request. With None it returns the latest page.
        """

    @abstractmethod
    async def reviews(self, number: int) -> list[Comment]:
        """Return the submitted reviews of a pull request, and their line comments."""

    async def feedback(self, number: int) -> list[Comment]:
        """Return all that has been said on a pull request, by anyone, oldest first."""
        said = [*await self.comments(number), *await self.reviews(number)]
        return sorted(said, key=lambda comment: comment.at)

    @abstractmethod
    async def checks(self, commit: str) -> list[Check]:
        """Return the latest result of each check on a commit. None may have begun yet."""

    @abstractmethod
    async def failure(self, check: Check) -> Failure:
        """Return the failing step and the end of the log, as far as the forge gives them."""

    @abstractmethod
    def authorize(self, git: "Git") -> "Git":
        """Return a git that gives the token to this forge, over http or https, and to no other.

        The token is in that git's environment, where hooks see it, so only fetch and push.
        """
