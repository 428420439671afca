"""Finds stages and groups by place. A place is a path of levels, from the outermost inwards."""

from collections.abc import Iterator

from cuelight.protocol.definitions import Group, Pipeline, Stage, Unlisted
from cuelight.protocol.stored import Level, Place

Entry = Pipeline | Group | Stage
Position = tuple[int, ...]
"""A place without its iteration numbers."""


def entry_at(pipeline: Pipeline, place: Place) -> Entry:
    entry: Entry = pipeline
    for level in place:
        assert not isinstance(entry, Stage)
        entry = entry.stages[level.index]
    return entry


def stage_at(pipeline: Pipeline, place: Place) -> Stage:
    stage = entry_at(pipeline, place)
    assert isinstance(stage, Stage)
    return stage


def position_of(place: Place) -> Position:
    return tuple(level.index for level in place)


def groups_around(pipeline: Pipeline, place: Place) -> Iterator[tuple[int, Group]]:
    """Yield each group that contains a place, outermost first, with the depth inside it."""
    for depth in range(1, len(place)):
        group = entry_at(pipeline, place[:depth])
        assert isinstance(group, Group)
        yield depth, group


def first_places(entry: Pipeline | Group, outer: Place = ()) -> Iterator[tuple[Place, Stage]]:
    """Yield every listed stage, with its place in a first iteration."""
    for index, member in enumerate(entry.stages):
        place = (*outer, Level(index))
        if isinstance(member, Group):
            yield from first_places(member, place)
        elif not isinstance(member.work, Unlisted):
            yield place, member
