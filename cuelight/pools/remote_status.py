"""Reports a remote attempt's state, events, output and result to its supervisor."""

import asyncio
import os
import time
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.drivers import transcript_files
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers import questions as question_handlers
from cuelight.engine.store import questions, runs, totals
from cuelight.pools.checkouts import changes_in
from cuelight.protocol import codec, pools
from cuelight.protocol.attempts import Ending, Failed, Misfired
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event, RunChanged
from cuelight.protocol.home import Home
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.protocol.transcripts import TranscriptPart
from cuelight.services import Services, at_most
from cuelight.store import events, transcripts
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import worktrees

LONG_POLL = 20.0
_BATCH_SECONDS = 1.0
"""News is gathered for this long, so that a busy stage does not flood Temporal."""
_MAX_TRANSCRIPT_BYTES = 2**19
"""In one reply. The rest follows in the next."""
_CUT = b"\n[Cuelight copies no more of this stream. The rest is on the worker, in %s]\n"


async def poll(
    services: Services, run_id: str, wanted: pools.Poll
) -> pools.Progress | pools.Refused:
    """Pass on the supervisor's answers, and reply once there is news or `LONG_POLL` has passed."""
    changed, began = asyncio.Event(), time.monotonic()
    for question, (value, by) in wanted.answers.items():
        if (await services.store.read(questions.get, question)).state == "pending":
            answer = partial(questions.answer, question_id=question, value=value, by=by)
            await question_handlers.commit_answer(services, answer)

    def hear(event: Event) -> None:
        if isinstance(event, RunChanged):
            changed.set()

    with services.store.feed.listen(hear, run=run_id):
        while True:
            changed.clear()
            run, executions = await services.store.read(runs.load, run_id)
            printed = await in_thread(_printed, services.home, run, executions, wanted.printed)
            progress, has_more = await services.store.read(
                _progress, run, executions, wanted, printed
            )
            part = next(iter(await services.store.read(transcripts.of_runs, [run_id])), None)
            if part and part.run_id == run_id:
                progress = await in_thread(_with_transcript, services.home, part, progress)
                has_more = has_more or progress.transcribed < part.size
            if run.ended_at and not has_more:
                return await _with_result(services, run, executions, progress)
            wait = (
                _BATCH_SECONDS
                if progress.events or progress.transcript or any(printed)
                else LONG_POLL
            )
            if has_more or progress.state != wanted.seen or time.monotonic() - began >= wait:
                return progress
            async with at_most(_BATCH_SECONDS):
                await changed.wait()


def _progress(
    db: Connection,
    run: StoredRun,
    executions: list[StoredStage],
    wanted: pools.Poll,
    printed: tuple[bytes, bytes],
) -> tuple[pools.Progress, bool]:
    page = events.page(db, run.id, wanted.cursor)
    cursor = page[-1].id if page else wanted.cursor
    is_blocked, live = run.status == "blocked", [e for e in executions if not e.ended_at]
    reason = next((e.reason for e in live if e.reason), run.reason if is_blocked else None)
    asked = tuple(questions.pending(db, run.id)) if is_blocked else ()
    progress = pools.Progress(
        state=pools.RemoteState(reason, is_blocked, asked),
        events=tuple(event for event in page if isinstance(event, pools.CopiedEvent)),
        cursor=cursor,
        totals=totals.stored(db, run.id),
        printed=printed,
        transcribed=wanted.transcribed,
    )
    return progress, bool(events.page(db, run.id, cursor))


def _with_transcript(home: Home, part: TranscriptPart, progress: pools.Progress) -> pools.Progress:
    pieces, end = [], progress.transcribed
    for _, end, piece in transcript_files.forwards(home.path / part.file, end, part.size):  # noqa: B020
        pieces += [piece] if piece else []
        if end - progress.transcribed >= _MAX_TRANSCRIPT_BYTES:
            break
    return replace(progress, transcript=tuple(pieces), transcribed=end)


def _printed(
    home: Home, run: StoredRun, executions: list[StoredStage], copied: tuple[int, int]
) -> tuple[bytes, bytes]:
    """Return a run's output beyond what has been `copied`. Each turn has files of its own."""
    turns = [
        home.attempt_files(run.id, execution.number, number)
        for execution in executions
        if execution.listed
        for number in range(1, execution.total_attempts + 1)
    ]
    stdout, stderr = ([f"{files}.{name}" for files in turns] for name in ("stdout", "stderr"))
    return _read_from(stdout, copied[0]), _read_from(stderr, copied[1])


def _read_from(paths: list[str], copied: int) -> bytes:
    more, to_skip = b"", copied
    for path in paths if copied <= pools.MAX_COPIED_BYTES else ():
        with suppress(FileNotFoundError), open(path, "rb") as file:
            to_skip -= file.seek(min(to_skip, os.fstat(file.fileno()).st_size))
            more += file.read(pools.MAX_COPIED_BYTES - copied - len(more))
            if copied + len(more) == pools.MAX_COPIED_BYTES and file.read(1):
                return more + _CUT % os.fsencode(path)
    return more


async def _with_result(
    services: Services, run: StoredRun, executions: list[StoredStage], progress: pools.Progress
) -> pools.Progress | pools.Refused:
    if run.status != "completed":
        fault = Misfired(run.reason) if run.reason else Failed("it was cancelled on its worker")
        return replace(progress, result=pools.AttemptResult(fault))
    ending: Ending = codec.convert([e for e in executions if e.listed][-1].output, Ending)
    checkout = run.definition.checkout
    record = await services.store.read(worktrees.find, checkout.path) if checkout else None
    if not record:
        return replace(progress, result=pools.AttemptResult(ending))
    try:
        opened = OpenWorktree(record, os.environ, services.home)
        result = await in_thread(changes_in, opened, ending)
    except CuelightError as error:
        kept = services.home.uncollected / os.path.basename(record.path)
        return pools.Refused(
            f"its changes cannot be sent back, and are kept in {kept}: {error.message}"
        )
    return replace(progress, result=result)
