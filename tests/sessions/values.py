"""Plain values for testing the rules about sessions."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.protocol.evidence import Evidence, Reading
from cuelight.protocol.stored_sessions import StoredMessage
from cuelight.sessions.panes.launch import new_session
from cuelight.sessions.rules import readiness

T0 = datetime(2026, 1, 1, tzinfo=UTC)
IDLE = Reading("idle", box="")


def at(seconds):
    return T0 + timedelta(seconds=seconds)


def session(**fields):
    return replace(
        new_session("s", TRAITS["claude"].default, "/", "", T0), **{"state": "idle"} | fields
    )


def message(**fields):
    return StoredMessage(**{"id": "m-1", "session": "s", "text": "hi", "queued_at": T0} | fields)


def seen(screen=IDLE, last_logged=None, seconds=0, **evidence):
    """Return the history of a pane after one look."""
    evidence = Evidence(screen=screen, **{"status": "idle"} | evidence)
    return readiness.track(None, evidence, "", last_logged, at(seconds))
