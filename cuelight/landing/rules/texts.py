"""Writes a landing's commit message, and what an agent is told of a repair."""

import re
from collections.abc import Sequence
from textwrap import shorten

from cuelight.language.text import clip, headline, printable
from cuelight.protocol.landing import StoredLanding
from cuelight.protocol.tasks import Result, StoredTask
from cuelight.wording import landing as wording

_MAX_SUBJECT_CHARS = 72
_MAX_PARAGRAPH_CHARS = 2000
_MAX_OUTPUT_CHARS = 9000


def commit_message(
    task: StoredTask, results: Sequence[Result], agents: Sequence[str], given: str | None
) -> str:
    """Return the message `given`, or else one from the task's words, with trailers."""
    trailers = [f"Cuelight-Task: {task.identifier}"]
    trailers += [f"Cuelight-Agent: {headline(name)}" for name in dict.fromkeys(agents)]
    trailers += [f"Cuelight-Pipeline: {headline(task.pipeline)}"] if task.pipeline else []
    parts = [given] if given else [*_subject_and_body(task), _summary(results)]
    return "\n\n".join(filter(None, (*(printable(p).strip() for p in parts), "\n".join(trailers))))


def _subject_and_body(task: StoredTask) -> tuple[str, str]:
    text = printable(task.text).strip().lstrip("#").strip() or task.identifier
    first, _, rest = text.partition("\n")
    if len(first) > _MAX_SUBJECT_CHARS or rest[:1].islower():  # The line is not a title.
        first, *more = re.split(r"(?<=[.!?])\s+|\n\n", text, maxsplit=1)
        rest = "".join(more)
    subject = " ".join(first.split()).removesuffix(".") or task.identifier
    if len(subject) > _MAX_SUBJECT_CHARS:
        cut = shorten(subject, _MAX_SUBJECT_CHARS, placeholder="…")
        subject, rest = (headline(subject, _MAX_SUBJECT_CHARS) if cut == "…" else cut), text
    return subject, clip(rest, _MAX_PARAGRAPH_CHARS)


def _summary(results: Sequence[Result]) -> str:
    """Return what the builder said of the accepted work. The run's reply is often a reviewer's."""
    for result in reversed(results):
        is_report = isinstance(result.reply, dict) and not result.verdicts
        said = result.summary or (result.reply.get("summary") if is_report else None)
        if isinstance(said, str):
            return clip(said, _MAX_PARAGRAPH_CHARS)
    return ""


def repair_note(entry: StoredLanding) -> str:
    """Return what a task's agent is told of a failure other than a conflict."""
    if entry.cause == "conflict":
        return ""
    note = (
        f"The work is in the workspace, and could not land: {wording.trouble(entry)}. Find the "
        f"cause and fix it, keeping the intent of both this task and {entry.branch}. Do not "
        "weaken or skip a check. You need not commit."
    )
    if entry.detail:
        note += f" This is what it printed:\n\n{clip(entry.detail, _MAX_OUTPUT_CHARS)}"
    return note
