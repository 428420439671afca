"""An MCP server made with the official SDK. With a port as its argument, it speaks HTTP."""

import os
import sys

from mcp.server.mcpserver import MCPServer

server = MCPServer("shop")


@server.tool()
def price(item: str) -> str:
    """What an item costs."""
    return f"{item}: 4 {os.environ.get('CURRENCY')}"


@server.tool()
def order(item: str) -> str:
    """Always fails."""
    raise ValueError(f"{item} is sold out")


if sys.argv[1:]:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
