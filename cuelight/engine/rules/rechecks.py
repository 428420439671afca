"""Keeps a group from completing on files that its checks have not seen."""

from collections.abc import Iterable

from msgspec.structs import replace

from cuelight.engine.rules.places import groups_around, position_of, stage_at
from cuelight.protocol.definitions import Group, Pipeline, stages_of
from cuelight.protocol.stored import Level, Place, StoredStage

MAX_ROUNDS = 2
"""Checks that each write a report with the time in it would void one another for ever."""


def is_watched(pipeline: Pipeline, place: Place) -> bool:
    """Tell whether a stage is a group's check, or could change the files after one."""
    for depth, group in groups_around(pipeline, place):
        so_far = group.stages if group.parallel else group.stages[: place[depth].index + 1]
        if any(stage.is_check for member in so_far for stage in stages_of(member)):
            return True
    return False


def tree_passed(pipeline: Pipeline, execution: StoredStage) -> str | None:
    """Return the tree on which a command's execution passed, if one is certain.

    A check that runs alone may change files, as a formatter does, and has seen the outcome.
    """
    stage, trees = stage_at(pipeline, execution.place), execution.trees
    if not (trees and stage.command) or (execution.carried or execution.status) != "completed":
        return None
    has_seen_it = stage.is_check and not _has_company(pipeline, execution)
    return trees.after if has_seen_it or trees.before == trees.after else None


def next_place(
    pipeline: Pipeline, group: Place, level: Level, ended: Iterable[StoredStage]
) -> Place | None:
    """Return the place at which to repeat a check, for a group that would complete at `level`."""
    depth = len(group)
    members = [
        execution
        for execution in ended
        if position_of(execution.place[:depth]) == position_of(group)
        and execution.place[depth].iteration == level.iteration
    ]
    checks = [
        execution
        for execution in members
        if stage_at(pipeline, execution.place).is_check
        and (execution.carried or execution.status) == "completed"
    ]
    has_worked = any(execution.status != "skipped" for execution in members)
    if not has_worked or level.recheck >= MAX_ROUNDS * len(checks):
        return None
    stale = (check for check in checks if _is_stale(pipeline, check, members))
    if (oldest := min(stale, key=lambda check: check.number, default=None)) is None:
        return None
    own = replace(oldest.place[depth], recheck=level.recheck + 1)
    return (*group, own, *oldest.place[depth + 1 :])


def _is_stale(pipeline: Pipeline, check: StoredStage, members: list[StoredStage]) -> bool:
    """Tell whether a stage that ran beside a check, or after it, left other files."""
    seen = tree_passed(pipeline, check)
    return any(
        other.trees and other.trees.after != seen
        for other in members
        if other.number >= check.number or _ran_together(pipeline, check, other)
    )


def _has_company(pipeline: Pipeline, execution: StoredStage) -> bool:
    """Tell whether other stages may have been at work during an execution."""
    for depth, group in groups_around(pipeline, execution.place):
        if execution.place[depth].recheck:
            return False
        if group.parallel:
            return True
    return False


def _ran_together(pipeline: Pipeline, check: StoredStage, other: StoredStage) -> bool:
    ours, theirs = position_of(check.place), position_of(other.place)
    depth = next(d for d, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1])
    shared = dict(groups_around(pipeline, check.place)).get(depth)
    is_a_recheck = any(level.recheck for level in check.place[: depth + 1])
    return isinstance(shared, Group) and shared.parallel and not is_a_recheck
