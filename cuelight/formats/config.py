"""Reads settings: the project's `.cuelight/config.yaml`, over the user's own file."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from cuelight.formats.document import read_document
from cuelight.formats.section import Section
from cuelight.protocol.definitions import Agent, Mode
from cuelight.protocol.errors import CuelightError, Fault

AGENT_SETTINGS = ("args", "model", "permission_mode", "mode")
"""The keys of an agent that a stage may set too."""


class Config(Struct, frozen=True):
    agents: Mapping[str, Agent]


def read_config(
    files: Iterable[tuple[Path, str]], products: Mapping[str, Agent]
) -> tuple[Config, list[Fault]]:
    """`products` has each product's default agent. One that has a command needs no entry."""
    agents = {name: agent for name, agent in products.items() if agent.command}
    faults: list[Fault] = []
    for path, label in files:
        try:
            document = read_document(path, label)
        except CuelightError as error:
            faults += error.faults
            continue
        root = Section(document, (), document.value or {}, "the config file")
        root.allow(["agents"])
        listed = root.section("agents", "`agents`")
        for name in listed.values:
            entry = listed.section(name, f"the agent `{name}`")
            agents[name] = _agent(entry, name, agents.get(name), products)
        faults += document.faults
    return Config(agents), faults


def _agent(entry: Section, name: str, known: Agent | None, products: Mapping[str, Agent]) -> Agent:
    entry.allow(["product", "command", *AGENT_SETTINGS])
    product = entry.choice("product", products, known.product if known else "command")
    agent = known if known and known.product == product else replace(products[product], name=name)
    agent = replace(agent, command=entry.words("command") or agent.command)
    if entry.values.get("command") == [] or not (agent.command or "command" in entry):
        entry.report("command", f"the agent `{name}` needs a `command`, or a `product`")
    return with_settings(agent, entry)


def with_settings(agent: Agent, section: Section) -> Agent:
    args = section.words("args")
    agent = replace(
        agent,
        args=agent.args if args is None else args,
        model=section.text("model") or agent.model,
        permission_mode=section.text("permission_mode") or agent.permission_mode,
        mode=section.choice("mode", get_args(Mode), agent.mode),
    )
    if agent.product == "command":
        for key in ("model", "permission_mode"):
            if key in section:
                section.report(key, f"`{agent.name}` is a plain command; give it flags in `args`")
        if agent.mode == "pane" and "mode" in section:
            section.report("mode", f"`{agent.name}` is a plain command, which cannot have a pane")
    return agent
