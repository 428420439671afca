"""Decides when a routine pauses itself, when its skips need an alert, and what a pause holds."""

from cuelight.language.text import headline
from cuelight.protocol.routines import EVENTS, StoredFiring, StoredRoutine

_MAX_SKIPS = 3


def why_pause(routine: StoredRoutine, last_failure: str | None) -> str | None:
    """Return why a routine that has just failed must pause itself, or None if it goes on."""
    if routine.paused or routine.failures < routine.max_failures:
        return None
    times = f" {routine.failures} times in a row" if routine.failures > 1 else ""
    return f"it has failed{times}: {headline(last_failure)}"


def skip_alert(routine: StoredRoutine, last_skip: str) -> str | None:
    """Return the alert for a routine that has just been skipped. One streak gives one alert."""
    words = f"has been held up {_MAX_SKIPS} times in a row: {last_skip}"
    return words if routine.skips == _MAX_SKIPS else None


def is_held(routine: StoredRoutine, firing: StoredFiring) -> bool:
    """Tell whether an unfinished firing must wait until its routine is resumed."""
    # A routine that has paused itself keeps only its events. Its other queued tasks are cancelled.
    is_kept = firing.status == "pending" or firing.source in EVENTS or not routine.paused_because
    return routine.paused and firing.started_at is None and is_kept
