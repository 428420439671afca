"""Decides what a pull request needs: where it goes in a stack, what its agent is told, and when."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cuelight.forges.rules import hidden
from cuelight.forges.rules.texts import is_ours
from cuelight.forges.seam import MAX_REST, Check, Comment, rest
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pulls import PullCause, StoredPull
from cuelight.protocol.tasks import Dependency, TaskStatus

AT_WORK = ("queued", "running", "blocked")
_FRESH_POLLS = 3
"""For this many polls after a change, checks may be yet to begin."""


class Stuck(CuelightError):
    """A pull request cannot go on without a person."""

    def __init__(self, cause: PullCause, detail: str = "") -> None:
        super().__init__("conflict", detail)
        self.cause = cause


class Parent(NamedTuple):
    """A task whose work another's result stands on."""

    status: TaskStatus
    pull: StoredPull | None


class Stack(NamedTuple):
    """How a result stands to the pull requests of the tasks under it."""

    open: tuple[StoredPull, ...] = ()
    """The open pull requests directly under the task's. The last one's branch is its base."""
    is_outdated: bool = False
    """Whether one has been merged or has a newer revision, so that the task must be updated."""
    waits: bool = False
    """Whether one has yet to publish the work that the result stands on."""
    lacking: str | None = None
    """A task that has no pull request, or whose pull request was closed."""


def stack_of(stands_on: Sequence[Dependency], parents: Mapping[str, Parent]) -> Stack:
    pulls = {name: parent.pull for name, parent in parents.items() if parent.pull}
    live = {n: p for n, p in pulls.items() if p.state == "open" and not p.is_closing}
    # A parent's own pull request looks after the tasks that are under it.
    indirect = {name for p in live.values() if p.published for name in p.published.stands_on}
    stack = Stack()
    for under in (each for each in stands_on if each.task not in indirect):
        pull = pulls.get(under.task)
        if pull and under.task in live:
            stack = stack._replace(
                open=(*stack.open, pull),
                is_outdated=stack.is_outdated or pull.revision > under.revision,
                waits=stack.waits or pull.revision < under.revision,
            )
        elif parents[under.task].status == "landed":
            if not (pull and any(pull.base == other.branch for other in live.values())):
                stack = stack._replace(is_outdated=True)
        elif pull and pull.state == "expected" and not pull.is_closing:
            stack = stack._replace(waits=True)
        else:
            stack = stack._replace(lacking=under.task)
    return stack


class Feedback(NamedTuple):
    """What a task's agent has not been given yet."""

    checks: tuple[Check, ...]
    comments: tuple[Comment, ...]
    keys: tuple[str, ...]


def may_steer(comment: Comment) -> bool:
    """Tell whether a comment asks for something, if its author has write access."""
    if comment.verdict in ("approved", "dismissed") or is_ours(comment.body):
        return False
    return bool(hidden.as_shown(comment.body).strip())


def unsent(
    sent: Iterable[str], head: str, checks: Iterable[Check], comments: Iterable[Comment]
) -> Feedback:
    """Return the red checks of `head` and the comments, less those that have been sent.

    A check that is run again on the same commit, and fails again, is not news.
    """
    known = set(sent)
    red = {f"check:{head}:{each.name}": each for each in checks if each.state == "failed"}
    red = {key: each for key, each in red.items() if key not in known}
    said = {each.key: each for each in comments if each.key not in known}
    return Feedback(tuple(red.values()), tuple(said.values()), (*red, *said))


def without_checks(sent: Iterable[str]) -> tuple[str, ...]:
    """Forget which checks were sent, so that one which is still red is sent again."""
    return tuple(key for key in sent if not key.startswith("check:"))


def next_round(pull: StoredPull, about: str) -> int:
    """Return the number of the next round with the agent, or raise if there is none left."""
    if pull.rounds >= pull.max_rounds:
        raise Stuck("rounds", about)
    return pull.rounds + 1


def pause_between_looks(quiet_for: float, poll: float, others: int, *, is_pending: bool) -> float:
    """Return the seconds until the next look at a pull request's checks.

    Those with nothing pending take turns, so that many of them cost little more than a few.
    """
    own = rest(quiet_for, poll)
    if is_pending or quiet_for < _FRESH_POLLS * poll:
        return own
    return max(own, min(others * poll, MAX_REST))
