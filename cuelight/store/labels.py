"""Finds the task that a run works for, so that every list can name it."""

from collections.abc import Iterable
from sqlite3 import Connection

from cuelight.language.text import headline
from cuelight.protocol.records import TaskLabel

_MAX_TITLE_CHARS = 80
_QUERY = """SELECT identifier, text, filed_as, run = coalesce(root, run)
    FROM (SELECT ?1 AS given) LEFT JOIN beginnings ON run_id = given
        LEFT JOIN runs ON runs.id = root JOIN tasks ON identifier = coalesce(runs.task, given)"""


def title_of(text: str) -> str:
    """Return a task's title, which is the first line of its text."""
    return headline(text.lstrip().partition("\n")[0], _MAX_TITLE_CHARS)


def find(db: Connection, name: str | None) -> TaskLabel | None:
    """Return the label of a task, given its identifier, one of its runs, or a child of one."""
    if found := db.execute(_QUERY, (name,)).fetchone():
        identifier, text, status, is_latest = found
        return TaskLabel(
            identifier=identifier, title=title_of(text), status=status, is_latest=bool(is_latest)
        )
    return None


def of_each(db: Connection, names: Iterable[str | None]) -> dict[str, TaskLabel]:
    """Return the label for each name that has one."""
    return {name: label for name in dict.fromkeys(names) if name and (label := find(db, name))}
