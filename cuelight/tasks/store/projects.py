"""The SQL for where each project was last seen, and for following a project that has moved."""

from sqlite3 import Connection

from msgspec import Struct

from cuelight.store import rows
from cuelight.store.transaction import Transaction


class StoredProject(Struct, frozen=True):
    id: str
    path: str
    landmarks: tuple[str, ...] = ()
    """The names and times of a plain folder's entries, which identify it in place of an id."""


def save(tx: Transaction, project: StoredProject) -> None:
    rows.save(tx.db, "projects", ["id"], project)


def find(db: Connection, project_id: str | None) -> StoredProject | None:
    return rows.first(db, StoredProject, "projects WHERE id = ?", project_id)


def plain_folders(db: Connection) -> list[StoredProject]:
    return rows.select(db, StoredProject, "projects WHERE landmarks != '[]'")


def source_without_id(db: Connection, worktree_name: str) -> str | None:
    """Return the project folder of a worktree that format 1 made, found by its folder's name."""
    query = """SELECT substr(path, 1, instr(path, '/.cuelight-worktrees/') - 1) FROM worktrees
        WHERE state != 'removed' AND project_id IS NULL AND substr(path, -length(?1)) = ?1"""
    row = db.execute(query, (f"/.cuelight-worktrees/{worktree_name}",)).fetchone()
    return str(row[0]) if row else None


def move(tx: Transaction, project_id: str | None, old: str, new: str) -> None:
    """Point a project's rows at its new path, sparing those of another project at the old path."""
    values = {"id": project_id, "old": old, "new": new}
    ours = "coalesce(project_id = :id, project_id IS NULL)"
    not_theirs = f"NOT EXISTS (SELECT 1 FROM worktrees WHERE path = worktree AND NOT {ours})"
    in_a_worktree_within = "instr(cwd, :old || '/.cuelight-worktrees/') = 1"
    for table, column, condition in (
        ("tasks", "project", not_theirs),
        ("tasks", "worktree", not_theirs),
        ("runs", "cwd", in_a_worktree_within),
        ("projects", "path", "id = :id"),
        *(("worktrees", column, ours) for column in ("path", "source", "git_dir")),
    ):
        query = f"""UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1)
            WHERE instr({column} || '/', :old || '/') = 1 AND {condition}"""
        tx.db.execute(query, values)
