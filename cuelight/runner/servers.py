"""Connects to an MCP server, and makes its tools available to an agent."""

import asyncio
import re
import sys
from collections.abc import Mapping
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from cuelight.protocol.tools import Server, same_tool, without_secrets
from cuelight.runner.tools import BoundTool, ToolError

_START_TIMEOUT = 60.0


async def serve(
    server: Server,
    cwd: str,
    env: Mapping[str, str],
    ready: asyncio.Future[list[BoundTool]],
) -> None:
    """Hold a connection until cancelled. Run it in its own task, which the SDK may cancel."""
    try:
        async with AsyncExitStack() as stack, asyncio.timeout(_START_TIMEOUT) as to_start:
            client = await stack.enter_async_context(Client(_transport(server, cwd, env)))
            ready.set_result(await _list_tools(server, client))
            to_start.reschedule(None)
            await asyncio.Event().wait()
    except Exception as error:  # noqa: BLE001 - a server can fail in any way at all
        if ready.done():
            print(f"the MCP server `{server.name}` failed: {_cause(error)}", file=sys.stderr)
        else:
            cause = f"the MCP server `{server.name}` did not start: {_cause(error)}"
            ready.set_exception(ToolError(cause))


def _transport(server: Server, cwd: str, env: Mapping[str, str]) -> Any:
    def filled(text: str) -> str:
        return re.sub(r"\$\{(\w+)\}", lambda match: env.get(match[1], ""), text)

    if server.url:
        headers = {name: filled(value) for name, value in server.headers.items()}
        http = httpx2.AsyncClient(headers=headers, timeout=server.timeout)
        return streamable_http_client(filled(server.url), http_client=http)
    own = {name: filled(value) for name, value in server.env.items()}
    program, *args = map(filled, server.command)
    return StdioServerParameters(
        command=program, args=args, env=without_secrets(env) | own, cwd=cwd
    )


async def _list_tools(server: Server, client: Client) -> list[BoundTool]:
    page = await client.list_tools()
    listed = list(page.tools)
    while page.next_cursor:
        page = await client.list_tools(cursor=page.next_cursor)
        listed += page.tools
    tools = (
        BoundTool(
            f"{server.name}-{tool.name}",
            tool.description or "",
            tool.input_schema,
            partial(_call, client, tool.name, server.timeout),
        )
        for tool in listed
    )
    allowed = server.only and set(map(same_tool, server.only))
    return [tool for tool in tools if not allowed or same_tool(tool.name) in allowed]


async def _call(client: Client, name: str, timeout: float, arguments: dict[str, Any]) -> Any:
    try:
        result = await client.call_tool(name, arguments, read_timeout_seconds=timeout)
    except Exception as error:  # noqa: BLE001 - as above
        raise ToolError(f"its MCP server failed: {_cause(error)}") from None
    text = "\n".join(part.text for part in result.content if part.type == "text")
    if result.is_error:
        raise ToolError(text or "its MCP server reported an error")
    return text or result.structured_content or ""


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or type(error).__name__
