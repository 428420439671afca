"""Reads settings: the project's `.cuelight/config.yaml`, over the user's own file."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from cuelight.formats.document import read_document
from cuelight.formats.section import Section
from cuelight.protocol.definitions import Agent, CompactionPolicy, Mode, ScreenRules, Terms
from cuelight.protocol.errors import CuelightError, Fault

AGENT_SETTINGS = ("args", "model", "permission_mode", "mode")
"""The keys of an agent that a stage may set too."""


class Config(Struct, frozen=True):
    products: Mapping[str, Terms]
    agents: Mapping[str, Agent]
    notify_command: tuple[str, ...] | None
    compaction: Mapping[str | None, Mapping[str, Any]]
    """The settings that were given for each agent, and under None for all."""

    def policy_for(self, agent: str) -> CompactionPolicy:
        given = {**self.compaction[None], **self.compaction.get(agent, {})}
        if known := self.agents.get(agent):
            given.setdefault("threshold_tokens", self.products[known.product].threshold_tokens)
        return CompactionPolicy(**given)


def read_config(
    files: Iterable[tuple[Path, str]], products: Mapping[str, Terms]
) -> tuple[Config, list[Fault]]:
    """A product whose default agent has a command needs no entry."""
    agents = {name: terms.default for name, terms in products.items() if terms.default.command}
    notify_command = None
    compaction: dict[str | None, dict[str, Any]] = {None: {}}
    faults: list[Fault] = []
    for path, label in files:
        try:
            document = read_document(path, label)
        except CuelightError as error:
            faults += error.faults
            continue
        root = Section(document, (), document.value or {}, "the config file")
        root.allow(["agents", "compaction", "notify"])
        compaction[None] |= _compaction(root)
        listed = root.section("agents", "`agents`")
        for name in listed.values:
            entry = listed.section(name, f"the agent `{name}`")
            agents[name] = _agent(entry, name, agents.get(name), products)
            compaction[name] = compaction.get(name, {}) | _compaction(entry)
        notify_command = _notify_command(root.section("notify", "`notify`")) or notify_command
        faults += document.faults
    return Config(products, agents, notify_command, compaction), faults


def _compaction(parent: Section) -> dict[str, Any]:
    section = parent.section("compaction", "`compaction`")
    section.allow(CompactionPolicy.__struct_fields__)
    given = {
        **{key: section.flag(key, False) for key in ("enabled", "adopted")},
        "threshold": section.count("threshold", 1, 100),
        **{key: section.count(key, 1, 10**9 - 1) for key in ("threshold_tokens", "window")},
        **{key: section.duration(key, 1) for key in ("cooldown", "quiet", "timeout")},
        **{key: section.text(key) for key in ("prepare", "summary", "restore", "audit")},
    }
    if given["timeout"] == 0:
        section.report("timeout", "`timeout` must be longer than 0")
    return {key: value for key, value in given.items() if key in section}


def _notify_command(notify: Section) -> tuple[str, ...] | None:
    notify.allow(["command"])
    if isinstance(script := notify.values.get("command"), str):
        return ("/bin/sh", "-c", script)
    return notify.words("command")


def _agent(entry: Section, name: str, known: Agent | None, products: Mapping[str, Terms]) -> Agent:
    entry.allow(["product", "command", "screen", "compaction", *AGENT_SETTINGS])
    implied = "described" if "screen" in entry else known.product if known else "command"
    product = entry.choice("product", products, implied)
    same = known and known.product == product
    agent = known if known and same else replace(products[product].default, name=name)
    agent = replace(agent, command=entry.words("command") or agent.command)
    if entry.values.get("command") == [] or not (agent.command or "command" in entry):
        entry.report("command", f"the agent `{name}` needs a `command`, or a `product`")
    if product == "described" and ("screen" in entry or agent.screen is None):
        agent = replace(agent, screen=_screen(entry.section("screen", "`screen`")))
    elif "screen" in entry:
        entry.report("screen", f"Cuelight knows the screens of {product}; leave out `product`")
    return with_settings(agent, entry, products[product])


def _screen(screen: Section) -> ScreenRules:
    screen.allow(ScreenRules.__struct_fields__)
    screen.require("input")

    def patterns(key: str) -> tuple[str, ...]:
        listed = isinstance(screen.values.get(key), list) and key != "input"
        found = (screen.words(key) or ()) if listed else tuple(filter(None, [screen.text(key)]))
        for pattern in found:
            try:
                re.compile(pattern)
            except re.error as error:
                screen.report(key, f"`{key}` is not a regular expression: {error}")
        return found

    return ScreenRules(
        input="".join(patterns("input")),
        placeholder=patterns("placeholder"),
        working=patterns("working"),
        blocked=patterns("blocked"),
        rows=screen.count("rows", ScreenRules(input="").rows, 200),
    )


def with_settings(agent: Agent, section: Section, terms: Terms) -> Agent:
    args = section.words("args")
    agent = replace(
        agent,
        args=agent.args if args is None else args,
        model=section.text("model") or agent.model,
        permission_mode=section.text("permission_mode") or agent.permission_mode,
        mode=section.choice("mode", get_args(Mode), agent.mode),
    )
    for key in ("model", "permission_mode"):
        if key in section and key not in terms.settings:
            section.report(key, f"`{agent.name}` takes no `{key}`; give it flags in `args`")
    if agent.mode not in terms.modes:
        section.report("mode", f"the `mode` of `{agent.name}` can only be `{terms.modes[0]}`")
    return agent
