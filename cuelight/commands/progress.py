"""Follows a run: shows its stages on stderr as they happen, and asks the person when it blocks."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import msgspec

from cuelight.commands.display import COLOURS, elapsed, run_status, say, warn
from cuelight.commands.invocation import CANCELLED, FAILED, TIMED_OUT, WAITING, Invocation
from cuelight.language.text import headline
from cuelight.protocol import events
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import ENDED, Run
from cuelight.protocol.requests.runs import WaitRun
from cuelight.wording.narration import describe, stage_label

_CHOICES = ("wait", "retry", "cancel", "leave")
_OPEN = ("queued", "running", "blocked", "lost")
_MARKS = {"completed": "✓", "skipped": "-", "blocked": "!", "lost": "?"}
_EXIT = {"completed": 0, "blocked": WAITING, "cancelled": CANCELLED}
_EXIT |= {"failed": FAILED, "rejected": FAILED, "queued": TIMED_OUT, "running": TIMED_OUT}


@contextmanager
def progress() -> Iterator[Callable[[events.Event], None]]:
    """Yield a function that shows an event: live on a terminal, and as a plain line off one."""
    if sys.stderr.isatty():
        yield from _live()
    else:
        yield _plain()


def _plain() -> Callable[[events.Event], None]:
    latest = None

    def show(event: events.Event) -> None:
        nonlocal latest
        is_shown = isinstance(
            event, events.StageChanged | events.Placed | events.Warned | events.IterationEnded
        )
        if is_shown and (line := describe(event)) != latest:
            say(latest := line, err=True)

    return show


def _live() -> Iterator[Callable[[events.Event], None]]:
    from rich.console import Console, Group
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

    from cuelight.protocol.names import session_name

    live_stages: dict[int, tuple[events.StageChanged, Spinner]] = {}
    doing: dict[int, str] = {}
    children: Counter[int] = Counter()
    panes: set[str | None] = set()

    def spinning(stage: events.StageChanged, spinner: Spinner) -> Spinner:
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

    def show(event: events.Event) -> None:
        match event:
            case events.SessionChanged() if event.closing or event.state == "exited":
                panes.discard(event.session)
            case events.SessionChanged():
                panes.add(event.session)
            case events.Placed():
                doing[event.execution] = f"on {event.machine}"
            case events.ToolCalled():
                doing[event.execution] = event.tool
            case events.ChildChanged(item=int()) if event.status in ENDED:
                children[event.execution] += 1
                doing[event.execution] = f"{children[event.execution]} done"
            case events.Warned():
                live.console.print(Text(describe(event), "yellow"))
            case events.IterationEnded():
                live.console.print(Text(f"↻ {describe(event)}", "dim"))
            case events.StageChanged():
                show_stage(event)

    def show_stage(event: events.StageChanged) -> None:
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


def print_started(invocation: Invocation, run: Run) -> int:
    """Print how to follow a run that has been left running, and return the exit status."""
    warn_if_paused(invocation)
    told = f"{run.owner} gets a notice when it ends or blocks. " if run.owner else ""
    how = f"{told}Follow it with `cuelight wait {run.id}`."
    invocation.print(run, f"{run.id} ({run.pipeline}): {run.status}\n{how}")
    return 0


def warn_if_paused(invocation: Invocation) -> None:
    """Warn if Cuelight is paused. A pause outlasts restarts, and so is easily forgotten."""
    if invocation.client.up().paused:
        warn(["Cuelight is paused, and no stage begins until `cuelight resume`"])


def follow_and_print(invocation: Invocation, request: WaitRun, *, is_new: bool = True) -> int:
    """Follow a run, print how it ended, and return the exit status."""
    invocation.print(run := follow(invocation, request, is_new=is_new), run_status)
    return exit_status(run)


def exit_status(run: Run) -> int:
    return _EXIT[run.status]


def follow(invocation: Invocation, request: WaitRun, *, is_new: bool = True) -> Run:
    """Show a run's progress until it settles. If it blocks, ask the person at the terminal.

    A run that this command did not start is shown from where it stands now.
    """
    warn_if_paused(invocation)
    past = [] if is_new else list(invocation.client.events(0, run=request.run, follow=False))
    cursor, current = past[-1].id if past else request.after, _still_current(past)
    request = msgspec.structs.replace(request, after=cursor)

    def on_event(event: events.Event) -> None:
        nonlocal cursor
        cursor = event.id
        show_progress(event)

    while True:
        with progress() as show_progress:
            while current:
                show_progress(current.pop(0))
            run = invocation.connection.call(request, on_event)
        timed_out = run.status == "blocked" and run.notices[-1].seq <= request.seen
        may_ask = run.status == "blocked" and not timed_out and invocation.at_terminal
        if not (may_ask and _unblock(invocation, run)):
            return run
        request = msgspec.structs.replace(request, after=cursor, seen=run.notices[-1].seq)


def _still_current(past: Sequence[events.Event]) -> list[events.Event]:
    """Return the past events that describe a run as it is now: its open stages and its panes."""
    latest = {each.execution: each for each in past if isinstance(each, events.StageChanged)}
    open_stages = {number: each for number, each in latest.items() if each.status in _OPEN}

    def is_current(event: events.Event) -> bool:
        match event:
            case events.StageChanged():
                return open_stages.get(event.execution) is event
            case events.Placed() | events.ChildChanged():
                return event.execution in open_stages
        return isinstance(event, events.SessionChanged)

    return list(filter(is_current, past))


def _unblock(invocation: Invocation, run: Run) -> bool:
    """Ask the person what to do about a blocked run. Return False if they leave it as it is."""
    from cuelight.commands.forms import ask_question

    if invocation.client.questions(run.id):
        while asked := invocation.client.questions(run.id):
            try:
                ask_question(invocation, asked[0])
            except CuelightError as error:  # It has been answered, or this caller may not answer.
                say(error.message, err=True)
                return error.code == "conflict"
        return True
    say(f"The run is blocked at {run.reason}", err=True)
    match _ask_what_now(invocation, run):
        case "retry":
            invocation.client.runs.retry(run.id)
        case "cancel":
            invocation.client.runs.cancel(run.id)
        case "leave":
            return False
    return True


def _ask_what_now(invocation: Invocation, run: Run) -> str:
    """Return the person's choice for a blocked run, or `wait` if the run moves on meanwhile."""
    from cuelight.commands.prompts import prompt_while

    def is_open() -> bool:
        now = invocation.client.runs.show(run.id)
        return now.status == "blocked" and now.notices[-1].seq == run.notices[-1].seq

    choice = None
    try:
        with prompt_while(invocation, is_open, "the run has moved on") as prompt:
            while choice not in _CHOICES:
                choice = prompt(f"What now? ({', '.join(_CHOICES)})", "wait").strip()
    except CuelightError as error:
        if error.code != "conflict":
            raise
        return "wait"
    return choice or "wait"
