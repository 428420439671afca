"""Decides what a firing does when its routine's earlier work is not over."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from cuelight.protocol.routines import ITEMS, Overlap, Recipe, StoredFiring

R = TypeVar("R", bound=Recipe)


class Arrival(NamedTuple):
    skipped_because: str | None = None
    waits: bool = False
    """Whether the firing stays pending, with no task for now."""
    supersedes: Sequence[StoredFiring] = ()
    is_refused: bool = False
    """Whether the sender gets an error, so that it can send the event again."""


def with_defaults(recipe: R) -> R:
    """Return a recipe with defaults for the overlap policies that it does not set."""
    for_webhooks = recipe.webhook_overlap or recipe.overlap or "enqueue"
    return replace(recipe, overlap=recipe.overlap or "skip", webhook_overlap=for_webhooks)


def policy_for(recipe: Recipe, firing: StoredFiring) -> Overlap | None:
    if firing.source in ITEMS or recipe.each_line:
        return "enqueue"
    return recipe.webhook_overlap if firing.source == "webhook" else recipe.overlap


def on_arrival(recipe: Recipe, firing: StoredFiring, active: Sequence[StoredFiring]) -> Arrival:
    """Decide a new firing's fate. `active` has the unfinished or undecided ones, oldest first."""
    if firing.source in ITEMS:  # Each item gets its task, however many there are.
        return Arrival(waits=True)
    if recipe.each_line:  # A slot's check that is still to run will print the next slot's lines.
        checks = [other for other in active if other.source == firing.source and not other.task]
        if len(checks) > 1 and firing.source in ("cron", "interval"):
            return Arrival(f"the check of {checks[-1].id} is still to run")
        return Arrival(waits=True)
    waits = bool(recipe.check) or any(other.status == "pending" for other in active)
    if not active or (firing.lines_up and active[-1].fired_at == firing.fired_at):
        return Arrival(waits=waits)
    match policy_for(recipe, firing):
        case "skip":
            return Arrival(_still_active(active[0]))
        case "coalesce":
            followers = [o for o in active[1:] if o.status == "pending" and not o.lines_up]
            return Arrival(waits=True, supersedes=followers)
    # An event never comes again, so results that wait for a decision take no room in its queue.
    is_an_event = firing.source == "webhook"
    line = [other for other in active if not (is_an_event and other.finished_at)]
    if len(line) > recipe.max_queued:
        why = f"the queue already holds {len(line) - 1}, and {_still_active(line[0])}"
        return Arrival(why, is_refused=is_an_event)
    return Arrival(waits=waits)


def to_replace(
    recipe: Recipe, firing: StoredFiring, active: Sequence[StoredFiring]
) -> list[StoredFiring]:
    """Return the earlier firings whose tasks are given up when this firing gets its task."""
    replaces = policy_for(recipe, firing) == "replace" and not firing.lines_up
    return [other for other in active if replaces and other.task]


def next_in_turn(recipe: Recipe, active: Sequence[StoredFiring]) -> StoredFiring | None:
    """Return the pending firing that may go on now, if there is one."""
    first = next((firing for firing in active if firing.status == "pending"), None)
    follows = first and policy_for(recipe, first) == "coalesce" and not first.lines_up
    return None if follows and first != active[0] else first


def _still_active(firing: StoredFiring) -> str:
    state = "waiting for a decision" if firing.status == "completed" else firing.status
    name = firing.task or f"an earlier start of the routine, {firing.id},"
    return f"{name} is still {state}"
