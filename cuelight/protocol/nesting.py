"""Limits how deep a JSON value may be, since the code that handles such values recurses."""

from collections.abc import Iterable
from itertools import chain

from msgspec import Struct
from msgspec.structs import astuple

from cuelight.protocol.errors import CuelightError

MAX_NESTING = 100
TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"

_SCALARS = frozenset({str, bytes, int, float, bool, type(None)})


def is_too_deep(value: object) -> bool:
    layer = [value]
    for _ in range(MAX_NESTING):
        nodes = [node for node in layer if type(node) not in _SCALARS]
        if not (layer := [*chain.from_iterable(map(_members, nodes))]):
            return False
    return True


def request_too_deep() -> CuelightError:
    """Return the refusal that dispatch gives, as does a door whose JSON codec overflows first."""
    return CuelightError("bad_request", f"the request is {TOO_DEEP}")


def _members(node: object) -> Iterable[object]:
    if isinstance(node, dict):
        return node.values()
    if isinstance(node, (list, tuple)):
        return node
    return astuple(node) if isinstance(node, Struct) else ()
