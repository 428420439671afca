"""Asks an agent where it keeps its settings, since a user's wrapper may move them."""

import json
import select
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cuelight.agents.product import home_in, locate
from cuelight.drivers.journals import parse_object, text_of
from cuelight.protocol.agents import Agent

_PATIENCE = 15


def seen_by(agent: Agent, cwd: Path, env: Mapping[str, str]) -> Mapping[str, str]:
    """Return `env` with the state folder that Claude Code or Codex gets behind its wrapper."""
    if not _is_wrapped(agent, cwd, env):
        return env
    variable, usual, ask_folder = _FOLDERS[agent.product]
    folder = ask_folder(agent, cwd, env)
    if not folder or Path(cwd, folder) == Path(env.get(variable) or home_in(env) / usual):
        return env
    # Claude Code keeps this file in the folder only if the variable is set.
    if Path(folder) == home_in(env) / usual and not Path(folder, ".claude.json").exists():
        return {name: value for name, value in env.items() if name != variable}
    return {**env, variable: str(Path(cwd, folder))}


def ask(agent: Agent, args: Sequence[str], cwd: Path, env: Mapping[str, str]) -> bytes:
    """Return what the agent's command prints with these arguments; nothing if it cannot be run."""
    try:
        argv = [*agent.command, *args]
        return subprocess.run(
            argv, input=b"", capture_output=True, cwd=cwd, env=env, timeout=_PATIENCE
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""


def _is_wrapped(agent: Agent, cwd: Path, env: Mapping[str, str]) -> bool:
    """Whether the command is more than the agent's own program, or npm's launcher for that."""
    if (program := locate(agent, str(cwd), env)) is None:
        return False
    with suppress(OSError), open(program, "rb") as file:
        first_line = file.readline(200)
        if first_line.startswith(b"#!") and b"node" not in first_line:
            return True
    return len(agent.command) > 1 or Path(program).name != agent.product


def _of_claude(agent: Agent, cwd: Path, env: Mapping[str, str]) -> str:
    status = parse_object(ask(agent, ["auth", "status", "--json"], cwd, env)) or {}
    return text_of(status.get("configDirectory"))


def _of_codex(agent: Agent, cwd: Path, env: Mapping[str, str]) -> str:
    """Its app server names the folder when it is greeted, and exits once its stdin closes."""
    client = {"clientInfo": {"name": "cuelight", "version": "1"}}
    greeting = json.dumps({"id": 1, "method": "initialize", "params": client}).encode() + b"\n"
    argv, answer = [*agent.command, "app-server"], b""
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with (
        suppress(OSError),
        subprocess.Popen(
            argv, 0, stdin=pipe, stdout=pipe, stderr=nowhere, cwd=cwd, env=env
        ) as server,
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


_FOLDERS: dict[str, tuple[str, str, Callable[[Agent, Path, Mapping[str, str]], str]]] = {
    "claude": ("CLAUDE_CONFIG_DIR", ".claude", _of_claude),
    "codex": ("CODEX_HOME", ".codex", _of_codex),
}
