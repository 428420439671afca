"""Finds where a conversation that has left its pane was taken up somewhere else.

An agent's log outlives its process, and the user may go on with it. That always begins with a
prompt, which comes after the pane is last known to have had the conversation, and is not ours.
"""

from collections.abc import Mapping

from cuelight.agents.product import ActivityReader, Product
from cuelight.protocol.activity import Prompted
from cuelight.protocol.names import tagged_messages


def taken_over_at(product: Product, unread: Mapping[str, int], held_at: float) -> float | None:
    """Return the time of the first such prompt, in some logs from the given offsets on."""
    found = (_first(product.reader(), log, start, held_at) for log, start in unread.items())
    return min(filter(None, found), default=None)


def _first(reader: ActivityReader | None, log: str, start: int, held_at: float) -> float | None:
    assert reader
    reader.log, stop = log, reader.end_of(log)
    while start < stop:
        rows, end = reader.rows(log, start, stop)
        for row in rows:
            if (at := reader.time_of(row)) and at > held_at:
                prompts = (each.text for each in reader.read(row) if isinstance(each, Prompted))
                if not all(map(tagged_messages, prompts)):
                    return at
        start = end if end > start else stop
    return None
