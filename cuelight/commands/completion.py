"""Shell completion. It never starts a supervisor."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import click
from click.shell_completion import CompletionItem, get_completion_class

from cuelight.client import Link
from cuelight.commands.invocation import Command, Invocation
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.questions import ListQuestions
from cuelight.protocol.requests.runs import ListRuns
from cuelight.protocol.requests.sessions import ListSessions


@click.command(cls=Command)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the completion script for a shell.

    \b
    bash, zsh:  eval "$(cuelight completion bash)"
    fish:       cuelight completion fish | source
    """
    kind = get_completion_class(shell)
    assert kind is not None
    click.echo(kind(ctx.find_root().command, {}, "cuelight", "_CUELIGHT_COMPLETE").source())


def pipeline_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from cuelight.formats.project import Project

    here = Origin.here()
    names = Project(here.cwd, here.user_config, {}).pipelines()
    matches = [CompletionItem(name) for name in sorted(names) if name.startswith(typed)]
    return matches or [CompletionItem(typed, type="file")]


def run_ids(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return _ask(ctx, typed, lambda link: (run.id for run in link.call(ListRuns())))


def question_ids(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return _ask(ctx, typed, lambda link: (question.id for question in link.call(ListQuestions())))


def session_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return _ask(ctx, typed, lambda link: (session.name for session in link.call(ListSessions())))


def _ask(ctx: click.Context, typed: str, words: Callable[[Link], Iterable[str]]) -> list[str]:
    with suppress(CuelightError), ctx.ensure_object(Invocation).link as link:
        if link.connect():
            return [word for word in words(link) if word.startswith(typed)]
    return []
