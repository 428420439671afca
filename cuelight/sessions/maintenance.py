"""What a session needs for its own sake: its compaction, and a nudge when its limit is over.

This is the session actor's. It queues messages, and leaves the typing to the gate.
"""

from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.agents import TERMS
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.protocol.agents import CompactionPolicy
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.stored import Cycle, StoredSession
from cuelight.sessions import restore_maps
from cuelight.sessions.notices import alerts
from cuelight.sessions.rules.compactions import SendBriefing, Situation, Wait, is_full, next_step
from cuelight.sessions.store import compactions, messages, observations
from cuelight.store import settings
from cuelight.store.access import Store


class Maintenance:
    def __init__(self, store: Store, home: Home) -> None:
        self._store = store
        self._home = home
        self._edition: object = None
        self._configured: CompactionPolicy | None = None

    def has_new_settings(self, session: StoredSession) -> bool:
        return _edition(session) != self._edition

    async def policy(self, session: StoredSession) -> CompactionPolicy:
        """A session lives for days, so it follows its settings. Faulty ones change nothing."""
        if self.has_new_settings(session):
            self._edition = _edition(session)
            topic = f"settings {session.project}"
            try:
                config = await in_thread(_project(session).config)
            except CuelightError as error:
                reason = f"it keeps its earlier settings, since the new have a fault: {error}"
                await self._store.write(alerts.write, session, "failed", reason, topic)
            else:
                self._configured = config.policy_for(session.agent)
                await self._store.write(alerts.settled, topic)
        return replace(self._configured or session.policy, **session.overrides)

    async def tend(self, session: StoredSession, now: datetime) -> Wait | None:
        """None if it has changed something in the store."""
        limit, cycle = session.limit, session.cycle
        nudge_at = limit.until if limit and not limit.nudge else None
        if nudge_at and nudge_at <= now:
            await self._store.write(observations.nudge, session.name)
            return None
        if limit and limit.nudge and limit.until:
            nudge = await self._store.read(messages.get, limit.nudge)
            if nudge.state in ("cancelled", "uncertain"):
                await self._store.write(observations.give_up_nudging, session.name)
                return None
        until_nudge = (nudge_at - now).total_seconds() if nudge_at else None
        open_matter = cycle and (cycle.step or cycle.owes_briefing or cycle.latch)
        if not (open_matter or (session.auto_compact and is_full(session))):
            return Wait(until_nudge)
        situation = await self._store.read(_situation, session, now)
        if cycle and cycle.step == "preparing":
            situation = replace(situation, has_map=restore_maps.is_complete(cycle))
        match next_step(situation):
            case Wait(seconds):
                return Wait(min(filter(None, (seconds, until_nudge)), default=None))
            case SendBriefing():
                await self._store.write(compactions.brief, session.name)
            case Cycle() as onward:
                await self._store.write(
                    compactions.advance, session, self._with_map(onward, session, situation)
                )
        return None

    def _with_map(self, onward: Cycle, session: StoredSession, situation: Situation) -> Cycle:
        if onward.step == "preparing":
            return restore_maps.with_place(onward, session, self._home)
        if session.compaction != "preparing":
            return onward
        if not situation.has_map:
            return replace(onward, map=None)
        restore_maps.discard_earlier(onward, session)
        return onward


def _project(session: StoredSession) -> Project:
    return Project(session.project, session.user_config, TERMS)


def _edition(session: StoredSession) -> object:
    return session.project, _project(session).edition()


def _situation(db: Connection, session: StoredSession, now: datetime) -> Situation:
    return Situation(
        session=session,
        now=now,
        message=compactions.message_of(db, session),
        has_map=False,
        engagement=compactions.engagement(db, session),
        others_wait=messages.next_for(db, session.name) is not None,
        on_hold=session.held or settings.is_paused(db),
    )
