"""Prints records for people. Text from agents and commands is never given to the terminal raw."""

import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from textwrap import indent
from zoneinfo import ZoneInfo

import click

from cuelight.language.text import headline, printable
from cuelight.protocol.durations import format_duration
from cuelight.protocol.records import Message, Run, RunSummary, Session, StageRecord
from cuelight.sessions.rules.attach import attach_command
from cuelight.wording import advice
from cuelight.wording.narration import as_json, spent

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
    "herdr": "accepted by Herdr, which cannot show more",
}


def say(text: str, *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        say(f"warning: {warning}", err=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], empty: str = "") -> None:
    """Fitted to a terminal; off one, plain columns, which need no slow import and cut nothing."""
    cells = [[printable("" if c is None else str(c)).replace("\n", " ") for c in r] for r in rows]
    if not cells:
        if empty:
            say(empty)
    elif sys.stdout.isatty():
        _fitted_table(headings, cells)
    else:
        widths = [max(map(len, column)) for column in zip(headings, *cells, strict=True)]
        for row in (headings, *cells):
            say("  ".join(map(str.ljust, row, widths)).rstrip())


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


def run_table(runs: Iterable[RunSummary], empty: str = "") -> None:
    rows = (
        (r.id, r.task, r.pipeline, r.status, r.stage, f"{elapsed(r.started_at)} ago", r.owner)
        for r in runs
    )
    table(["RUN", "TASK", "PIPELINE", "STATUS", "STAGE", "STARTED", "OWNER"], rows, empty)


def message_line(message: Message) -> None:
    why = message_why(message)
    say(f"{message.id}: {message.state}{f' ({why})' if why else ''}")


def message_why(message: Message) -> str:
    return PROOFS[message.proof] if message.proof else message.held_because or ""


def session_table(sessions: Iterable[Session], empty: str = "") -> None:
    rows = (
        (
            s.name,
            s.agent,
            s.state,
            elapsed(s.since),
            context(s),
            "held by a person" if s.held else headline(s.reason or _compaction(s), 80),
        )
        for s in sessions
    )
    table(["SESSION", "AGENT", "STATE", "FOR", "CONTEXT", "WHY"], rows, empty)


def context(session: Session) -> str:
    if session.context_percent is not None:
        return f"{session.context_percent:g}%"
    return f"{session.context_tokens:,} tokens" if session.context_tokens else "unknown"


def _compaction(session: Session) -> str | None:
    return session.compaction and f"compaction: {session.compaction}"


def session_in_full(session: Session) -> None:
    why = f": {session.reason}" if session.reason else ""
    say(f"{session.name} ({session.agent}): {session.state}{why}")
    if session.state != "exited":
        within = f", in the conversation {session.conversation}" if session.conversation else ""
        say(f"Works in {session.cwd}{within}\nAttach with {attach_command(session)}")
        of = f" of {session.context_window:,} tokens" if session.context_percent is not None else ""
        say(f"Context: {context(session)}{of}{', compacted when full' * session.auto_compact}")
    if session.compaction:
        say(f"Compaction: {session.compaction}")
    elif (last := session.last_compaction) and last.ended_at:
        because = f": {last.reason}" if last.reason else ""
        ended = f"{last.outcome} {elapsed(last.ended_at)} ago"
        say(f"Last compaction ({last.trigger}): {ended}{because}")
        if last.audit:
            say(f"Its audit:\n{indent(last.audit, '  ')}")
    if session.held:
        say(f"Held: nothing is typed until `cuelight session release {session.name}`.")
    if not session.drafts_guarded:
        say("Drafts are unguarded: this Herdr cannot read the screen.")


def verdict(run: Run) -> None:
    """How a run stands, why, and what to do next."""
    took = f" in {elapsed(run.started_at, run.ended_at)}" if run.ended_at else ""
    say(f"{run.id} ({run.pipeline}): {run.status}{took}{spent(run.usage, run.tool_calls, '; ')}")
    if run.reason:
        say(indent(run.reason, "  "))
    if run.status in ("blocked", "failed", "rejected"):
        say(f"Next: {advice.for_run(run.id, run.status, run.questions)}")


def run_in_full(run: Run) -> None:
    metered = bool(run.usage or run.tool_calls)
    is_spread = any(stage.machine for stage in run.stages)
    rows = (
        (
            stage.name,
            stage.status,
            stage.attempts,
            elapsed(stage.started_at, stage.ended_at) if stage.attempts else None,
            *[spent(stage.usage, stage.tool_calls)] * metered,
            *[stage.machine] * is_spread,
            headline(stage.reason or as_json(stage.output), 120),
        )
        for stage in run.stages
    )
    more = [*["USED"] * metered, *["ON"] * is_spread]
    table(["STAGE", "STATUS", "ATTEMPTS", "TOOK", *more, "RESULT"], rows)
    for stage in (
        stage
        for stage in run.stages
        if stage.audit[1:] or stage.termination not in (None, "no-loop")
    ):
        _trend(stage)
    if run.parent or run.retry_of:
        say(f"A child of {run.parent}" if run.parent else f"A retry of {run.retry_of}")
    for notice in run.notices if run.owner else ():
        fate = "delivered" if notice.delivered else "collected" if notice.collected else "pending"
        say(f"Notice {notice.seq} ({notice.state}) for {run.owner}: {fate}")
    verdict(run)


def _trend(stage: StageRecord) -> None:
    say(f"\n{stage.name}: {stage.termination or 'looping'}")
    for name in dict.fromkeys(name for row in stage.audit for name in row.signals):
        say(
            f"  {name}: " + " → ".join(as_json(row.signals.get(name)) or "?" for row in stage.audit)
        )
    if any(row.progress is not None for row in stage.audit):
        say("  progress: " + " → ".join(as_json(row.progress) or "?" for row in stage.audit))
    rows = (
        (
            row.iteration,
            row.verdict + (f" ({row.held})" if row.held else ""),
            row.tokens,
            headline(row.changes, 50),
            headline(row.critique, 120),
        )
        for row in stage.audit
    )
    table(["ITERATION", "VERDICT", "TOKENS", "CHANGES", "CRITIQUE"], rows)
    say("")


def local(moment: datetime | None, zone: str | None = None) -> str:
    there = moment and moment.astimezone(ZoneInfo(zone) if zone else None)
    return f"{there:%a %Y-%m-%d %H:%M:%S %Z}" if there else ""
