"""Opens a caller's project, with what the agent products allow in its settings."""

from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.formats.project import Project
from cuelight.protocol.agents import Agent
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.requests import Origin


def project_of(origin: Origin) -> Project:
    return Project(origin.cwd, origin.user_config, TRAITS)


def pane_agents(origin: Origin, name: str | None = None) -> list[Agent]:
    """Return the agents that can work in a pane, or just the one with this `name`."""
    known = project_of(origin).config().agents
    able = {n: agent for n, agent in known.items() if "pane" in TRAITS[agent.product].modes}
    agents = {n: replace(agent, mode="pane") for n, agent in able.items()}
    if name is None:
        return list(agents.values())
    if name in known and name not in agents:
        hint = "To give it one, describe its screens under `screen` in the config file."
        raise CuelightError("usage", f"`{name}` is a plain command, which cannot have a pane", hint)
    if name not in agents:
        raise CuelightError("usage", f"unknown agent `{name}`{suggest(name, agents)}")
    return [agents[name]]
