"""Asks an agent where it keeps its settings, since a user's wrapper may move them."""

import json
import select
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from cuelight.agents.product import ask, home_in, locate
from cuelight.drivers.journals import parse_object, text_of
from cuelight.protocol.agents import Agent

_PATIENCE = 15


def seen_by(agent: Agent, cwd: Path, env: Mapping[str, str]) -> Mapping[str, str]:
    """Return `env` with the state folder that Claude Code or Codex gets behind its wrapper."""
    if not _is_wrapped(agent, cwd, env):
        return env
    if agent.product == "claude":
        variable, usual = "CLAUDE_CONFIG_DIR", ".claude"
        folder = text_of((claude_status(agent, cwd, env) or {}).get("configDirectory"))
    else:
        variable, usual, folder = "CODEX_HOME", ".codex", _codex_home(agent, cwd, env)
    if not folder or Path(cwd, folder) == Path(env.get(variable) or home_in(env) / usual):
        return env
    # Claude Code keeps this file in the folder only if the variable is set.
    if Path(folder) == home_in(env) / usual and not Path(folder, ".claude.json").exists():
        return {name: value for name, value in env.items() if name != variable}
    return {**env, variable: str(Path(cwd, folder))}


def _is_wrapped(agent: Agent, cwd: Path, env: Mapping[str, str]) -> bool:
    """Tell whether the command is anything but the agent's own program or npm's launcher."""
    if (program := locate(agent, str(cwd), env)) is None:
        return False
    with suppress(OSError), open(program, "rb") as file:
        first_line = file.readline(200)
        if first_line.startswith(b"#!") and b"node" not in first_line:
            return True
    return len(agent.command) > 1 or Path(program).name != agent.product


def claude_status(agent: Agent, cwd: Path, env: Mapping[str, str]) -> dict[str, Any] | None:
    answer = ask(agent, ["auth", "status", "--json"], cwd, env)
    return parse_object(answer.stdout) if answer else None


def _codex_home(agent: Agent, cwd: Path, env: Mapping[str, str]) -> str:
    """Start Codex's app server, which names its folder in the answer to `initialize`."""
    client = {"clientInfo": {"name": "cuelight", "version": "1"}}
    greeting = json.dumps({"id": 1, "method": "initialize", "params": client}).encode() + b"\n"
    argv, answer = [*agent.command, "app-server"], b""
    with (
        suppress(OSError),
        Popen(argv, 0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=cwd, env=env) as server,
    ):
        assert server.stdin
        assert server.stdout
        server.stdin.write(greeting)
        while b"codexHome" not in answer and select.select([server.stdout], [], [], _PATIENCE)[0]:
            if not (answer := server.stdout.readline()):
                break
        server.terminate()
    match parse_object(answer):
        case {"result": {"codexHome": folder}}:
            return text_of(folder)
    return ""
