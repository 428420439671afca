"""The SQL for the worktrees that Cuelight has made."""

from sqlite3 import Connection

from cuelight.protocol.stored import Worktree
from cuelight.store import rows, states
from cuelight.store.transaction import Transaction

_EXISTING = "worktrees INDEXED BY worktrees_standing WHERE state != 'removed'"


def save(tx: Transaction, worktree: Worktree) -> None:
    """Store a worktree. Keep its stored project paths, since the project may just have moved."""
    if stored := find(tx.db, worktree.path):
        worktree = rows.narrow(worktree, Worktree, source=stored.source, git_dir=stored.git_dir)
    rows.save(tx.db, "worktrees", ["path"], worktree)


def find(db: Connection, path: str | None) -> Worktree | None:
    return rows.first(db, Worktree, "worktrees WHERE path = ?", path)


def existing(db: Connection) -> list[Worktree]:
    return rows.select(db, Worktree, f"{_EXISTING} ORDER BY rowid")


def ports(db: Connection) -> list[int]:
    """Return the first port of each worktree, the oldest first."""
    query = f"SELECT port FROM {_EXISTING} AND port NOT NULL ORDER BY rowid"
    return [port for (port,) in db.execute(query)]


def user_of(db: Connection, path: str) -> str | None:
    """Return a run or a session that is at work in a worktree."""
    inside = "(cwd = ?1 OR substr(cwd, 1, length(?1) + 1) = ?1 || '/')"
    query = f"""SELECT id FROM runs WHERE {states.OPEN_RUN} AND {inside}
        UNION ALL SELECT name FROM sessions WHERE state != 'exited' AND {inside}"""
    return next((name for (name,) in db.execute(query, (path,)).fetchall()), None)


def is_a_source(db: Connection, path: str | None) -> bool:
    return rows.first(db, Worktree, f"{_EXISTING} AND source = ?", path) is not None
