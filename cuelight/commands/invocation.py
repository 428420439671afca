"""What every command shares: `--json`, `--home`, the link to the supervisor, and exit statuses."""

import sys
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar

import click
import msgspec

from cuelight.client import Link
from cuelight.language.text import printable
from cuelight.protocol import codec
from cuelight.protocol.durations import parse_duration
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests import deadline

T = TypeVar("T")

FAILED, BAD_USAGE, WAITING, TIMED_OUT, CANCELLED = 1, 2, 3, 124, 130
_STATUSES = {
    "usage": BAD_USAGE,
    "invalid_file": BAD_USAGE,
    "at_capacity": 75,
    "timed_out": TIMED_OUT,
}


class Invocation:
    def __init__(self, *, json: bool = False) -> None:
        self.json = json
        self.home_path: str | None = None
        self.until: datetime | None = None

    @cached_property
    def home(self) -> Home:
        return Home(self.home_path)

    @cached_property
    def link(self) -> Link:
        link = Link(self.home)
        link.until, link.keeps_spelling = self.until, True
        return link

    @property
    def at_terminal(self) -> bool:
        return sys.stdin.isatty() and sys.stderr.isatty() and not self.json

    def close(self) -> None:
        if "link" in vars(self):
            self.link.close()

    def print(self, value: T, for_people: Callable[[T], object]) -> None:
        if self.json:
            sys.stdout.buffer.write(codec.encode(value) + b"\n")
            sys.stdout.buffer.flush()
        else:
            for_people(value)

    def refuse(self, error: CuelightError) -> int:
        lines = [error.message if error.faults else f"cuelight: {error.message}", error.hint]
        text = printable("\n".join(filter(None, lines)))
        problem = msgspec.structs.replace(error.problem, message=_encodable(error.message))
        self.print({"error": problem}, lambda _: click.echo(text, err=True))
        return _STATUSES.get(error.code, FAILED)


def _encodable(text: str) -> str:
    return text.encode("utf-8", "backslashreplace").decode()


pass_invocation = click.make_pass_decorator(Invocation, ensure=True)


def _note(ctx: click.Context, option: click.Parameter, value: Any) -> None:
    if value:
        setattr(ctx.ensure_object(Invocation), option.name or "", value)


class Command(click.Command):
    """Takes `--json` and `--home`, so that they work before or after any command."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        shared: dict[str, Any] = {"callback": _note, "expose_value": False, "is_eager": True}
        home_help = "Where the supervisor keeps its state (or set CUELIGHT_HOME)."
        self.params += [
            click.Option(["--json"], is_flag=True, help="Print JSON.", **shared),
            click.Option(["--home", "home_path"], metavar="DIR", help=home_help, **shared),
        ]


class Group(Command, click.Group):
    command_class = Command


class Duration(click.ParamType):  # type: ignore[type-arg]  # Generic only since click 8.4.
    name = "duration"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            return parse_duration(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


def _note_deadline(
    ctx: click.Context, option: click.Parameter, value: float | None
) -> float | None:
    ctx.ensure_object(Invocation).until = deadline(value)
    return value


timeout_option = click.option(
    "--timeout",
    type=Duration(),
    callback=_note_deadline,
    help="Stop waiting after this long (exit 124). The work goes on.",
)
