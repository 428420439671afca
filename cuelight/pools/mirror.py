"""Copies home what a worker tells of an attempt: events, usage, output and questions, once each."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.drivers import journals
from cuelight.engine.rules.questions import waiting_for
from cuelight.engine.stages.base import StageServices
from cuelight.engine.store import questions, totals
from cuelight.protocol.attempts import Attempt, Blocked
from cuelight.protocol.definitions import AgentWork, Command, Script
from cuelight.protocol.pools import Look, Sight
from cuelight.protocol.questions import Asking, Question, StoredQuestion
from cuelight.protocol.stored import Tally
from cuelight.store import rows

_EVENTS = "events"


class Mirror:
    def __init__(self, attempt: Attempt, services: StageServices) -> None:
        self._attempt = attempt
        self._services = services
        self._own: dict[str, Any] = {
            "run_id": attempt.run_id,
            "execution": attempt.execution,
            "attempt": attempt.number,
            "stage": attempt.stage.name,
        }
        files = services.home.attempt_files(attempt.run_id, attempt.execution, attempt.number)
        self._streams = Path(f"{files}.stdout"), Path(f"{files}.stderr")
        self._answers: dict[str, tuple[Any, str]] = {}

    async def place_in(self, look: Look) -> Look:
        """`look`, with how far everything has been copied, and the answers that are owed."""
        self._tally = await self._services.store.read(totals.tally_of, Tally(**self._own))
        _, cursor = self._tally.cursors.get(_EVENTS, (0, 0))
        stdout, stderr = map(journals.size, self._streams)
        look = replace(look, cursor=cursor, has_begun=look.has_begun or cursor > 0)
        return replace(look, printed=(stdout, stderr), answers=self._answers)

    async def take_in(self, sight: Sight) -> Blocked | None:
        """Returns what the attempt has asked, if that has no answer yet."""
        work = self._attempt.stage.work
        for path, more in zip(self._streams, sight.printed, strict=True):
            if any(sight.printed) or (sight.result and isinstance(work, Command | Script)):
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with open(path, "ab", opener=lambda at, how: os.open(at, how, 0o600)) as file:
                    file.write(more)
        tally = replace(self._tally, cursors={_EVENTS: (0, sight.cursor)}, totals=sight.totals)
        if tally != self._tally:
            about = self._services.about(self._attempt)
            events = [replace(event, **about) for event in sight.events]
            agent = work.agent.name if isinstance(work, AgentWork) else None
            await self._services.store.write(totals.record, tally, events, agent)
        asked = [await self._ask(question) for question in sight.state.questions]
        answered = (question for question in asked if question.state == "answered")
        self._answers = {q.id: (q.value, q.answered_by or "") for q in answered}
        pending = next((question for question in asked if question.state == "pending"), None)
        return Blocked("question", waiting_for(pending)) if pending else None

    async def _ask(self, question: Question) -> StoredQuestion:
        """It keeps its id, which its agent has been told."""
        slot = f"{self._attempt.id} {question.id}"
        own = {
            "project": self._services.run.snapshot.project_root,
            "key": slot,
            "template_key": slot,
        }
        fresh = rows.narrow(question, StoredQuestion, persist="none", session=None, runs=(), **own)
        place = Asking(slot=slot, question=fresh.id, **self._own)
        return (await self._services.store.write(questions.ask, fresh, place))[1]
