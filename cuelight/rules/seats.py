"""Whose turn it is, when more agents want to work than may."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from cuelight.protocol.stored import Seat


class Claim(Struct, frozen=True):
    run_id: str
    number: int
    root: str
    seat: Seat


def turns(seated: Iterable[Claim], waiting: Sequence[Claim]) -> list[Claim]:
    """Those of `waiting`, longest wait first, that may begin.

    A free seat goes to the family of runs that has the fewest, so a large map starves nobody.
    """
    taken, line = list(seated), list(waiting)
    admitted: list[Claim] = []
    while True:
        agents = Counter(claim.seat.agent for claim in taken)
        families = Counter(claim.root for claim in taken)
        line = [
            claim
            for claim in line
            if len(taken) < claim.seat.in_all
            and agents[claim.seat.agent] < (claim.seat.of_agent or claim.seat.in_all)
        ]
        if not line:
            return admitted
        line.remove(first := min(line, key=lambda claim: families[claim.root]))
        taken.append(first)
        admitted.append(first)
