"""`cuelight ps --watch`: shows the overview again whenever an event may have changed it."""

import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout

import click

from cuelight.commands.changes import changes
from cuelight.commands.invocation import Invocation
from cuelight.protocol import events
from cuelight.protocol.records import Overview

_CHATTER = events.AgentSaid | events.ToolCalled | events.ToolReturned | events.ContextBuilt
_MIN_GAP = 0.25
"""Seconds between two requests, however many events there are."""
_MAX_GAP = 30.0
"""Seconds after which to ask anyway, since a pool's workers come and go with no event."""
_TICK = 1.0
"""Seconds after which the ages on the screen are drawn again. That needs no request."""


def watch(invocation: Invocation, show: Callable[[Overview], None]) -> None:
    """Keep the overview on a terminal's screen. Elsewhere, print each one that differs."""
    if sys.stdout.isatty() and not invocation.json:
        _on_screen(_overviews(invocation), show)
    else:
        _in_turn(invocation, show)


def _in_turn(invocation: Invocation, show: Callable[[Overview], None]) -> None:
    last = None
    for overview in _overviews(invocation):
        if overview != last:
            if last and not invocation.json:
                click.echo()
            invocation.print(last := overview, show)


def _overviews(invocation: Invocation) -> Iterator[Overview]:
    """Yield the latest overview after each change, and at each tick."""
    with changes(invocation) as news:
        overview, due = invocation.client.ps(), (asked_at := time.monotonic()) + _MAX_GAP
        while True:
            yield overview
            tick = time.monotonic() + _TICK
            while (left := min(due, tick) - time.monotonic()) > 0:
                if not all(isinstance(event, _CHATTER) for event in news.wait(left)):
                    due = asked_at + _MIN_GAP
            # Asking a supervisor that has just been stopped would start another.
            if due <= time.monotonic():
                asked_at, due = time.monotonic(), time.monotonic() + _MIN_GAP
                if invocation.connection.connect():
                    overview, due = invocation.client.ps(), asked_at + _MAX_GAP


class _Picture(io.StringIO):
    """Collects what would be printed on a terminal, colours included."""

    def isatty(self) -> bool:
        return True


def _on_screen(overviews: Iterator[Overview], show: Callable[[Overview], None]) -> None:
    from rich.console import Console, Group
    from rich.text import Text

    console = Console(file=sys.stdout)
    with console.screen() as screen:
        for overview in overviews:
            with redirect_stdout(_Picture()) as picture:
                show(overview)
            lines = list(Text.from_ansi(picture.getvalue()).wrap(console, console.width))
            room = max(1, console.height - 2)
            more = f" {len(lines) - room} more lines are in `cuelight ps`." if lines[room:] else ""
            screen.update(Group(*lines[:room], Text(f"\nCtrl-C stops watching.{more}", "dim")))
