"""How deep a JSON value may be. All that handles one recurses, so it is checked on its way in."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

MAX_NESTING = 100
TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"

_NESTS = (dict, list, tuple, Struct)


def is_too_deep(value: object) -> bool:
    layer = [value]
    for _ in range(MAX_NESTING):
        if not (layer := [m for nest in layer if isinstance(nest, _NESTS) for m in _members(nest)]):
            return False
    return True


def _members(nest: dict[str, object] | Iterable[object] | Struct) -> Iterable[object]:
    if isinstance(nest, dict):
        return nest.values()
    return astuple(nest) if isinstance(nest, Struct) else nest
