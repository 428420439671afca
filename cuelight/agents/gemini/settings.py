"""Gives one headless Gemini CLI a tool server and a worktree's trust, and changes no user's file.

No flag adds an MCP server, and a system settings file counts only if root owns it. So the agent
gets a home of its own, in which all but the settings file is a link into the user's.
"""

import json
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from cuelight.agents.keymaps import read_json
from cuelight.agents.product import TOOL_SERVER, TOOL_TIMEOUT, trusted_with
from cuelight.drivers import journals
from cuelight.drivers.private_files import write_privately
from cuelight.protocol.attempts import CannotStart

_SETTINGS = "settings.json"
_BESIDE = (".agents", ".env")
"""What Gemini reads from the home itself."""


def make_home(home: Path, state_dir: Path, server: Sequence[str]) -> None:
    """Make a home that shares the user's login and conversations, and also has our server."""
    file = state_dir / _SETTINGS
    settings = read_json(file) if journals.contents(file).strip() else {}
    if not (isinstance(settings, dict) and isinstance(settings.get("mcpServers", {}), dict)):
        raise CannotStart(f"Gemini CLI cannot be given its tools, since {file} cannot be read")
    ours = {"command": server[0], "args": server[1:], "trust": True, "timeout": TOOL_TIMEOUT * 1000}
    settings.setdefault("mcpServers", {})[TOOL_SERVER] = ours
    match settings:
        case {"mcp": {"allowed": [_, *_] as allowed}}:
            allowed.append(TOOL_SERVER)
    shutil.rmtree(home, ignore_errors=True)
    (own := home / state_dir.name).mkdir(0o700, parents=True)
    (state_dir / "tmp").mkdir(parents=True, exist_ok=True)  # It keeps the conversations.
    for entry in state_dir.iterdir():
        if entry.name != _SETTINGS:
            (own / entry.name).symlink_to(entry)
    for name in _BESIDE:
        (home / name).symlink_to(state_dir.with_name(name))
    write_privately(own / _SETTINGS, json.dumps(settings).encode())


def inherits_trust(state_dir: Path, cwd: Path, env: Mapping[str, str]) -> bool:
    """Tell whether `cwd` has no rule of its own, and is a worktree of a trusted repository."""
    file = env.get("GEMINI_CLI_TRUSTED_FOLDERS_PATH") or state_dir / "trustedFolders.json"
    if not isinstance(rules := read_json(Path(file)), dict) or _rule_for(cwd, rules):
        return False
    repository = Path(trusted_with(cwd, env)[-1])
    return _rule_for(repository, rules) in ("TRUST_FOLDER", "TRUST_PARENT")


def _rule_for(folder: Path, rules: Mapping[str, object]) -> object:
    """Return the rule that covers a folder. As in Gemini, that with the longest path prevails."""
    for path in sorted(rules, key=len, reverse=True):
        if folder.is_relative_to(Path(path).parent if rules[path] == "TRUST_PARENT" else path):
            return rules[path]
    return None
