"""`cuelight ps` and `cuelight report`: what needs a person, and what is or was going on."""

from collections.abc import Iterable, Iterator
from functools import partial
from textwrap import indent

import click

from cuelight.commands import display, landing
from cuelight.commands.invocation import Command, Duration, Invocation, flag
from cuelight.language.text import clip, headline
from cuelight.protocol import records
from cuelight.protocol.activity import without_price
from cuelight.protocol.costs import Cost, Grouping
from cuelight.wording import narration


@click.command(cls=Command)
@flag(
    "--actors",
    help="Show the supervisor's internal parts (actors), and how often each has restarted.",
)
@flag("-w", "--watch", help="Keep the view open and up to date. Ctrl-C leaves it.")
def ps(invocation: Invocation, actors: bool, watch: bool) -> None:
    """Show what needs you, then runs, landings, sessions and pools."""
    if actors and watch:
        raise click.UsageError("give --actors or --watch, not both")
    if watch:
        from cuelight.commands import watching

        watching.watch(invocation, _overview)
    elif actors:
        tree = invocation.client.admin.actors()
        invocation.print(tree, lambda root: display.table(_actor_rows(root)))
    else:
        invocation.print(invocation.client.ps(), _overview)


def _overview(overview: records.Overview) -> None:
    if overview.paused:
        click.secho("PAUSED, until `cuelight resume`\n", fg="yellow", bold=True)
    if overview.needs:
        click.secho("NEEDS YOU", fg="yellow", bold=True)
    show_needs(overview.needs)
    no_runs = (
        "No runs. Start one with `cuelight task new TEXT --agent NAME` or `cuelight run PIPELINE`."
    )
    tasks = overview.tasks
    display.table((display.run_row(run, tasks.get(run.id)) for run in overview.runs), no_runs)
    if overview.landings:
        click.echo()
        display.table(
            {**landing.row(each), "TASK": display.task_cell(tasks.get(each.task))}
            for each in overview.landings
        )
    if overview.sessions:
        click.echo()
        display.table(_session_row(session, tasks) for session in overview.sessions)
    if overview.pools:
        click.echo()
        display.table(map(_pool_row, overview.pools))
    if overview.inbox:
        or_more = "+" if overview.inbox == records.MAX_INBOX_COUNT else ""
        display.say(f"\n{overview.inbox}{or_more} waiting in `cuelight inbox`.")


def _session_row(session: records.Session, tasks: dict[str, records.TaskLabel]) -> display.Row:
    task = {"TASK": display.task_cell(tasks.get(session.run_id or ""))} if tasks else {}
    return {"SESSION": session.name, **task, **display.session_row(session)}


def _pool_row(pool: records.Pool) -> display.Row:
    workers = ", ".join(
        f"{each.name} ({f'{each.busy} of {each.slots} busy' if each.slots else 'no answer'})"
        for each in pool.workers
    )
    return {
        "POOL": pool.name,
        "WAITING": pool.waiting,
        "RUNNING": pool.running,
        "WORKERS": workers or "none",
    }


def show_needs(needs: Iterable[records.Need]) -> None:
    for need in needs:
        whom = "" if need.whom == "person" else f" (for {need.whom})"
        what, task = f"{need.kind} {need.id}", narration.describe_task(need.task)
        if task:
            what = f"task {task}" if need.kind == "task" else f"{what}, of the task {task}"
        display.say(what + whom)
        display.say(indent(f"{clip(need.reason, 600)}\nNext: {need.next}", "  ") + "\n")


def _actor_rows(node: records.ActorNode, fork: str = "", margin: str = "") -> Iterator[display.Row]:
    yield {
        "ACTOR": fork + node.name,
        "KIND": node.kind,
        "STATE": node.state,
        "RESTARTS": node.restarts,
        "LAST CRASH": node.error,
    }
    for child in node.children:
        branch, below = ("└─ ", "   ") if child is node.children[-1] else ("├─ ", "│  ")
        yield from _actor_rows(child, margin + branch, margin + below)


@click.command(cls=Command)
@click.option(
    "--since",
    type=Duration(),
    default="1d",
    show_default=True,
    help="Cover this much time, up to now.",
)
@click.option(
    "--by",
    type=click.Choice(["task", "agent", "day"]),
    help="Show only the costs, summed by task, agent or day.",
)
def report(invocation: Invocation, since: float, by: Grouping | None) -> None:
    """Show what has finished, what waits for whom, and what it has cost."""
    invocation.print(invocation.client.report(since, by), partial(_costs, by) if by else _report)


def _costs(by: Grouping, shown: records.Report) -> None:
    def row(cost: Cost) -> display.Row:
        return {
            by.upper(): cost.name,
            **({"WHAT": headline(cost.title, 40)} if by == "task" else {}),
            "RUNS": cost.runs,
            "INPUT": f"{cost.usage.input_tokens:,}",
            "CACHED": f"{cost.usage.cached_input_tokens:,}",
            "OUTPUT": f"{cost.usage.output_tokens:,}",
            "COST": narration.describe_cost(cost.usage),
        }

    click.secho(f"COSTS since {shown.since.astimezone():%a %d %b %H:%M}", bold=True)
    display.table(map(row, shown.costs))
    display.say(_total(shown))


def _total(shown: records.Report) -> str:
    total = f"Cost: {narration.describe_usage(shown.usage) or 'none was reported'}"
    is_partial = shown.usage and without_price(shown.usage)
    return (
        total
        + "\nTo count the tokens of unknown price, add their model under `prices` in the config."
        * bool(is_partial)
    )


def _report(shown: records.Report) -> None:
    click.secho(f"FINISHED since {shown.since.astimezone():%a %d %b %H:%M}", bold=True)
    display.table(_cost_rows(shown.finished, shown), "Nothing.")
    click.secho("\nUNFINISHED", bold=True)
    display.table(_cost_rows(shown.unfinished, shown), "Nothing.")
    if shown.sessions:
        click.secho("\nSESSIONS", bold=True)
        display.table(map(_session_cost_row, shown.sessions))
    if shown.landings:
        click.secho("\nLANDING", bold=True)
        display.table(map(landing.row, shown.landings))
    click.secho("\nWAITING", bold=True)
    show_needs(shown.waiting)
    if not shown.waiting:
        display.say("Nothing.\n")
    if shown.asked:
        click.secho("ASKED MOST", bold=True)
        for each in shown.asked:
            counts = f"asked {each.times}, allowed {each.allowed}"
            display.say(f"{headline(each.prompt, 120)} ({counts})")
            if each.config:
                display.say(f"  To allow it, in .cuelight/config.yaml: {each.config}")
        display.say("")
    display.say(_total(shown))


def _session_cost_row(cost: Cost) -> display.Row:
    return {"SESSION": cost.name, "WHAT": cost.title, "USED": narration.describe_usage(cost.usage)}


def _cost_rows(runs: Iterable[records.Spent], shown: records.Report) -> Iterator[display.Row]:
    for run in runs:
        status = narration.status_in_list(run.status, shown.tasks.get(run.id))
        yield {**_cost_row(run), "STATUS": status}


def _cost_row(run: records.Spent) -> display.Row:
    return {
        "ID": run.task or run.id,
        "WHAT": headline(run.text, 40) or run.pipeline,
        "STATUS": run.status,
        "TOOK": display.elapsed(run.started_at, run.ended_at),
        "USED": narration.describe_usage(run.usage),
        "WHY": headline(run.reason, 80),
    }
