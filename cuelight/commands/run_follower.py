"""Follows a run until it settles, and asks the person at the terminal when it blocks."""

import click
import msgspec

from cuelight.commands import display
from cuelight.commands.forms import ask_question
from cuelight.commands.invocation import CANCELLED, FAILED, TIMED_OUT, WAITING, Invocation
from cuelight.commands.progress import progress
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.questions import ListQuestions
from cuelight.protocol.requests.runs import CancelRun, RetryRun, WaitRun
from cuelight.protocol.requests.supervisor import Up

_EXIT = {"completed": 0, "blocked": WAITING, "cancelled": CANCELLED}
_EXIT |= {"failed": FAILED, "rejected": FAILED, "queued": TIMED_OUT, "running": TIMED_OUT}


def print_started(invocation: Invocation, run: Run) -> None:
    warn_if_paused(invocation)
    invocation.print(run, _how_to_follow)


def _how_to_follow(run: Run) -> None:
    display.say(f"{run.id} ({run.pipeline}): {run.status}")
    told = f"{run.owner} gets a notice when it ends or blocks. " if run.owner else ""
    display.say(f"{told}Follow it with `cuelight wait {run.id}`.")


def warn_if_paused(invocation: Invocation) -> None:
    """Warn if Cuelight is paused. A pause outlasts restarts, and so is easily forgotten."""
    if invocation.call(Up()).paused:
        display.warn(["Cuelight is paused, and no stage begins until `cuelight resume`"])


def follow_and_print(invocation: Invocation, request: WaitRun) -> int:
    """Follow a run, print how it ended, and return the exit status."""
    invocation.print(run := follow(invocation, request), display.run_status)
    return exit_status(run)


def exit_status(run: Run) -> int:
    return _EXIT[run.status]


def follow(invocation: Invocation, request: WaitRun) -> Run:
    """Show a run's progress until it settles. If it blocks, ask the person at the terminal."""
    warn_if_paused(invocation)
    cursor = 0

    def on_event(event: Event) -> None:
        nonlocal cursor
        cursor = event.id
        show_progress(event)

    while True:
        with progress() as show_progress:
            run = invocation.link.call(request, on_event)
        timed_out = run.status == "blocked" and run.notices[-1].seq <= request.seen
        may_ask = run.status == "blocked" and not timed_out and invocation.at_terminal
        if not (may_ask and _unblock(invocation, run)):
            return run
        request = msgspec.structs.replace(request, after=cursor, seen=run.notices[-1].seq)


def _unblock(invocation: Invocation, run: Run) -> bool:
    """Ask the person what to do about a blocked run. Return False if they leave it as it is."""
    if invocation.call(ListQuestions(run.id)):
        while asked := invocation.call(ListQuestions(run.id)):
            try:
                ask_question(invocation.link, asked[0])
            except CuelightError as error:  # It has been answered, or this caller may not answer.
                display.say(error.message, err=True)
                return error.code == "conflict"
        return True
    display.say(f"The run is blocked at {run.reason}", err=True)
    choices = click.Choice(["wait", "retry", "cancel", "leave"])
    match click.prompt("What now?", type=choices, default="wait", err=True):
        case "retry":
            invocation.call(retry_request(run.id, None))
        case "cancel":
            invocation.call(CancelRun(run.id))
        case "leave":
            return False
    return True


def retry_request(run_id: str, stage: str | None) -> RetryRun:
    return RetryRun(run=run_id, stage=stage, origin=Origin.here(), key=fresh_key())
