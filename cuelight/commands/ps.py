"""`cuelight ps` and `cuelight report`: what needs a person, and what is or was going on."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from textwrap import indent

import click

from cuelight.commands import display
from cuelight.commands.invocation import Command, Duration, Invocation, pass_invocation
from cuelight.language.text import clip, headline
from cuelight.protocol.records import (
    MAX_INBOX_COUNT,
    ActorNode,
    Need,
    Overview,
    Pool,
    Report,
    Spent,
)
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.supervisor import Actors, Ps, ShowReport
from cuelight.wording import narration


@click.command(cls=Command)
@click.option("--actors", is_flag=True, help="Show the tree of actors, with their restart counts.")
@pass_invocation
def ps(invocation: Invocation, actors: bool) -> None:
    """Show what needs you, then runs, sessions and pools."""
    if actors:
        invocation.print(invocation.link.call(Actors()), _tree)
    else:
        invocation.print(invocation.link.call(Ps(_origin())), _overview)


def _origin() -> Origin | None:
    try:
        return Origin.here()
    except FileNotFoundError:  # This folder has been deleted.
        return None


def _overview(overview: Overview) -> None:
    if overview.paused:
        click.secho("PAUSED, until `cuelight resume`\n", fg="yellow", bold=True)
    if overview.needs:
        click.secho("NEEDS YOU", fg="yellow", bold=True)
    _needs(overview.needs)
    display.run_table(overview.runs, "No runs. Start one with `cuelight run PIPELINE`.")
    if overview.sessions:
        click.echo()
        display.session_table(overview.sessions)
    if overview.pools:
        click.echo()
        display.table(["POOL", "WAITING", "RUNNING", "WORKERS"], map(_pool, overview.pools))
    if overview.inbox:
        display.say(
            f"\n{overview.inbox}{'+' * (overview.inbox == MAX_INBOX_COUNT)} in `cuelight inbox`."
        )


def _pool(pool: Pool) -> tuple[object, ...]:
    workers = (
        f"{each.name} ({f'{each.busy} of {each.slots} busy' if each.slots else 'no answer'})"
        for each in pool.workers
    )
    return pool.name, pool.waiting, pool.running, ", ".join(workers) or "none"


def _needs(needs: Iterable[Need]) -> None:
    for need in needs:
        display.say(f"{need.kind} {need.id}" + f" (for {need.whom})" * (need.whom != "person"))
        display.say(indent(f"{clip(need.reason, 600)}\nNext: {need.next}", "  ") + "\n")


def _tree(root: ActorNode) -> None:
    display.table(["ACTOR", "KIND", "STATE", "RESTARTS", "LAST CRASH"], _branch(root, "", ""))


def _branch(node: ActorNode, lead: str, margin: str) -> Iterator[tuple[object, ...]]:
    yield lead + node.name, node.kind, node.state, node.restarts, node.error
    for child in node.children:
        fork, below = ("└─ ", "   ") if child is node.children[-1] else ("├─ ", "│  ")
        yield from _branch(child, margin + fork, margin + below)


@click.command(cls=Command)
@click.option("--since", type=Duration(), default="1d", show_default=True, help="How far back.")
@pass_invocation
def report(invocation: Invocation, since: float) -> None:
    """Show what has finished, what waits for whom, and what it has cost."""
    now = datetime.now(UTC)
    moment = now - timedelta(seconds=min(since, now.timestamp()))
    invocation.print(invocation.link.call(ShowReport(moment)), _report)


def _report(shown: Report) -> None:
    click.secho(f"FINISHED since {shown.since.astimezone():%a %d %b %H:%M}", bold=True)
    _costs(shown.finished)
    click.secho("\nUNFINISHED", bold=True)
    _costs(shown.unfinished)
    click.secho("\nWAITING", bold=True)
    _needs(shown.waiting)
    used = [run.usage for run in (*shown.finished, *shown.unfinished) if run.usage]
    unpriced = sum(usage.cost_usd is None for usage in used)
    total = narration.spent(shown.usage) or "none was reported"
    but = f" ({unpriced} of {len(used)} runs reported tokens and no price)" * bool(unpriced)
    display.say("Nothing.\n\n" * (not shown.waiting) + f"Cost: {total}{but}")


def _costs(runs: Iterable[Spent]) -> None:
    rows = (
        (
            run.task or run.id,
            headline(run.text, 40) or run.pipeline,
            run.status,
            display.elapsed(run.started_at, run.ended_at),
            narration.spent(run.usage),
            headline(run.reason, 80),
        )
        for run in runs
    )
    display.table(["ID", "WHAT", "STATUS", "TOOK", "USED", "WHY"], rows, "Nothing.")
