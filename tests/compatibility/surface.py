"""All that users' programs may rely on, one promise a line.

`python -m tests.compatibility.surface` adds the new ones to surface.txt, and never takes one away.
What a caller must give is part of its function's, command's or route's own line, so a new
requirement breaks that line.
"""

import inspect
from pathlib import Path
from typing import get_args

import click
import msgspec

import cuelight
from cuelight import client, supervisor, testing
from cuelight.cli import cuelight as root_command
from cuelight.mcp.tools import TOOLS
from cuelight.protocol.errors import Code, Problem
from cuelight.protocol.events import Event
from cuelight.web import api, pages
from cuelight.web.endpoints import ENDPOINTS, PREFIX

PINNED = Path(__file__).with_name("surface.txt")
_HANDLES = {"client.RunHandle": client.RunHandle, "client.TaskHandle": client.TaskHandle}
_HANDLES |= {"supervisor.RunHandle": supervisor.RunHandle}
_PROTOCOLS = ("__enter__", "__aenter__")


def _function(name, function):
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    needed = [p.name for p in given if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    awaited = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    yield f"python {name}({', '.join(needed)}){' async' * awaited}"
    for place, parameter in enumerate(given):
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"python {name} takes {parameter.name} in place {place}"
        elif parameter.kind is parameter.KEYWORD_ONLY:
            yield f"python {name} takes {parameter.name}"


def _python():
    exported = {name: getattr(cuelight, name) for name in cuelight.__all__}
    exported |= {f"testing.{name}": getattr(testing, name) for name in testing.__all__}
    for name, thing in (exported | _HANDLES).items():
        if name not in _HANDLES:
            yield from _function(name, thing)
        for member, value in vars(thing).items():
            if member in _PROTOCOLS or not member.startswith("_"):
                is_method = inspect.isfunction(value)
                where = f"{name}.{member}"
                yield from _function(where, value) if is_method else [f"python {where}"]


def _commands(name, command):
    context = click.Context(command)
    yield " ".join([f"command {name}", *(p.name.upper() for p in command.params if p.required)])
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    for parameter in command.get_params(context):
        if parameter in arguments:
            spellings, takes = [f"argument {arguments.index(parameter)}"], ""
        else:
            spellings = [*parameter.opts, *parameter.secondary_opts]
            takes = "" if parameter.is_flag else " VALUE"
        for spelling in spellings:
            yield f"command {name} takes {spelling}{takes}"
            for choice in getattr(parameter.type, "choices", ()):
                yield f"command {name} takes {spelling} {choice}"
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            yield from _commands(f"{name} {word}", command.get_command(context, word))


def _call(name, arguments):
    fields = msgspec.structs.fields(arguments)
    yield f"{name}({', '.join(sorted(f.encode_name for f in fields if f.required))})"
    yield from (f"{name} takes {field.encode_name}" for field in fields)


def _routes():
    for endpoint in ENDPOINTS:
        yield from _call(f"route {endpoint.method} {PREFIX}{endpoint.path}", endpoint.arguments)
    in_table = {PREFIX + endpoint.path for endpoint in ENDPOINTS}
    for route in (*api.routes(), api.WEBHOOKS, *pages.ROUTES):
        if route.path not in in_table:
            yield f"route {route.path}"


def _records():
    """The JSON of each reply and event, and of the records that requests hold."""
    shapes = [Event, Problem, *(endpoint.request.reply_type() for endpoint in ENDPOINTS)]
    shapes += (f.type for e in ENDPOINTS for f in msgspec.structs.fields(e.arguments))
    _, components = msgspec.json.schema_components(shapes)
    for name, schema in components.items():
        for field, shape in schema.get("properties", {}).items():
            yield f"record {name}.{field}"
            for option in shape.get("anyOf", [shape]):
                yield from (f"record {name}.{field} = {word}" for word in option.get("enum", ()))


def promises():
    tools = (line for name, tool in TOOLS.items() for line in _call(f"tool {name}", tool))
    codes = (f"error {code}" for code in get_args(Code))
    commands = _commands("cuelight", root_command)
    return {*_python(), *commands, *_routes(), *tools, *_records(), *codes}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | promises())), "utf-8")
