"""The scheduler's duty for pull requests: keeps a follower at each repository that has some."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from cuelight.forges import access, steps, store
from cuelight.forges.rules import pulls as rules
from cuelight.forges.seam import ONE_TICK, Forge, Unauthorized, Unavailable
from cuelight.log import log
from cuelight.protocol import events
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.forges import Repository
from cuelight.protocol.records import ENDED
from cuelight.services import Duty, Services, Spawn
from cuelight.tasks.rules import with_hint

HEARS = (events.TaskChanged, events.RunChanged, events.PauseChanged)

_MAX_SLEEP = 60.0
"""A timer stands still while the machine is suspended."""


def concerns(event: events.Event) -> bool:
    if isinstance(event, events.RunChanged):
        return bool(event.task) and event.status in ENDED
    return not isinstance(event, events.TaskChanged) or event.change == "pull_request"


def duty(services: Services) -> Duty:
    followers: dict[Repository, asyncio.Task[None]] = {}

    async def carry_out(spawn: Spawn) -> None:
        for pull in await services.store.read(store.to_follow):
            if pull.repository not in followers or followers[pull.repository].done():
                followers[pull.repository] = spawn(_Follower(services, pull.repository).follow())

    return Duty(HEARS, concerns, carry_out)


@dataclass
class _Watch:
    """When one pull request is to be looked at again."""

    stirred_at: datetime
    """When it last changed, here or on the forge."""
    due_at: datetime
    standing: object = None
    updated_at: datetime | None = None
    reread_at: datetime | None = None
    """When the forge's clock has surely moved on from `updated_at`."""
    has_failed: bool = False
    seen: steps.Seen = field(default_factory=steps.Seen)


def _standing(view: store.PullView) -> object:
    """Return what calls for a look at once when it changes."""
    pull, stack = view.pull, view.stack
    own = (pull.state, pull.revision, pull.asked_at, pull.is_closing, pull.cause == "unauthorized")
    under = stack._replace(open=()), [each.id for each in stack.open]
    return own, view.task.run, view.status in rules.AT_WORK, under


class _Follower:
    """Polls one repository, until none of its pull requests is left."""

    def __init__(self, services: Services, repository: Repository) -> None:
        self._services, self._repository, self._clock = services, repository, services.clock
        self._stirred = asyncio.Event()
        self._watches: dict[str, _Watch] = {}
        self._since: datetime | None = None
        self._list_at = self._resume_at = self._latest = self._clock.now()
        self._set_back = timedelta()
        self._asked_at: datetime | None = None

    def _now(self) -> datetime:
        """Return a time that never goes back, so that polling goes on if the clock is set back."""
        now = self._clock.now()
        self._set_back = max(self._set_back, self._latest - now)
        self._latest = now + self._set_back
        return self._latest

    async def follow(self) -> None:
        services = self._services
        with services.store.feed.listen(self._hear, HEARS):
            while True:
                self._stirred.clear()
                if not (views := await services.store.read(store.views, self._repository)):
                    if self._stirred.is_set():
                        continue  # The duty may have left a new one to this follower.
                    return
                seconds = _MAX_SLEEP
                if not services.pause.is_on:
                    seconds = ((await self._poll(views)) - self._now()).total_seconds()
                timer = self._clock.call_later(min(max(seconds, 0), _MAX_SLEEP), self._stirred.set)
                try:
                    await self._stirred.wait()
                finally:
                    timer.cancel()

    def _hear(self, event: events.Event) -> None:
        if concerns(event):
            self._stirred.set()

    async def _poll(self, views: Sequence[store.PullView]) -> datetime:
        """Do what is due, and return when more will be. An outage changes nothing."""
        now, write = self._now(), self._services.store.write
        newest = max((view.pull for view in views), key=lambda pull: pull.asked_at)
        poll = timedelta(seconds=min(view.pull.poll for view in views))
        self._note_changes(views, now)
        if now < self._resume_at and newest.asked_at == self._asked_at:
            return self._resume_at
        self._asked_at = newest.asked_at
        has_open = any(view.pull.number for view in views)
        try:
            forge = await access.in_background(self._services, self._repository, newest.user_config)
            if any(view.pull.cause == "unauthorized" for view in views):
                await forge.default_branch()
                await write(store.let_in, self._repository)
            if has_open and now >= self._list_at:
                await self._read_list(forge, views)
                self._list_at = now + poll
            for view in views:
                if self._watches[view.pull.id].due_at <= self._now():
                    await self._look(forge, view, len(views) - 1)
        except (CuelightError, OSError) as error:
            if outage(error):
                raise
            if isinstance(error, Unauthorized):
                await write(store.lock_out, self._repository, with_hint(error))
            else:
                log.warning("a forge did not answer", url=self._repository.url, why=str(error))
            self._resume_at = self._now() + poll
            if isinstance(error, Unavailable) and error.retry_at:
                self._resume_at = max(self._resume_at, error.retry_at + self._set_back)
            return self._resume_at
        return min([w.due_at for w in self._watches.values()] + [self._list_at] * has_open)

    def _note_changes(self, views: Sequence[store.PullView], now: datetime) -> None:
        known, self._watches = self._watches, {}
        for view in views:
            watch = known.get(view.pull.id) or _Watch(view.pull.changed_at, now, _standing(view))
            if watch.standing != _standing(view):
                watch.standing, watch.stirred_at, watch.due_at = _standing(view), now, now
            self._watches[view.pull.id] = watch

    async def _read_list(self, forge: Forge, views: Sequence[store.PullView]) -> None:
        """Learn in one request which pull requests have changed."""
        try:
            recent = await forge.recent_pulls(self._since)
        except (Unavailable, Unauthorized):
            raise
        except CuelightError:  # As for a repository that has gone. Each look will say so.
            return
        ours, now = {view.pull.number: view.pull.id for view in views}, self._now()
        for theirs in (each for each in recent if each.number in ours):
            watch = self._watches[ours[theirs.number]]
            if theirs.updated_at != watch.updated_at or theirs.state != "open":
                if self._since:
                    watch.stirred_at = now
                watch.updated_at, watch.due_at = theirs.updated_at, now
                watch.seen.may_have_news, watch.reread_at = True, now + ONE_TICK
        self._since = recent[0].updated_at if recent else self._since

    async def _look(self, forge: Forge, view: store.PullView, others: int) -> None:
        services, pull, watch = self._services, view.pull, self._watches[view.pull.id]
        if watch.reread_at and watch.reread_at <= self._now():
            watch.seen.may_have_news, watch.reread_at = True, None
        async with services.lock(f"pull {pull.id}"):
            try:
                await steps.look(services, forge, pull.id, watch.seen)
                watch.has_failed = False
            except (Unavailable, Unauthorized):
                raise
            except rules.Stuck as stuck:
                await services.store.write(store.set_need, pull.id, stuck.cause, stuck.message)
            except (CuelightError, OSError) as error:
                if outage(error):
                    raise
                if not watch.has_failed:  # The person is not told of what passes by the next poll.
                    watch.has_failed = True
                    watch.due_at = self._now() + timedelta(seconds=pull.poll)
                    return
                await services.store.write(store.set_need, pull.id, "error", with_hint(error))
        now, seen = self._now(), watch.seen
        quiet_for = (now - watch.stirred_at).total_seconds()
        seconds = rules.pause_between_looks(
            quiet_for, pull.poll, others, is_pending=seen.is_pending
        )
        if watch.reread_at:
            seconds = max(pull.poll, ONE_TICK.total_seconds())
        watch.due_at = now + timedelta(seconds=seconds)
