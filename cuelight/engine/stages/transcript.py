"""Adds to the transcript of a stage's execution."""

from collections.abc import Sequence

from msgspec.structs import replace

from cuelight.drivers import transcript_files
from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.base import StageServices
from cuelight.engine.store import totals
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.definitions import Pane
from cuelight.protocol.events import Event
from cuelight.protocol.names import session_name
from cuelight.protocol.stored import RecordedActivity
from cuelight.protocol.transcripts import Piece, TranscriptPart
from cuelight.store import transcripts
from cuelight.store.transaction import Transaction

_MAX_NOTED = 8


class StageTranscript:
    def __init__(self, attempt: Attempt, services: StageServices) -> None:
        self._attempt = attempt
        self._services = services
        self._part: TranscriptPart | None = None

    async def _stored(self) -> TranscriptPart:
        attempt, services = self._attempt, self._services
        if self._part is None:
            path = services.home.transcript(attempt.run_id, attempt.execution)
            file = str(path.relative_to(services.home.path))
            self._part = await services.store.read(transcripts.find, file) or TranscriptPart(
                file=file,
                run_id=attempt.run_id,
                execution=attempt.execution,
                stage=attempt.stage.name,
                written_at=services.clock.now(),
            )
            if isinstance(attempt.stage.work, Pane):
                name = session_name(attempt.run_id, attempt.stage.name)
                self._part = replace(self._part, session=name)
        return self._part

    async def has(self, key: str) -> bool:
        return key in (await self._stored()).noted

    async def commit(
        self,
        pieces: Sequence[Piece],
        tally: RecordedActivity,
        events: Sequence[Event] = (),
        *,
        key: str | None = None,
        agent: str | None = None,
    ) -> None:
        """Write pieces, and commit them with how far the logs were read, so each is kept once."""
        services, part = self._services, None
        if pieces:
            part = await self._stored()
            path = services.home.path / part.file
            size = await in_thread(transcript_files.write, path, part.size, pieces)
            noted = (*part.noted, key)[-_MAX_NOTED:] if key else part.noted
            part = replace(part, size=size, noted=noted, written_at=services.clock.now())

        def record(tx: Transaction) -> None:
            totals.record(tx, tally, events, agent)
            if part:
                transcripts.save(tx, part)

        await services.store.write(record)
        self._part = part or self._part
