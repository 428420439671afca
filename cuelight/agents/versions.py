"""The versions of each agent product that Cuelight supports, and doctor's check of them."""

import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from cuelight.agents.product import Finding
from cuelight.protocol.agents import Agent

SUPPORTED = {
    "claude": ("2.1.258", "2.1.358"),
    "codex": ("0.156.0", "0.177.3"),
    "gemini": ("0.45.2", "0.72.0"),
    "opencode": ("1.17.0", "1.19.5"),
}
"""The oldest and the newest. tests/rig/install-agents.sh installs both for the tests."""

_VERSION = re.compile(r"^(?:[\w-]+ )?v?(\d{1,9}\.\d{1,9}\.\d{1,9})", re.M)
_TO_ANSWER = 30


def examine(agent: Agent, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
    """Ask an installed agent for its version, and warn unless that is a supported one."""
    if agent.product not in SUPPORTED:
        return []
    oldest, newest = SUPPORTED[agent.product]
    check, supported = f"{agent.name} version", f"Cuelight supports {oldest} to {newest}"
    if (version := _ask(agent, cwd, env)) is None:
        return [Finding(check, "warning", f"`--version` named none, and {supported}")]
    if _numbers(version) < _numbers(oldest):
        return [Finding(check, "warning", f"{version} is too old: {supported}", "Upgrade it.")]
    if _numbers(version) > _numbers(newest):
        hint = f"If a pane is misread, upgrade Cuelight or install {newest}."
        return [Finding(check, "warning", f"{version} has not been tested: {supported}", hint)]
    return [Finding(check, "ok", version)]


def _ask(agent: Agent, cwd: Path, env: Mapping[str, str]) -> str | None:
    argv = [*agent.command, "--version"]
    try:
        done = subprocess.run(
            argv, input=b"", capture_output=True, cwd=cwd, env=env, timeout=_TO_ANSWER
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = _VERSION.search(done.stdout.decode(errors="replace"))
    return found[1] if found else None


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
