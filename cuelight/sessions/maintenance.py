"""Keeps a session going: follows its settings, compacts it, and nudges it when a limit is over.

The session actor calls this. It only queues messages, and leaves the typing to the gate.
"""

from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.protocol.agents import CompactionPolicy
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.stored_sessions import Cycle, StoredSession
from cuelight.sessions import restore_maps
from cuelight.sessions.rules import Wait
from cuelight.sessions.rules.compactions import SendBriefing, Situation, is_wanted, next_step
from cuelight.sessions.store import alerts, compactions, messages, observations
from cuelight.store import settings
from cuelight.store.access import Store


class Maintenance:
    def __init__(self, store: Store, home: Home) -> None:
        self._store = store
        self._home = home
        self._stamp: object = None
        self._configured: CompactionPolicy | None = None

    def has_new_settings(self, session: StoredSession) -> bool:
        return _settings_stamp(session) != self._stamp

    async def policy(self, session: StoredSession) -> CompactionPolicy:
        """Return the session's current compaction policy. Settings with a fault change nothing."""
        if self.has_new_settings(session):
            self._stamp = _settings_stamp(session)
            topic = f"settings {session.project}"
            try:
                config = await in_thread(_project(session).config)
            except CuelightError as error:
                reason = f"it keeps its earlier settings, since the new ones have a fault: {error}"
                await self._store.write(alerts.write, session, "failed", reason, topic)
            else:
                self._configured = config.policy_for(session.agent)
                await self._store.write(alerts.resolve, topic)
        return replace(self._configured or session.policy, **session.overrides)

    async def step(self, session: StoredSession, now: datetime) -> Wait | None:
        """Take one step and return None, or say how long there is nothing to do."""
        limit, cycle, write = session.limit, session.cycle, self._store.write
        nudge_at = limit.until if limit and not limit.nudge else None
        if nudge_at and nudge_at <= now:
            await write(observations.nudge, session.name)
            return None
        if limit and limit.nudge and limit.until:
            nudge = await self._store.read(messages.get, limit.nudge)
            if nudge.state in ("cancelled", "uncertain"):
                await write(observations.give_up_nudging, session.name)
                return None
        until_nudge = (nudge_at - now).total_seconds() if nudge_at else None
        is_unfinished = cycle and (cycle.step or cycle.needs_briefing or cycle.tokens_at_end)
        if not (is_unfinished or is_wanted(session)):
            return Wait(until_nudge)
        has_map = bool(cycle and cycle.step == "preparing" and restore_maps.is_complete(cycle))
        match next_step(await self._store.read(_situation, session, now, has_map)):
            case Wait(seconds):
                return Wait(min(filter(None, (seconds, until_nudge)), default=None))
            case SendBriefing():
                await write(compactions.brief, session.name)
            case Cycle() as onward:
                if onward.step == "preparing":
                    onward = restore_maps.with_path(onward, session, self._home)
                elif has_map:
                    restore_maps.discard_earlier(onward, session)
                elif session.compaction == "preparing":
                    onward = replace(onward, map=None)
                await write(compactions.advance, session, onward)
        return None


def _project(session: StoredSession) -> Project:
    return Project(session.project, session.user_config, TRAITS)


def _settings_stamp(session: StoredSession) -> object:
    return session.project, _project(session).config_stamp()


def _situation(db: Connection, session: StoredSession, now: datetime, has_map: bool) -> Situation:
    assignment = compactions.assignment_of(db, session)
    return Situation(
        session=session,
        now=now,
        message=compactions.message_of(db, session),
        has_map=has_map,
        stage_phase=assignment.phase if assignment else "free",
        has_queued_message=messages.next_for(db, session.name) is not None,
        on_hold=session.held or settings.is_paused(db),
    )
