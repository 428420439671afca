"""Prints records for people. Text from agents and commands is never given to the terminal raw."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from textwrap import indent
from typing import TypeVar

import click

from cuelight.language.text import headline, printable
from cuelight.protocol.durations import format_duration
from cuelight.protocol.records import Message, Run, RunSummary, Session, StageRecord, TaskLabel
from cuelight.wording import advice
from cuelight.wording.narration import as_text, describe_task, describe_usage, status_in_list

T = TypeVar("T")
Row = Mapping[str, object]
"""The cells of one row of a table, by their headings."""

COLOURS = {
    **dict.fromkeys(["completed", "delivered", "idle", "ok"], "green"),
    **dict.fromkeys(["running", "working", "sending", "compacting"], "cyan"),
    **dict.fromkeys(
        ["blocked", "lost", "uncertain", "draft", "limited", "warning", "restarting"], "yellow"
    ),
    **dict.fromkeys(["failed", "rejected", "problem", "given_up"], "red"),
}
PROOFS = {
    "hook": "shown by the agent's hook",
    "transcript": "shown by the agent's transcript",
    "screen": "shown on the agent's screen",
    "herdr": "accepted by Herdr, which cannot confirm that the agent has it",
}


def say(text: str, *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        say(f"warning: {warning}", err=True)


def table(rows: Iterable[Row], empty: str = "") -> None:
    """Print rows, or the text `empty` if there are none.

    On a terminal the table is fitted to the width. Otherwise it is plain columns, which need no
    slow import and cut nothing.
    """
    if not (rows := list(rows)):
        if empty:
            say(empty)
        return
    headings, cells = list(rows[0]), [list(map(_cell, row.values())) for row in rows]
    if sys.stdout.isatty():
        _fitted_table(headings, cells)
    else:
        widths = [max(map(len, column)) for column in zip(headings, *cells, strict=True)]
        for line in (headings, *cells):
            say("  ".join(map(str.ljust, line, widths)).rstrip())


def as_table(row: Callable[[T], Row], empty: str = "") -> Callable[[Iterable[T]], None]:
    """Return a function that prints records as a table, given one that makes a record's row."""
    return lambda records: table(map(row, records), empty)


def _cell(value: object) -> str:
    return "" if value is None else printable(str(value)).replace("\n", " ")


def _fitted_table(headings: Sequence[str], cells: Sequence[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    fitted = Table(box=None, pad_edge=False, header_style="dim")
    for heading in headings[:-1]:
        fitted.add_column(heading, no_wrap=True)
    fitted.add_column(headings[-1], overflow="fold")
    for row in cells:
        fitted.add_row(*(Text(cell, COLOURS.get(cell, "")) for cell in row))
    Console().print(fitted)


def elapsed(since: datetime, until: datetime | None = None) -> str:
    return format_duration(max(0, ((until or datetime.now(UTC)) - since).total_seconds()))


def ago(moment: datetime) -> str:
    return f"{elapsed(moment)} ago"


def task_cell(task: TaskLabel | None) -> str:
    return headline(describe_task(task), 40)


def run_row(run: RunSummary, task: TaskLabel | None) -> Row:
    return {
        "RUN": run.id,
        "TASK": task_cell(task),
        "PIPELINE": run.pipeline,
        "STATUS": status_in_list(run.status, task if run.task else None),
        "STAGE": run.stage,
        "STARTED": ago(run.started_at),
        "OWNER": run.owner,
    }


def message_line(message: Message) -> None:
    why = message_why(message)
    say(f"{message.id}: {message.state}{f' ({why})' if why else ''}")


def message_why(message: Message) -> str:
    return PROOFS[message.proof] if message.proof else message.held_because or ""


def session_row(session: Session) -> Row:
    why = session.reason or (session.compaction and f"compaction: {session.compaction}")
    return {
        "SESSION": session.name,
        "AGENT": session.agent,
        "STATE": session.state,
        "FOR": elapsed(session.since),
        "CONTEXT": context(session),
        "WHY": "held by a person" if session.held else headline(why, 80),
    }


def context(session: Session) -> str:
    if session.context_percent is not None:
        return f"{session.context_percent:g}%"
    return f"{session.context_tokens:,} tokens" if session.context_tokens else "unknown"


def session_in_full(session: Session) -> None:
    why = f": {session.reason}" if session.reason else ""
    say(f"{session.name} ({session.agent}): {session.state}{why}")
    if session.state != "exited":
        within = f", in the conversation {session.conversation}" if session.conversation else ""
        say(f"Works in {session.cwd}{within}\nAttach with {advice.attach_command(session)}")
        of = f" of {session.context_window:,} tokens" if session.context_percent is not None else ""
        when_full = ", compacted when full" if session.auto_compact else ""
        say(f"Context: {context(session)}{of}{when_full}")
    if session.usage:
        since = " since it was adopted" if session.adopted else ""
        say(f"Used{since}: {describe_usage(session.usage)}")
    if session.compaction:
        say(f"Compaction: {session.compaction}")
    elif (last := session.last_compaction) and last.ended_at:
        because = f": {last.reason}" if last.reason else ""
        ended = f"{last.outcome} {ago(last.ended_at)}"
        say(f"Last compaction ({last.trigger}): {ended}{because}")
        if last.audit:
            say(f"The agent's account of what it has read since:\n{indent(last.audit, '  ')}")
    if session.held:
        say(f"Held: Cuelight types nothing here until `cuelight session release {session.name}`.")
    if not session.drafts_guarded:
        say("This Herdr cannot read the screen, so a message may be typed over your unsent text.")


def run_status(run: Run) -> None:
    """Print a run's status, its reason, and what to do next."""
    took = f" in {elapsed(run.started_at, run.ended_at)}" if run.ended_at else ""
    used = describe_usage(run.usage, run.tool_calls, "; ")
    say(f"{run.id} ({run.pipeline}): {run.status}{took}{used}")
    if run.reason:
        say(indent(run.reason, "  "))
    is_lost = any(stage.status == "lost" for stage in run.stages)
    if run.status == "blocked" and not (run.questions or is_lost):
        say(f"Next: `cuelight why {run.id}`")  # That knows whether a retry would be refused.
    elif run.status in ("blocked", "failed", "rejected"):
        lacking = run.missing_input
        step = advice.for_run(run.id, run.status, run.questions, run.task, missing_input=lacking)
        say(f"Next: {step}")


def run_in_full(run: Run) -> None:
    table(_stage_rows(run))
    for stage in run.stages:
        if stage.audit[1:] or stage.termination not in (None, "no-loop"):
            _iterations(stage)
    if run.task and run.retry_of:
        say(f"A revision of {run.task}. The run before it was {run.retry_of}.")
    elif run.parent or run.retry_of:
        say(f"A child of {run.parent}" if run.parent else f"A retry of {run.retry_of}")
    for notice in run.notices if run.owner else ():
        state = "delivered" if notice.delivered else "collected" if notice.collected else "pending"
        say(f"Notice {notice.seq} ({notice.state}) for {run.owner}: {state}")
    run_status(run)


def _stage_rows(run: Run) -> Iterator[Row]:
    uses_pools = any(stage.machine for stage in run.stages)
    for stage in run.stages:
        row: dict[str, object] = {"STAGE": stage.name, "STATUS": stage.status}
        row["ATTEMPTS"] = stage.attempts
        row["TOOK"] = elapsed(stage.started_at, stage.ended_at) if stage.attempts else None
        if run.usage or run.tool_calls:
            row["USED"] = describe_usage(stage.usage, stage.tool_calls)
        if uses_pools:
            row["ON"] = stage.machine
        yield row | {"RESULT": headline(stage.reason or as_text(stage.output), 120)}


def _iterations(stage: StageRecord) -> None:
    def trend(name: str, values: Iterable[object]) -> None:
        say(f"  {name}: " + " → ".join(as_text(value) or "?" for value in values))

    say(f"\n{stage.name}: {stage.termination or 'looping'}")
    for name in dict.fromkeys(name for row in stage.audit for name in row.signals):
        trend(name, (row.signals.get(name) for row in stage.audit))
    if any(row.progress is not None for row in stage.audit):
        trend("progress", (row.progress for row in stage.audit))
    table(
        {
            "ITERATION": row.iteration,
            "VERDICT": row.verdict + (f" ({row.held})" if row.held else ""),
            "TOKENS": row.tokens,
            "CHANGES": headline(row.changes, 50),
            "CRITIQUE": headline(row.critique, 120),
        }
        for row in stage.audit
    )
    say("")


def clock(moment: datetime) -> str:
    """Return a local time of day, with its date unless that is today."""
    here = moment.astimezone()
    is_today = here.date() == datetime.now(UTC).astimezone().date()
    return f"{here:%H:%M:%S}" if is_today else f"{here:%Y-%m-%d %H:%M:%S}"


def local_time(moment: datetime | None, zone: str | None = None) -> str:
    from zoneinfo import ZoneInfo

    there = moment and moment.astimezone(ZoneInfo(zone) if zone else None)
    return f"{there:%a %Y-%m-%d %H:%M:%S %Z}" if there else ""
