"""Gives a CLI agent the tools of the attempt that it works on."""

import sys
from pathlib import Path
from typing import Any

import msgspec
from mcp import types

from cuelight.engine.store import environments
from cuelight.mcp.server import ToolReply, serve_tools
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.tools import Grant, only_secrets
from cuelight.runner.toolbox import Toolbox
from cuelight.runner.tools import ToolError
from cuelight.sessions.panes.launch import inherited


async def serve(grant_file: Path, own_env: dict[str, str]) -> None:
    grant = _read(grant_file)
    # An agent may start its servers with a bare environment.
    saved = environments.load(home := Home(grant.home), grant.root) or {}
    env = own_env | inherited(saved, home) | only_secrets(saved)
    env |= {name: value for name, value in own_env.items() if name.startswith("CUELIGHT_")}
    toolbox = Toolbox(grant, env, lambda warning: print(warning.text, file=sys.stderr))

    async def call(name: str, arguments: dict[str, Any]) -> ToolReply:
        toolbox.grant = _read(grant_file)  # A pane outlasts the attempt that opened it.
        result = await toolbox.call(name, arguments)
        return ToolReply(result.text, result.error is not None)

    try:
        async with toolbox:
            tools = [
                types.Tool(name=name, description=offer.description, input_schema=offer.schema)
                for name, offer in toolbox.tools.items()
            ]
            await serve_tools(tools, call)
    except ToolError as error:
        raise CuelightError("unavailable", str(error)) from None


def _read(grant_file: Path) -> Grant:
    try:
        return msgspec.json.decode(grant_file.read_bytes(), type=Grant)
    except (OSError, msgspec.DecodeError) as error:
        raise CuelightError("usage", f"{grant_file} is not a valid grant file: {error}") from None
