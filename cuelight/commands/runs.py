"""Commands that start, follow, show, explain, cancel and repeat runs."""

import sys
from functools import partial
from pathlib import Path
from textwrap import indent
from typing import Any, get_args

import click
import msgspec

from cuelight.commands import display
from cuelight.commands.completion import any_of, pipeline_names, run_ids, session_names, task_names
from cuelight.commands.invocation import CANCELLED, Command, Invocation, flag, timeout_option
from cuelight.commands.options import (
    file_or_stdin,
    key_option,
    parse_json,
    parse_pairs,
    run_argument,
    task_to_run,
)
from cuelight.commands.progress import follow_and_print, print_started
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.events import Event
from cuelight.protocol.records import Run, RunStatus, StageRecord, Why
from cuelight.protocol.requests import Origin, deadline
from cuelight.protocol.requests import runs as requests
from cuelight.wording import narration

_run_or_task = partial(
    click.argument, "run_id", shell_complete=any_of(task_names, run_ids), callback=task_to_run
)


@click.command(cls=Command)
@click.argument("pipeline", shell_complete=pipeline_names)
@click.option("--input", metavar="TEXT", help="Give the run this text as its input.")
@click.option(
    "--input-file",
    type=click.Path(exists=True, dir_okay=False, allow_dash=True),
    help=(
        "Read the input from this file, or from stdin with `-`. A JSON or YAML file is parsed, "
        "and any other file is text."
    ),
)
@click.option(
    "--set",
    "fields",
    metavar="NAME=VALUE",
    multiple=True,
    help="Set one field of the input. Repeat the option for each field.",
)
@click.option(
    "--conversation",
    metavar="ID",
    help="Share remembered answers with the other runs that have this ID.",
)
@click.option(
    "--grant",
    metavar="CAPABILITY",
    multiple=True,
    help=(
        "Grant only this capability, instead of all that the pipeline asks for. Repeat the "
        "option for each capability."
    ),
)
@flag(
    "--detach",
    help="Return at once, and leave the run going. The run's owner gets a notice when it ends.",
)
@click.option(
    "--owner",
    metavar="SESSION",
    shell_complete=session_names,
    help="Send the run's notices to this session. The default is the agent that runs this command.",
)
@click.option(
    "--provider",
    metavar="NAME",
    help=(
        "Use this provider for every agent that calls a model API. `mock` stands in for all agents."
    ),
)
@flag("--anonymize", help="Mask personal data and secrets in all that Cuelight sends to a model.")
@flag("--worktree", help="Work in a fresh worktree, on a branch of its own.")
@click.option("--repo", metavar="DIR", help="Work in this folder.")
@click.option("--repo-url", metavar="URL", help="Clone this repository, and work in the clone.")
@key_option(help="Make the command safe to repeat: the same key never starts a second run.")
@click.option("--meta", metavar="JSON", help="Store this JSON with the run, for your own use.")
@timeout_option
def run(invocation: Invocation, /, detach: bool, timeout: float | None, **options: Any) -> int:
    """Run a pipeline: a file, or a name in .cuelight/pipelines/ or .studio/pipelines/."""
    if detach and timeout is not None:
        raise click.UsageError("--timeout is for waiting, and --detach does not wait")
    options["fields"] = parse_pairs(options["fields"])
    options["input"] = _input(options, may_ask=invocation.at_terminal and not detach)
    options["meta"] = parse_json("--meta", options["meta"])
    options["grant"] = tuple(filter(None, options["grant"])) if options["grant"] else None
    started = invocation.call(
        requests.StartRun(origin=Origin.here(), attended=not detach, **options)
    )
    display.warn(started.warnings)
    if detach:
        return print_started(invocation, started)
    display.say(f"run {started.id}: {started.pipeline}", err=True)
    waiting = requests.WaitRun(started.id, until=deadline(timeout), attended=True)
    try:
        return follow_and_print(invocation, waiting)
    except (KeyboardInterrupt, click.Abort):
        display.say("Cancelling the run.", err=True)
        invocation.client.runs.cancel(started.id)
        invocation.print(
            invocation.call(requests.WaitRun(started.id, attended=True)), display.run_status
        )
        return CANCELLED


def _input(options: dict[str, Any], *, may_ask: bool) -> Any:
    """Return a run's input: from `--input`, from `--input-file`, or by asking the person."""
    text, file = options["input"], options.pop("input_file")
    if text is not None and file:
        raise click.UsageError("give --input or --input-file, not both")
    if file:
        from cuelight.formats.project import read_input

        return read_input(file_or_stdin(file))
    if text is not None or options["fields"] or not may_ask:
        return text
    from cuelight.commands.forms import ask_inputs
    from cuelight.commands.project import project_here

    inputs = project_here().load(options["pipeline"], provider=options["provider"]).pipeline.inputs
    return ask_inputs(inputs) if any(field.required for field in inputs) else None


@click.command(cls=Command)
@click.option(
    "--status",
    type=click.Choice(get_args(RunStatus)),
    help="List only the runs that have this status.",
)
@click.option(
    "--limit",
    type=click.IntRange(1, 10**9),
    default=50,
    show_default=True,
    help="List at most this many runs.",
)
@click.option(
    "--parent", metavar="RUN", shell_complete=run_ids, help="List the runs that this run started."
)
def runs(invocation: Invocation, status: RunStatus | None, limit: int, parent: str | None) -> None:
    """List runs, newest first."""
    found = invocation.client.runs.list(status, limit, parent)

    def table(_: object) -> None:
        tasks = invocation.client.runs.tasks(tuple(run.id for run in found))
        display.table((display.run_row(run, tasks.get(run.id)) for run in found), "No runs.")

    invocation.print(found, table)


@click.command(cls=Command)
@_run_or_task(metavar="RUN|TASK")
def show(invocation: Invocation, run_id: str) -> None:
    """Show a run and its stages."""
    invocation.print(run := invocation.client.runs.show(run_id), display.run_in_full)
    _name_task(invocation, run.id)


def _name_task(invocation: Invocation, run_id: str) -> None:
    """Say which task a run works for, since that task's status is not the run's."""
    if not invocation.json and (task := invocation.client.runs.tasks((run_id,)).get(run_id)):
        display.say(f"Its task is {task.status}: {narration.describe_task(task)}")


@click.command(cls=Command)
@_run_or_task(metavar="RUN|TASK")
@timeout_option
def wait(invocation: Invocation, run_id: str, timeout: float | None) -> int:
    """Wait until a run ends or blocks.

    The command shows the run's progress from now on. `cuelight logs` has what happened earlier.
    """
    waiting = requests.WaitRun(run_id, until=deadline(timeout))
    status = follow_and_print(invocation, waiting, is_new=False)
    _name_task(invocation, run_id)
    return status


@click.command(cls=Command)
@_run_or_task(metavar="[RUN|TASK]", required=False)
@flag("-f", "--follow", help="Keep printing until the run ends.")
@click.option(
    "--after",
    type=click.IntRange(0, 2**62),
    default=0,
    help="Print only the events after the one with this id.",
)
@click.option("--stage", help="Print the output of this stage's latest attempt, instead of events.")
def logs(
    invocation: Invocation, run_id: str | None, follow: bool, after: int, stage: str | None
) -> None:
    """Print the events of one run, or of everything."""
    if stage is None:
        for event in invocation.client.events(after, run=run_id, follow=follow):
            invocation.print(event, _log_line)
    elif run_id is None or follow or after or invocation.json:
        raise click.UsageError("--stage needs a RUN, and takes none of -f, --after and --json")
    else:
        _print_output(invocation, invocation.client.runs.show(run_id), stage)


def _log_line(event: Event) -> None:
    display.say(f"{display.clock(event.time)}  {narration.describe(event)}")


def _print_output(invocation: Invocation, run: Run, name: str) -> None:
    import shutil

    latest = {stage.name: stage for stage in run.stages}
    if name not in latest:
        raise CuelightError("not_found", f"no stage `{name}` has run{suggest(name, latest)}")
    stage = latest[name]
    files = invocation.home.attempt_files(run.id, stage.number, stage.total_attempts)
    marker = Path(f"{files}.{'stdout' if stage.machine else 'status'}")
    if run.ended_at and not marker.parent.exists():
        message = f"no output is stored for the run {run.id}"
        raise CuelightError(
            "not_found", message, "`cuelight retention` says how long output is kept."
        )
    if not (marker.exists() and (stage.machine or marker.read_bytes())):
        hint = _where_else(invocation, run, stage)
        raise CuelightError("not_found", f"the stage `{name}` has run no command", hint)
    for suffix, stream in (("stdout", sys.stdout), ("stderr", sys.stderr)):
        with open(f"{files}.{suffix}", "rb") as file:
            shutil.copyfileobj(file, stream.buffer)
        stream.flush()


def _where_else(invocation: Invocation, run: Run, stage: StageRecord) -> str:
    """Say where to see the work of a stage that has no output of its own."""
    from cuelight.protocol.names import session_name

    if not stage.agent:
        return f"`cuelight show {run.id}` has its result."
    hint = f"`cuelight transcript {run.id} --stage {stage.name}` shows what its agent did."
    pane = session_name(run.id, stage.name)
    is_open = not run.ended_at and any(
        each.name == pane and each.state != "exited" for each in invocation.client.sessions.list()
    )
    return f"{hint} `cuelight session attach {pane}` opens its pane." if is_open else hint


@click.command(cls=Command)
@_run_or_task(metavar="RUN|TASK")
def cancel(invocation: Invocation, run_id: str) -> None:
    """Cancel a run, and end its processes. Given a message's id, cancel that message."""
    if run_id.startswith("m-"):
        invocation.print(invocation.client.messages.cancel(run_id), display.message_line)
    else:
        invocation.print(invocation.client.runs.cancel(run_id), display.run_status)


@click.command(cls=Command)
@run_argument
@click.argument("session", required=False, shell_complete=session_names)
def bind(invocation: Invocation, run_id: str, session: str | None) -> None:
    """Send a run's notices to SESSION, which becomes the run's owner.

    The default SESSION is the agent that runs this command.
    """
    bound = invocation.client.runs.bind(run_id, session)
    invocation.print(bound, f"{bound.owner} now owns {bound.id}.")


@click.command(cls=Command)
@_run_or_task(metavar="RUN|TASK")
@click.option(
    "--from",
    "stage",
    metavar="STAGE",
    help="For a run that has ended, start again from this stage.",
)
@flag("--wait", "waits", help="Follow the run, as `cuelight wait` does.")
def retry(invocation: Invocation, run_id: str, stage: str | None, waits: bool) -> int:
    """Try a blocked stage again, or repeat a run that has ended.

    A run that has ended stays as it is. A new run starts from the stage that stopped the old run,
    with the outputs of the earlier stages. Given the id of a message that may not have arrived
    (`uncertain`), this command sends the message again.
    """
    if run_id.startswith("m-"):
        if stage or waits:
            raise click.UsageError("--from and --wait are for runs")
        invocation.print(invocation.client.messages.resend(run_id), display.message_line)
        return 0
    again = invocation.client.runs.retry(run_id, stage)
    if waits:
        waiting = requests.WaitRun(again.id, attended=True)
        return follow_and_print(invocation, waiting, is_new=again.id != run_id)
    return print_started(invocation, again)


@click.command(cls=Command)
@run_argument
@flag("--detach", help="Return at once, and leave the run going.")
def replay(invocation: Invocation, run_id: str, detach: bool) -> int:
    """Start a new run with the definitions and input that an earlier run began with."""
    again = invocation.call(requests.ReplayRun(run=run_id, origin=Origin.here()))
    if not detach:
        return follow_and_print(invocation, requests.WaitRun(again.id, attended=True))
    return print_started(invocation, again)


@click.command(cls=Command)
@run_argument
def snapshot(invocation: Invocation, run_id: str) -> None:
    """Print the pipelines and settings that a run began with, as JSON."""
    frozen = invocation.client.runs.snapshot(run_id)
    invocation.print(frozen, msgspec.json.format(codec.encode(frozen).decode()))


@click.command("end-loop", cls=Command)
@run_argument
@click.option("--stage", help="Name the stage whose loop should end, if several are looping.")
def end_loop(invocation: Invocation, run_id: str, stage: str | None) -> None:
    """Make a loop's current iteration its last. The run goes on with that result."""
    run = invocation.client.runs.end_loop(run_id, stage)
    invocation.print(run, "The loop ends with this iteration.")


@click.command(cls=Command)
@_run_or_task(metavar="TASK|RUN|MESSAGE")
def why(invocation: Invocation, run_id: str) -> None:
    """Say what a task, a run or a message waits for, or why it failed."""
    invocation.print(found := invocation.client.why(run_id), _explain)
    _name_task(invocation, found.id)
    if found.state == "blocked" and not invocation.json:
        from cuelight.commands.dialogs import show_dialog

        for session in invocation.client.sessions.list():
            if session.run_id == found.id:
                show_dialog(invocation, session)


def _explain(why: Why) -> None:
    since = f"for {display.elapsed(why.since)} (since {display.clock(why.since)})"
    display.say(f"{why.id}: {why.state}, {since}")
    proof = why.proof and display.PROOFS[why.proof]
    for line in filter(None, (why.held_because, proof, why.next and f"Next: {why.next}")):
        display.say(indent(line, "  "))
