"""What `task new --each` does before it makes any task."""

import os
from datetime import datetime, time, timedelta
from pathlib import Path

import click

from cuelight.commands import display
from cuelight.commands.invocation import Invocation
from cuelight.protocol import delegation
from cuelight.protocol.durations import parse_duration
from cuelight.protocol.errors import suggest
from cuelight.protocol.requests import Origin
from cuelight.protocol.tasks import Brief
from cuelight.rules.text import headline

_IN_VAIN = ("cancelled", "failed", "rejected")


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


def _is_meant(path: Path) -> bool:
    """An editor's backup would have the same work done, and paid for, twice."""
    return path.is_file() and not path.name.endswith(("~", "#"))


def texts_in(names: tuple[str, ...]) -> dict[str, str]:
    """Every file is read before any task is made. A folder stands for the files that it shows."""
    from cuelight.formats.text import read_text

    files = []
    for name in names:
        found = filter(_is_meant, sorted(Path(name).glob("[!.]*")))
        files += list(map(str, found)) if os.path.isdir(name) else [name]
    if not files:
        raise click.UsageError(f"there are no files in {', '.join(names)}")
    texts = {file: read_text(Path(file), file).strip() for file in files}
    if empty := [file for file, text in texts.items() if not text]:
        raise click.UsageError(f"{empty[0]} is empty")
    return texts


def is_new(invocation: Invocation, file: str, text: str) -> bool:
    alike = invocation.link.call(delegation.ListTasks(os.getcwd(), limit=1000, search=text))
    if made := next((t for t in alike if t.text == text and t.status not in _IN_VAIN), None):
        display.say(f"{file} is {made.identifier} already ({made.status})", err=True)
    return made is None


def rehearse(invocation: Invocation, brief: Brief, texts: dict[str, str]) -> int:
    from cuelight.commands.project import project_here
    from cuelight.handlers.agents import checked_environment

    if brief.pipeline:
        checked_environment(project_here().load(brief.pipeline), Origin.here(), os.getcwd())
    elif brief.agent and brief.agent not in (known := project_here().config().agents):
        raise click.UsageError(f"unknown agent `{brief.agent}`{suggest(brief.agent, known)}")
    planned = [{"file": file, "text": text} for file, text in texts.items()]
    rows = ((file, headline(text)) for file, text in texts.items())
    invocation.print(planned, lambda _: display.table(["FILE", "TASK"], rows, "No tasks."))
    return 0
