"""Reads and checks the files of `task new --each`, before any task is made."""

import os
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple

import click
from msgspec.structs import replace

from cuelight.commands import display
from cuelight.commands.invocation import Invocation
from cuelight.language.text import headline
from cuelight.protocol.durations import parse_duration
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.tasks import ShowTask
from cuelight.protocol.tasks import Brief, Task

_UNSUCCESSFUL = ("cancelled", "failed", "rejected")


def stop_time(text: str) -> datetime:
    now = datetime.now().astimezone()
    try:
        if ":" not in text and "-" not in text:
            return now + timedelta(seconds=parse_duration(text))
        if len(text) > len("00:00:00"):
            return datetime.fromisoformat(text).astimezone()
        today = datetime.combine(now.date(), time.fromisoformat(text.zfill(5)))
    except ValueError:
        raise click.UsageError(f"--stop-at takes 07:00, an ISO date or 8h, not `{text}`") from None
    return (today if today.astimezone() > now else today + timedelta(days=1)).astimezone()


def _is_task_file(path: Path) -> bool:
    """Return False for a folder or an editor's backup, which would have work done twice."""
    return path.is_file() and not path.name.endswith(("~", "#"))


class Entry(NamedTuple):
    """A file that is to become a task. Its brief may name other entries by their files."""

    file: str
    brief: Brief


def _files_in(names: tuple[str, ...]) -> list[str]:
    """Return the named files. A folder stands for the files in it that are not hidden."""
    files = []
    for name in names:
        found = filter(_is_task_file, sorted(Path(name).glob("[!.]*")))
        files += list(map(str, found)) if os.path.isdir(name) else [name]
    return files


def plan(
    invocation: Invocation, names: tuple[str, ...], defaults: Brief, *, only_new: bool
) -> list[Entry]:
    """Read and check every file. Return the entries, each after those that it depends on."""
    from cuelight.formats.task_files import file_named, in_order, read_task_file

    if not (files := {file: read_task_file(file) for file in _files_in(names)}):
        raise click.UsageError(f"there are no files in {', '.join(names)}")
    if empty := [file for file, read in files.items() if not read.text]:
        raise click.UsageError(f"{empty[0]} is empty")
    made: dict[str, str] = {}

    def resolve(name: str, beside: str) -> str:
        """Return the entry's file or the task's identifier that front matter names."""
        if other := file_named(name, beside, files):
            return made.get(other, other)
        if other := file_named(name, beside, _files_in((os.path.dirname(beside) or ".",))):
            if task := _task_for(invocation, read_task_file(other).text):
                return task.identifier
            raise click.UsageError(
                f"{beside} needs {other}, which has no task yet; give that file to --each too"
            )
        try:
            return invocation.call(ShowTask(name)).identifier
        except CuelightError:
            known = [os.path.basename(file) for file in files if file != beside]
            message = (
                f"{beside} needs `{name}`, which is neither a file nor a task{suggest(name, known)}"
            )
            raise click.UsageError(message) from None

    entries = []
    for file in in_order(files):
        read = files[file]
        if only_new and (task := _task_for(invocation, read.text)):
            display.say(f"{file} is {task.identifier} already ({task.status})", err=True)
            made[file] = task.identifier
            continue
        after = (*defaults.after, *(resolve(name, file) for name in read.after))
        priority = read.priority or defaults.priority
        brief = replace(defaults, text=read.text, after=after, priority=priority)
        if read.on:
            brief = replace(brief, on=resolve(read.on, file), base=None)
        if read.agent:
            brief = replace(brief, agent=read.agent)
        entries.append(Entry(file, brief))
    _check_assignees(entries)
    if defaults.pipeline and not defaults.agent:
        _check_builders(entries, defaults.pipeline)
    return entries


def _task_for(invocation: Invocation, text: str) -> Task | None:
    """Return the task that has this text, unless it was cancelled, failed or was rejected."""
    found = invocation.client.tasks.list(limit=1000, search=text)
    return next((t for t in found if t.text == text and t.status not in _UNSUCCESSFUL), None)


def _check_assignees(entries: list[Entry]) -> None:
    from cuelight.commands.project import project_here

    known = project_here().config().agents
    for file, brief in entries:
        if brief.agent and brief.agent not in known:
            raise click.UsageError(f"unknown agent `{brief.agent}`{suggest(brief.agent, known)}")
        if not (brief.agent or brief.pipeline):
            message = f"{file} needs an agent or a pipeline: give --agent or --pipeline"
            raise click.UsageError(message)


def _check_builders(entries: list[Entry], pipeline: str) -> None:
    """Raise unless each agent that front matter names can be the pipeline's builder."""
    from cuelight.commands.project import project_here
    from cuelight.formats.builder import Builder, stage_of

    project = project_here()
    for agent, file in {brief.agent: file for file, brief in entries if brief.agent}.items():
        hint = f"Take `agent` out of {file}, or start that file without --pipeline."
        if (stage := stage_of(project.load(pipeline).pipeline)) is None:
            message = f"{file} names an agent, but `{pipeline}` has no agent's stage for it to take"
            raise CuelightError("usage", message, hint)
        try:
            project.load(pipeline, builder=Builder(stage, agent, {}))
        except CuelightError as error:
            message = f"{file} names an agent, but {error.message}"
            raise CuelightError(error.code, message, hint) from None


def print_plan(invocation: Invocation, entries: list[Entry], pipeline: str | None) -> int:
    from cuelight.commands.project import project_here
    from cuelight.engine.agent_checks import checked_environment

    if pipeline:
        checked_environment(project_here().load(pipeline), Origin.here(), os.getcwd())
    planned = [{"file": file, "text": b.text, "on": b.on, "after": b.after} for file, b in entries]
    invocation.print(planned, lambda _: display.table(map(_row, entries), "No tasks."))
    return 0


def _row(entry: Entry) -> display.Row:
    needs = ", ".join(filter(None, (entry.brief.on, *entry.brief.after)))
    return {"FILE": entry.file, "WAITS FOR": needs, "TASK": headline(entry.brief.text)}
