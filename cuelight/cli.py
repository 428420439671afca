"""The root of the command line. It imports the one module that a command needs, and no other."""

import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper
from itertools import takewhile
from typing import NoReturn

import click

from cuelight.commands.invocation import Group, Invocation
from cuelight.protocol.errors import CuelightError

# Each module under `commands`, with its commands. `help_pages.JOBS` gives each its place in help.
_MODULES = (
    ("demo", "demo"),
    ("project", "init check"),
    ("doctor", "doctor"),
    ("schema", "schema"),
    ("runs", "run runs show wait logs cancel retry bind replay snapshot end-loop why"),
    ("transcripts", "transcript"),
    ("questions", "questions answer answers ask"),
    ("tasks", "task"),
    ("review", "review"),
    ("documents", "doc"),
    ("workflows", "workflow"),
    ("routines", "routine"),
    ("triggers", "trigger cron"),
    ("budgets", "budget"),
    ("ps", "ps report"),
    ("web", "web"),
    ("notify", "notify"),
    ("agents", "agent"),
    ("sessions", "session compact"),
    ("screen", "screen"),
    ("messages", "send messages inbox"),
    ("supervisor", "up down pause resume serve"),
    ("recovery", "recover"),
    ("service", "service"),
    ("worker", "worker"),
    ("maintenance", "gc retention backup"),
    ("mcp", "mcp setup"),
    ("completion", "completion"),
)
_COMMANDS = {command: module for module, commands in _MODULES for command in commands.split()}


class _Root(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _COMMANDS:
            module = import_module(f"cuelight.commands.{_COMMANDS[cmd_name]}")
            command: click.Command = getattr(module, cmd_name.replace("-", "_"))
            return command
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from cuelight.commands.help_pages import JOBS

        width = max(map(len, _COMMANDS))
        for job, names in JOBS.items():
            found = {name.ljust(width): self.get_command(ctx, name) for name in names.split()}
            with formatter.section(job):
                formatter.write_dl([(n, c.get_short_help_str()) for n, c in found.items() if c])


@click.group(
    cls=_Root,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="`cuelight COMMAND -h` tells more about a command.",
)
@click.version_option(package_name="cuelight")
@click.pass_context
def cuelight(ctx: click.Context) -> None:
    """A local supervisor for coding agents. New here? Try `cuelight demo`.

    With no command, Cuelight says how things stand and what to do next.
    """
    # The command is loaded by now. Searching its modules for garbage would slow every exit.
    gc.freeze()
    gc.enable()
    if ctx.invoked_subcommand is None:
        from cuelight.commands.standing import show_standing

        show_standing(ctx.ensure_object(Invocation))


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller has closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _explained(error: OSError) -> CuelightError:
    try:
        os.getcwd()
    except FileNotFoundError:
        return CuelightError(
            "unavailable", "this folder has been deleted", "Use `cd` to go to a folder that exists."
        )
    return CuelightError("unavailable", str(error))


def main() -> NoReturn:
    # `--json` is read before parsing too, so that a usage error comes out as JSON.
    invocation = Invocation(json="--json" in takewhile(lambda word: word != "--", sys.argv))
    _prepare_streams()
    try:
        status = cuelight.main(prog_name="cuelight", standalone_mode=False, obj=invocation)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        status = 2
    except click.UsageError as error:
        from cuelight.commands.usage_errors import message_of

        path = error.ctx.command_path if error.ctx else "cuelight"
        hint = f"See `{path} -h`."
        status = invocation.refuse(CuelightError("usage", message_of(error), hint))
    except CuelightError as error:
        status = invocation.refuse(error)
    except (click.Abort, KeyboardInterrupt):
        status = 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        status = invocation.refuse(_explained(error))
    finally:
        invocation.close()
    _exit(status)


def _exit(status: int | None) -> NoReturn:
    """Exit, without Python's slow clean-up unless this process has hosted work of its own."""
    if "asyncio" not in sys.modules:
        with suppress(OSError, ValueError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status or 0)
    sys.exit(status)
