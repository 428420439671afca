"""What a firing does when its routine's earlier work is not over."""

from collections.abc import Sequence
from typing import NamedTuple

from cuelight.protocol.routines import Recipe, StoredFiring


class Arrival(NamedTuple):
    skipped_because: str | None = None
    waits: bool = False
    """It stays pending, with no task so far."""
    supersedes: Sequence[StoredFiring] = ()


def on_arrival(recipe: Recipe, firing: StoredFiring, active: Sequence[StoredFiring]) -> Arrival:
    """`active` are those that are pending, under way or waiting for a person, oldest first."""
    waits = bool(recipe.check) or any(other.status == "pending" for other in active)
    if not active or (firing.lines_up and active[-1].fired_at == firing.fired_at):
        return Arrival(waits=waits)
    match recipe.overlap:
        case "skip":
            return Arrival(_holding(active[0]))
        case "coalesce":
            followers = [o for o in active[1:] if o.status == "pending" and not o.lines_up]
            return Arrival(waits=True, supersedes=followers)
        case _ if len(active) > recipe.max_queued:
            return Arrival(f"{len(active) - 1} wait already, and {_holding(active[0])}")
        case _:
            return Arrival(waits=waits)


def next_in_turn(recipe: Recipe, active: Sequence[StoredFiring]) -> StoredFiring | None:
    """The pending one that may go on now."""
    first = next((firing for firing in active if firing.status == "pending"), None)
    is_held = first and recipe.overlap == "coalesce" and first != active[0] and not first.lines_up
    return None if is_held else first


def _holding(firing: StoredFiring) -> str:
    state = "waiting for a decision" if firing.status == "completed" else firing.status
    return f"{firing.task or f'the firing {firing.id}'} is still {state}"
