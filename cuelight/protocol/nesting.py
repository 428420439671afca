"""Limits how deep a JSON value may be, since the code that handles such values recurses."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from cuelight.protocol.errors import CuelightError

MAX_NESTING = 100
TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"

_CONTAINERS = (dict, list, tuple, Struct)


def is_too_deep(value: object) -> bool:
    layer = [value]
    for _ in range(MAX_NESTING):
        layer = [m for node in layer if isinstance(node, _CONTAINERS) for m in _members(node)]
        if not layer:
            return False
    return True


def request_too_deep() -> CuelightError:
    """Return the refusal that dispatch gives, as does a door whose JSON codec overflows first."""
    return CuelightError("bad_request", f"the request is {TOO_DEEP}")


def _members(node: dict[str, object] | Iterable[object] | Struct) -> Iterable[object]:
    if isinstance(node, dict):
        return node.values()
    return astuple(node) if isinstance(node, Struct) else node
