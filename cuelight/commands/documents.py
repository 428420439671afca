"""`cuelight doc`."""

import difflib
import sys
from typing import Any

import click

from cuelight.commands import display
from cuelight.commands.completion import task_names
from cuelight.commands.invocation import Group, Invocation
from cuelight.commands.options import file_or_stdin
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Revision

_task, _name = (
    click.argument("task", shell_complete=task_names),
    click.argument("name", metavar="KEY"),
)
_NUMBER = click.IntRange(1, 10**9)


@click.group(cls=Group)
def doc() -> None:
    """Read and write a task's documents, which keep every revision."""


def _revision(invocation: Invocation, task: str, name: str, number: int | None) -> Revision:
    found = invocation.client.documents.history(task=task, name=name)
    if number and number > len(found):
        raise CuelightError("not_found", f"the document `{name}` has only {len(found)} revisions")
    return found[-number if number else 0]


def _save(invocation: Invocation, **fields: Any) -> None:
    written = invocation.client.documents.put(**fields)
    invocation.print(written, f"{written.task} {written.key}: revision {written.revision}")


@doc.command()
@_task
@_name
@click.argument("file", default="-")
@click.option(
    "--base",
    type=_NUMBER,
    help=(
        "Name the revision that you edited, so that a newer one is not overwritten. Leave this "
        "out for a new document."
    ),
)
@click.option("--title", help="Give the document this title.")
@click.option("--summary", help="Say what has changed in this revision.")
def put(invocation: Invocation, /, file: str, **fields: Any) -> None:
    """Save FILE, or stdin, as a document's next revision."""
    from cuelight.formats.text import read_text

    _save(invocation, body=read_text(file_or_stdin(file), file), **fields)


@doc.command()
@_task
@_name
@click.option("--revision", type=_NUMBER, help="Print this revision instead of the latest.")
def get(invocation: Invocation, task: str, name: str, revision: int | None) -> None:
    """Print the latest revision of a task's document."""
    found = _revision(invocation, task, name, revision)
    write = display.say if sys.stdout.isatty() else sys.stdout.write
    invocation.print(found, lambda _: write(found.body))


@doc.command()
@_task
@_name
def history(invocation: Invocation, task: str, name: str) -> None:
    """List a document's revisions, newest first."""
    found = invocation.client.documents.history(task=task, name=name)
    invocation.print(found, display.as_table(_row))


def _row(written: Revision) -> display.Row:
    return {
        "REVISION": written.revision,
        "BY": written.agent or written.author,
        "RUN": written.run,
        "WHEN": display.ago(written.written_at),
        "SUMMARY": written.summary,
    }


@doc.command()
@_task
@_name
@click.argument("old", type=_NUMBER, required=False)
@click.argument("new", type=_NUMBER, required=False)
def diff(invocation: Invocation, task: str, name: str, old: int | None, new: int | None) -> None:
    """Compare two revisions of a document: by default, the last two."""
    after = _revision(invocation, task, name, new)
    before = _revision(invocation, task, name, old or max(1, after.revision - 1))
    was, now = (f"{name}@{revision.revision}" for revision in (before, after))
    old_lines, new_lines = before.body.splitlines(), after.body.splitlines()
    text = "\n".join(difflib.unified_diff(old_lines, new_lines, was, now, lineterm=""))
    invocation.print({"diff": text}, text)


@doc.command()
@_task
@_name
@click.argument("revision", type=_NUMBER)
def restore(invocation: Invocation, task: str, name: str, revision: int) -> None:
    """Copy an earlier revision of a document into a new one."""
    old, latest = (_revision(invocation, task, name, number) for number in (revision, None))
    if old == latest:
        raise CuelightError("conflict", f"revision {revision} is already the latest")
    fields = {"body": old.body, "title": old.title, "summary": f"Restores {revision}"}
    _save(invocation, task=task, name=name, base=latest.revision, **fields)
