"""Says how large a value a template's filter or method can make, before it is made."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

MAX_WIDTH = 9_999

_ITEM = 8
"""An item of a list takes as much room as this many characters."""
_WIDE_FIELD = re.compile(r"(?:%(?:\([^%]*?\))?|\{[^{}:]*+:.?)[^a-zA-Z%{}]{0,12}[1-9][0-9]{4}")
_WIDTH_AS_A_VALUE = re.compile(r"%[^a-zA-Z%]{0,12}\*|\{[^{}:]*+:[^{}]*+\{")
_WITH_A_WIDTH = {
    *("batch", "center", "expandtabs", "indent", "ljust", "rjust", "round", "slice", "tojson"),
    *("to_bytes", "zfill"),
}
_SPLITTING = {
    *("batch", "groupby", "list", "map", "reject", "select", "slice", "sort", "unique"),
    *("split", "rsplit", "splitlines", "title", "urlize", "wordcount", "wordwrap"),
}


class Sizes:
    """Measures values in characters. A shared value counts each time, but is walked only once."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, int]] = {}

    def of(self, value: object) -> int:
        if isinstance(value, str | bytes):
            return len(value)
        if not isinstance(value, list | tuple | dict | range):
            return 0
        if id(value) not in self._known:
            items = chain.from_iterable(value.items()) if isinstance(value, dict) else value
            self._known[id(value)] = value, sum(_ITEM + self.of(item) for item in items)
        return self._known[id(value)][1]


def own_size(value: object) -> int:
    """Return the room that a value takes, without the values that it holds."""
    if isinstance(value, list | tuple | dict):
        return _ITEM * len(value)
    return len(value) if isinstance(value, str | bytes) else 0


def at_most(name: str, subject: Any, given: Sequence[Any], size: Callable[[object], int]) -> int:
    """Return how much more than its subject and arguments a call can make. `%` is `format`."""
    longest = max(map(size, given), default=0)
    if name in ("format", "format_map") and isinstance(subject, str | bytes):
        return _fields(subject, list(_values_in(given)), size)
    if name in _WITH_A_WIDTH:
        longest = max(longest, _widest(given))
    match name, subject, given:
        case "replace", _, [old, *_]:
            text = subject if isinstance(subject, type(old)) else str(subject)
            return int(text.count(old if isinstance(old, type(text)) else str(old))) * longest
        case "join", str() | bytes(), [list(items) | tuple(items), *_]:
            return len(items) * len(subject)
        case "join", str() | bytes(), [items, *_]:
            return (_ITEM + size(items)) * len(subject) + size(subject) * longest
        case "indent", str(), _:
            return (subject.count("\n") + 1) * longest
        case "expandtabs", str(), _:
            return subject.count("\t") * longest
        case "join" | "sum", list() | tuple() | range(), _:
            return len(subject) * (size(subject) if name == "sum" and _has_list(given) else longest)
        case "tojson", _, [_, *_]:
            return size(subject) * longest // _ITEM
        case "translate" | "urlize" | "wordwrap" | "expandtabs", _, _ if longest:
            return size(subject) * longest
        case _, str() | bytes(), _ if name in _SPLITTING:
            return len(subject) * _ITEM
    return longest if name in _WITH_A_WIDTH else 0


def _has_list(given: Iterable[Any]) -> bool:
    return any(isinstance(each, list | tuple) for each in given)


def _widest(given: Iterable[Any]) -> int:
    """Return the largest of the arguments that could be a width, and refuse one too wide."""
    numbers = (int(n) if isinstance(n, str) and n.isdecimal() else n for n in given)
    if (widest := max((abs(n) for n in numbers if isinstance(n, int)), default=0)) > MAX_WIDTH:
        raise _too_wide()
    return widest


def _fields(form: str | bytes, values: Sequence[Any], size: Callable[[object], int]) -> int:
    form = form if isinstance(form, str) else form.decode("latin-1")
    if _WIDE_FIELD.search(form):
        raise _too_wide()
    if _WIDTH_AS_A_VALUE.search(form):
        if not all(isinstance(each, int | float | str) for each in values) or "}{" in form:
            raise _too_wide()
        _widest(values)
        if any(isinstance(each, str) and re.search("[1-9][0-9]{4}", each) for each in values):
            raise _too_wide()
    return (form.count("%") + form.count("{")) * (MAX_WIDTH + max(map(size, values), default=0))


def _values_in(given: Iterable[Any]) -> Iterable[Any]:
    for each in given:
        if isinstance(each, Mapping | tuple):
            yield from each.values() if isinstance(each, Mapping) else each
        else:
            yield each


def _too_wide() -> OverflowError:
    return OverflowError(f"a width may be at most {MAX_WIDTH:,}")
