"""The one expression language, behind `if`, `accept_if` and `until`.

    either  := both ("||" both)*
    both    := test ("&&" test)*
    test    := operand (("==" | "!=" | "<" | "<=" | ">" | ">=") operand)?
    operand := "!" operand | "(" either ")" | number | text | true | false | null | path

Logic has three values. A path that leads nowhere is unknown, and so is a comparison of unlike
things. Unknown spreads, through `!` too, unless the other side of `&&` or `||` settles the matter.
"""

import json
import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, cast

from cuelight.protocol import codec
from cuelight.protocol.expressions import (
    All,
    Compare,
    Constant,
    Expression,
    Lookup,
    LooseCompare,
    Node,
    Not,
    Operator,
    Some,
)

_MAX_CHARS = 4000
_MAX_DEPTH = 32

_TOKEN = re.compile(
    r"""(?P<number>-?[0-9]+(?:\.[0-9]+)?(?!\w))
      | (?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
      | (?P<word>\w[\w-]*)
      | (?P<step>\.\w[\w-]*)
      | (?P<sign>&&|\|\||[=!<>]=|[<>!()\[\]])
      | (?P<stray>\S)""",
    re.VERBOSE,
)
_is_word = re.compile(r"\w[\w-]*").fullmatch
_CONSTANTS = {"true": True, "false": False, "null": None}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_CORRECTIONS = {"=": "==", "&": "&&", "|": "||", "and": "&&", "or": "||", "not": "!"}
_ESCAPES = {"n": "\n", "t": "\t"}
_UNKNOWN = object()


class ExpressionError(ValueError):
    def __init__(self, message: str, column: int) -> None:
        super().__init__(f"{message} (column {column})")
        self.column = column


class _Token(NamedTuple):
    kind: str | None
    text: str
    column: int


def parse(source: str) -> Expression:
    if len(source) > _MAX_CHARS:
        raise ExpressionError(f"an expression may have at most {_MAX_CHARS} characters", _MAX_CHARS)
    parser = _Parser(source)
    tree = parser.either(depth=0)
    parser.expect("", "an operator")
    return Expression(source.strip(), tree)


class _Parser:
    def __init__(self, source: str) -> None:
        tokens = [_Token(m.lastgroup, m[0], m.start() + 1) for m in _TOKEN.finditer(source)]
        self._tokens = [_Token("end", "", len(source) + 1), *reversed(tokens)]

    @property
    def _next(self) -> _Token:
        return self._tokens[-1]

    def _take(self, text: str) -> bool:
        return self._next.text == text and bool(self._tokens.pop())

    def expect(self, text: str, wanted: str) -> None:
        if not self._take(text):
            raise self._unexpected(wanted)

    def _unexpected(self, wanted: str) -> ExpressionError:
        _, text, column = self._next
        if text in _CORRECTIONS:
            return ExpressionError(f"write `{_CORRECTIONS[text]}` in place of `{text}`", column)
        if text in ("'", '"'):
            return ExpressionError("this quote is never closed", column)
        if text == "{":
            return ExpressionError("an expression needs no `{{ }}` around it", column)
        found = f"`{text}`" if text else "the end"
        return ExpressionError(f"expected {wanted}, found {found}", column)

    def either(self, depth: int) -> Node:
        operands = [self._both(depth)]
        while self._take("||"):
            operands.append(self._both(depth))
        return Some(tuple(operands)) if operands[1:] else operands[0]

    def _both(self, depth: int) -> Node:
        operands = [self._test(depth)]
        while self._take("&&"):
            operands.append(self._test(depth))
        return All(tuple(operands)) if operands[1:] else operands[0]

    def _test(self, depth: int) -> Node:
        left = self._operand(depth)
        if self._next.text not in _COMPARISONS:
            return left
        return Compare(cast("Operator", self._tokens.pop().text), left, self._operand(depth))

    def _operand(self, depth: int) -> Node:
        kind, text, column = self._next
        if depth > _MAX_DEPTH:
            raise ExpressionError(f"nested more than {_MAX_DEPTH} deep", column)
        if self._take("!"):
            return Not(self._operand(depth + 1))
        if self._take("("):
            inner = self.either(depth + 1)
            self.expect(")", "`)`")
            return inner
        if kind not in ("number", "text", "word") or text in _CORRECTIONS:
            raise self._unexpected("a value")
        self._tokens.pop()
        if kind == "number":
            if not math.isfinite(float(text)):
                raise ExpressionError("this number is too large", column)
            return Constant(float(text) if "." in text or len(text) > 18 else int(text))
        if kind == "text":
            return Constant(_unquote(text))
        return Constant(_CONSTANTS[text]) if text in _CONSTANTS else self._path(text)

    def _path(self, root: str) -> Lookup:
        path = [root]
        while True:
            if self._next.kind == "step":
                path.append(self._tokens.pop().text[1:])
            elif self._take("["):
                if self._next.kind not in ("number", "text"):
                    raise self._unexpected("a number or a quoted key")
                kind, text, _ = self._tokens.pop()
                path.append(_unquote(text) if kind == "text" else text)
                self.expect("]", "`]`")
            else:
                return Lookup(tuple(path))


def _unquote(text: str) -> str:
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), text[1:-1])


def paths(node: Node) -> Iterator[tuple[str, ...]]:
    match node:
        case Lookup(path):
            yield path
        case Compare(_, left, right) | LooseCompare(_, left, right):
            yield from (*paths(left), *paths(right))
        case Not(operand):
            yield from paths(operand)
        case All(operands) | Some(operands):
            for operand in operands:
                yield from paths(operand)


def alternatives(expression: Expression) -> list[Expression]:
    """Split an expression at its outermost `||`."""
    if isinstance(expression.tree, Some):
        return [Expression(_unparse(node), node) for node in expression.tree.operands]
    return [expression]


def _unparse(node: Node, *, nested: bool = False) -> str:
    match node:
        case Constant(value):
            return json.dumps(value, ensure_ascii=False)
        case Lookup((root, *steps)):
            return root + "".join(f".{s}" if _is_word(s) else f"[{json.dumps(s)}]" for s in steps)
        case Not(operand):
            return f"!{_unparse(operand, nested=True)}"
        case All(operands) | Some(operands):
            parts = (_unparse(o, nested=isinstance(o, All | Some)) for o in operands)
            text = (" && " if isinstance(node, All) else " || ").join(parts)
        case Compare(sign, left, right) | LooseCompare(sign, left, right):
            text = f"{_unparse(left, nested=True)} {sign} {_unparse(right, nested=True)}"
    return f"({text})" if nested else text


def find(path: tuple[str, ...], context: Mapping[str, Any]) -> object:
    return None if (value := _find(path, context)) is _UNKNOWN else value


def evaluate(expression: Expression, context: Mapping[str, Any]) -> bool | None:
    """Evaluate an expression to True or False, or to None if it is unknown."""
    return _truth(expression.tree, context)


def why_not(expression: Expression, context: Mapping[str, Any]) -> str | None:
    """Say why an expression does not hold, or return None if it does."""
    truth = evaluate(expression, context)
    if truth is not None:
        return None if truth else f"`{expression.source}` is false"
    absent = [".".join(p) for p in paths(expression.tree) if _find(p, context) is _UNKNOWN]
    cause = f"there is no {absent[0]}" if absent else "a value has the wrong type"
    return f"`{expression.source}` is unknown: {cause}"


def _truth(node: Node, context: Mapping[str, Any]) -> bool | None:
    value = _value(node, context)
    return value if isinstance(value, bool) else None


def _value(node: Node, context: Mapping[str, Any]) -> object:
    match node:
        case Constant(value):
            return value
        case Lookup(path):
            return _find(path, context)
        case Not(operand):
            truth = _truth(operand, context)
            return _UNKNOWN if truth is None else not truth
        case All(operands) | Some(operands):
            decisive = isinstance(node, Some)
            truths = {_truth(operand, context) for operand in operands}
            return decisive if decisive in truths else _UNKNOWN if None in truths else not decisive
        case LooseCompare():
            raise TypeError("a Studio condition must go through `javascript.resolved` first")
        case Compare(sign, left, right):
            a, b = _value(left, context), _value(right, context)
            if a is _UNKNOWN or b is _UNKNOWN:
                return _UNKNOWN
            alike = codec.kind_of(a) is codec.kind_of(b)
            if sign in ("==", "!="):
                comparable = alike or Constant(None) in (left, right)
            else:
                comparable = alike and codec.kind_of(a) in (float, str)
            return _COMPARISONS[sign](a, b) if comparable else _UNKNOWN


def _find(path: tuple[str, ...], context: Mapping[str, Any]) -> object:
    value: object = context
    for step in path:
        if isinstance(value, Mapping):
            value = value.get(step, _UNKNOWN)
        elif isinstance(value, list | str) and step == "length":
            value = len(value)
        elif isinstance(value, list) and re.fullmatch(r"-?[0-9]+", step):
            value = value[int(step)] if -len(value) <= int(step) < len(value) else _UNKNOWN
        else:
            return _UNKNOWN
    return value
