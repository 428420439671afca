"""Shows a run's stages on stderr as they happen: live on a terminal, as plain lines off one."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cuelight.commands.display import COLOURS, elapsed, say
from cuelight.language.text import headline
from cuelight.protocol.events import (
    ChildChanged,
    Event,
    IterationEnded,
    Placed,
    SessionChanged,
    StageChanged,
    ToolCalled,
    Warned,
)
from cuelight.protocol.names import session_name
from cuelight.protocol.records import ENDED
from cuelight.wording.narration import describe, stage_label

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
        is_shown = isinstance(event, StageChanged | Placed | Warned | IterationEnded)
        if is_shown and (line := describe(event)) != latest:
            say(latest := line, err=True)

    return show


def _live() -> Iterator[Callable[[Event], None]]:
    from rich.console import Console, Group
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

    live_stages: dict[int, tuple[StageChanged, Spinner]] = {}
    doing: dict[int, str] = {}
    children: Counter[int] = Counter()
    panes: set[str | None] = set()

    def spinning(stage: StageChanged, spinner: Spinner) -> Spinner:
        line = Text.assemble(stage_label(stage), no_wrap=True, overflow="ellipsis")
        line.append("  queued" if stage.status == "queued" else f"  {elapsed(stage.time)}", "dim")
        if (pane := session_name(stage.run_id or "", stage.stage)) in panes:
            line.append(f"  watch: cuelight session attach {pane}", "dim")
        elif stage.pool and stage.reason and stage.status == "running":
            line.append(f"  {headline(stage.reason)}", "dim")
        elif stage.execution in doing:
            line.append(f"  {headline(doing[stage.execution])}", "dim")
        spinner.update(text=line)
        return spinner

    def current() -> Group:
        return Group(*(spinning(*pair) for pair in list(live_stages.values())))

    def show(event: Event) -> None:
        match event:
            case SessionChanged():
                panes.add(event.session)
            case Placed():
                doing[event.execution] = f"on {event.machine}"
            case ToolCalled():
                doing[event.execution] = event.tool
            case ChildChanged(item=int()) if event.status in ENDED:
                children[event.execution] += 1
                doing[event.execution] = f"{children[event.execution]} done"
            case Warned():
                live.console.print(Text(describe(event), "yellow"))
            case IterationEnded():
                live.console.print(Text(f"↻ {describe(event)}", "dim"))
            case StageChanged():
                show_stage(event)

    def show_stage(event: StageChanged) -> None:
        began, _ = live_stages.pop(event.execution, (None, None))
        if running := event.status in ("queued", "running"):
            live_stages[event.execution] = event, Spinner("dots", style="cyan")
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
