"""Decides when something is pushed, what goes together, and when a failed push is tried again."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.records import InboxItem
from cuelight.protocol.stored import Unpushed

MAX_SINGLE_PUSHES = 5
"""More questions than this at once go as one push, and so do more of all other items."""
FAILURES_BEFORE_ALERT = 3
UNTIL_COLLECTED = datetime.max.replace(tzinfo=UTC)
"""Stands for the time at which a caller stops waiting, which wakes the inbox by itself."""

_LULL = timedelta(seconds=2)
"""A burst is over once nothing has come for this long."""
_MAX_BURST = timedelta(seconds=10)
_DIALOG_GRACE = timedelta(minutes=1)
"""A person who is at the pane answers its dialog within this time, and needs no push."""
_RETRY_SECONDS = (2, 5, 15, 60, 300, 900)
_MAX_FAILURES = 100
"""Enough to go on trying for a day."""


class Push(Struct, frozen=True, kw_only=True):
    """One item that waits to be sent on one channel."""

    position: int
    channel: str
    item: InboxItem
    cwd: str
    user_config: str
    failures: int = 0
    due_at: datetime
    job: str | None = None


class Batch(NamedTuple):
    pushes: Sequence[Push]
    due_at: datetime


def one_for_each_question(
    items: Sequence[Unpushed], awaited: Mapping[str, Sequence[str]]
) -> list[Unpushed]:
    """Merge each notice of a block with a question that caused it, so that one push tells both.

    `awaited` has the open questions of each blocked notice's run, by the notice's id. A notice
    whose questions have all been pushed, or are for its owner, is left with nothing to tell.
    """
    unmerged = {item.id for item in items if item.type == "question"}
    merged: dict[str, str] = {}
    for notice, questions in reversed(list(awaited.items())):  # The latest notice of a run wins.
        if question := next(filter(unmerged.__contains__, questions), None):
            unmerged.remove(question)
            merged[notice] = question
    return [
        replace(item, question=merged[item.id])
        if item.id in merged
        else replace(item, is_silent=item.push == "queued" or bool(awaited.get(item.id)))
        for item in items
        if item.type != "question" or item.id in unmerged
    ]


def held_until(item: Unpushed, now: datetime, *, is_attended: bool) -> datetime | None:
    """Return the time before which an item is not yet pushed, if there is one."""
    is_awaited = item.type == "run" and is_attended and not item.push
    if is_awaited and item.state != "blocked":
        return UNTIL_COLLECTED
    if item.time > now:  # The clock has been set back.
        return None
    if item.type == "session":
        return item.time + _DIALOG_GRACE
    if item.type == "question" and item.state == "running":
        return item.time + _LULL  # Its run is about to block, and that notice will tell of it.
    if is_awaited:
        # Its caller is about to collect it. But one that waits for several runs may be a while.
        return item.time + _LULL
    return None


def next_batch(waiting: Sequence[Push], now: datetime, *, gathers: bool) -> Batch:
    """Return what a channel sends next, and when. Only a channel that `gathers` takes several."""
    waiting = sorted(waiting, key=lambda push: (push.due_at, push.position))
    first = waiting[0]
    if first.due_at > now + timedelta(seconds=max(_RETRY_SECONDS) if first.failures else 0):
        return Batch([first], now)  # The clock has been set back.
    if not gathers:
        return Batch([first], first.due_at)
    due = [push for push in waiting if push.due_at <= max(now, first.due_at)]
    questions = [push for push in due if push.item.question]
    alike = questions or due
    lull_at = min(due[-1].due_at + _LULL, first.due_at + _MAX_BURST)
    due_at = first.due_at if first.failures else lull_at
    return Batch(alike if len(alike) > MAX_SINGLE_PUSHES else alike[:1], due_at)


def retry_at(failures: int, now: datetime) -> datetime | None:
    """Return when a push that has failed so often is tried again, or None to give it up."""
    if failures >= _MAX_FAILURES:
        return None
    return now + timedelta(seconds=_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS)) - 1])
