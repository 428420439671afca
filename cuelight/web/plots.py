"""Turns a loop's scores into the points of a chart."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuelight.protocol import codec
from cuelight.protocol.records import Iteration


class Plot(NamedTuple):
    name: str
    points: list[tuple[float, float, int, float]]
    """Each point is its x and y, from 0 to 1, then its iteration and its value."""


def plots(audit: Sequence[Iteration]) -> Iterator[Plot]:
    """Yield a plot for each numeric signal of a loop."""
    series: dict[str, dict[int, float]] = {"progress": {}}
    for index, row in enumerate(audit):
        for name, value in {"progress": row.progress, **row.signals}.items():
            if codec.kind_of(value) is float:
                series.setdefault(name, {})[index] = value
    if not series["progress"] or list(series.values()).count(series["progress"]) > 1:
        del series["progress"]  # It is missing, or it repeats one of the signals.
    width = max(1, len(audit) - 1)
    for name, values in series.items():
        low, high = min(values.values()), max(values.values())
        height = {i: (v - low) / (high - low) if high > low else 0.5 for i, v in values.items()}
        yield Plot(name, [(i / width, height[i], audit[i].iteration, v) for i, v in values.items()])
