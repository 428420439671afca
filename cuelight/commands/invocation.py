"""What every command shares: `--json`, `--home`, the link to the supervisor, and exit statuses."""

import re
import sys
from collections.abc import Callable
from datetime import datetime
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

import click
import msgspec

from cuelight.connection import SupervisorConnection
from cuelight.language.text import printable
from cuelight.protocol import codec
from cuelight.protocol.durations import parse_duration
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Request, deadline

if TYPE_CHECKING:
    from cuelight.api.top import Verbs
    from cuelight.api.verbs import Blocking

T = TypeVar("T")

FAILED, BAD_USAGE, WAITING, TIMED_OUT, CANCELLED = 1, 2, 3, 124, 130
_STATUSES = {
    "usage": BAD_USAGE,
    "invalid_file": BAD_USAGE,
    "at_capacity": 75,
    "timed_out": TIMED_OUT,
}


class Invocation:
    """One run of the CLI: its shared options, and its connection to the supervisor."""

    def __init__(self, *, json: bool = False) -> None:
        self.json = json
        self.home_path: str | None = None
        self.until: datetime | None = None

    @cached_property
    def home(self) -> Home:
        return Home(self.home_path)

    @cached_property
    def connection(self) -> SupervisorConnection:
        connection = SupervisorConnection(self.home)
        connection.until, connection.keeps_number_text = self.until, True
        return connection

    @cached_property
    def client(self) -> "Verbs[Blocking]":
        from cuelight.api.places import Place
        from cuelight.api.top import Verbs

        return Verbs(self.connection, Place())

    @property
    def at_terminal(self) -> bool:
        return sys.stdin.isatty() and sys.stderr.isatty() and not self.json

    def close(self) -> None:
        if "connection" in vars(self):
            self.connection.close()

    def call(self, request: Request[T]) -> T:
        """Send a request that has what only a command needs, such as `attended`."""
        return self.connection.call(request)

    def print(self, value: T, for_people: str | Callable[[T], object]) -> None:
        """Print a value as JSON with `--json`. Otherwise print a text, or call a function."""
        if self.json:
            sys.stdout.buffer.write(codec.encode(value) + b"\n")
            sys.stdout.buffer.flush()
        elif isinstance(for_people, str):
            click.echo(printable(for_people))
        else:
            for_people(value)

    def refuse(self, error: CuelightError) -> int:
        """Print an error, and return its exit status."""
        lines = [error.message if error.faults else f"cuelight: {error.message}", error.hint]
        text = printable("\n".join(filter(None, lines)))
        encodable = error.message.encode("utf-8", "backslashreplace").decode()
        problem = msgspec.structs.replace(error.problem, message=encodable)
        self.print({"error": problem}, lambda _: click.echo(text, err=True))
        return _STATUSES.get(error.code, FAILED)


def _set_option(ctx: click.Context, option: click.Parameter, value: Any) -> None:
    if value:
        setattr(ctx.ensure_object(Invocation), option.name or "", value)


class _WithSharedOptions(click.Command):
    """Adds `--json` and `--home`, which work before or after any command, and fuller help."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        shared: dict[str, Any] = {"callback": _set_option, "expose_value": False, "is_eager": True}
        home_help = "Keep Cuelight's state in this folder. CUELIGHT_HOME does the same."
        self.params += [
            click.Option(["--json"], is_flag=True, help="Print JSON.", **shared),
            click.Option(["--home", "home_path"], metavar="DIR", help=home_help, **shared),
        ]

    def get_short_help_str(self, limit: int = 0) -> str:
        """Return the first sentence of the help, whole. A list of commands wraps a long one."""
        return re.split(r"(?<=\.) ", " ".join((self.help or "").split()))[0]

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from cuelight.commands.help_pages import EXAMPLES

        super().format_epilog(ctx, formatter)
        if examples := EXAMPLES.get(ctx.command_path.partition(" ")[2]):
            with formatter.section("Examples" if examples[1:] else "Example"):
                formatter.write("".join(f"  cuelight {example}\n" for example in examples))


class Command(_WithSharedOptions):
    """A command whose function gets the `Invocation` first, and may return an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        assert self.callback
        return ctx.invoke(self.callback, ctx.ensure_object(Invocation), **ctx.params)


class Group(_WithSharedOptions, click.Group):
    command_class = Command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not (ctx.resilient_parsing or self.get_command(ctx, args[0])):
            from cuelight.commands.usage_errors import unknown_command

            raise unknown_command(ctx, args[0])
        return super().resolve_command(ctx, args)


class Duration(click.ParamType):  # type: ignore[type-arg]  # Generic only since click 8.4.
    name = "duration"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            return parse_duration(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


flag = partial(click.option, is_flag=True)


def _store_deadline(ctx: click.Context, _: click.Parameter, value: float | None) -> float | None:
    ctx.ensure_object(Invocation).until = deadline(value)
    return value


timeout_option = click.option(
    "--timeout",
    type=Duration(),
    callback=_store_deadline,
    help="Stop waiting after this long, such as 30m, and exit with 124. The work goes on.",
)
