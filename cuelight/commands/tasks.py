"""`cuelight task`."""

import os
import sys
from collections.abc import Iterable
from textwrap import indent
from typing import Any, get_args

import click
import msgspec
from msgspec.structs import replace

from cuelight.commands import batches, display
from cuelight.commands.attending import exit_status, follow, mention_pause
from cuelight.commands.completion import pipeline_names, session_names
from cuelight.commands.invocation import Group, Invocation, pass_invocation, timeout_option
from cuelight.commands.options import parse_json
from cuelight.protocol import delegation, requests
from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.tasks import Batch, Brief, Priority, Task, TaskStatus
from cuelight.rules.text import headline

task_argument = click.argument("name", metavar="TASK")
_wait_option = click.option(
    "--wait", "waits", is_flag=True, help="Stay until it has a result, or blocks."
)
_digest_option = click.option("--digest", help="Refuse unless the result is still this one.")
_NEXT = {
    "candidate": "`cuelight task diff {0}`, then `accept`, `reject` or `revise`",
    "accepted": "`cuelight task apply {0}`",
    "failed": "`cuelight task revise {0} TEXT`",
    "blocked": "`cuelight why {0}`",
    "queued": "`cuelight task wait {0}`",
    "running": "`cuelight task wait {0}`",
}


@click.group(cls=Group)
def task() -> None:
    """Delegate work, each piece in a worktree of its own, and decide on its results."""


@task.command()
@click.argument("words", metavar="TEXT | FILE...", nargs=-1, required=True)
@click.option("--agent", help="Who does it.")
@click.option(
    "--pipeline", shell_complete=pipeline_names, help="Or what does it, with TEXT as its input."
)
@click.option("--headless", is_flag=True, help="Give the agent no pane.")
@click.option("--criterion", "criteria", multiple=True, help="One thing that must hold at the end.")
@click.option("--priority", type=click.Choice(get_args(Priority)), default="normal")
@click.option(
    "--after", multiple=True, metavar="TASK", help="One that must be accepted or done first."
)
@click.option(
    "--review/--no-review", default=True, help="Without one, a result with no patch is done."
)
@click.option(
    "--in-place", is_flag=True, help="Work in this folder, with no worktree and no patch."
)
@click.option(
    "--each", is_flag=True, help="Make one from the text of each FILE, or each in a folder."
)
@click.option(
    "--only-new",
    is_flag=True,
    help="With --each: pass over a text that has a task, unless that came to nothing.",
)
@click.option("--parallel", type=click.IntRange(1), help="With --each: how many at once (1).")
@click.option(
    "--stop-at", metavar="TIME", help="With --each: begin none after 07:00, a date or 8h."
)
@click.option("--dry-run", is_flag=True, help="With --each: only list them.")
@click.option("--workflow", metavar="RUN", help="Make it a step of this workflow.")
@click.option("--step", metavar="KEY", help="The step's key.")
@click.option("--owner", metavar="SESSION", shell_complete=session_names, help="Who is told.")
@click.option("--key", help="The same key returns the same task.")
@click.option("--meta", metavar="JSON", help="Your own data, kept with the task.")
@_wait_option
@timeout_option
@pass_invocation
def new(
    invocation: Invocation, /, words: tuple[str, ...], each: bool, waits: bool, **given: Any
) -> int:
    """Make a task, and start it."""
    brief = Brief(text=" ".join(words), **{k: given.pop(k) for k in Brief.__struct_fields__[1:]})
    only_new, parallel, stop_at, dry_run, timeout = map(
        given.pop, ("only_new", "parallel", "stop_at", "dry_run", "timeout")
    )
    given |= {"key": given["key"] or fresh_key(), "meta": parse_json("--meta", given["meta"])}
    request = delegation.NewTask(
        brief=brief, origin=Origin.here(), attended=waits or timeout is not None, **given
    )
    if each:
        batch = Batch(
            id=request.key, parallel=parallel or 1, stop_at=stop_at and batches.stop_time(stop_at)
        )
        if request.step:
            raise click.UsageError("--each makes no steps of a workflow")
        texts = batches.texts_in(words)
        if only_new:
            texts = {
                file: text for file, text in texts.items() if batches.is_new(invocation, file, text)
            }
        if dry_run:
            return batches.rehearse(invocation, brief, texts)
        return _one_for_each(invocation, replace(request, batch=batch), texts, timeout)
    if only_new or parallel or stop_at or dry_run:
        raise click.UsageError("--only-new, --parallel, --stop-at and --dry-run go with --each")
    return _started(invocation, invocation.link.call(request), request.attended, timeout)


def _one_for_each(
    invocation: Invocation,
    request: delegation.NewTask,
    texts: dict[str, str],
    timeout: float | None,
) -> int:
    link = invocation.link
    made = [
        link.call(
            replace(request, key=f"{request.key} {file}", brief=replace(request.brief, text=text))
        )
        for file, text in texts.items()
    ]
    display.warn(made[0].warnings if made else ())
    mention_pause(invocation)
    waited, until = made if request.attended else (), requests.deadline(timeout)
    ends = [
        exit_status(link.call(requests.WaitRun(t.run, until=until, attended=True, quiet=True)))
        for t in waited
    ]
    invocation.print([link.call(delegation.ShowTask(t.id)) for t in made], _table)
    if made and not (request.attended or invocation.json):
        display.say("Next: `cuelight ps` as they run, and `cuelight report` afterwards")
    return max(ends, default=0)


def _started(invocation: Invocation, made: Task, waits: bool, timeout: float | None) -> int:
    display.warn(made.warnings)
    if waits:
        return _await(invocation, made, timeout)
    mention_pause(invocation)
    invocation.print(made, in_full)
    return 0


def _await(invocation: Invocation, made: Task, timeout: float | None) -> int:
    run = follow(
        invocation, requests.WaitRun(made.run, until=requests.deadline(timeout), attended=True)
    )
    invocation.print(invocation.link.call(delegation.ShowTask(made.id)), in_full)
    return exit_status(run)


def _table(found: Iterable[Task]) -> None:
    rows = (
        (
            t.identifier,
            t.status,
            t.agent or t.pipeline,
            f"{display.elapsed(t.created_at)} ago",
            headline(t.text, 80),
        )
        for t in found
    )
    display.table(["TASK", "STATUS", "BY", "MADE", "TEXT"], rows, "No tasks.")


def in_full(shown: Task) -> None:
    revision = f", revision {shown.revision}" * (shown.revision > 1)
    lines = [f"{shown.identifier} ({shown.agent or shown.pipeline}{revision}): {shown.status}"]
    lines += [indent(text, "  ") for text in (headline(shown.text, 400), shown.reason) if text]
    lines.append(f"Run {shown.run}" + (f", in {shown.worktree}" if shown.worktree else ""))
    if result := shown.result:
        reply = (
            result.reply
            if isinstance(result.reply, str)
            else msgspec.json.encode(result.reply).decode()
        )
        decided = f", {result.decision} by {result.decided_by}" if result.decision else ""
        lines += [f"Result {result.digest[:12]}{decided}", indent(reply, "  ")]
        lines += [f"  changes {name}" for name in result.files]
    lines += [f"{comment.author}: {comment.text}" for comment in shown.comments]
    lines += [f"Documents: {', '.join(shown.documents)}"] * bool(shown.documents)
    if (advice := _NEXT.get(shown.status)) and (
        shown.status != "accepted" or (result and result.files)
    ):
        lines.append(f"Next: {advice.format(shown.identifier)}")
    display.say("\n".join(lines))


@task.command("list")
@click.option("--all", "everywhere", is_flag=True, help="Those of every project.")
@click.option("--status", type=click.Choice(get_args(TaskStatus)))
@click.option("--assignee", help="An agent or a pipeline.")
@click.option("--search", metavar="TEXT")
@click.option("--limit", type=click.IntRange(1, 1000), default=50, show_default=True)
@pass_invocation
def list_tasks(invocation: Invocation, /, everywhere: bool, **wanted: Any) -> None:
    """List this project's tasks, newest first."""
    request = delegation.ListTasks(None if everywhere else os.getcwd(), **wanted)
    invocation.print(invocation.link.call(request), _table)


@task.command()
@task_argument
@pass_invocation
def show(invocation: Invocation, name: str) -> None:
    """Show a task, with its result and comments."""
    invocation.print(invocation.link.call(delegation.ShowTask(name)), in_full)


@task.command()
@task_argument
@timeout_option
@pass_invocation
def wait(invocation: Invocation, name: str, timeout: float | None) -> int:
    """Wait until it has a result, fails or blocks."""
    return _await(invocation, invocation.link.call(delegation.ShowTask(name)), timeout)


@task.command()
@task_argument
@click.option("--revision", type=click.IntRange(1, 1000), help="An earlier one's.")
@pass_invocation
def diff(invocation: Invocation, name: str, revision: int | None) -> None:
    """Print the patch that is sealed in its result."""
    patch = invocation.link.call(delegation.ShowPatch(name, revision))
    if invocation.json or sys.stdout.isatty():
        text = patch.decode(errors="replace")
        invocation.print({"patch": text}, lambda _: display.say(text))
    else:
        sys.stdout.buffer.write(patch)


@task.command()
@task_argument
@click.option("--reason")
@_digest_option
@pass_invocation
def accept(invocation: Invocation, /, name: str, **fields: Any) -> None:
    """Accept its result. `apply` then brings its changes in."""
    request = delegation.Decide(task=name, decision="accepted", **fields)
    invocation.print(invocation.link.call(request), in_full)


@task.command()
@task_argument
@click.option("--reason", required=True)
@_digest_option
@pass_invocation
def reject(invocation: Invocation, /, name: str, **fields: Any) -> None:
    """Reject its result."""
    request = delegation.Decide(task=name, decision="rejected", **fields)
    invocation.print(invocation.link.call(request), in_full)


@task.command()
@task_argument
@click.argument("text")
@_wait_option
@pass_invocation
def revise(invocation: Invocation, name: str, text: str, waits: bool) -> int:
    """Send it back, saying what should be different."""
    request = delegation.Revise(
        task=name, text=text, origin=Origin.here(), key=fresh_key(), attended=waits
    )
    return _started(invocation, invocation.link.call(request), waits, None)


@task.command()
@task_argument
@pass_invocation
def apply(invocation: Invocation, name: str) -> None:
    """Apply an accepted patch to the project's files: all of it, or nothing."""
    invocation.print(invocation.link.call(delegation.Apply(name)), in_full)


@task.command()
@task_argument
@pass_invocation
def cancel(invocation: Invocation, name: str) -> None:
    """Stop its run. Its worktree stays."""
    link = invocation.link
    link.call(requests.CancelRun(link.call(delegation.ShowTask(name)).run))
    invocation.print(link.call(delegation.ShowTask(name)), in_full)


@task.command()
@task_argument
@click.argument("text")
@pass_invocation
def comment(invocation: Invocation, name: str, text: str) -> None:
    """Leave a comment."""
    request = delegation.AddComment(task=name, text=text, key=fresh_key())
    invocation.print(invocation.link.call(request), in_full)
