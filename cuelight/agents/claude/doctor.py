"""Checks that Claude Code will get to work unattended, and who would be billed for that."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cuelight.agents.claude.hooks import take_settings
from cuelight.agents.product import Finding, ask, home_in, trusted_with
from cuelight.drivers.journals import contents, parse_object
from cuelight.protocol.agents import Agent
from cuelight.protocol.errors import CuelightError

PROVIDER_VARIABLES = {
    "CLAUDE_CODE_USE_BEDROCK": "Amazon Bedrock",
    "CLAUDE_CODE_USE_MANTLE": "Amazon Bedrock",
    "CLAUDE_CODE_USE_VERTEX": "Google Vertex AI",
    "CLAUDE_CODE_USE_FOUNDRY": "Microsoft Foundry",
    "CLAUDE_CODE_USE_ANTHROPIC_AWS": "an AWS account",
    "CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD": "a Google Cloud account",
}
_CREDENTIALS = {"ANTHROPIC_AUTH_TOKEN": "the token", "ANTHROPIC_API_KEY": "the API key"}
_MANAGED = ("/etc/claude-code", "/Library/Application Support/ClaudeCode")
_UNBILLED = (None, "none", "claude.ai", "oauth_token", "stand-in")


def examine(agent: Agent, cwd: Path, env: Mapping[str, str], state_dir: Path) -> list[Finding]:
    path = Path(env.get("CLAUDE_CONFIG_DIR") or home_in(env), ".claude.json")
    status = auth_status(agent, cwd, env)
    payer = _payer_in_settings(agent, cwd, env, state_dir)
    payer = payer or _payer_by_status(agent, cwd, env, status or {})
    return [
        _login(f"{agent.name} login", status),
        _billing(f"{agent.name} billing", payer),
        *_dialogs(agent.name, cwd, env, parse_object(contents(path)) or {}),
    ]


def auth_status(agent: Agent, cwd: Path, env: Mapping[str, str]) -> dict[str, Any] | None:
    answer = ask(agent, ["auth", "status", "--json"], cwd, env)
    return parse_object(answer.stdout) if answer else None


def _login(check: str, status: dict[str, Any] | None) -> Finding:
    if status is None:
        return Finding(check, "warning", "`auth status` gave no answer that can be read")
    if status.get("loggedIn"):
        return Finding(check, "ok", f"logged in ({status.get('authMethod')})")
    return Finding(check, "problem", "not logged in", "Run `claude auth login`.")


def _dialogs(
    name: str, cwd: Path, env: Mapping[str, str], settings: dict[str, Any]
) -> Iterator[Finding]:
    hint = (
        "Start `claude` here once and answer its question; until then, "
        "a stage in a pane stops at that question."
    )
    projects = settings.get("projects") or {}
    if any(projects.get(p, {}).get("hasTrustDialogAccepted") for p in trusted_with(cwd, env)):
        yield Finding(f"{name} trust", "ok", "this folder is trusted")
    else:
        yield Finding(
            f"{name} trust", "warning", "Claude Code would ask whether to trust this folder", hint
        )
    answered = (settings.get("customApiKeyResponses") or {}).values()
    if (key := env.get("ANTHROPIC_API_KEY")) and not any(key[-20:] in keys for keys in answered):
        yield Finding(
            f"{name} API key", "warning", "Claude Code would ask whether to use the API key", hint
        )


def _billing(check: str, payer: str | None) -> Finding:
    if payer:
        hint = "To use a subscription instead, remove that variable or setting."
        return Finding(check, "warning", f"work would be billed to {payer}", hint)
    return Finding(check, "ok", "no API key, token or cloud account would be billed")


def _payer_in_settings(
    agent: Agent, cwd: Path, env: Mapping[str, str], state_dir: Path
) -> str | None:
    """Return the payer that the environment or the settings name, and where they name it."""
    variables: dict[str, tuple[object, str]] = {name: (value, "") for name, value in env.items()}
    helper = None
    for source, settings in _settings(agent, cwd, state_dir):
        if isinstance(given := settings.get("env"), dict):
            variables |= {name: (value, f", set in {source}") for name, value in given.items()}
        if settings.get("apiKeyHelper"):
            helper = f"the API key from apiKeyHelper, set in {source}"
    for name, provider in PROVIDER_VARIABLES.items():
        value, where = variables.get(name, ("", ""))
        if str(value).strip().lower() in ("1", "true", "yes", "on"):
            return f"{provider}, because of {name}{where}"
    for name, credential in _CREDENTIALS.items():
        value, where = variables.get(name, ("", ""))
        if value:
            return f"{credential} in {name}{where}"
    return helper


def _settings(agent: Agent, cwd: Path, state_dir: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each source of settings with what it says, the one that prevails last."""

    def read(*paths: Path) -> Iterator[tuple[str, dict[str, Any]]]:
        return ((str(path), parse_object(contents(path)) or {}) for path in paths)

    project = cwd / ".claude"
    yield from read(state_dir / "settings.json", project / "settings.json")
    yield from read(project / "settings.local.json")
    with suppress(CuelightError):
        yield "the agent's --settings", take_settings(agent.args, str(cwd))[1]
    for folder in map(Path, _MANAGED):
        parts = sorted(folder.glob("managed-settings.d/*.json"))
        yield from read(folder / "managed-settings.json", *parts)


def _payer_by_status(
    agent: Agent, cwd: Path, env: Mapping[str, str], status: dict[str, Any]
) -> str | None:
    """Return the payer that Claude Code itself names, such as one that a wrapper has set."""
    if (provider := status.get("apiProvider")) not in (None, "firstParty"):
        return f"the provider `{provider}`"
    if source := status.get("apiKeySource"):
        return f"the API key in {source}"
    if (method := status.get("authMethod")) not in _UNBILLED:
        return f"the account of its `{method}` login"
    # The JSON calls both a subscription's token and a gateway's `oauth_token`.
    said = ask(agent, ["auth", "status", "--text"], cwd, env) if method == "oauth_token" else None
    is_gateway = said and b"ANTHROPIC_AUTH_TOKEN" in said.stdout
    return "the token in ANTHROPIC_AUTH_TOKEN" if is_gateway else None
