"""The scheduler's duty for `--issues` triggers: fire once for each issue that gets the label."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.agents.projects import project_of
from cuelight.drivers.threads import in_thread
from cuelight.forges import access
from cuelight.forges.rules import issue_texts
from cuelight.forges.seam import ONE_TICK, Edited, Forge, Issue, NotFound, Unavailable
from cuelight.log import log
from cuelight.protocol import codec, events
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.forges import ForgeSettings
from cuelight.protocol.requests import Origin
from cuelight.protocol.routines import StoredFiring, StoredRoutine, StoredTrigger
from cuelight.routines import admission, pausing
from cuelight.routines.store import items, routines
from cuelight.services import Duty, Services, Spawn
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks


class _Judged(NamedTuple):
    updated_at: datetime
    first_read_at: datetime | None
    """None once the issue has been read again, late enough to show all of that second."""


class IssueWatch:
    """Polls for labelled issues. What it keeps in memory only saves requests."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._due: dict[StoredTrigger, datetime] = {}
        self._planned_at = services.clock.now()
        self._judged: dict[StoredTrigger, dict[int, _Judged]] = {}
        """What has been read of each labelled issue, by its number."""

    def duty(self) -> Duty:
        return Duty((events.RoutineChanged, events.PauseChanged), bool, self._look_where_due)

    async def _look_where_due(self, spawn: Spawn) -> datetime | None:
        services = self._services
        watched = (
            [] if services.pause.is_on else await services.store.read(routines.watching_issues)
        )
        now = services.clock.now()
        if now < self._planned_at:  # The clock has been set back.
            self._due.clear()
        self._planned_at = now
        self._due = {trigger: self._due.get(trigger, now) for _, trigger in watched}
        self._judged = {trigger: self._judged.get(trigger, {}) for trigger in self._due}
        for routine, trigger in watched:
            if self._due[trigger] <= now:
                self._due[trigger] = await self._look(routine, trigger)
        return min(self._due.values(), default=None)

    async def _look(self, routine: StoredRoutine, trigger: StoredTrigger) -> datetime:
        """Look for a trigger's new issues, and return when to look again."""
        services, settings, not_before = self._services, ForgeSettings(), None
        try:
            origin = Origin(cwd=routine.cwd, environ=b"", user_config=routine.user_config)
            settings = (await in_thread(project_of(origin).config)).forge
            assert routine.repository
            forge = await access.in_background(services, routine.repository, routine.user_config)
            await self._take_new(forge, routine, trigger)
            await self._note(routine, None)
        except Unavailable as error:
            log.warning("issues will be looked for again", routine=routine.name, why=str(error))
            not_before = error.retry_at
        except CuelightError as error:
            if outage(error):
                raise
            await self._note(routine, error)
        due = services.clock.now() + timedelta(seconds=settings.poll)
        return max(due, not_before or due)

    async def _note(self, routine: StoredRoutine, error: CuelightError | None) -> None:
        store = self._services.store
        if bool(error) != await store.read(pausing.cannot_read_issues, routine):
            await store.write(pausing.note_issues, routine, error)

    async def _take_new(self, forge: Forge, routine: StoredRoutine, trigger: StoredTrigger) -> None:
        before, judged = self._judged[trigger], {}
        for issue in await forge.labelled(trigger.label or ""):
            now, read = self._services.clock.now(), before.get(issue.number)
            if read is None or read.updated_at != issue.updated_at:
                read = _Judged(issue.updated_at, now)
            elif read.first_read_at and abs(now - read.first_read_at) >= ONE_TICK:
                read = _Judged(issue.updated_at, None)
            if read != before.get(issue.number):
                with suppress(NotFound):  # It has been deleted, or moved, since it was listed.
                    await self._judge(forge, routine, trigger, issue)
            before[issue.number] = judged[issue.number] = read
        self._judged[trigger] = judged

    async def _judge(
        self, forge: Forge, routine: StoredRoutine, trigger: StoredTrigger, issue: Issue
    ) -> None:
        """Record a firing for an issue's latest labelling. Skip it unless a writer did that."""
        store, label = self._services.store, trigger.label or ""
        if await store.read(tasks.for_issue, issue.url):
            return
        labelling = await forge.labelling(issue.number, label)
        item = f"{issue.url} {labelling.id if labelling else ''}"
        if await store.read(items.is_known, routine.id, item):
            return
        why = None
        if labelling is None:
            why = "the forge does not say who labelled it"
        elif not await forge.can_write(labelling.by):
            why = f"{labelling.by} labelled it, and has no write access"
        elif isinstance(stood := await forge.as_labelled(issue.number, labelling), Edited):
            why = "it has been edited since it was labelled"
        else:
            issue = stood
        own = {"source": "issues", "trigger": trigger.id, "item": item}
        payload = codec.convert(await in_thread(issue_texts.as_shown, issue))
        firing = admission.new_firing(routine, self._services.clock.now(), **own, payload=payload)
        await store.write(_record, trigger, firing, why and f"issue #{issue.number}: {why}")


def _record(tx: Transaction, trigger: StoredTrigger, firing: StoredFiring, why: str | None) -> None:
    if routines.find_trigger(tx.db, trigger.id) != trigger:
        return
    routine = routines.get(tx.db, trigger.routine)
    firing = replace(firing, status="skipped", reason=why) if why else firing
    if admission.arrive_once(tx, routine, firing) and why:
        pausing.note_refused_issue(tx, routine, why)
