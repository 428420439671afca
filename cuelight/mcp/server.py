"""Serves some tools over MCP, on stdio."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any, NamedTuple

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server


class ToolReply(NamedTuple):
    text: str
    is_error: bool = False


async def serve_tools(
    tools: list[types.Tool],
    call: Callable[[str, dict[str, Any]], Awaitable[ToolReply]],
    instructions: str | None = None,
) -> None:
    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        said = await call(params.name, params.arguments or {})
        content = types.TextContent(type="text", text=said.text)
        return types.CallToolResult(content=[content], is_error=said.is_error)

    server = Server(
        "cuelight",
        version=version("cuelight"),
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
