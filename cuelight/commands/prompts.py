"""Prompts that leave the screen once what they ask about has been settled elsewhere."""

import select
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from cuelight.commands.changes import changes
from cuelight.commands.invocation import Invocation
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import QuestionChanged, RunChanged

Prompt = Callable[[str, str | None], str]
"""Asks for a line, given its label and its default. With no default, it asks until it has one."""


def plain_prompt(label: str, default: str | None) -> str:
    return str(click.prompt(label, default, err=True, show_default=bool(default)))


@contextmanager
def prompt_while(
    invocation: Invocation, is_open: Callable[[], bool], otherwise: str
) -> Iterator[Prompt]:
    """Yield a prompt that raises a `conflict`, in the words `otherwise`, once it is not needed."""

    def wait_for_line() -> None:
        may_be_settled = True
        while not select.select([sys.stdin], [], [], 0)[0]:
            if may_be_settled and not is_open():
                raise CuelightError("conflict", otherwise)
            found = news.wait(None, sys.stdin.fileno())
            may_be_settled = any(isinstance(e, QuestionChanged | RunChanged) for e in found)

    def prompt(label: str, default: str | None) -> str:
        while True:
            click.echo(f"{label} [{default}]: " if default else f"{label}: ", nl=False, err=True)
            try:
                wait_for_line()
            except CuelightError:
                # Half an answer must not go to the next question, or to the shell.
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
                click.echo("\r\x1b[K", nl=False, err=True)
                raise
            if not (line := sys.stdin.readline()):
                raise click.Abort
            if (text := line.rstrip("\n")) or default is not None:
                return text or default or ""

    with changes(invocation) as news:
        yield prompt
