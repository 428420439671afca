"""Writes docs/api.md: every verb, record and event of the Python API."""

import inspect
import re
from collections.abc import Callable
from typing import Any, get_args, get_origin

import msgspec

import cuelight
from cuelight.api.top import Verbs
from docgen.markdown import prose

_OPENING = """# Python reference

These are the methods of `Client`. `AsyncClient` and `Supervisor` have the same ones: await each,
and iterate over `events` with `async for`. Times are in seconds. A `Path` argument may be a string.
[Python](embedding.md) explains `cwd`, `env`, keys and errors.
"""


def groups() -> dict[str, object]:
    """Return each object that has verbs, by the way to it from a client."""
    client = cuelight.Client("unused")
    named = {f"{name}.": getattr(client, name) for name in Verbs.__annotations__}
    step = cuelight.TaskHandle(client._link, client._place, "t")
    return {"": client, **named, "RunHandle.": client.run("r"), "TaskHandle.": step}


def verbs(group: object) -> dict[str, Callable[..., Any]]:
    kinds = reversed(type(group).__mro__)
    names = [name for kind in kinds for name in vars(kind) if not name.startswith("_")]
    return {name: value for name in names if callable(value := getattr(group, name))}


def parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """Return a function's parameters, with those of an `Unpack[SomeTypedDict]` spelt out."""
    found = list(inspect.signature(function).parameters.values())
    if found and (last := found[-1]).kind is last.VAR_KEYWORD:
        keywords = get_args(last.annotation)[0].__annotations__.items()
        found[-1:] = [
            inspect.Parameter(name, last.KEYWORD_ONLY, default=..., annotation=kind)
            for name, kind in keywords
        ]
    return found


def _name(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    match getattr(origin, "__name__", None):
        case _ if kind == cuelight.Event:
            return "Event"
        case None if kind is ...:
            return "..."
        case None:
            text = getattr(kind, "__forward_arg__", kind)
            text = text if isinstance(text, str) else getattr(kind, "__name__", "None")
            return text.removesuffix("[L]").replace("NoneType", "None")
        case "Annotated" | "RunHandle" | "TaskHandle" as name:
            return _name(parts[0]) if name == "Annotated" else name
        case "Union" | "UnionType":
            names = " | ".join(_name(part) for part in parts if part is not msgspec.UnsetType)
            return names.replace("str | PathLike[str]", "Path")
        case "Literal":
            return " | ".join(map(repr, parts))
    return f"{origin.__name__}[{', '.join(map(_name, parts))}]"


def _reply(function: Callable[..., Any]) -> str:
    defined = inspect.unwrap(function)
    if isinstance(defined, type):
        return _name(defined.reply_type())
    kind = defined.__annotations__["return"]
    if getattr(kind, "__name__", "") == "Logs":
        return "Iterator[Event]"
    return _name(kind if get_origin(kind) is cuelight.RunHandle else get_args(kind)[-1])


def _signature(function: Callable[..., Any]) -> str:
    words = []
    for each in parameters(function):
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        default = "..." if re.match("Ellipsis|<", shown := repr(each.default)) else shown
        typed = (
            each.name if each.name in ("cwd", "env") else f"{each.name}: {_name(each.annotation)}"
        )
        words.append(typed if each.default is each.empty else f"{typed} = {default}")
    return f"({', '.join(words)}) -> {_reply(function)}"


def page() -> str:
    lines = [_OPENING]
    for prefix, group in groups().items():
        lines.append(f"## {prefix.rstrip('.') or 'On the client'}\n")
        for name, function in verbs(group).items():
            said = prose(function.__doc__)
            lines.append(f"- `{prefix}{name}{_signature(function)}`<br>\n  {said}")
        lines.append("")
    exported = {name: getattr(cuelight, name) for name in cuelight.__all__}
    events = get_args(cuelight.Event)
    for title, are_events in (("Records", False), ("Events", True)):
        lines += [f"## {title}\n", "| In `cuelight` | Fields |", "|---|---|"]
        for name, kind in sorted(exported.items()):
            if hasattr(kind, "__struct_fields__") and (kind in events) == are_events:
                lines.append(f"| `{name}` | {', '.join(kind.__struct_fields__)} |")
        lines.append("")
    return "\n".join(lines)
