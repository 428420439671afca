"""Shell completion. It never starts a supervisor."""

from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter

import click
from click.shell_completion import CompletionItem, get_completion_class

from cuelight.commands.invocation import Command, Invocation
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin


@click.command(cls=Command)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(invocation: Invocation, shell: str) -> None:
    """Print the completion script for a shell.

    \b
    bash, zsh:  eval "$(cuelight completion bash)"
    fish:       cuelight completion fish | source
    """
    kind = get_completion_class(shell)
    assert kind is not None
    root = click.get_current_context().find_root().command
    click.echo(kind(root, {}, "cuelight", "_CUELIGHT_COMPLETE").source())


def pipeline_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from cuelight.formats.project import Project

    here = Origin.here()
    names = Project(here.cwd, here.user_config, {}).pipelines()
    matches = [CompletionItem(name) for name in sorted(names) if name.startswith(typed)]
    return matches or [CompletionItem(typed, type="file")]


def _completer(listing: str, field: str) -> Callable[..., list[str]]:
    """Return a function that completes with one field of the records that a verb lists."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        invocation = ctx.ensure_object(Invocation)
        with suppress(CuelightError), invocation.connection as connection:
            if connection.connect():
                words = map(attrgetter(field), attrgetter(listing)(invocation.client)())
                return [word for word in words if word.startswith(typed)]
        return []

    return complete


run_ids = _completer("runs.list", "id")
question_ids = _completer("questions", "id")
session_names = _completer("sessions.list", "name")
