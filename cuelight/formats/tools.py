"""Reads the tools and MCP servers of a config file."""

from hashlib import sha256
from typing import Any, Literal, get_args

from msgspec.structs import replace

from cuelight.formats.expressions import IN_A_TOOL, Names
from cuelight.formats.section import Section
from cuelight.language import templates
from cuelight.language.redaction import secrets_of
from cuelight.language.schemas import schema_faults
from cuelight.protocol.errors import suggest
from cuelight.protocol.tools import SECRET, Action, Builtin, Server, ShellTool, Tool

BUILTINS: dict[str, Tool] = {a: Builtin(name=a, action=a) for a in get_args(Action)}
OUTPUTS: tuple[Literal["text", "json"], ...] = ("text", "json")


def read_tools(root: Section) -> dict[str, Tool]:
    tools: dict[str, Tool] = {}
    for name, entry in root.named("tools", "the tool `{}`").items():
        tools[name] = _tool(entry, name)
    for name, entry in root.named("mcp_servers", "the server `{}`").items():
        tools[name] = _server(entry, name)
    return tools


def _tool(entry: Section, name: str) -> ShellTool:
    entry.allow(["parameters", "output", "timeout"], needs=["description", "run"])
    parameters = entry.named("parameters", "the parameter `{}`", short="type")
    schema = arguments_schema(parameters)
    for path, message in schema_faults(schema):
        entry.document.report((*entry.path, "parameters", *path[1:]), message)
    script = Names().template(entry, "run", IN_A_TOOL)
    for used in _arguments_in(script):
        if used not in parameters:
            entry.report("run", f"there is no parameter `{used}`{suggest(used, parameters)}")
    return ShellTool(
        name=name,
        description=entry.text("description") or "",
        schema=schema,
        script=script,
        output=entry.choice("output", OUTPUTS, "text"),
        timeout=entry.timeout("timeout", 30),
    )


def _arguments_in(script: str) -> set[str]:
    try:
        return {path[1] for _, path in templates.paths(script) if path[0] == "args" and path[1:]}
    except templates.BadTemplate:
        return set()


def arguments_schema(parameters: dict[str, Section]) -> dict[str, Any]:
    """Combine parameters, each a JSON Schema with its own `required` flag, into one schema."""
    schemas = {name: dict(parameter.values) for name, parameter in parameters.items()}
    flagged = [name for name, s in schemas.items() if isinstance(s.get("required"), bool)]
    required = [name for name in flagged if schemas[name].pop("required")]
    return {"type": "object", "properties": schemas, "required": required}


def extract_secrets(tools: dict[str, Tool]) -> tuple[dict[str, Tool], dict[str, str]]:
    """Move the secrets that are written in servers' settings to variables, which no run stores."""
    variables = {}

    def moved(server: str, name: str, text: str) -> str:
        if "${" in text or not any(secrets_of(name.replace("-", "_"), text)):
            return text
        place = sha256(f"{server} {name}".encode()).hexdigest()[:16].upper()
        variables[variable := f"{SECRET}{place}"] = text
        return f"${{{variable}}}"

    def cleared(tool: Tool) -> Tool:
        if not isinstance(tool, Server):
            return tool
        words = (moved(tool.name, f"word {n}", word) for n, word in enumerate(tool.command))
        return replace(
            tool,
            command=tuple(words),
            url=tool.url and moved(tool.name, "url", tool.url),
            env={name: moved(tool.name, name, text) for name, text in tool.env.items()},
            headers={name: moved(tool.name, name, text) for name, text in tool.headers.items()},
        )

    return {name: cleared(tool) for name, tool in tools.items()}, variables


def _server(entry: Section, name: str) -> Server:
    entry.allow(["command", "env", "url", "headers", "timeout"])
    if bool(entry.values.get("command")) == ("url" in entry):
        entry.document.report(entry.path, f"the server `{name}` needs a `command` or a `url`")
    return Server(
        name=name,
        command=entry.words("command") or (),
        env=entry.texts("env"),
        url=entry.text("url"),
        headers=entry.texts("headers"),
        timeout=entry.timeout("timeout", 600),
    )
