"""The options that `routine add` and `routine edit` share, and the recipe that they give."""

from pathlib import Path
from typing import Any, get_args

import click
from click.core import ParameterSource

from cuelight.commands.completion import agent_names, pipeline_names
from cuelight.commands.invocation import Duration
from cuelight.commands.options import (
    single_option,
    with_options,
)
from cuelight.protocol.routines import (
    CatchUp,
    Overlap,
    Variable,
)
from cuelight.protocol.tasks import Priority

_FEW = click.IntRange(1, 1000)
_TYPES = ("text", "number", "boolean", "date")
_OVERLAP = click.Choice(get_args(Overlap))
_CATCH_UP = click.Choice(get_args(CatchUp))
recipe_options = with_options(
    single_option("--agent", shell_complete=agent_names, help="Give each task to this agent."),
    single_option(
        "--pipeline", shell_complete=pipeline_names, help="Run this pipeline for each task."
    ),
    click.option(
        "--prompt",
        "instructions",
        help="Give the agent these instructions, which may use {{ date }} and other variables.",
    ),
    click.option(
        "--prompt-file", type=Path, metavar="FILE", help="Read the instructions from this file."
    ),
    click.option("--title", help="Give the routine a title. The default is its name."),
    click.option(
        "--var",
        "variables",
        multiple=True,
        metavar="NAME[:TYPE][=DEFAULT]",
        help=(
            "Declare a variable for the instructions. TYPE is text, number, boolean, date, or "
            "choices such as a|b. Repeat the option for each variable."
        ),
    ),
    click.option(
        "--env",
        multiple=True,
        metavar="NAME",
        help=(
            "Pass this environment variable from your shell to the routine. Repeat the option "
            "for each variable."
        ),
    ),
    click.option("--headless/--no-headless", help="Run the agent without a terminal pane."),
    click.option(
        "--in-place/--worktree",
        help="Work in this folder, or in a new worktree for each task (the default).",
    ),
    click.option(
        "--review/--no-review", help="Hold each result for your review, even if it changes no file."
    ),
    click.option(
        "--land/--no-land",
        help="Accept each result in advance, and land it once it passes the check.",
    ),
    click.option("--pr/--no-pr", help="Open a pull request with each result."),
    click.option(
        "--priority",
        type=click.Choice(get_args(Priority)),
        help="Set the order in which the routine's tasks start, among tasks that wait.",
    ),
    click.option(
        "--overlap",
        type=_OVERLAP,
        help=(
            "Choose what happens when the routine fires while its last task is still active: "
            "skip the new task, keep only the newest waiting (coalesce), queue each (enqueue), "
            "or cancel the active task (replace). The default is skip, or enqueue for a webhook."
        ),
    ),
    click.option(
        "--webhook-overlap", type=_OVERLAP, help="Set --overlap for the routine's webhooks only."
    ),
    click.option(
        "--max-queued",
        type=_FEW,
        help="With `--overlap enqueue`, let this many tasks wait. The default is 10.",
    ),
    click.option(
        "--catch-up",
        type=_CATCH_UP,
        help=(
            "Choose which scheduled times to make up after sleep or downtime: the latest (once), "
            "all or none. The default is once."
        ),
    ),
    click.option(
        "--max-catch-up",
        type=_FEW,
        help="With `--catch-up all`, make up at most this many times. The default is 25.",
    ),
    click.option(
        "--max-late",
        type=Duration(),
        help="Never make up a scheduled time that is older than this. The default is 1d.",
    ),
    click.option(
        "--check",
        metavar="COMMAND",
        help="Run this command first. Exit status 0 starts the task, and 1 skips it.",
    ),
    click.option(
        "--each-line/--no-each-line",
        help="Make one task for each new line that the --check command prints.",
    ),
    click.option(
        "--if",
        "condition",
        metavar="EXPR",
        help=(
            "Start a task only if the payload (a webhook's JSON, or a line from --check) meets "
            "this expression."
        ),
    ),
    click.option(
        "--check-timeout",
        type=Duration(),
        help="Give the --check command this long. The default is 60s.",
    ),
    click.option(
        "--max-failures",
        type=_FEW,
        help="Pause the routine after this many failures in a row. The default is 3.",
    ),
)


def recipe_fields(given: dict[str, Any]) -> dict[str, Any]:
    """Return the recipe's fields that were given on the command line, and not by default."""
    from cuelight.formats.text import read_text

    source = click.get_current_context().get_parameter_source
    fields = {k: v for k, v in given.items() if source(k) == ParameterSource.COMMANDLINE}
    if file := fields.pop("prompt_file", None):
        if "instructions" in fields:
            raise click.UsageError("give --prompt or --prompt-file, and not both")
        fields["instructions"] = read_text(file, str(file))
    if "variables" in fields:
        fields["variables"] = tuple(map(_variable, filter(None, fields["variables"])))
    if "env" in fields:
        fields["pass_env"] = tuple(filter(None, fields.pop("env")))
    return fields


def _variable(text: str) -> Variable:
    declared, has_default, default = text.partition("=")
    name, _, kind = declared.partition(":")
    fields: dict[str, Any] = {"name": name, "default": default if has_default else None}
    if "|" in kind:
        return Variable(type="select", options=tuple(kind.split("|")), **fields)
    if kind and kind not in _TYPES:
        raise click.UsageError(
            f"`{kind}` is not a type for --var: use {', '.join(_TYPES)}, or choices such as a|b"
        )
    fields["type"] = kind or "text"
    return Variable(**fields)
