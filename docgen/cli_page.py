"""Writes docs/cli.md: every command, with its help, its options and its examples."""

import inspect
import textwrap
from collections.abc import Iterator

import click

from cuelight.cli import cuelight
from cuelight.commands.help_pages import EXAMPLES, JOBS
from docgen.markdown import alternatives, fenced, prose, table

_OPENING = """# Commands

This page lists every command, in the groups that `cuelight --help` uses. `cuelight COMMAND -h`
prints the same help on a terminal. [Command-line conventions](commands.md) covers what all
commands share, such as JSON output and exit statuses.

Every command takes these options, and `cuelight --version` prints the version."""

_GUIDES = {
    "[Tasks](tasks.md)": "task doc",
    "[Workflows](workflows.md)": "workflow",
    "[Lead agents](lead-agents.md)": "mcp setup",
    "[Review](review.md)": "review task",
    "[Landing](landing.md)": "task",
    "[Pull requests](forges.md)": "task",
    "[Worktrees](worktrees.md)": "gc",
    "[Questions](questions.md)": "questions answer answers ask",
    "[The web page](web.md)": "web",
    "[Away from the terminal](away.md)": "web notify",
    "[Troubleshooting](troubleshooting.md)": "why",
    "[Transcripts](transcripts.md)": "transcript",
    "[Costs](costs.md)": "report",
    "[Setting up a project](setup.md)": "init doctor",
    "[Pipeline files](pipelines.md)": "run check replay snapshot schema",
    "[Events](commands.md#events)": "logs",
    "[Crashes and recovery](recovery.md)": "retry recover",
    "[Loops and workers](loops.md)": "end-loop",
    "[Routines](routines.md)": "routine trigger cron budget service",
    "[Webhooks and trackers](webhooks.md)": "trigger",
    "[Backups and retention](backups.md)": "retention backup",
    "[Agents](agents.md)": "agent",
    "[Sessions](sessions.md)": "session screen",
    "[Messages and notices](messages.md)": "send messages inbox bind",
    "[Compaction](compaction.md)": "compact",
    "[Pools](pools.md)": "worker",
}
"""Each page that explains some commands, with those commands."""
_SHARED = ("--json", "--home")


def page() -> str:
    root = click.Context(cuelight, info_name="cuelight")
    shared = [_option(p, root) for p in _options(cuelight) if p.opts[0] in _SHARED]
    index = [
        (job, ", ".join(f"[`{name}`](#cuelight-{name})" for name in names.split()))
        for job, names in JOBS.items()
    ]
    blocks = [_OPENING, table(("Option", "Meaning"), shared), table(("Group", "Commands"), index)]
    for job, names in JOBS.items():
        blocks.append(f"## {job}")
        for name in names.split():
            blocks += _command(name, root)
    return "\n\n".join(blocks)


def _command(name: str, parent: click.Context) -> Iterator[str]:
    """Yield the blocks that describe a command, and then those of its subcommands."""
    command = parent.command.get_command(parent, name)
    context = click.Context(command, parent, name)
    path = " ".join([parent.info_name, name]) if parent.parent else name
    yield f"{'####' if parent.parent else '###'} cuelight {path}"
    yield from _paragraphs(command.help)
    yield fenced("text", [" ".join(["cuelight", path, *command.collect_usage_pieces(context)])])
    if own := [_option(p, context) for p in _options(command) if p.opts[0] not in _SHARED]:
        yield table(("Option", "Meaning"), own)
    yield from _paragraphs(command.epilog)
    if examples := EXAMPLES.get(path):
        yield "Examples:" if examples[1:] else "Example:"
        yield fenced("sh", (f"cuelight {example}" for example in examples))
    if guides := [link for link, names in _GUIDES.items() if path in names.split()]:
        yield f"See also: {', '.join(guides)}."
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            yield from _command(word, context)


def _paragraphs(text: str | None) -> Iterator[str]:
    """Yield help text by paragraph. One that click must not wrap becomes a block of code."""
    for paragraph in filter(None, inspect.cleandoc(text or "").split("\n\n")):
        if paragraph.startswith("\b\n"):
            yield fenced("text", [textwrap.dedent(paragraph.removeprefix("\b\n"))])
        else:
            yield prose(paragraph)


def _options(command: click.Command) -> list[click.Option]:
    return [p for p in command.params if isinstance(p, click.Option) and not p.hidden]


def _option(option: click.Option, context: click.Context) -> tuple[str, str]:
    """Return an option's row: how it is written, and what it means."""
    flags = [*sorted(option.opts, key=len), *option.secondary_opts]
    notes = [prose(option.help or "")]
    if isinstance(option.type, click.Choice):
        flags[-1] += f" {option.metavar or 'VALUE'}"
        notes.append(f"Takes {alternatives([f'`{word}`' for word in option.type.choices])}.")
    elif not option.is_flag:
        flags[-1] += f" {option.make_metavar(context).removesuffix(' RANGE')}"
    if default := option.get_help_extra(context).get("default"):
        notes.append(f"The default is `{default}`.")
    if option.required:
        notes.append("Required.")
    return ", ".join(f"`{flag}`" for flag in flags), " ".join(filter(None, notes))
