"""The MCP door: gives a CLI agent the tools of the attempt that it works on."""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from cuelight.panes.launch import inherited
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.tools import SECRET, Grant
from cuelight.runner.outcomes import ToolError
from cuelight.runner.toolbox import Toolbox
from cuelight.store import environments


async def serve(grant_file: Path, own_env: dict[str, str]) -> None:
    grant = _read(grant_file)
    # An agent may start its servers with a bare environment.
    saved = environments.load(home := Home(grant.home), grant.root) or {}
    env = (
        own_env | inherited(saved, home) | {k: v for k, v in saved.items() if k.startswith(SECRET)}
    )
    env |= {name: value for name, value in own_env.items() if name.startswith("CUELIGHT_")}
    toolbox = Toolbox(grant, env, lambda trouble: print(trouble.text, file=sys.stderr))

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        tools = [
            types.Tool(name=name, description=offer.description, input_schema=offer.schema)
            for name, offer in toolbox.offers.items()
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        toolbox.grant = _read(grant_file)  # A pane outlasts the attempt that opened it.
        result = await toolbox.call(params.name, params.arguments or {})
        content = types.TextContent(type="text", text=result.text)
        return types.CallToolResult(content=[content], is_error=result.error is not None)

    server = Server(
        "cuelight", version=version("cuelight"), on_list_tools=list_tools, on_call_tool=call_tool
    )
    try:
        async with toolbox, stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())
    except ToolError as error:
        raise CuelightError("unavailable", str(error)) from None


def _read(grant_file: Path) -> Grant:
    try:
        return msgspec.json.decode(grant_file.read_bytes(), type=Grant)
    except (OSError, msgspec.DecodeError) as error:
        raise CuelightError("usage", f"{grant_file} is no grant: {error}") from None
