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
    rows = [{"progress": row.progress, **row.signals} for row in audit]
    series = {
        name: [
            (i, row[name]) for i, row in enumerate(rows) if codec.kind_of(row.get(name)) is float
        ]
        for name in dict.fromkeys(name for row in rows for name in row)
    }
    if audit and list(series.values()).count(series["progress"]) > 1:  # A signal is the same.
        del series["progress"]
    for name, values in ((name, values) for name, values in series.items() if values):
        low, high = min(v for _, v in values), max(v for _, v in values)
        across = max(1, len(audit) - 1)
        heights = [(v - low) / (high - low) if high > low else 0.5 for _, v in values]
        points = zip(values, heights, strict=True)
        yield Plot(name, [(i / across, y, audit[i].iteration, v) for (i, v), y in points])
