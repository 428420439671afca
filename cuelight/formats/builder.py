"""Puts a task's own agent in the place of a pipeline's builder."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cuelight.formats.config import AGENT_SETTINGS, Config
from cuelight.formats.section import Section
from cuelight.protocol.definitions import AgentWork, Pipeline, stages_of


class Builder(NamedTuple):
    stage: str
    agent: str
    settings: Mapping[str, Any]
    """Further keys for the stage. Rules to `allow` are added to those that it has."""


def stage_of(pipeline: Pipeline) -> str | None:
    """Return the name of the last agent's stage before the first check or review."""
    found = None
    for stage in stages_of(pipeline):
        if found and (stage.is_check or stage.contract.is_gate):
            break
        found = stage.name if isinstance(stage.work, AgentWork) else found
    return found


def put_in(section: Section, builder: Builder, config: Config) -> None:
    """Give a stage to the builder. As for a fallback, another agent's own settings are dropped."""
    values, agent = dict(section.values), config.agents[builder.agent]
    if values.get("agent") != agent.name:
        has_mode = values.get("mode") in config.products[agent.product].modes
        kept = ("tools", "skills", *["mode"] * has_mode)
        values = {k: v for k, v in values.items() if k in kept or k not in AGENT_SETTINGS}
    if values.get("fallback") == agent.name:
        del values["fallback"]
    allowed = section.word_or_words("allow") if "allow" in values else agent.allow
    section.values = {**values, **builder.settings, "agent": agent.name}
    if "allow" in builder.settings:
        section.values["allow"] = [*allowed, *builder.settings["allow"]]
