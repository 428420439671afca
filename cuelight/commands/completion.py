"""Shell completion. It never starts a supervisor."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import click
from click.shell_completion import CompletionItem, get_completion_class

from cuelight.commands.invocation import Command, Invocation
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, Request
from cuelight.protocol.requests.questions import ListQuestions
from cuelight.protocol.requests.runs import ListRuns
from cuelight.protocol.requests.sessions import ListSessions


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


def _completer(request: Request[Any], field: str) -> Callable[..., list[str]]:
    """Return a function that completes with one field of the records that a request lists."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        with suppress(CuelightError), ctx.ensure_object(Invocation).connection as connection:
            if connection.connect():
                words = (getattr(record, field) for record in connection.call(request))
                return [word for word in words if word.startswith(typed)]
        return []

    return complete


run_ids = _completer(ListRuns(), "id")
question_ids = _completer(ListQuestions(), "id")
session_names = _completer(ListSessions(), "name")
