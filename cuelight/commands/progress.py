"""Shows a run's stages on stderr as they happen: live on a terminal, as plain lines off one."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cuelight.commands.display import COLOURS, describe, elapsed, say, stage_label
from cuelight.protocol.events import Event, SessionChanged, StageChanged
from cuelight.protocol.records import ENDED
from cuelight.rules.text import headline

_MARKS = {"completed": "✓", "skipped": "-", "blocked": "!", "lost": "?"}


@contextmanager
def progress() -> Iterator[Callable[[Event], None]]:
    if sys.stderr.isatty():
        yield from _live()
    else:
        yield _plain()


def _plain() -> Callable[[Event], None]:
    latest = None

    def show(event: Event) -> None:
        nonlocal latest
        if isinstance(event, StageChanged) and (line := describe(event)) != latest:
            say(latest := line, err=True)

    return show


def _live() -> Iterator[Callable[[Event], None]]:
    from rich.console import Console
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

    spinner = Spinner("dots", style="cyan")
    running: StageChanged | None = None
    panes: set[str | None] = set()

    def current() -> Spinner | str:
        if running is None:
            return ""
        line = Text.assemble(stage_label(running), (f"  {elapsed(running.time)}", "dim"))
        if (pane := f"{running.run_id}-{running.stage}") in panes:
            line.append(f"  watch: cuelight session attach {pane}", "dim")
        spinner.update(text=line)
        return spinner

    def show(event: Event) -> None:
        nonlocal running
        if isinstance(event, SessionChanged):
            panes.add(event.session)
        if not isinstance(event, StageChanged):
            return
        began, running = running, event if event.status in ("queued", "running") else None
        if running and (not event.reason or (began and began.attempt == event.attempt)):
            return
        mark = "↻" if running else _MARKS.get(event.status, "✗")
        took = f"  {elapsed(began.time, event.time)}" if began and event.status in ENDED else ""
        why = f"  {headline(event.reason)}" if event.reason else ""
        head = (f"{mark} ", COLOURS.get(event.status, "dim"))
        line = Text.assemble(head, stage_label(event), (took + why, "dim"))
        live.console.print(line, no_wrap=True, overflow="ellipsis")

    with Live(console=Console(stderr=True), get_renderable=current, transient=True) as live:
        yield show
