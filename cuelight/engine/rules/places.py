"""Finds stages and groups by place. A place is a path of levels, from the outermost inwards."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from cuelight.protocol.definitions import Group, Pipeline, Position, Stage
from cuelight.protocol.stored import Level, Place

_index_of = attrgetter("index")


def stage_at(pipeline: Pipeline, place: Place) -> Stage:
    entry: Any = pipeline
    for level in place:
        entry = entry.stages[level.index]
    stage: Stage = entry
    return stage


def position_of(place: Place) -> Position:
    return (place[0].index,) if len(place) == 1 else tuple(map(_index_of, place))


def groups_around(pipeline: Pipeline, place: Place) -> list[tuple[int, Group]]:
    """Return each group that contains a place, outermost first, with the depth inside it."""
    found: list[tuple[int, Group]] = []
    entry: Any = pipeline
    for level in place[:-1]:
        found.append((len(found) + 1, entry := entry.stages[level.index]))
    return found


def iteration_at(pipeline: Pipeline, place: Place) -> int:
    """Return the iteration of the innermost group that can loop."""
    for depth, group in reversed(groups_around(pipeline, place)) if len(place) > 1 else ():
        if group.max_iterations > 1:
            return place[depth].iteration
    return 1


def first_places(pipeline: Pipeline) -> Iterator[tuple[Place, Stage]]:
    """Yield every listed stage, with its place in a first iteration."""
    return ((tuple(map(Level, at)), stage) for at, stage in pipeline.listed.items())
