"""Reads what an opencode in a pane says, does and uses, from its SQLite database.

A log's name is the database's path, `#` and a conversation. An offset is a message's time in ms.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from cuelight.agents.opencode.output import OpencodeActivity, Row
from cuelight.drivers.journals import parse_object, text_of
from cuelight.protocol import activity
from cuelight.protocol.activity import Activity

_MAX_MESSAGES = 100


def log_name(state_dir: Path, conversation: str) -> str:
    return f"{state_dir / 'opencode.db'}#{conversation}"


def _select(log: str, query: str, *values: object) -> list[Any]:
    """Run a query whose first parameter is the conversation. A busy database has no rows."""
    path, _, conversation = log.rpartition("#")
    try:
        uri = f"{Path(path).absolute().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, timeout=1)) as db:
            return db.execute(query, (conversation, *values)).fetchall()
    except sqlite3.Error:
        return []


def of_subagents(log: str) -> list[str]:
    query = """WITH RECURSIVE family (id) AS (VALUES (?1)
        UNION SELECT session.id FROM session JOIN family ON parent_id = family.id)
        SELECT id FROM family WHERE id != ?1"""
    return [f"{log.rpartition('#')[0]}#{child}" for (child,) in _select(log, query)]


def model_of(log: str) -> tuple[str, str] | None:
    """Return the model that a conversation last used, and its provider."""
    query = """SELECT json_extract(data, '$.modelID'), json_extract(data, '$.providerID')
        FROM message WHERE session_id = ? AND json_extract(data, '$.role') = 'assistant'
        ORDER BY time_created DESC LIMIT 1"""
    return next(((text_of(model), text_of(by)) for model, by in _select(log, query)), None)


class OpencodeDatabaseActivity(OpencodeActivity):
    def end_of(self, log: str) -> int:
        found = _select(log, "SELECT max(time_created) FROM message WHERE session_id = ?")
        return int(found[0][0] or 0) if found else 0

    def end_of_history(self, log: str, since: float, start: int = 0) -> int:
        return max(start, round(since * 1000) - 1)

    def time_of(self, row: Row) -> float | None:
        return row["created"] / 1000 if "created" in row else None

    def rows(self, log: str, start: int, stop: int) -> tuple[list[Row], int]:
        """Read whole messages. One that is still growing holds up those after it."""
        query = f"""SELECT message.id, message.time_created, data, parent_id
            FROM message JOIN session ON session.id = session_id WHERE session_id = ?
            AND message.time_created > ? AND message.time_created <= ?
            ORDER BY message.time_created, message.id LIMIT {_MAX_MESSAGES}"""
        found = _select(log, query, start, stop)
        infos = [parse_object(data) or {} for _, _, data, _ in found]
        rows: list[Row] = []
        for index, (key, created, _, parent) in enumerate(found):
            query = "SELECT data FROM part WHERE +session_id = ? AND message_id = ? ORDER BY id"
            parts = [parse_object(data) for (data,) in _select(log, query, key)]
            match info := infos[index]:
                case {"role": "user"}:
                    is_whole = bool(parts)
                case {"time": {"completed": _}} | {"error": _}:
                    is_whole = True
                case _:
                    is_whole = False
            if not (is_whole or any(i.get("role") == "assistant" for i in infos[index + 1 :])):
                break
            about = {"info": info, "is_subagents": bool(parent), "created": created}
            rows += [*({"part": part, **about} for part in parts), about]
            start = created
        return rows, start

    def is_subagents(self, row: Row) -> bool:
        return bool(row.get("is_subagents"))

    def read(self, row: Row) -> Iterator[Activity]:
        match row:
            case {"info": {"role": "user"}, "part": {"type": "text", "text": said} as part}:
                if not part.get("synthetic"):
                    yield activity.Prompted(text_of(said))
            case {"part": _}:
                yield from super().read(row)
            case {"info": {"error": {"data": {"message": said}}}}:
                yield activity.Noted(text_of(said))
            case {"info": {"finish": finish}} if finish != "tool-calls":
                yield activity.Answered()
