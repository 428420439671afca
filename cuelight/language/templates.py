"""Templates in prompts and commands: sandboxed Jinja, in which a missing value is an error."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import Undefined, meta, nodes, pass_context
from jinja2.runtime import Context

from cuelight.language.sandbox import MAX_TEMPLATE_TOKENS, QUOTA, Quota, Sandbox
from cuelight.protocol.attempts import CannotStart
from cuelight.protocol.codec import as_json

# Other statements can put text in the result without passing it through `{{ }}`.
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
ABSENT: Any = object()
"""A dialect's value for "nothing there". `fill` leaves out a key that has it."""
_WRITE = "<write>"
_LONE = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)+)\}\}\s*", re.S)
_OPENER = re.compile(r"\{(?=[{%]|\Z)")


class Quoted(str):
    """A JSON string that, outside any shell quotes, is passed without its own quotes."""

    bare: str


class _Missing(jinja2.ChainableUndefined, jinja2.StrictUndefined):
    """A missing value at any depth: false in `{% if %}`, replaced by `| default`, else an error."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


class Dialect(Sandbox):
    """The template language, with the further functions and filters that a file format needs."""

    def __init__(self, functions: Mapping[str, Any], filters: Mapping[str, Any]) -> None:
        super().__init__(
            undefined=_Missing,
            finalize=_finalize,
            keep_trailing_newline=True,
            # No comments: `{#` belongs to the shell's `${#x}`.
            comment_start_string="\0#",
            comment_end_string="#\0",
        )
        self.policies["json.dumps_function"] = _to_json
        self.globals.update(functions)
        self.filters.update(filters)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # In `output.items`, the user means their own key and not the method of a dict.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def as_text(value: object) -> str:
    if isinstance(value, str | Undefined):
        return value if isinstance(value, Quoted) else str(value)
    return "" if value is None else as_json(value)


@pass_context
def _finalize(context: Context, value: object) -> object:
    context[QUOTA].check_room(context[QUOTA].size(value))
    context[QUOTA].spend(len(text := as_text(value)))
    return context[_WRITE](text)


def _to_json(value: Any, indent: int = 0, **_: object) -> str:
    """Implement Jinja's `tojson`, keeping each number as it was written."""
    return as_json(_plain(value), indent=indent, order="sorted")


PLAIN = Dialect({}, {})


class BadTemplate(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


def is_plain(source: str) -> bool:
    return "{{" not in source and "{%" not in source


def is_a_path(value: object) -> bool:
    """Tell whether a value is a template that only looks something up, such as `{{ item }}`."""
    return isinstance(value, str) and bool(re.fullmatch(r"\{\{ ?[\w.]+ ?\}\}", value))


@lru_cache(maxsize=256)
def _compile(source: str, dialect: Dialect) -> jinja2.Template:
    return dialect.from_string(source)


def render(
    source: str,
    context: Mapping[str, Any],
    write: Callable[[str], str] = str,
    *,
    dialect: Dialect = PLAIN,
) -> str:
    """Fill in a template. Every value passes through `write` on its way into the result."""
    if is_plain(source):
        return source
    with _filling_in():
        return _compile(source, dialect).render({**context, _WRITE: write, QUOTA: Quota()})


def fill(value: Any, context: Mapping[str, Any], *, dialect: Dialect = PLAIN) -> Any:
    """Fill in each template in a value. One that is a lone `{{ x }}` gives x itself, not text."""
    if isinstance(value, dict):
        filled = ((key, fill(item, context, dialect=dialect)) for key, item in value.items())
        return {key: item for key, item in filled if item is not ABSENT}
    if isinstance(value, list):
        return [fill(item, context, dialect=dialect) for item in value]
    if not isinstance(value, str):
        return value
    if not (lone := _LONE.fullmatch(value)):
        return render(value, context, dialect=dialect)
    with _filling_in():
        return _plain(_expression(lone[1].strip("-"), dialect)({**context, QUOTA: Quota()}))


@lru_cache(maxsize=256)
def _expression(source: str, dialect: Dialect) -> Callable[[Mapping[str, Any]], Any]:
    return dialect.compile_expression(source, undefined_to_none=False)


def _plain(value: Any) -> Any:
    """Convert a template's result to JSON values. A missing value at any depth is an error."""
    if isinstance(value, str | Undefined):
        return str(value)
    if isinstance(value, Mapping):
        return {str(k): _plain(v) for k, v in value.items() if v is not ABSENT}
    if isinstance(value, Iterable):
        return [_plain(item) for item in value]
    if callable(value):
        raise TypeError("it names a function instead of a value")
    return value


def literal(text: str) -> str:
    """Return a template that renders as exactly `text`, whatever is appended to it."""
    return _OPENER.sub("{% raw %}{{% endraw %}", text)


@contextmanager
def _filling_in() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # noqa: BLE001 (A filter given the wrong value may raise anything.)
        cause = str(error).replace("'dict object' has no attribute", "there is no key")
        raise CannotStart(f"its template cannot be filled in: {cause}") from None


def paths(source: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Check a template, and yield each path into the context that it uses, with its line."""
    if is_plain(source):
        return
    try:
        if PLAIN.is_too_long(source):
            fault = f"it has more than {MAX_TEMPLATE_TOKENS:,} words and signs in its tags"
            raise BadTemplate(fault, 1)
        tree = PLAIN.parse(source)
        for statement in tree.find_all(nodes.Stmt):
            if not isinstance(statement, _STATEMENTS):
                fault = "only `if`, `for`, `set` and `raw` are available"
                raise BadTemplate(fault, statement.lineno)
        _compile(source, PLAIN)
        free = meta.find_undeclared_variables(tree)
    except jinja2.TemplateSyntaxError as error:
        hint = "put literal braces between {% raw %} and {% endraw %}"
        raise BadTemplate(f"{error.message} ({hint})", error.lineno) from None
    except (RecursionError, SyntaxError):  # The latter is Python's, of what Jinja compiled.
        raise BadTemplate("it is nested too deeply", 1) from None
    except (OverflowError, ValueError) as error:
        raise BadTemplate(str(error), 1) from None
    for node in tree.find_all((nodes.Name, nodes.Getattr, nodes.Getitem)):
        with suppress(LookupError):
            if (path := _path(node))[0] in free:
                yield node.lineno, path


def required_paths(source: str) -> Iterator[tuple[str, ...]]:
    """Yield the paths that a template always reads: outside any `if`, and with no default."""
    for statement in [] if is_plain(source) else PLAIN.parse(source).body:
        read: list[nodes.Node] = [*statement.nodes] if isinstance(statement, nodes.Output) else []
        read += [statement.iter] if isinstance(statement, nodes.For) else []
        if isinstance(statement, nodes.Assign):
            return  # From here on, a name may be the template's own.
        for node in read:
            while (
                isinstance(node, nodes.Filter) and node.name not in ("default", "d") and node.node
            ):
                node = node.node
            with suppress(LookupError):
                yield _path(node)


def _path(node: nodes.Node) -> tuple[str, ...]:
    match node:
        case nodes.Name(name=name):
            return (name,)
        case nodes.Getattr(node=inner, attr=step) if step not in ("items", "keys", "values", "get"):
            return (*_path(inner), step)
        case nodes.Getitem(node=inner, arg=nodes.Const(value=step)):
            return (*_path(inner), str(step))
    raise LookupError
