"""Jinja's sandbox, with a limit on the work and the memory that one template may take.

Templates are filled in inside the supervisor, so a runaway one would starve every run. This stops
mistakes. It is no defence against the author of a pipeline, who can run any command anyway.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cuelight.language import value_sizes

MAX_TEMPLATE_TOKENS = 50_000
_MAX_STEPS = 500_000
_MAX_CHARS = 64_000_000
_MAX_SECONDS = 10
"""The CPU time for one template. Steps are not enough of a limit, since one can be slow."""
QUOTA = "<quota>"
"""The context key under which each rendering keeps its own `Quota`."""

_MAX_BITS = 4096
_MAKE_VALUES = (nodes.Add, nodes.Mod, nodes.Concat, nodes.Call, nodes.List, nodes.Tuple, nodes.Dict)


class Quota:
    """What one rendering may still use. A step is a loop's turn, or a value computed or written."""

    def __init__(self) -> None:
        self.size = value_sizes.Sizes().of
        self._steps = self._characters = 0
        self._give_up_at = time.thread_time() + _MAX_SECONDS

    def spend(self, characters: int) -> None:
        self.check_room(characters)
        self._steps += 1
        self._characters += characters
        if self._steps > _MAX_STEPS:
            raise OverflowError(f"it takes more than {_MAX_STEPS:,} steps")
        if time.thread_time() > self._give_up_at:
            raise OverflowError(f"it takes more than {_MAX_SECONDS} s")

    def check_room(self, characters: int) -> None:
        if self._characters + characters > _MAX_CHARS:
            raise OverflowError(f"it makes more than {_MAX_CHARS:,} characters")

    def check_call(self, name: str, subject: Any, given: Sequence[Any]) -> None:
        self.check_room(value_sizes.at_most(name, subject, given, self.size))


class Sandbox(ImmutableSandboxedEnvironment):
    """A Jinja environment that charges each value to the quota, large ones in advance."""

    intercepted_binops = frozenset(["*", "**", "%"])

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        del self.globals["lipsum"]
        self._unmetered = dict(self.filters)
        self.filters = {name: self._metered(name) for name in self.filters}
        self.filters |= {check.__name__: check for check in (_charged, _counted, _joined)}

    def _metered(self, name: str) -> Callable[..., Any]:
        """Wrap a filter to charge the quota. Taking the context stops compile-time calls."""
        function = self._unmetered[name]
        wanted = getattr(getattr(function, "jinja_pass_arg", None), "name", None)

        @pass_context
        def metered(context: Context, subject: Any, /, *args: Any, **options: Any) -> Any:
            if name in ("join", "sum"):
                subject = _listed(context, subject)
            context[QUOTA].check_call(name, subject, [*args, *options.values()])
            passed = {"context": context, "eval_context": context.eval_ctx, "environment": self}
            first = [passed[wanted]] if wanted else []
            return _charged(context, function(*first, subject, *args, **options))

        return metered

    def is_too_long(self, source: str) -> bool:
        """Tell whether a template would be slow to compile. Text between tags is one token."""
        past_the_limit = islice(self.lex(source), MAX_TEMPLATE_TOKENS, None)
        return len(source) > MAX_TEMPLATE_TOKENS and any(past_the_limit)

    def compile(self, source: Any, *args: Any, **options: Any) -> Any:
        tree = self.parse(source) if isinstance(source, str) else source
        return super().compile(_Metering().visit(tree).set_environment(self), *args, **options)

    def call(self, context: Context, function: Any, /, *args: Any, **options: Any) -> Any:
        method = getattr(function, "__wrapped__", function)  # The sandbox wraps `str.format`.
        if isinstance(subject := getattr(method, "__self__", None), str | bytes | int):
            args = tuple(_listed(context, argument) for argument in args)
            given = (value for key, value in options.items() if not key.startswith("_"))
            context[QUOTA].check_call(method.__name__, subject, [*args, *given])
        return super().call(context, function, *args, **options)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        quota = context[QUOTA]
        match operator, left, right:
            case "*", int(), int() if left.bit_length() + right.bit_length() > _MAX_BITS:
                raise OverflowError("a number is too large")
            case "**", int(), int() if (left.bit_length() - 1) * right > _MAX_BITS:
                raise OverflowError("a number is too large")
            case ("*", items, int(times)) | ("*", int(times), items):
                quota.spend(quota.size(items) * max(0, times))
            case "%", _, _:
                quota.check_call("format", left, [right])
        return super().call_binop(context, operator, left, right)


class _Metering(NodeTransformer):
    """Passes each loop, and each value that is made, through one of the filters below."""

    def generic_visit(self, node: nodes.Node, *args: Any, **options: Any) -> nodes.Node:
        node = super().generic_visit(node)
        match node:
            case nodes.For():
                text = sum(len(part.data) for part in node.find_all(nodes.TemplateData))
                node.iter = _filtered("_counted", node.iter, nodes.Const(text))
            case nodes.Concat(nodes=parts):
                return _filtered("_joined", nodes.List(parts, lineno=node.lineno))
            case nodes.Tuple(ctx=use) if use != "load":
                return node
        return _filtered("_charged", node) if isinstance(node, _MAKE_VALUES) else node


def _listed(context: Context, value: Any) -> Any:
    """Turn an iterator into a list, so that its size can be measured."""
    return list(_counted(context, value, 0)) if isinstance(value, Iterator) else value


def _filtered(name: str, value: nodes.Node, *args: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(args), [], None, None, lineno=value.lineno)


@pass_context
def _charged(context: Context, value: Any) -> Any:
    """Charge the quota for a new value. A list's items are not charged again, but must fit."""
    quota = context[QUOTA]
    quota.check_room(quota.size(value))
    quota.spend(value_sizes.own_size(value))
    return value


@pass_context
def _joined(context: Context, parts: list[Any]) -> Any:
    context[QUOTA].spend(context[QUOTA].size(parts))
    return "".join(map(str, parts))


@pass_context
def _counted(context: Context, items: Iterable[Any], text: int) -> Iterator[Any]:
    for item in items:
        context[QUOTA].spend(text)
        yield item
