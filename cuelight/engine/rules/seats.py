"""Decides which agents may begin, when more want to work than the limits allow."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from cuelight.protocol.stored import Seat


class Claim(Struct, frozen=True):
    """An execution that has a seat, or waits for one."""

    run_id: str
    number: int
    root: str
    seat: Seat


Line = Callable[[Sequence[Seat]], Iterable[Claim]]
"""Yields the claims that wait for any of these seats, in order. It is read only as needed."""


def turns(seated: Iterable[Claim], wanted: Sequence[Seat], line: Line) -> list[Claim]:
    """Return the waiting claims that may begin.

    A free seat goes to the family of runs that has the fewest, so a large map starves nobody.
    """
    taken = list(seated)
    admitted: list[Claim] = []
    while free := _free(wanted, taken):
        waiting = (claim for claim in line(free) if claim not in admitted)
        if (first := _neediest(waiting, Counter(claim.root for claim in taken))) is None:
            break
        taken.append(first)
        admitted.append(first)
    return admitted


def _free(wanted: Iterable[Seat], taken: Sequence[Claim]) -> list[Seat]:
    agents = Counter(claim.seat.agent for claim in taken)
    return [
        seat
        for seat in wanted
        if len(taken) < seat.in_all and agents[seat.agent] < (seat.of_agent or seat.in_all)
    ]


def _neediest(waiting: Iterable[Claim], families: Counter[str]) -> Claim | None:
    best = None
    for claim in waiting:
        if not families[claim.root]:
            return claim
        if best is None or families[claim.root] < families[best.root]:
            best = claim
    return best
