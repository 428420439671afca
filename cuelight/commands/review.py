"""`cuelight review`: steps through the candidates on a terminal."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import click
from msgspec.structs import replace

from cuelight.commands import display, task_text
from cuelight.commands.completion import task_names
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.language.text import printable
from cuelight.protocol.changed_files import Changes
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.tasks import Revise
from cuelight.protocol.tasks import Task
from cuelight.wording import review as wording

_MAX_LINES = 20_000
_PROMPT = "[a]ccept, [l]and, [r]evise, [c]omment, re[j]ect, [s]kip, [d]iff, [q]uit"
_CHOICES = {key: start + key + end for start, key, end in re.findall(r"(\w*)\[(.)\](\w*)", _PROMPT)}
_SIGNS = {
    "added": ("+", "green"),
    "removed": ("-", "red"),
    "same": (" ", None),
    "hunk": ("", "cyan"),
}


@click.command(cls=Command)
@click.argument("names", metavar="[TASK]...", shell_complete=task_names, nargs=-1)
@flag("--all", "everywhere", help="Review the tasks of every project.")
def review(invocation: Invocation, names: tuple[str, ...], everywhere: bool) -> None:
    """Step through the tasks that wait for review, and decide on each."""
    if invocation.json:
        raise click.UsageError(
            "`review` is interactive, and prints no JSON; use "
            "`cuelight task list --status candidate --json`"
        )
    tasks = invocation.client.tasks
    listing = partial(tasks.list, status="candidate", everywhere=everywhere, limit=1000)
    queue = [tasks.show(name) for name in names] or listing()[::-1]
    if not queue:
        others = not everywhere and tasks.list(status="candidate", everywhere=True, limit=1)
        elsewhere = " here. `cuelight review --all` has those of other projects" if others else ""
        display.say(f"Nothing waits for review{elsewhere}.")
    for number, queued in enumerate(queue, 1):
        task = tasks.show(queued.id)  # An earlier decision may have discarded it.
        if task.status != "candidate":
            display.say(f"{task.identifier} is {task.status}, so it needs no review.")
            continue
        click.secho(f"\n── {number} of {len(queue)} ──", bold=True)
        try:
            _Review(invocation, task).converse()
        except EOFError:
            return


class _Review:
    """The review of one result. Each decision names that result, in case another replaces it."""

    def __init__(self, invocation: Invocation, task: Task) -> None:
        self._invocation, self._tasks, self._task = invocation, invocation.client.tasks, task
        self._digest = task.result.digest if task.result else None

    def converse(self) -> None:
        """Show the result, and ask until it is settled or skipped. Raise EOFError to quit."""
        steps: dict[str, Callable[[], Task | None]] = {
            "accept": self._accept,
            "land": partial(self._accept, lands=True),
            "revise": self._revise,
            "comment": self._comment,
            "reject": self._reject,
            "diff": self._show,
        }
        choice = "diff"
        while choice != "skip":
            if choice == "quit":
                raise EOFError
            try:
                if choice in steps and (decided := steps[choice]()):
                    return self._report(decided)
            except CuelightError as error:
                self._invocation.refuse(error)
                if self._catch_up():
                    return None
            answer = _ask(f"{self._task.identifier}: {_PROMPT}? ").lower()
            choice = _CHOICES.get(answer, answer)
        return None

    def _catch_up(self) -> bool:
        """Show a result that has replaced this one. Return whether the task needs no review."""
        task = self._tasks.show(self._task.id)
        if task.status != "candidate":
            display.say(f"{task.identifier} is {task.status} by now.")
            return True
        if task.result and task.revision != self._task.revision:
            self._task, self._digest = task, task.result.digest
            self._show()
        return False

    def _show(self) -> None:
        task = self._task
        lines = [*task_text.opening(task), *(f"Warning: {each}" for each in task.warnings)]
        lines += [task_text.comment_text(each) for each in task.comments if each.state == "pending"]
        display.say(head := "\n".join(lines))
        if task.worktree is None:
            return display.say(
                "The task worked in place, so its changes are already in your files."
            )
        changes = self._tasks.changes(task.id, revision=task.revision, limit=_MAX_LINES)
        diff = list(_diff_lines(task, changes))
        is_long = len(diff) + head.count("\n") + 3 > shutil.get_terminal_size().lines
        if is_long and self._invocation.at_terminal and sys.stdout.isatty():
            os.environ.setdefault("LESS", "FRX")  # As git does, so that the diff stays on screen.
            return click.echo_via_pager("\n".join([printable(head), *diff]), color=True)
        return click.echo("\n".join(diff))

    def _accept(self, *, lands: bool = False) -> Task | None:
        """Accept the result. Ask first if that discards rivals, which may not have been read."""
        task, warning = self._task, wording.discard_warning(self._task)
        if warning and _ask(f"{warning} [y/N] ").lower() not in ("y", "yes"):
            return None
        if lands:
            return self._tasks.land(task.id, accept=True, digest=self._digest)[0]
        return self._tasks.accept(task.id, digest=self._digest)

    def _comment(self) -> None:
        at = _ask("On which line? PATH:LINE, PATH:-LINE if removed, or Enter for none: ")
        if text := _ask("Comment: "):
            at, is_removed = re.subn(r":-(\d+)$", r":\1", at)
            self._comment_at(text, at, removed=bool(is_removed))

    def _comment_at(self, text: str, at: str, *, removed: bool) -> None:
        """Leave a comment. If its line is wrong, keep the text and ask for the line again."""
        try:
            task = self._tasks.comment(
                self._task.id, text, at=at or None, removed=removed, revision=self._task.revision
            )
        except CuelightError as error:
            if error.code != "usage" or not at:
                raise
            display.say(error.message, err=True)
            at, is_removed = re.subn(r":-(\d+)$", r":\1", _ask("On which line, then? "))
            return self._comment_at(text, at, removed=bool(is_removed))
        self._task = replace(self._task, comments=task.comments)
        return display.say(task_text.comment_text(task.comments[-1]))

    def _revise(self) -> Task | None:
        count = sum(each.state == "pending" for each in self._tasks.show(self._task.id).comments)
        optional = f" (Enter sends only its {wording.counted(count, 'comment')})" if count else ""
        if not ((text := _ask(f"What should be different{optional}? ")) or count):
            return None
        task, origin = self._task, Origin.here()
        request = Revise(task=task.id, text=text, origin=origin, revision=task.revision)
        return self._invocation.call(request)

    def _reject(self) -> Task | None:
        reason = _ask("Why is it rejected? ")
        return self._tasks.reject(self._task.id, reason, digest=self._digest) if reason else None

    def _report(self, task: Task) -> None:
        name = task.identifier
        words = f"{name} is {task.status}."
        if task.revision != self._task.revision:
            words = f"{name} is sent back, for revision {task.revision}."
        elif task.status == "accepted" and task.result and task.result.files:
            words += f" Next: `cuelight task land {name}`, or `cuelight task apply {name}`."
        display.say(words)


def _ask(prompt: str) -> str:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - importing it gives `input` its editing keys
    return input(prompt).strip()


def _diff_lines(task: Task, changes: Changes) -> Iterator[str]:
    """Yield a diff in colour, with the numbers by which a comment names its line."""
    yield click.style(wording.totals(changes), bold=True)
    for file in changes.files:
        notes = ", ".join([f"+{file.added:,} -{file.removed:,}", *wording.file_notes(file)])
        yield "\n" + click.style(wording.visible(file.path), bold=True) + f"  {notes}"
        if file.lines is None:
            yield f"  Too long to show here. `cuelight task diff {task.identifier}` shows it."
        is_mixed = wording.has_mixed_endings(file.lines or ())
        for line in file.lines or ():
            sign, colour = _SIGNS[line.kind]
            number = line.new or (f"-{line.old}" if line.old else "")
            code = wording.visible(line.text if is_mixed else line.text.removesuffix("\r"))
            yield click.style(f"{number:>6} ", dim=True) + click.style(sign + code, fg=colour)
