"""Jinja's sandbox, with a limit on the work and the memory that one template may take.

Templates are filled in inside the supervisor, so a runaway one would hold up every run. This stops
mistakes. It is no defence against the author of a pipeline, who can run any command anyway.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

MAX_TEMPLATE_TOKENS = 50_000
_MAX_STEPS = 500_000
_MAX_CHARS = 64_000_000
_MAX_WIDTH = 9_999
ALLOWANCE = "<allowance>"
"""The key under which a template's context must have an `Allowance` of its own."""

_MAX_BITS = 4096
_TOO_WIDE = f"a width may be at most {_MAX_WIDTH:,}"
_WIDE_FIELD = re.compile(r"(?:%|\{[^{}:]*:)[^a-zA-Z%{}]{0,12}[1-9][0-9]{4}")
_GROWING = (nodes.Add, nodes.Mod, nodes.Concat, nodes.Call, nodes.Filter)
_PADS = (
    "batch",
    "center",
    "expandtabs",
    "indent",
    "ljust",
    "rjust",
    "round",
    "slice",
    "tojson",
    "zfill",
)


class Allowance:
    """A step is a turn of a loop, or a value that is worked out or written."""

    def __init__(self) -> None:
        self._steps = self._characters = 0

    def spend(self, characters: int) -> None:
        self._steps += 1
        self._characters += characters
        if self._steps > _MAX_STEPS:
            raise OverflowError(f"it takes more than {_MAX_STEPS:,} steps")
        if self._characters > _MAX_CHARS:
            raise OverflowError(f"it makes more than {_MAX_CHARS:,} characters")


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**"])

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        del self.globals["lipsum"]
        self.filters |= {check.__name__: check for check in (_made, _turns, _width, _form)}

    def is_too_long(self, source: str) -> bool:
        """Whether it would be slow to compile. The text between two tags is one token."""
        return len(source) > MAX_TEMPLATE_TOKENS and any(
            islice(self.lex(source), MAX_TEMPLATE_TOKENS, None)
        )

    def compile(self, source: Any, *args: Any, **options: Any) -> Any:
        tree = self.parse(source) if isinstance(source, str) else source
        return super().compile(_Metering().visit(tree).set_environment(self), *args, **options)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """These can make a value too large to hold, so it is measured before it is made."""
        match operator, left, right:
            case "*", int(), int() if left.bit_length() + right.bit_length() > _MAX_BITS:
                raise OverflowError("a number is too large")
            case "**", int(), int() if (left.bit_length() - 1) * right > _MAX_BITS:
                raise OverflowError("a number is too large")
            case ("*", items, int(times)) | ("*", int(times), items):
                context[ALLOWANCE].spend(_size(items) * max(0, times))
        return super().call_binop(context, operator, left, right)


class _Metering(NodeTransformer):
    """Passes each loop, and each value that can grow, through one of the filters below."""

    def generic_visit(self, node: nodes.Node, *args: Any, **options: Any) -> nodes.Node:
        node = super().generic_visit(node)
        match node:
            case nodes.For():
                text = sum(len(piece.data) for piece in node.find_all(nodes.TemplateData))
                node.iter = _through("_turns", node.iter, nodes.Const(text))
            case nodes.Mod():
                node.left = _through("_form", node.left)
            case nodes.Filter(name="format", node=nodes.Expr() as form):
                node.node = _through("_form", form)
            case nodes.Call(node=nodes.Getattr(attr="format") as method):
                method.node = _through("_form", method.node)
            case nodes.Filter(name=name) | nodes.Call(node=nodes.Getattr(attr=name)) if (
                name in _PADS
            ):
                node.args = [_through("_width", argument) for argument in node.args]
                for keyword in node.kwargs:
                    keyword.value = _through("_width", keyword.value)
        return _through("_made", node) if isinstance(node, _GROWING) else node


def _through(name: str, value: nodes.Node, *args: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(args), [], None, None, lineno=value.lineno)


def _size(value: object) -> int:
    """An item of a list takes as much room as eight characters."""
    if isinstance(value, list | tuple):
        return 8 * len(value)
    return len(value) if isinstance(value, str) else 0


@pass_context
def _made(context: Context, value: Any) -> Any:
    context[ALLOWANCE].spend(_size(value))
    return value


@pass_context
def _turns(context: Context, items: Iterable[Any], text: int) -> Iterator[Any]:
    for item in items:
        context[ALLOWANCE].spend(text)
        yield item


def _width(value: Any) -> Any:
    if isinstance(value, int) and abs(value) > _MAX_WIDTH:
        raise OverflowError(_TOO_WIDE)
    return value


def _form(value: Any) -> Any:
    if isinstance(value, str) and _WIDE_FIELD.search(value):
        raise OverflowError(_TOO_WIDE)
    return value
