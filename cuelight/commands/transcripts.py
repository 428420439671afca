"""`cuelight transcript`."""

import time
from textwrap import indent
from typing import Any

import click

from cuelight.commands import display
from cuelight.commands.completion import any_of, run_ids, session_names, task_names
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.language.text import headline, printable
from cuelight.protocol.requests.transcripts import START
from cuelight.protocol.transcripts import Transcript, TranscriptEntry
from cuelight.wording import transcripts as words

_FOLDED_LINES = 3
_POLL = 0.5


@click.command(cls=Command)
@click.argument(
    "name", metavar="TASK|RUN|SESSION", shell_complete=any_of(task_names, run_ids, session_names)
)
@click.option("--stage", metavar="NAME", help="Show only what this stage's agent did.")
@flag("-f", "--follow", help="Go on printing until the work or the session ends.")
@flag("--all", "whole", help="Print from the start, instead of only the last 200 entries.")
@flag("--full", help="Print tool calls and their results in full.")
def transcript(
    invocation: Invocation, name: str, stage: str | None, follow: bool, whole: bool, full: bool
) -> None:
    """Show what a task's, run's or session's agents were told, said and did."""
    printer = _Printer(full=full)
    page = invocation.client.transcript(name, stage, after=START if whole else None)
    if page.earlier and not invocation.json:
        display.say("[Earlier entries are left out. --all prints them.]", err=True)
    invocation.print(page, printer.show)
    while page.has_later or (follow and page.is_live):
        time.sleep(0 if page.has_later else _POLL)
        page = invocation.client.transcript(name, stage, after=page.later)
        if page.entries:
            invocation.print(page, printer.show)
    if not invocation.json:
        printer.finish(page)


class _Printer:
    def __init__(self, *, full: bool) -> None:
        self._full = full
        self._last: TranscriptEntry | None = None
        self._is_mid_line = False
        self._has_folded = False

    def show(self, page: Transcript) -> None:
        steps = [(e, None) for e in page.entries] if self._full else words.paired(page.entries)
        for entry in (entry for step in steps for entry in step if entry):
            self._entry(entry)
            self._last = entry

    def finish(self, page: Transcript) -> None:
        self._end_line()
        if page.removed:
            display.say(
                "[Older entries have been removed. `cuelight retention` says how long they "
                "are kept.]",
                err=True,
            )
        elif self._last is None:
            display.say(f"{page.id} has no transcript.", err=True)
        if self._has_folded:
            display.say("[Tool calls are folded. --full prints them whole.]", err=True)

    def _entry(self, entry: TranscriptEntry) -> None:
        last, is_tool = self._last, entry.kind in ("call", "result")
        if last is None or (words.place(last), last.execution) != (
            words.place(entry),
            entry.execution,
        ):
            self._heading(f"── {words.place(entry)} ──", dim=True)
            last = None
        goes_on = entry.continues and last is not None
        if is_tool and not self._full:
            self._has_folded |= goes_on
            if not goes_on:
                self._folded(entry, last)
            return
        if not goes_on:
            label = _tool_label(entry) if is_tool else words.speaker(entry)
            colour = "cyan" if entry.kind == "prompt" else None
            self._heading(f"{label}  {display.clock(entry.time)}", bold=True, fg=colour)
        # The indent keeps an agent's words from passing for a heading.
        for line in printable(entry.text).splitlines(keepends=True):
            click.echo(line if self._is_mid_line else f"  {line}", nl=False)
            self._is_mid_line = not line.endswith("\n")

    def _folded(self, entry: TranscriptEntry, last: TranscriptEntry | None) -> None:
        self._end_line()
        if entry.kind == "call":
            self._has_folded |= "\n" in entry.text or words.gist(entry).endswith("…")
            display.say(f"  {_tool_label(entry)}  {words.gist(entry)}")
            return
        if entry.failed or last is None or (last.kind, last.call_id) != ("call", entry.call_id):
            display.say(f"    {_tool_label(entry)}")
        lines = entry.text.splitlines()
        shown = [headline(line, 160) for line in lines[:_FOLDED_LINES]]
        shown += [f"… {len(lines) - len(shown):,} more lines"] if lines[_FOLDED_LINES:] else []
        self._has_folded |= any("…" in line for line in shown)
        display.say(indent("\n".join(shown) or "(nothing)", "    │ ", lambda _: True))

    def _heading(self, text: str, **style: Any) -> None:
        self._end_line()
        click.secho(f"\n{headline(text)}", **style)

    def _end_line(self) -> None:
        if self._is_mid_line:
            click.echo()
        self._is_mid_line = False


def _tool_label(entry: TranscriptEntry) -> str:
    tool = f"{'subagent: ' * entry.subagent}{entry.tool or 'a call'}"
    if entry.kind == "call":
        return f"▸ {tool}"
    return f"{tool} {'failed' if entry.failed else 'returned'}"
