"""Writes a landing's commit message, and what an agent is told of a repair."""

import re
from collections.abc import Sequence
from textwrap import indent, shorten

from cuelight.language.text import clip, headline, printable
from cuelight.protocol.landing import StoredLanding
from cuelight.protocol.tasks import Result, StoredTask
from cuelight.wording import landing as wording

_MAX_SUBJECT_CHARS = 72
_MAX_PARAGRAPH_CHARS = 2000
_MAX_OUTPUT_CHARS = 9000
_MAX_LATER_REVISIONS = 10


def commit_message(
    task: StoredTask, summaries: Sequence[str], agents: Sequence[str], given: str | None
) -> str:
    """Return the message `given`, or else one from the task's words, with trailers."""
    trailers = [f"Cuelight-Task: {task.identifier}"]
    trailers += [f"Cuelight-Agent: {headline(name)}" for name in dict.fromkeys(agents)]
    trailers += [f"Cuelight-Pipeline: {headline(task.pipeline)}"] if task.pipeline else []
    summary = whole_summary(summaries, _MAX_PARAGRAPH_CHARS)
    parts = [given] if given else [*_subject_and_body(task), summary]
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


def summary_of(result: Result) -> str:
    """Return what the builder said of one revision. The run's reply is often a reviewer's."""
    is_report = isinstance(result.reply, dict) and not result.verdicts
    said = result.summary or (result.reply.get("summary") if is_report else None)
    return said if isinstance(said, str) else ""


def whole_summary(summaries: Sequence[str], limit: int) -> str:
    """Join the summaries of a task's revisions: the first, and then a list of the later ones.

    An agent's summary of a later revision tells only of what it changed then. The first summary
    gets `limit` characters, and the later ones share as many.
    """
    first, *later = list(dict.fromkeys(filter(None, map(str.strip, summaries)))) or [""]
    if not later:
        return clip(first, limit)
    shown, left_out = later[-_MAX_LATER_REVISIONS:], len(later[:-_MAX_LATER_REVISIONS])
    items = [f"({left_out} left out)"] if left_out else []
    items += [clip(said, limit // len(shown)) for said in shown]
    listed = "\n".join(f"- {indent(item, '  ').lstrip()}" for item in items)
    return f"{clip(first, limit)}\n\nLater revisions:\n\n{listed}"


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
