"""Checks that Claude Code will get to work with nobody there to answer it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cuelight.agents import wrappers
from cuelight.agents.claude import billing
from cuelight.agents.product import Finding, home_in
from cuelight.agents.trust import trusted_with
from cuelight.drivers.journals import contents, parse_object
from cuelight.protocol.agents import Agent


def examine(agent: Agent, cwd: Path, env: Mapping[str, str], state_dir: Path) -> list[Finding]:
    path = Path(env.get("CLAUDE_CONFIG_DIR") or home_in(env), ".claude.json")
    status = parse_object(wrappers.ask(agent, ["auth", "status", "--json"], cwd, env))
    return [
        _login(f"{agent.name} login", status),
        billing.examine(agent, cwd, env, state_dir, status or {}),
        *_dialogs(agent.name, cwd, env, parse_object(contents(path)) or {}),
    ]


def _login(check: str, status: dict[str, Any] | None) -> Finding:
    if status is None:
        return Finding(check, "warning", "`auth status` gave no answer that can be read")
    if status.get("loggedIn"):
        return Finding(check, "ok", f"logged in ({status.get('authMethod')})")
    return Finding(check, "problem", "not logged in", "Run `claude auth login`.")


def _dialogs(
    name: str, cwd: Path, env: Mapping[str, str], settings: dict[str, Any]
) -> Iterator[Finding]:
    hint = "Start `claude` here once and answer it; until then a stage in a pane blocks on it."
    projects = settings.get("projects") or {}
    if any(projects.get(p, {}).get("hasTrustDialogAccepted") for p in trusted_with(cwd, env)):
        yield Finding(f"{name} trust", "ok", "this folder is trusted")
    else:
        yield Finding(f"{name} trust", "warning", "it would ask whether to trust this folder", hint)
    answered = (settings.get("customApiKeyResponses") or {}).values()
    if (key := env.get("ANTHROPIC_API_KEY")) and not any(key[-20:] in keys for keys in answered):
        yield Finding(f"{name} API key", "warning", "it would ask whether to use the API key", hint)
