"""Serves a page of the transcript of a task, a run or a session. No file is ever read whole.

A cursor is `POSITION.OFFSET`: a file's place among the transcript's files, and a byte in it. An
`after` may list earlier files too, since the agents of a parallel group write at once.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Literal, NamedTuple

from msgspec.structs import asdict, replace

from cuelight.drivers import transcript_files
from cuelight.drivers.threads import in_thread
from cuelight.drivers.transcript_files import Line
from cuelight.engine.store import runs
from cuelight.protocol.definitions import every_stage
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests.transcripts import START, ShowTranscript
from cuelight.protocol.transcripts import Transcript, TranscriptEntry
from cuelight.services import Caller, Services
from cuelight.sessions.handlers.sessions import refresh
from cuelight.sessions.store import sessions
from cuelight.store import keys, transcripts
from cuelight.store.transcripts import Listed
from cuelight.tasks.store import tasks

_BYTES_AN_ENTRY = 1024


class _Subject(NamedTuple):
    id: str
    of: Literal["task", "run", "session"]
    parts: list[Listed]
    is_live: bool
    revisions: Mapping[str | None, int] = {}
    """The revision that each of a task's runs is."""
    removed: bool = False
    run: str | None = None


async def show(request: ShowTranscript, services: Services, caller: Caller) -> Transcript:
    if request.before and request.after:
        raise CuelightError("usage", "give `before` or `after`, not both")
    subject = await services.store.read(_subject, request.id, request.stage)
    if subject.of == "session" and subject.is_live and not subject.run:
        await refresh(services, subject.id)
        subject = await services.store.read(_subject, request.id, request.stage)
    return await in_thread(_page, services.home, subject, request)


def _subject(db: Connection, name: str, stage: str | None) -> _Subject:
    subject = _find(db, name)
    if stage and not any(part.stage == stage for part in subject.parts) and not subject.removed:
        snapshot = runs.load(db, subject.run)[0].snapshot if subject.run else None
        if not (snapshot and any(each.name == stage for each in every_stage(snapshot))):
            having = ", ".join(_stages(subject.parts)) or "none"
            hint = f"The stages with a transcript are: {having}."
            raise CuelightError("not_found", f"{subject.id} has no stage `{stage}`", hint)
    return subject


def _find(db: Connection, name: str) -> _Subject:
    if run := runs.find(db, name):
        parts, removed = transcripts.of_runs(db, [run.id]), transcripts.any_removed(db, [run.id])
        return _Subject(run.id, "run", parts, not run.ended_at, removed=removed, run=run.id)
    if session := sessions.find(db, name):
        is_live = session.state != "exited" or session.closing
        if session.run_id is None:
            own = transcripts.of_session(db, name)
            return _Subject(name, "session", [own] if own else [], is_live)
        whole = _find(db, session.run_id)
        parts = [part for part in whole.parts if part.session == name]
        return whole._replace(id=name, of="session", parts=parts, is_live=is_live and whole.is_live)
    with suppress(CuelightError):
        task = tasks.get(db, name)
        numbers = range(1, task.revision + 1)
        revisions = {keys.recall(db, "run", f"task {task.id} {n}"): n for n in numbers}
        ids = [run_id for run_id in revisions if run_id]
        parts, removed = transcripts.of_runs(db, ids), transcripts.any_removed(db, ids)
        is_live = not runs.summary(db, task.run).ended_at
        return _Subject(task.identifier, "task", parts, is_live, revisions, removed, task.run)
    hint = "`cuelight task list`, `cuelight runs` and `cuelight session list --all` list them."
    raise CuelightError("not_found", f"there is no task, run or session `{name}`", hint)


def _stages(parts: Sequence[Listed]) -> tuple[str, ...]:
    return tuple({part.stage: None for part in parts if part.stage})


def _page(home: Home, subject: _Subject, request: ShowTranscript) -> Transcript:
    parts = [part for part in subject.parts if request.stage in (None, part.stage) and part.size]
    if request.after:
        read = _read_so_far(parts, _parse(request.after))
        lines = _at_most(_forwards(home, parts, read), request.limit)
        read |= {part.position: end for part, (_, end, _) in lines}
    else:
        whole = {part.position: part.size for part in parts}
        read = _read_so_far(parts, _parse(request.before)) if request.before else whole
        lines = _at_most(_backwards(home, parts, read), request.limit)[::-1]
    begun = [part for part in parts if part.position in read]
    places = [f"{part.position}.{read[part.position]}" for part in begun]
    unfinished = (part.is_open or read[part.position] < part.size for part in begun[:-1])
    later = [place for place, is_so in zip(places, unfinished, strict=False) if is_so] + places[-1:]
    earlier = next((f"{part.position}.{line[0]}" for part, line in lines), None)
    is_first = not parts or earlier == f"{parts[0].position}.0"
    return Transcript(
        id=subject.id,
        of=subject.of,
        entries=tuple(_entries(lines, subject.revisions)),
        stages=_stages(subject.parts),
        earlier=None if is_first else earlier,
        later="-".join(later) or START,
        end=places[-1] if places else START,
        has_later=any(read.get(part.position, 0) < part.size for part in parts),
        is_live=subject.is_live,
        removed=subject.removed,
    )


def _parse(cursor: str) -> dict[int, int]:
    if cursor == START:
        return {}
    places = [re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,18})", place) for place in cursor.split("-")]
    if not all(places):
        hint = f"Give a page's `earlier` as `before`, or its `later` or `{START}` as `after`."
        raise CuelightError("usage", f"`{cursor}` is not a position in a transcript", hint)
    return {int(place[1]): int(place[2]) for place in places if place}


def _read_so_far(parts: Sequence[Listed], cursor: Mapping[int, int]) -> dict[int, int]:
    """Return the offset reached in each file up to a cursor. One that it omits is read whole."""
    begun = (part for part in parts if part.position <= max(cursor, default=0))
    return {part.position: min(part.size, cursor.get(part.position, part.size)) for part in begun}


def _forwards(
    home: Home, parts: Sequence[Listed], read: Mapping[int, int]
) -> Iterator[tuple[Listed, Line]]:
    for part in parts:
        start = read.get(part.position, 0)
        for line in transcript_files.forwards(home.path / part.file, start, part.size):
            yield part, line


def _backwards(
    home: Home, parts: Sequence[Listed], read: Mapping[int, int]
) -> Iterator[tuple[Listed, Line]]:
    for part in reversed(parts):
        for line in transcript_files.backwards(home.path / part.file, read.get(part.position, 0)):
            yield part, line


def _at_most(lines: Iterator[tuple[Listed, Line]], limit: int) -> list[tuple[Listed, Line]]:
    taken, room = [], limit * _BYTES_AN_ENTRY
    for part, (start, end, piece) in lines:
        taken.append((part, (start, end, piece)))
        room, limit = room - (end - start), limit - bool(piece and not piece.continues)
        if room <= 0 or limit <= 0:
            break
    return taken


def _entries(
    lines: Sequence[tuple[Listed, Line]], revisions: Mapping[str | None, int]
) -> list[TranscriptEntry]:
    """Join the pieces of each text, as far as they are on this page."""
    entries: list[TranscriptEntry] = []
    previous = None
    for part, (start, _, piece) in lines:
        if piece and piece.continues and previous is part:
            entries[-1] = replace(entries[-1], text=entries[-1].text + piece.text)
        elif piece:
            entry = TranscriptEntry(
                **asdict(piece),
                id=f"{part.position}.{start}",
                run=part.run_id,
                revision=revisions.get(part.root),
                stage=part.stage,
                execution=part.execution,
            )
            entries.append(entry)
        previous = part if piece else None
    return entries
