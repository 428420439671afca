"""What agents were told, said and did, in one form for all of them."""

from datetime import datetime
from typing import Literal

from msgspec import Struct, field

EntryKind = Literal["prompt", "reply", "call", "result", "output", "note"]
"""`output` is what a command printed or a screen showed. A `note` tells of an error or the like."""


class Piece(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One line of a transcript's file. A long or a streamed text takes several."""

    kind: EntryKind
    text: str
    time: datetime
    agent: str
    attempt: int | None = None
    tool: str | None = None
    call_id: str | None = None
    failed: bool = False
    subagent: bool = False
    continues: bool = False
    """Whether the text goes on from the piece before."""


class TranscriptEntry(Piece, frozen=True, kw_only=True, omit_defaults=False):
    id: str
    run: str | None = None
    revision: int | None = None
    stage: str | None = None
    execution: int | None = None


class Transcript(Struct, frozen=True, kw_only=True):
    """One page of the transcript of a task, a run or a session."""

    id: str
    of: Literal["task", "run", "session"]
    entries: tuple[TranscriptEntry, ...]
    stages: tuple[str, ...]
    """The stages that have a transcript."""
    earlier: str | None
    """The `before` for the page before this one, or None if this is the first."""
    later: str
    """The `after` for what follows this page, now or in future."""
    end: str
    """The `before` that gives a page which ends where this one does."""
    has_later: bool
    is_live: bool
    """Whether more may yet be added."""
    removed: bool
    """Whether retention has removed some or all of it."""


class TranscriptPart(Struct, frozen=True, kw_only=True):
    """One file of a transcript: that of a stage's execution, or of a session that has no run."""

    file: str
    """The file's path, relative to the home."""
    run_id: str | None = None
    execution: int | None = None
    stage: str | None = None
    session: str | None = None
    size: int = 0
    """The bytes that count. Any beyond them were written just before a crash."""
    noted: tuple[str, ...] = ()
    """The keys of the latest texts that came from no log, so that each is added once."""
    generation: int = 0
    """For a session, the generation that `cursors` belong to."""
    cursors: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each of a session's logs, where its part begins and how far it has been read."""
    written_at: datetime
