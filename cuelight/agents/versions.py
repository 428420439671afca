"""The versions of each agent product that Cuelight supports, and doctor's check of them."""

import re
from collections.abc import Mapping
from pathlib import Path

from cuelight.agents.product import Finding, ask
from cuelight.protocol.agents import Agent

SUPPORTED = {
    "claude": ("2.1.258", "2.1.358"),
    "codex": ("0.156.0", "0.177.3"),
    "gemini": ("0.45.2", "0.72.0"),
    "opencode": ("1.17.0", "1.19.5"),
}
"""Each product's oldest and newest version. tests/rig/install-agents.sh installs both."""

_VERSION = re.compile(r"^(?:[\w-]+ )?v?(\d{1,9}\.\d{1,9}\.\d{1,9})", re.M)


def examine(agent: Agent, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
    """Ask an installed agent for its version, and warn unless that is a supported one."""
    if agent.product not in SUPPORTED:
        return []
    oldest, newest = SUPPORTED[agent.product]
    check, supported = f"{agent.name} version", f"Cuelight supports {oldest} to {newest}"
    answer = ask(agent, ["--version"], cwd, env)
    if not (found := answer and _VERSION.search(answer.stdout.decode(errors="replace"))):
        return [Finding(check, "warning", f"`--version` printed no version number; {supported}")]
    if _numbers(version := found[1]) < _numbers(oldest):
        return [Finding(check, "warning", f"{version} is too old: {supported}", "Upgrade it.")]
    if _numbers(version) > _numbers(newest):
        hint = f"If a pane is misread, upgrade Cuelight or install {newest}."
        return [Finding(check, "warning", f"{version} has not been tested: {supported}", hint)]
    return [Finding(check, "ok", version)]


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
