"""Adds our MCP server to the settings of a user's own agent, or takes it out again."""

import difflib
import json
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cuelight.agents import TRAITS, product_of
from cuelight.agents.product import TOOL_SERVER, home_in
from cuelight.drivers.private_files import write_privately
from cuelight.protocol.errors import CuelightError

Server = Sequence[str] | None
"""The MCP server's command, or None to remove the server."""


@dataclass(frozen=True)
class Settings:
    path: Path
    edit: Callable[[str, Server], str]

    @classmethod
    def of(cls, product: str, env: Mapping[str, str]) -> "Settings":
        agent = product_of(TRAITS[product].default)
        env = agent.behind_wrapper(Path.cwd(), env)
        if product == "claude":
            return cls(Path(env.get("CLAUDE_CONFIG_DIR") or home_in(env), ".claude.json"), _claude)
        return cls(agent.state_dir(env) / "config.toml", _codex)

    def _change(self, server: Server) -> tuple[str, str]:
        try:
            before = self.path.read_bytes().decode() if self.path.exists() else ""
            return before, self.edit(before, server)
        except (ValueError, TypeError, AttributeError) as error:
            raise CuelightError("invalid_file", f"{self.path} was left alone: {error}") from None

    def diff(self, server: Server) -> str:
        """Return the change as a diff with no lines of context, since those may hold a key."""
        before, after = (text.splitlines() for text in self._change(server))
        name = str(self.path)
        return "\n".join(difflib.unified_diff(before, after, name, name, n=0, lineterm=""))

    def save(self, server: Server) -> None:
        """Make the change. The file is read afresh, since a running agent may have written it."""
        _, after = self._change(server)
        (path := self.path.resolve()).parent.mkdir(parents=True, exist_ok=True)
        mode = path.stat().st_mode if path.exists() else 0o600
        write_privately(path, after.encode())
        path.chmod(mode)


def _claude(text: str, server: Server) -> str:
    settings = json.loads(text or "{}")
    servers = settings.pop("mcpServers", {})
    entry = server and {"type": "stdio", "command": server[0], "args": list(server[1:])}
    if servers.get(TOOL_SERVER) == entry:
        return text
    kept = {name: s for name, s in (servers | {TOOL_SERVER: entry}).items() if s is not None}
    changed = json.loads(text or "{}") | {"mcpServers": kept} if kept else settings
    return json.dumps(changed, indent=2, ensure_ascii=False) + ("\n" if text.endswith("\n") else "")


_OUR_TABLES = re.compile(
    rf"(?:^\r?\n)?^\[mcp_servers\.{TOOL_SERVER}(?:\..*)?\].*\n(?:[^\[#\r\n].*(?:\n|\Z))*",
    re.MULTILINE,
)


def _codex(text: str, server: Server) -> str:
    """Edit Codex's config as text, so that comments and layout stay, and check it by parsing."""
    others, ours = _split_servers(text)
    entry = server and {"command": server[0], "args": list(server[1:])}
    if entry == (ours and {key: ours.get(key) for key in ("command", "args")}):
        return text
    changed = _OUR_TABLES.sub("", text)
    if entry:
        lines = (f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in entry.items())
        changed += ("\n" if changed else "") + f"[mcp_servers.{TOOL_SERVER}]\n" + "".join(lines)
    if _split_servers(changed) != (others, entry):
        fault = (
            f"`mcp_servers.{TOOL_SERVER}` is written in a way that Cuelight cannot edit; "
            "remove it by hand, and try again"
        )
        raise ValueError(fault)
    return changed


def _split_servers(text: str) -> tuple[dict[str, Any], dict[str, Any] | None]:
    settings = tomllib.loads(text)
    ours = settings.setdefault("mcp_servers", {}).pop(TOOL_SERVER, None)
    return settings, ours
