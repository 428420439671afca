"""Shell completion. It never starts a supervisor."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import click
from click.shell_completion import CompletionItem, get_completion_class

from cuelight.commands.invocation import Command, Invocation
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin

if TYPE_CHECKING:
    from cuelight.api.top import Verbs
    from cuelight.api.verbs import Blocking

Completer = Callable[[click.Context, click.Parameter, str], list[str]]
_MAX_OFFERED = 200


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


def agent_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from cuelight.agents import TRAITS
    from cuelight.formats.project import Project

    with suppress(CuelightError):
        here = Origin.here()
        config, _ = Project(here.cwd, here.user_config, TRAITS).config_and_faults()
        return [name for name in sorted(config.agents) if name.startswith(typed)]
    return []


def _completer(names: Callable[["Verbs[Blocking]", str], Iterable[str]]) -> Completer:
    """Return a completer, given a function that asks a running supervisor for names."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        invocation = ctx.ensure_object(Invocation)
        with suppress(CuelightError), invocation.connection as connection:
            if connection.connect():
                return [name for name in names(invocation.client, typed) if name.startswith(typed)]
        return []

    return complete


def _tasks(client: "Verbs[Blocking]", typed: str) -> list[str]:
    """Return this project's tasks that begin so, or with none, those of every project."""
    for everywhere in (False, True):
        found = client.tasks.list(everywhere=everywhere, search=typed or None, limit=_MAX_OFFERED)
        if names := [task.identifier for task in found if task.identifier.startswith(typed)]:
            break
    return names


def any_of(*completers: Completer) -> Completer:
    return lambda *asked: [name for complete in completers for name in complete(*asked)]


task_names = _completer(_tasks)
run_ids = _completer(lambda client, _: (run.id for run in client.runs.list(limit=_MAX_OFFERED)))
question_ids = _completer(lambda client, _: (question.id for question in client.questions()))
session_names = _completer(lambda client, _: (each.name for each in client.sessions.list()))
routine_names = _completer(lambda client, _: (each.name for each in client.routines.list()))
trigger_ids = _completer(
    lambda client, _: (each.id for routine in client.routines.list() for each in routine.triggers)
)


def budget_subjects(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    complete = {"routine": routine_names, "agent": agent_names}.get(ctx.params.get("scope") or "")
    return complete(ctx, param, typed) if complete else []
