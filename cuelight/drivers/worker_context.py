"""Copies a stage's context for a Python function, which may change its copy as it likes."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

import msgspec

MAX_COPIED_STAGES = 100
"""Past this many, a stage's result is copied when it is read, so a long run stays linear."""


def copy_of(context: dict[str, Any]) -> Any:
    if len(stages := context.get("stages", ())) <= MAX_COPIED_STAGES:
        return _plain(context)
    return _plain(context | {"stages": None}) | {"stages": _CopiedOnRead(stages)}


def _plain(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=float)  # Only a `VerbatimNumber` needs the hook.


class _CopiedOnRead(dict[str, Any]):
    """A dict that replaces each of its original values with a copy, before handing it out."""

    def __init__(self, originals: dict[str, Any]) -> None:
        super().__init__(originals)
        self._originals = originals

    def __getitem__(self, name: str) -> Any:
        value = super().__getitem__(name)
        if value is self._originals.get(name):
            self[name] = value = _plain(value)
        return value

    def __iter__(self) -> Iterator[str]:
        """Overridden so that `dict(…)`, `|`, `copy` and `**` read each value by `__getitem__`."""
        return super().__iter__()

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    # These go by `__getitem__`, and those of `dict` do not.
    get, items, values = Mapping.get, Mapping.items, Mapping.values  # type: ignore[assignment]
    pop, popitem = MutableMapping.pop, MutableMapping.popitem
    setdefault = MutableMapping.setdefault
