"""Treats JSON values as JavaScript does, since Studio's files were written against that."""

import json
import math
import operator
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

import msgspec

from cuelight.language.reports import decode
from cuelight.language.templates import ABSENT
from cuelight.protocol import codec
from cuelight.protocol.expressions import Constant, Expression, LooseCompare

UNDEFINED = ABSENT


_DECIMAL = re.compile(r"[+-]?(([0-9]++\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?|Infinity)")
_RADIX = re.compile(r"0([xX][0-9a-fA-F]+|[oO][0-7]+|[bB][01]+)")
_INDEX = re.compile(r"0|[1-9][0-9]{0,8}")
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def normal(value: Any) -> Any:
    """Return a value as JavaScript holds it: `1.0` is `1`, and keys like indexes come first."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e21:
        return int(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, list | tuple):
        return [normal(item) for item in value]
    if isinstance(value, Mapping):
        keys = sorted(value, key=lambda key: int(key) if _INDEX.fullmatch(key) else math.inf)
        return {key: normal(value[key]) for key in keys}
    return value


def find(value: Any, path: Sequence[str]) -> Any:
    for step in path:
        if isinstance(value, Mapping):
            value = value.get(step, UNDEFINED)
        elif isinstance(value, list) and step == "length":
            value = len(value)
        elif isinstance(value, list) and _INDEX.fullmatch(step) and int(step) < len(value):
            value = value[int(step)]
        else:
            return UNDEFINED
    return value


def find_in_context(context: Mapping[str, Any], path: Sequence[str]) -> Any:
    """Look up a path. As in Studio, a stage's null output counts as undefined."""
    found = find(context, path)
    return UNDEFINED if found is None and path[0] == "stages" and len(path) == 3 else found


def stringify(value: Any) -> str:
    return json.dumps(normal(value), ensure_ascii=False, separators=(",", ":"))


def string(value: Any) -> str:
    match normal(value):
        case str(text):
            return text
        case list(items):
            return ",".join("" if item is None else string(item) for item in items)
        case dict():
            return "[object Object]"
        case float(number) if 1e-6 <= abs(number) < 1e21:
            return format(Decimal(repr(number)), "f")
        case other:
            return re.sub(r"e([+-])0", r"e\1", json.dumps(other))


def is_truthy(value: Any) -> bool:
    return value is not UNDEFINED and (isinstance(value, list | dict) or bool(value))


def _number(value: Any) -> float:
    if not isinstance(value, str):
        return value  # type: ignore[no-any-return]
    if _RADIX.fullmatch(text := value.strip() or "0"):
        return int(text, 0)
    return float(text) if _DECIMAL.fullmatch(text) else math.nan


def _is_number(value: Any) -> bool:
    return codec.kind_of(value) is float


def compare(sign: str, left: Any, right: Any) -> bool:
    """Compare as Studio does. Against a number, numeric text is that number, even for `===`."""
    if left is UNDEFINED:
        return False
    if _is_number(right) and isinstance(left, str) and not math.isnan(_number(left)):
        left = _number(left)
    numbers = _is_number(left) and _is_number(right)
    if sign in _ORDERINGS:
        return numbers and bool(_ORDERINGS[sign](left, right))
    if sign in ("==", "!=") and isinstance(left, list | dict):
        left = string(left)
    if numbers or type(left) is type(right):
        equal = left == right
    else:
        equal = sign in ("==", "!=") and left is not None and _number(left) == _number(right)
    return bool(equal) != sign.startswith("!")


_FENCED = re.compile(r"```(?:json)?\s*+(.*?)```", re.S)


def find_json(reply: str) -> Any:
    """Parse a reply, its first fenced block or its outermost braces as JSON, or return its text."""
    fenced, braced = _FENCED.search(reply), reply[reply.find("{") : reply.rfind("}") + 1]
    for candidate in (reply, fenced[1] if fenced else "", braced):
        with suppress(msgspec.DecodeError):
            return normal(decode(candidate))
    return reply


def resolved(condition: Expression, context: Mapping[str, Any]) -> Expression:
    """Replace a Studio condition by its result. Any other expression is returned unchanged."""
    if not isinstance(tree := condition.tree, LooseCompare):
        return condition
    holds = compare(tree.operator, find_in_context(context, tree.left.path), tree.right.value)
    return Expression(condition.source, Constant(holds))
