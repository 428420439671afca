"""The names that the manual shows, which users' programs may rely on. One promise is one line.

`python -m tests.compatibility.surface` adds the new ones to surface.txt, and never takes one away.
What a caller must give is part of its function's, command's or route's own line, so a new
requirement breaks that line.

Each function below yields `(promise, is_shown)` for everything of its kind that the product has.
The manual shows what it writes as code. It also gives two things by reference: the routes, and the
fields of the structs in the source files that it links to. docs/cli.md shows every command, and
every option that is not hidden.
"""

import inspect
import re
from pathlib import Path
from typing import get_args

import click
import msgspec
from msgspec import inspect as types

import cuelight
from cuelight import testing
from cuelight.api.top import Verbs
from cuelight.cli import cuelight as root_command
from cuelight.mcp.tools import TOOLS
from cuelight.protocol.errors import Code, Problem
from cuelight.protocol.events import BaseEvent, Event
from cuelight.testing.script import Rule
from cuelight.web import api
from cuelight.web.endpoints import ENDPOINTS, PREFIX
from docgen import api_page
from docgen.pages import GENERATED
from tests.rig.manual import ROOT, Page

PINNED = Path(__file__).with_name("surface.txt")
_CODE = ("sh", "python", "console", "text", "")

# Each command that prints a kind of record with --json, and the route that returns the same.
_RECORDS = {
    "show": "GET /runs/{run}",
    "session show": "GET /sessions/{name}",
    "why": "GET /why/{id}",
    "ps": "GET /overview",
    "ps --actors": "GET /actors",
    "report": "GET /report",
    "inbox": "GET /inbox",
    "up": "GET /status",
    "questions": "GET /questions",
    "messages": "GET /sessions/{session}/messages",
    "task show": "GET /tasks/{task}",
    "doc history": "GET /tasks/{task}/documents/{name}",
    "workflow status": "GET /workflows/{run}",
    "routine show": "GET /routines/{name}",
    "routine history": "GET /routines/{name}/firings",
    "budget list": "GET /budgets",
}


def _words(text):
    return set(re.findall(r"[\w-]+", text))


class Manual:
    def __init__(self, root=ROOT):
        paths = [root / "README.md", *(root / "docs").glob("*.md")]
        # A flag or a config key on a generated page is no promise of a JSON field of that name.
        left_out = ("docs/architecture.md", *GENERATED)
        pages = [Page(path) for path in paths if str(path.relative_to(root)) not in left_out]
        self.code = {
            page.path.stem: "\n".join(
                [*page.spans(), *(b for kind in _CODE for b in page.blocks(kind))]
            )
            for page in pages
        }
        self.words = {name: _words(code) for name, code in self.code.items()}
        links = {link for page in pages for link in page.links()}
        self.modules = {
            link.removeprefix("../").removesuffix(".py").replace("/", ".") for link in links
        }
        verbs = re.sub(r": [^=`]*? = | = ", "=", "\n".join(Page(root / "docs/api.md").spans()))
        example = (root / "examples/host.py").read_text("utf-8")
        self.python = "\n".join([self.code["embedding"], example, verbs])

    def shows(self, *words):
        """Return whether one page has all these words in its code."""
        return any(on_page.issuperset(words) for on_page in self.words.values())


def _function(name, function, manual, is_shown):
    parameters = api_page.parameters(function)
    required = sum(p.default is p.empty for p in parameters)
    is_async = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    yield f"python {name}({', '.join(['_'] * required)}){' async' if is_async else ''}", is_shown
    short_name = name.rpartition(".")[2]
    # A keyword on a line of its own was a span in a sentence, such as `serve=True`.
    calls = " ".join(re.findall(rf"\b{short_name}\(.*|^\w+=\w+$", manual.python, re.M))
    for place, parameter in enumerate(parameters):
        if parameter.default is not parameter.empty:
            yield f"python {name} takes {parameter.name}=", f"{parameter.name}=" in calls
            if place == 0 and parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
                is_passed = f"{short_name}({parameter.name})" in calls
                yield f"python {name} takes {parameter.name} first", is_passed


def _python(manual):
    shown = _words(manual.python)
    for name in ("Client", "AsyncClient", "Supervisor"):
        yield from _function(name, getattr(cuelight, name), manual, True)
    yield from ((f"python exports {name}", name in shown) for name in cuelight.__all__)
    for name in testing.__all__:
        yield from _function(f"testing.{name}", getattr(testing, name), manual, name in shown)
    yield "python CuelightError", issubclass(cuelight.CuelightError, Exception)
    blocking, embedded = cuelight.Client("unused"), cuelight.Supervisor("unused")
    objects = {
        "Client": blocking,
        "Client.run()": blocking.run("r"),
        "Client.step()": api_page.groups()["TaskHandle."],
        **{f"Client.{name}": getattr(blocking, name) for name in Verbs.__annotations__},
        "AsyncClient": cuelight.AsyncClient("unused"),
        "Supervisor": embedded,
        "Supervisor.run()": embedded.run("r"),
        "testing.ManualClock": testing.ManualClock(),
    }
    for owner, instance in objects.items():
        for member in dir(instance):
            if member in ("__enter__", "__aenter__"):
                yield f"python {owner}.{member}", True
            elif member.startswith("_"):
                continue
            elif callable(value := getattr(instance, member)):
                yield from _function(f"{owner}.{member}", value, manual, member in shown)
            else:
                yield f"python {owner}.{member}", member in shown
    for path, is_shown in _fields(Rule, manual, set()):
        yield f"python testing.stand_in rule {path}", is_shown


def _commands(command, path=()):
    name, context = " ".join(["command cuelight", *path]), click.Context(command)
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    required = ["ARG" if p in arguments else p.opts[0] for p in command.params if p.required]
    yield " ".join([name, *required]), True
    for parameter in command.params:
        if parameter in arguments:
            spellings = [f"argument {arguments.index(parameter) + 1}"]
        elif path and parameter.opts[0] in ("--json", "--home"):  # Every command takes them.
            continue
        else:
            spellings = [*parameter.opts, *parameter.secondary_opts]
        is_shown = not getattr(parameter, "hidden", False)
        for spelling in spellings:
            value = "" if parameter in arguments or parameter.is_flag else " VALUE"
            if not (parameter in arguments and parameter.required):
                yield f"{name} takes {spelling}{value}", is_shown
            for choice in getattr(parameter.type, "choices", ()):
                yield f"{name} takes {spelling} {choice}", is_shown
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            yield from _commands(command.get_command(context, word), (*path, word))


def _call(name, arguments, shown_words):
    fields = msgspec.structs.fields(arguments)
    yield f"{name}({', '.join(sorted(f.encode_name for f in fields if f.required))})", True
    for field in fields:
        if not field.required:
            yield f"{name} takes {field.encode_name}", field.encode_name in shown_words


def _routes(manual):
    for endpoint in ENDPOINTS:
        name = f"route {endpoint.method} {PREFIX}{endpoint.path}"
        yield from _call(name, endpoint.arguments, manual.words["http-api"] - {"run"})
    in_table = {PREFIX + endpoint.path for endpoint in ENDPOINTS}
    for route in (*api.routes(), api.WEBHOOKS):
        if route.path not in in_table:
            yield f"route {min(route.methods)} {route.path}", True


def _tools(manual):
    for name, tool in TOOLS.items():
        for promise, is_shown in _call(f"tool {name}", tool, ()):
            yield promise, is_shown and manual.shows("mcp", name)


def _fields(kind, manual, seen):
    """Yield the path of each JSON field in a type, and each named value that a field may have.

    A record or a set of values that several replies hold counts as shown only in the first.
    """

    def walk(shape, path, parents):
        match shape:
            case types.UnionType():
                for option in shape.types:
                    yield from walk(option, path, parents)
            case types.CollectionType():
                yield from walk(shape.item_type, f"{path}[]", parents)
            case types.LiteralType(values=values):
                for value in values:
                    yield f"{path} = {value}", values not in seen and manual.shows(value)
                seen.add(values)
            case types.StructType(cls=struct) if struct not in parents:
                for field in shape.fields:
                    name = field.encode_name
                    owner = next(c for c in struct.__mro__ if field.name in c.__annotations__)
                    is_named = owner.__module__ in manual.modules or manual.shows(name)
                    is_shown = is_named and (owner, name) not in seen
                    seen.add((owner, name))
                    yield f"{path}.{name}", is_shown
                    for inner, is_new in walk(field.type, f"{path}.{name}", (*parents, struct)):
                        yield inner, is_shown and is_new

    return walk(types.type_info(kind), "", ())


def _json(manual):
    replies = {f"{e.method} {e.path}": e.request.reply_type() for e in ENDPOINTS}
    subjects = [(command, replies[route]) for command, route in _RECORDS.items()]
    subjects.append(("every event", BaseEvent))
    for event in get_args(Event):
        name = f"the event {event.__struct_config__.tag}"
        yield f"json of {name}", True
        subjects.append((name, event))
    seen = set()
    for name, kind in subjects:
        for path, is_shown in _fields(kind, manual, seen):
            yield f"json of {name}: {path}", is_shown
    for field in Problem.__struct_fields__:
        yield f"json of an error: .error.{field}", manual.shows("error", field)
    yield from ((f"error {code}", manual.shows(code)) for code in get_args(Code))


def surface(manual):
    """Return all that the product has, each with whether the manual shows it."""
    kinds = (_python(manual), _commands(root_command), _routes(manual), _tools(manual))
    return dict(pair for kind in (*kinds, _json(manual)) for pair in kind)


def shown(manual):
    return {promise for promise, is_shown in surface(manual).items() if is_shown}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


if __name__ == "__main__":
    promises = sorted(pinned() | shown(Manual()))
    PINNED.write_text("".join(f"{line}\n" for line in promises), "utf-8")
