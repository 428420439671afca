"""Compiles Studio's conditions into our expressions, and its placeholders into our templates."""

import re
from collections.abc import Collection, Iterator
from typing import Any, cast

from cuelight.formats.section import Section
from cuelight.language.templates import literal
from cuelight.protocol.expressions import Constant, Expression, Lookup, LooseCompare

_Steps = tuple[str, ...]

_OPERATORS = ("===", "!==", ">=", "<=", "==", "!=", ">", "<")
_OF_A_STAGE = re.compile(r"stages\.(.+?)\.output(?:\.(.+))?")
_REFERENCE = re.compile(r"\{\{\s*+([^{}]*[^{}\s])\s*\}\}")
_IN_A_TOOL = re.compile(
    r"""\{\{(?: \#if\s+(?P<test>\w+) | (?P<turn>else|/if)
      | (?P<name>\w+)
        (?:\s*\|\s*(?:(?P<json>json)|join\s+(?:'(?P<a>[^']*)'|"(?P<b>[^"]*)"))\s*)? )\}\}""",
    re.VERBOSE,
)
UNDEFINED = "js('')"


def path_of(text: str, roots: Collection[str] = ("input", "stages")) -> _Steps | None:
    if (of_stage := _OF_A_STAGE.fullmatch(text)) and "stages" in roots:
        return ("stages", of_stage[1], "output", *(of_stage[2].split(".") if of_stage[2] else ()))
    path = tuple(text.split("."))
    return path if path[0] in roots and path[0] != "stages" else None


def js_lookup(path: _Steps | None) -> str:
    return f"js({', '.join(map(repr, path))})" if path else UNDEFINED


def lookup_template(text: str, roots: Collection[str] = ("input", "stages")) -> str:
    """Compile one of Studio's paths into a template that gives the value there."""
    return f"{{{{ {js_lookup(path_of(text, roots))} }}}}"


def condition(section: Section, earlier: Collection[str]) -> Expression | None:
    if (source := section.text("condition")) is None:
        return None
    sign = next((sign for sign in _OPERATORS if sign in source), None)
    left, _, right = (part.strip() for part in source.partition(sign or "\0"))
    path, value = path_of(left), _literal(right)
    for surprise in _warnings(sign, path, right, value, earlier):
        section.warn("condition", f"`{source.strip()}` {surprise}")
    if sign is None or path is None:
        return Expression(source, Constant(False))
    return Expression(source, LooseCompare(cast("Any", sign), Lookup(path), Constant(value)))


def _literal(text: str) -> bool | float | str:
    if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text):
        return float(text)
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1]
    return {"true": True, "false": False}.get(text, text)


def _warnings(
    sign: str | None, path: _Steps | None, right: str, value: object, earlier: Collection[str]
) -> Iterator[str]:
    if sign is None:
        yield "has no comparison, so it is always false"
    elif path is None or re.search(r"[\s\[]", "".join(path[2:] if path[0] == "stages" else path)):
        yield f"has no path that Studio knows before its `{sign}`, so it is always false"
    elif path[0] == "stages" and path[1] not in earlier:
        yield f"is always false, since no stage `{path[1]}` comes before it"
    elif "&&" in right or "||" in right:
        yield f"is one comparison, with the text `{value}`: Studio has no `&&` or `||`"
    elif sign[0] in "<>" and not isinstance(value, float):
        yield "is always false, since only numbers have an order"
    elif right in ("null", "undefined") or path_of(right) not in (None, ("input",)):
        yield f'compares with the text "{right}"'
    elif sign.startswith("!"):
        yield f"is false, too, when there is no {'.'.join(path)}"


def child_input(section: Section, roots: Collection[str]) -> dict[str, Any]:
    """Compile a child run's `input`. Studio fills in references only in top-level texts."""
    given = section.section("input")

    def reference(key: str, text: str) -> str:
        if (path := path_of(text, roots)) is None:
            given.warn(key, f"`{{{{{text}}}}}` leads nowhere from here, so it comes out empty")
        return js_lookup(path)

    def compiled(key: str, value: Any) -> Any:
        if not isinstance(value, str):
            if _REFERENCE.search(str(value)):
                given.warn(key, "a `{{…}}` that is nested in `input` is passed on as it is written")
            return _unexpanded(value)
        if lone := _REFERENCE.fullmatch(value.strip()):
            return f"{{{{ {reference(key, lone[1])} }}}}"
        return "".join(
            f"{{{{ {reference(key, part)} | js_text(nested_as_json=true) }}}}"
            if n % 2
            else literal(part)
            for n, part in enumerate(_REFERENCE.split(value))
        )

    return {key: compiled(key, value) for key, value in given.values.items()}


def _unexpanded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unexpanded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_unexpanded(item) for item in value]
    return literal(value) if isinstance(value, str) else value


def tool_command(section: Section, parameters: Collection[str]) -> str:
    source, parts, at, depth = section.text("command") or "", [], 0, 0
    for match in _IN_A_TOOL.finditer(source):
        value = js_lookup(("args", match["name"] or match["test"] or ""))
        separator = match["a"] if match["b"] is None else match["b"]
        if match["test"]:
            part, depth = f"{{% if {value} | js_truth %}}", depth + 1
        elif match["turn"] and not depth:
            part = literal(match[0])
        elif match["turn"] == "else":
            part = "{% else %}"
        elif match["turn"]:
            part, depth = "{% endif %}", depth - 1
        elif match["json"]:
            part = f"{{{{ {value} | js_json }}}}"
        elif separator is not None:
            part = _words(value, separator)
        else:
            part = _word(value)
            if match["name"] not in parameters:
                section.report("command", f"`{match[0]}` is not among the command's parameters")
        parts += [literal(source[at : match.start()]), part]
        at = match.end()
    if depth:
        section.report("command", "an `{{#if}}` has no `{{/if}}`")
    if re.match(r"\s*\{\{\w", source):
        section.warn("command", "a placeholder is one word here, and never a whole command line")
    return "".join(parts) + literal(source[at:])


def hook_command(source: str, root: str | None) -> str:
    """Compile a hook's command, whose placeholders start with `root`. With None, it has none."""
    if root is None:
        return literal(source)

    def value(key: str) -> str:
        if root == "output":
            return _words(js_lookup(("output", key)), " ", null="null")
        return _word(js_lookup(("args", key)), null="null")

    parts = enumerate(re.split(rf"\{{\{{{root}\.(\w+)\}}\}}", source))
    return "".join(value(part) if n % 2 else literal(part) for n, part in parts)


def _word(value: str, null: str = "") -> str:
    """Return a template for one shell argument. An empty value gives no argument at all."""
    text = f"{value} | js_text({null!r})"
    return f"{{% if {text} %}}{{{{ {text} }}}}{{% endif %}}"


def _words(value: str, separator: str, null: str = "") -> str:
    """Return a template that joins a list. Items are quoted, but the separator is shell syntax."""
    each = f"{_word('item')}{{% if not loop.last %}}{literal(separator)}{{% endif %}}"
    is_list = f"{value} is iterable and {value} is not string and {value} is not mapping"
    items = f"{{% for item in {value} %}}{each}{{% endfor %}}"
    return f"{{% if {is_list} %}}{items}{{% else %}}{_word(value, null)}{{% endif %}}"
