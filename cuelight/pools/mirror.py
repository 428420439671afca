"""Copies a remote attempt's events, usage, output, transcript and questions home, each once."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.drivers import journals
from cuelight.engine.rules.questions import waiting_for
from cuelight.engine.stages.base import StageServices
from cuelight.engine.stages.transcript import StageTranscript
from cuelight.engine.store import questions, totals
from cuelight.protocol.attempts import Attempt, Blocked
from cuelight.protocol.definitions import AgentWork, Command, Script
from cuelight.protocol.pools import Poll, Progress
from cuelight.protocol.questions import Asking, Question, StoredQuestion
from cuelight.protocol.stored import RecordedActivity
from cuelight.store import rows

_EVENTS, _TRANSCRIPT = "events", "transcript"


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
        self._transcript = StageTranscript(attempt, services)
        self._answers: dict[str, tuple[Any, str]] = {}

    async def with_cursors(self, poll: Poll) -> Poll:
        """Return `poll` with how much has been copied so far, and the answers to pass on."""
        fresh = RecordedActivity(**self._own)
        self._tally = await self._services.store.read(totals.tally_of, fresh)
        _, cursor = self._tally.cursors.get(_EVENTS, (0, 0))
        stdout, stderr = map(journals.size, self._streams)
        poll = replace(poll, cursor=cursor, has_begun=poll.has_begun or cursor > 0)
        poll = replace(poll, transcribed=self._tally.cursors.get(_TRANSCRIPT, (0, 0))[1])
        return replace(poll, printed=(stdout, stderr), answers=self._answers)

    async def copy_home(self, progress: Progress) -> Blocked | None:
        """Store a worker's report. Return a block if the attempt has an unanswered question."""
        work = self._attempt.stage.work
        for path, more in zip(self._streams, progress.printed, strict=True):
            if any(progress.printed) or (progress.result and isinstance(work, Command | Script)):
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with open(path, "ab", opener=lambda at, how: os.open(at, how, 0o600)) as file:
                    file.write(more)
        cursors = {_EVENTS: (0, progress.cursor)}
        cursors |= {_TRANSCRIPT: (0, progress.transcribed)} if progress.transcribed else {}
        tally = replace(self._tally, cursors=cursors, totals=progress.totals)
        if tally != self._tally:
            about = self._services.about(self._attempt)
            events = [replace(event, **about) for event in progress.events]
            agent = work.agent.name if isinstance(work, AgentWork) else None
            hide, number = self._services.redactor.record, self._attempt.number
            pieces = [hide(replace(piece, attempt=number)) for piece in progress.transcript]
            await self._transcript.commit(pieces, tally, events, agent=agent)
        asked = [await self._ask(question) for question in progress.state.questions]
        answered = (question for question in asked if question.state == "answered")
        self._answers = {q.id: (q.value, q.answered_by or "") for q in answered}
        pending = next((question for question in asked if question.state == "pending"), None)
        return Blocked("question", waiting_for(pending)) if pending else None

    async def _ask(self, question: Question) -> StoredQuestion:
        """Store a remote question at home. It keeps its id, which its agent has been told."""
        key, project = f"{self._attempt.id} {question.id}", self._services.run.snapshot.project_root
        own = {"project": project, "key": key, "template_key": key}
        fresh = rows.narrow(question, StoredQuestion, persist="none", session=None, runs=(), **own)
        place = Asking(slot=key, question=fresh.id, **self._own)
        return (await self._services.store.write(questions.ask, fresh, place))[1]
