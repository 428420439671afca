"""The arguments and options that several commands share, and how their values are read."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from cuelight.commands.completion import run_ids
from cuelight.commands.invocation import Invocation
from cuelight.protocol import codec
from cuelight.protocol.nesting import request_too_deep

F = TypeVar("F", bound=Callable[..., Any])

_TASK = re.compile(r"[A-Z][A-Z0-9]*-\d+")


def task_to_run(ctx: click.Context, _: click.Parameter, name: str | None) -> str | None:
    """Return the latest run of the task that an argument names, or else the argument itself."""
    if ctx.resilient_parsing or not (name and _TASK.fullmatch(name)):
        return name
    from cuelight.protocol.requests.tasks import ShowTask

    return ctx.ensure_object(Invocation).call(ShowTask(name)).run


run_argument = click.argument("run_id", metavar="RUN", shell_complete=run_ids)

key_option = partial(click.option, "--key", default="")


def _only_value(ctx: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str | None:
    if len(set(values)) > 1:
        given = " and ".join(f"`{value}`" for value in values)
        raise click.UsageError(f"{option.opts[0]} takes one name here, and was given {given}", ctx)
    return values[0] if values else None


single_option = partial(click.option, multiple=True, callback=_only_value)
"""An option that refuses a second value, where click would let that replace the first."""


def with_options(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def parse_json(flag: str, text: str | None) -> Any:
    try:
        return None if text is None else codec.decode(text)
    except RecursionError:
        raise request_too_deep() from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise click.UsageError(f"{flag} is not JSON: {error}") from None


def parse_pairs(pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.UsageError("--set takes NAME=VALUE")
    return dict(pair.split("=", 1) for pair in pairs)


def file_or_stdin(name: str) -> Path:
    return Path("/dev/stdin" if name == "-" else name)
