"""The worktrees that Cuelight has made."""

from sqlite3 import Connection

from cuelight.protocol.stored import Worktree
from cuelight.store import rows
from cuelight.store.states import OPEN_RUN
from cuelight.store.transaction import Transaction


def save(tx: Transaction, worktree: Worktree) -> None:
    rows.save(tx.db, "worktrees", ["path"], worktree)


def find(db: Connection, path: str) -> Worktree | None:
    return rows.first(db, Worktree, "worktrees WHERE path = ?", path)


def standing(db: Connection) -> list[Worktree]:
    return rows.select(db, Worktree, "worktrees WHERE NOT removed ORDER BY path")


def user_of(db: Connection, path: str) -> str | None:
    """A run or a session that is at work in it."""
    inside = "(cwd = ?1 OR substr(cwd, 1, length(?1) + 1) = ?1 || '/')"
    query = f"""SELECT id FROM runs WHERE {OPEN_RUN} AND {inside}
        UNION ALL SELECT name FROM sessions WHERE state != 'exited' AND {inside}"""
    return next((name for (name,) in db.execute(query, (path,)).fetchall()), None)


def is_a_source(db: Connection, path: str) -> bool:
    return rows.first(db, Worktree, "worktrees WHERE source = ? AND NOT removed", path) is not None
