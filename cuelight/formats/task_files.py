"""Reads the files of `task new --each`: a task's text, after any YAML front matter."""

import os
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple, get_args

from cuelight.formats.document import Document, parse_document
from cuelight.formats.section import Section
from cuelight.formats.text import file_error, read_text
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Priority

_KEYS = ("on", "after", "agent", "priority")
_PRIORITIES: tuple[Priority, ...] = get_args(Priority)
_FRONT_MATTER = re.compile(r"\s*(---[ \t]*\n.*?^)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)


class TaskFile(NamedTuple):
    text: str
    on: str | None = None
    after: tuple[str, ...] = ()
    agent: str | None = None
    priority: Priority | None = None

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.on, *self.after)))


def read_task_file(file: str) -> TaskFile:
    """Read one file. Front matter that has none of our keys is another tool's, and stays text."""
    text = read_text(Path(file), file)
    found = _FRONT_MATTER.match(text)
    keys = re.findall(r"^\s*[\"']?(\w+)[\"']?\s*:", found[1], re.MULTILINE) if found else []
    if not (found and any(get_close_matches(key.lower(), _KEYS, cutoff=0.8) for key in keys)):
        return TaskFile(text.strip())
    document = parse_document(text[: found.end(1)], Document(file))
    root = Section(document, (), document.value, "the front matter")
    root.allow(_KEYS)
    after, body = root.word_or_words("after"), text[found.end() :].strip()
    priority = root.choice("priority", _PRIORITIES, "normal") if "priority" in root else None
    read = TaskFile(body, root.text("on"), after, root.text("agent"), priority)
    document.raise_faults()
    return read


def file_named(name: str, beside: str, files: Collection[str]) -> str | None:
    """Return the file that front matter means: by its path from `beside`, or without its suffix."""
    wanted = [os.path.abspath(os.path.join(start, name)) for start in (os.path.dirname(beside), "")]
    for normalize in (os.path.abspath, _without_suffix):
        for path in wanted:
            if len(found := [file for file in files if normalize(file) == path]) > 1:
                raise file_error(beside, f"`{name}` could be {' or '.join(found)}")
            if found:
                return found[0]
    return None


def _without_suffix(file: str) -> str:
    return os.path.splitext(os.path.abspath(file))[0]


def in_order(files: Mapping[str, TaskFile]) -> list[str]:
    """Return the files as they were given, but each after those that it needs."""
    needs = {
        file: [other for name in read.needs if (other := file_named(name, file, files))]
        for file, read in files.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = " → ".join(reversed(error.args[1]))
        raise CuelightError("usage", f"these tasks wait for one another: {circle}") from None
    ordered: dict[str, None] = {}

    def add(file: str) -> None:
        for other in needs[file] if file not in ordered else ():
            add(other)
        ordered[file] = None

    for file in files:
        add(file)
    return list(ordered)
