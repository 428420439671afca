"""Counts the stored runs, sessions, messages and so on, for the metrics."""

from sqlite3 import Connection

from cuelight.protocol.requests.pages import Counts
from cuelight.protocol.routines import Spending
from cuelight.sessions.notices import inbox
from cuelight.store.states import OPEN_MESSAGE
from cuelight.tasks.store import tasks

_OF_PROJECTS = "spending WHERE account GLOB 'project *'"


def count_all(db: Connection) -> Counts:
    def by(column: str, source: str) -> dict[str, int]:
        return dict(db.execute(f"SELECT {column}, count(*) FROM {source} GROUP BY 1").fetchall())

    def one(query: str) -> int:
        return int(db.execute(query).fetchone()[0] or 0)

    spent = db.execute(f"SELECT total(runs), total(tokens), total(usd) FROM {_OF_PROJECTS}")
    runs, tokens, usd = spent.fetchone()
    return Counts(
        runs=by("status", "runs"),
        sessions=by("state", "sessions WHERE state != 'exited' OR closing"),
        firings=by("status", "firings"),
        open_messages=by("state", f"messages WHERE {OPEN_MESSAGE}"),
        questions=one("SELECT count(*) FROM questions WHERE state = 'pending'"),
        candidates=len(tasks.candidates(db)),
        inbox=inbox.count(db),
        routines=one("SELECT count(*) FROM routines"),
        events=one("SELECT max(id) FROM events"),
        spent=Spending(int(runs), int(tokens), round(usd, 8)),
    )


def projects(db: Connection) -> list[str]:
    """Return the folders of the projects that have had work or have routines."""
    query = f"""SELECT substr(account, length('project ') + 1) FROM {_OF_PROJECTS}
        UNION SELECT project FROM routines"""
    return [project for (project,) in db.execute(query)]
