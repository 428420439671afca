"""`cuelight workflow`."""

import os
import sys
from typing import Any

import click

from cuelight.commands import display
from cuelight.commands.completion import run_ids, session_names
from cuelight.commands.invocation import Group, Invocation, flag
from cuelight.commands.options import key_option, run_argument
from cuelight.commands.progress import exit_status, follow
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.runs import WaitRun
from cuelight.protocol.requests.tasks import CreateWorkflow
from cuelight.protocol.tasks import Workflow

_STATES = ("running", "blocked", "completed", "failed", "cancelled")
_max_parallel = click.option(
    "--max-parallel",
    type=click.IntRange(1, 1000),
    default=4,
    show_default=True,
    help="Run at most this many steps at once.",
)
_owner = click.option(
    "--owner",
    metavar="SESSION",
    shell_complete=session_names,
    help="Send the workflow's notices to this session.",
)


@click.group(cls=Group)
def workflow() -> None:
    """Manage workflows: runs whose steps a script or a lead agent adds."""


def _show(shown: Workflow) -> None:
    display.table({"STEP": s.step, "TASK": s.task, "STATUS": s.status} for s in shown.steps)
    why = f": {shown.reason}" if shown.reason else ""
    display.say(f"{shown.id} (workflow): {shown.status}{why}")


@workflow.command()
@_max_parallel
@_owner
@key_option(help="Make the command safe to repeat: the same key never begins a second workflow.")
def create(invocation: Invocation, /, **fields: Any) -> None:
    """Begin a workflow. Add steps with `task new --workflow RUN --step KEY`."""
    invocation.print(invocation.client.workflows.create(**fields), _show)


@workflow.command("set-state")
@run_argument
@click.argument("state", type=click.Choice(_STATES))
@click.option("--reason", help="Record why the state has changed.")
def set_state(invocation: Invocation, /, run_id: str, **fields: Any) -> None:
    """Change a workflow's state. The owner gets a notice for every state except `running`."""
    invocation.print(invocation.client.workflows.set_state(run=run_id, **fields), _show)


@workflow.command()
@run_argument
def status(invocation: Invocation, run_id: str) -> None:
    """Show a workflow, with its steps."""
    invocation.print(invocation.client.workflows.status(run_id), _show)


@workflow.command()
@click.argument("script", type=click.Path(exists=True, dir_okay=False))
@click.argument("args", nargs=-1)
@click.option(
    "--resume",
    "resumes",
    metavar="RUN",
    shell_complete=run_ids,
    help="Continue this earlier workflow, and skip the steps that it has done.",
)
@flag("--detach", help="Return at once, and leave the workflow going.")
@_max_parallel
@_owner
def run(
    invocation: Invocation, /, script: str, args: tuple[str, ...], detach: bool, **fields: Any
) -> int:
    """Run a Python script that adds steps with `Client.step`. The workflow ends with the script."""
    command = (sys.executable, os.path.abspath(script), *args)
    request = CreateWorkflow(origin=Origin.here(), script=command, attended=not detach, **fields)
    started = invocation.call(request)
    ended = None if detach else follow(invocation, WaitRun(started.id, attended=True))
    invocation.print(invocation.client.workflows.status(started.id), _show)
    return exit_status(ended) if ended else 0
