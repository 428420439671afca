"""Finds the tasks that have ended and still wait for someone: failed, or accepted and unapplied."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

from cuelight.store import states

_QUERY = f"""SELECT identifier, filed_as, runs.reason, owner
    FROM tasks INDEXED BY tasks_by_status JOIN runs ON runs.id = tasks.run
        LEFT JOIN results ON results.run = tasks.run LEFT JOIN worktrees w ON path = worktree
    WHERE filed_as IN ('failed', 'accepted')
    AND CASE WHEN filed_as = 'accepted' THEN w.state != 'removed' AND files != '[]'
            AND identifier NOT IN (SELECT task FROM pull_requests WHERE ended_at IS NULL)
        WHEN w.path NOT NULL THEN w.state != 'removed'
        ELSE EXISTS (SELECT 1 FROM notices WHERE run_id = tasks.run AND notices.state = status
            AND inbox IN ('new', 'pushed') AND NOT collected) END
    AND identifier NOT IN (SELECT task FROM pull_requests WHERE ended_at IS NULL AND state = 'open')
    AND coalesce(workflow, '') NOT IN (SELECT journal FROM runs
        JOIN workflows ON run_id = runs.id WHERE {states.OPEN_RUN})
    ORDER BY tasks.position"""


class Stalled(NamedTuple):
    identifier: str
    status: Literal["failed", "accepted"]
    reason: str | None
    owner: str | None


def find(db: Connection) -> list[Stalled]:
    """Return each while it has its worktree or, if it never had one, while it is in the inbox.

    The steps of an open workflow are left to its script, and a pull request to its forge.
    """
    return [Stalled(*row) for row in db.execute(_QUERY)]
