"""Signals: the typed measures that work reports, such as `critique.score`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any

from cuelight.language.text import clip
from cuelight.protocol.activity import Usage
from cuelight.protocol.codec import kind_of
from cuelight.protocol.expressions import All, Compare, Constant, Lookup, Node, Not, Some

Signals = dict[str, float | bool]

KNOWN: dict[str, type] = {
    "critique.score": float,
    "user.confirmed": bool,
    "preview.ok": bool,
    "build.passing": bool,
    "tests.passing": bool,
}
_CRITIQUE_KEYS = ("critique", "note", "feedback", "reason")
_MAX_TEXT_CHARS = 8000


def signals_of(output: Any) -> Signals:
    """Return the values that a loop can test: an output's `signals`, and known top-level keys."""
    if not isinstance(output, dict):
        return {}
    return {name: value for name, value in _claimed(output).items() if value is not None}


def _claimed(output: dict[str, Any]) -> dict[str, Any]:
    """Return the signals that an output gives, with None for one of the wrong type."""
    found = {"critique.score": output["score"]} if "score" in output else {}
    found |= {name: value for name, value in _flat(output, depth=2) if name in KNOWN}
    found |= {k: v for k, v in _flat(output.get("signals"), depth=4) if not isinstance(v, dict)}
    return {name: value if _is_valid(name, value) else None for name, value in found.items()}


def _flat(value: Any, depth: int) -> Iterator[tuple[str, Any]]:
    for key, item in value.items() if isinstance(value, dict) and depth else ():
        yield key, item
        yield from ((f"{key}.{inner}", leaf) for inner, leaf in _flat(item, depth - 1))


def _is_valid(name: str, value: object) -> bool:
    return kind_of(value) is KNOWN[name] if name in KNOWN else kind_of(value) in (float, bool)


def type_fault(node: Node) -> str | None:
    """Find a signal that is used as the wrong type, which would make `until` unknown for ever."""
    kinds = {**KNOWN, "iterations": float}
    match node:
        case Not(operand):
            return type_fault(operand)
        case All(operands) | Some(operands):
            return next(filter(None, map(type_fault, operands)), None)
        case Lookup(path) if kinds.get(name := ".".join(path)) is float:
            return f"`{name}` is a number, so compare it with one"
        case Compare(sign, Lookup(path), Constant(value)) if (name := ".".join(path)) in kinds:
            if kinds[name] is bool and not (isinstance(value, bool) and sign in ("==", "!=")):
                return f"`{name}` is true or false, so it can only be equal to one of those"
            if kinds[name] is float and kind_of(value) is not float:
                return f"`{name}` is a number, so compare it with one"
    return None


def nested(signals: Signals) -> dict[str, Any]:
    """Turn dotted signal names into nested mappings, which is how expressions see them."""
    tree: dict[str, Any] = {}
    for name, value in signals.items():
        *outer, last = name.split(".")
        branch = tree
        for step in outer:
            if not isinstance(branch.get(step), dict):
                branch[step] = {}
            branch = branch[step]
        branch[last] = value
    return tree


def critique_of(output: Any) -> str | None:
    if not isinstance(output, dict):
        return None
    inner = output["critique"] if isinstance(output.get("critique"), dict) else {}
    return _first_text([*map(output.get, _CRITIQUE_KEYS), inner.get("summary"), inner.get("text")])


def changes_of(output: Any) -> str | None:
    if not isinstance(output, dict):
        return None
    return _first_text([output.get("changes"), output.get("summary")])


def _first_text(values: Sequence[Any]) -> str | None:
    return next((clip(v, _MAX_TEXT_CHARS) for v in values if isinstance(v, str) and v), None)


def merged(outputs: Mapping[str, Any]) -> dict[str, Any]:
    """Merge several workers' outputs, keeping the worst value reported for each measure."""
    own = [output for output in outputs.values() if isinstance(output, dict)]
    whole: dict[str, Any] = reduce(_worst, own, {})
    whole["signals"] = reduce(_worst, map(_claimed, own), {})
    for key, read in (("critique", critique_of), ("changes", changes_of)):
        notes = [f"[{name}] {text}" for name, output in outputs.items() if (text := read(output))]
        if notes:
            whole[key] = "\n".join(notes)
    whole.pop("usage", None)
    return whole | {"workers": dict(outputs)}


def _worst(first: Any, second: Any) -> Any:
    """Return the worse of two values, or None if they are unlike in kind or are different texts."""
    if isinstance(first, dict) and isinstance(second, dict):
        shared = {key: _worst(first[key], second[key]) for key in first.keys() & second}
        return first | second | shared
    if kind_of(first) is not kind_of(second):
        return None
    if isinstance(first, list):
        return first + second
    if kind_of(first) in (float, bool):
        return min(first, second)
    return first if first == second else None


def usage_of(output: Any) -> Usage | None:
    """Read the token usage in a worker's output, under any provider's names for the counts."""
    given = output.get("usage") if isinstance(output, dict) else None
    if not isinstance(given, dict):
        return None

    def count(*names: str) -> int | None:
        return next((n for name in names if type(n := given.get(name)) is int and n >= 0), None)

    read = count("input_tokens", "prompt_tokens", "inputTokens")
    written = count("output_tokens", "completion_tokens", "outputTokens")
    total = count("total_tokens", "totalTokens")
    if total is None and (read is None or written is None):
        return None
    read, cached = read or 0, count("cached_input_tokens") or 0
    read += (count("cache_read_input_tokens") or 0) + (count("cache_creation_input_tokens") or 0)
    read += cached if cached > read else 0
    cost = given.get("cost_usd")
    return Usage(
        input_tokens=read,
        output_tokens=written or 0,
        total_tokens=read + (written or 0) if total is None else total,
        cached_input_tokens=cached or count("cache_read_input_tokens") or 0,
        cost_usd=cost if kind_of(cost) is float else None,
    )
