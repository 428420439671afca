"""The root of the command line. It imports the one module that a command needs, and no other."""

import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from itertools import takewhile
from typing import NoReturn

import click

from cuelight.commands.invocation import Group, Invocation
from cuelight.protocol.errors import CuelightError, suggest

# Each module under `commands`, with its commands in the order that help lists them.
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
        if ctx.resilient_parsing:
            return None
        message = f"there is no command `{cmd_name}`{suggest(cmd_name, _COMMANDS)}"
        raise click.UsageError(message, ctx)


@click.group(cls=_Root, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cuelight")
def cuelight() -> None:
    """A local supervisor for coding agents. New here? Try `cuelight demo`."""
    # The command is loaded by now. Searching its modules for garbage would slow every exit.
    gc.freeze()
    gc.enable()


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
        return CuelightError("unavailable", "this folder has been deleted", "Change to another.")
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
        path = error.ctx.command_path if error.ctx else "cuelight"
        hint = f"See `{path} -h`."
        status = invocation.refuse(CuelightError("usage", error.format_message(), hint))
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
    sys.exit(status)
