"""Checks that Claude Code will get to work with nobody there to answer it."""

import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cuelight.agents.product import Finding
from cuelight.agents.trust import vouching_for
from cuelight.drivers.journals import parse_object
from cuelight.protocol.agents import Agent


def examine(agent: Agent, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
    path = Path(env.get("CLAUDE_CONFIG_DIR") or env.get("HOME") or Path.home(), ".claude.json")
    try:
        settings = parse_object(path.read_bytes()) or {}
    except OSError:
        settings = {}
    return [*_account(agent, cwd, env), *_dialogs(agent.name, cwd, env, settings)]


def _account(agent: Agent, cwd: Path, env: Mapping[str, str]) -> Iterator[Finding]:
    login, billing = f"{agent.name} login", f"{agent.name} billing"
    try:
        answer = subprocess.run(
            [*agent.command, "auth", "status", "--json"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            cwd=cwd,
            env=env,
            timeout=15,
        )
        status = parse_object(answer.stdout)
    except (OSError, subprocess.TimeoutExpired):
        status = None
    if status is None:
        yield Finding(login, "warning", "`auth status` gave no answer that can be read")
    elif status.get("loggedIn"):
        yield Finding(login, "ok", f"logged in ({status.get('authMethod')})")
    else:
        yield Finding(login, "problem", "not logged in", "Run `claude auth login`.")
    key = (
        "ANTHROPIC_API_KEY" if env.get("ANTHROPIC_API_KEY") else (status or {}).get("apiKeySource")
    )
    if key:
        hint = "To use a subscription instead, unset it where you start runs."
        yield Finding(billing, "warning", f"work would be billed to the API key in {key}", hint)
    else:
        yield Finding(billing, "ok", "no API key would be billed")


def _dialogs(
    name: str, cwd: Path, env: Mapping[str, str], settings: dict[str, Any]
) -> Iterator[Finding]:
    hint = "Start `claude` here once and answer it; until then a stage in a pane blocks on it."
    projects = settings.get("projects") or {}
    if any(projects.get(p, {}).get("hasTrustDialogAccepted") for p in vouching_for(cwd, env)):
        yield Finding(f"{name} trust", "ok", "this folder is trusted")
    else:
        yield Finding(f"{name} trust", "warning", "it would ask whether to trust this folder", hint)
    answered = (settings.get("customApiKeyResponses") or {}).values()
    if (key := env.get("ANTHROPIC_API_KEY")) and not any(key[-20:] in keys for keys in answered):
        yield Finding(f"{name} API key", "warning", "it would ask whether to use the API key", hint)
