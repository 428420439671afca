"""Finds the sessions and the executions that a reboot may have ended."""

from sqlite3 import Connection

from cuelight.protocol import codec
from cuelight.protocol.stored import StoredStage
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.store import rows
from cuelight.store.states import OPEN_RUN

_decode = codec.decoder(StoredStage).decode


def exited_sessions(db: Connection) -> list[StoredSession]:
    """Return the exited sessions that were lost or own open runs, less those of stages.

    A session that a person has stopped is never among them.
    """
    source = f"""sessions WHERE state = 'exited' AND NOT closing AND run_id IS NULL
        AND (detail IN ('lost', 'lost_at_work') AND NOT adopted
            OR detail IS NOT 'stopped' AND name IN (SELECT owner FROM runs WHERE {OPEN_RUN}))"""
    return sorted(rows.select(db, StoredSession, source), key=lambda session: session.name)


def runs_owned_by(db: Connection, session: str) -> list[str]:
    query = f"SELECT id FROM runs WHERE {OPEN_RUN} AND owner = ? ORDER BY position"
    return [run_id for (run_id,) in db.execute(query, (session,))]


def executions(db: Connection, *statuses: str) -> list[StoredStage]:
    """Return the executions of open runs that have one of these statuses."""
    query = f"""SELECT execution FROM stages WHERE run_id IN (SELECT id FROM runs WHERE {OPEN_RUN})
        AND status IN (SELECT value FROM json_each(?))"""
    found = (_decode(text) for (text,) in db.execute(query, (rows.to_json(statuses),)).fetchall())
    return sorted(found, key=lambda execution: execution.started_at)
