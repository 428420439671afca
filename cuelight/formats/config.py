"""Reads settings: the project's `.cuelight/config.yaml`, over the user's file and added agents."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from cuelight.formats.document import read_document
from cuelight.formats.expressions import IN_SET_UP, Names
from cuelight.formats.forge import read_forge
from cuelight.formats.landing import read_land
from cuelight.formats.notify import read_notify
from cuelight.formats.pools import read_pooling
from cuelight.formats.prices import read_prices
from cuelight.formats.providers import KNOWN, read_provider, read_sampling
from cuelight.formats.section import Section
from cuelight.formats.text import file_error, read_text
from cuelight.formats.tools import BUILTINS, extract_secrets, read_tools
from cuelight.protocol.agents import (
    Agent,
    CompactionPolicy,
    Mode,
    OnPermission,
    ProductTraits,
    Receipt,
    ScreenRules,
)
from cuelight.protocol.costs import Price
from cuelight.protocol.definitions import Isolation, Limits, Pooling
from cuelight.protocol.errors import CuelightError, Fault
from cuelight.protocol.forges import ForgeSettings
from cuelight.protocol.landing import LandSettings
from cuelight.protocol.models import Provider
from cuelight.protocol.tools import Tool

_OF_PERMISSIONS = ("allow", "on_permission")
AGENT_SETTINGS = ("args", "model", "permission_mode", *_OF_PERMISSIONS, "mode", "tools", "skills")
"""The keys of an agent that a stage may set too."""
_KEYS = (
    "agents",
    "providers",
    "prices",
    "defaults",
    "tools",
    "mcp_servers",
    "workers",
    "worktree",
    "tasks",
    "land",
    "forge",
    "limits",
    "compaction",
    "notify",
    "temporal",
)
_OF_ANY_AGENT = ("product", "compaction", "system", "anonymize", "concurrency", *AGENT_SETTINGS)
_OF_AN_API = ("provider", "temperature", "max_tokens", "max_rounds")


class Config(Struct):
    products: Mapping[str, ProductTraits]
    agents: dict[str, Agent]
    providers: dict[str, Provider] = field(default_factory=KNOWN.copy)
    prices: dict[str, Price] = {}
    defaults: dict[str, str] = {}
    """The `provider` and `model` for an agent on a model API that does not name its own."""
    tools: dict[str, Tool] = field(default_factory=BUILTINS.copy)
    workers: dict[str, Section] = {}
    """The workers' entries, unread: the pipeline that uses one reads it and reports its faults."""
    isolation: Isolation = Isolation()
    task_prefix: str | None = None
    land: LandSettings = LandSettings()
    forge: ForgeSettings = ForgeSettings()
    limits: Limits = Limits()
    notify_command: tuple[str, ...] | None = None
    notify_urls: dict[Path, tuple[str, ...]] = {}
    """By the file that names them. A project's add to the user's."""
    pooling: Pooling | None = None
    compaction: dict[str | None, dict[str, Any]] = {}
    """The compaction settings of each agent, and under None those for all agents."""
    secrets: dict[str, str] = {}
    """The secrets written in the config files, by the variable that stands for each."""

    def policy_for(self, agent: str) -> CompactionPolicy:
        given = {**self.compaction.get(None, {}), **self.compaction.get(agent, {})}
        if known := self.agents.get(agent):
            given.setdefault("threshold_tokens", self.products[known.product].threshold_tokens)
        return CompactionPolicy(**given)


def read_config(
    files: Iterable[tuple[Path, str]],
    products: Mapping[str, ProductTraits],
    added: Iterable[Agent],
    env: Mapping[str, str],
) -> tuple[Config, list[Fault]]:
    """Read config files, each over the last. A product with a default command is an agent too."""
    agents = {name: traits.default for name, traits in products.items() if traits.default.command}
    config = Config(products, agents | {agent.name: agent for agent in added})
    faults: list[Fault] = []
    for path, label in files:
        try:
            document = read_document(path, label)
        except CuelightError as error:
            faults += error.faults
        else:
            root = Section(document, (), document.value or {}, "the config file")
            _add_file(config, root, path, env)
            faults += document.faults
    config.tools, config.secrets = extract_secrets(config.tools)
    return config, faults


def receipts_path(user_config: str | Path) -> Path:
    """Return the file of the agents that `cuelight agent add` has added."""
    return Path(user_config).parent / "agents.json"


def read_receipts(user_config: str | Path) -> dict[str, Receipt]:
    if not (path := receipts_path(user_config)).exists():
        return {}
    try:
        receipts = msgspec.json.decode(read_text(path, str(path)), type=list[Receipt])
    except msgspec.DecodeError as error:
        fault = f"is damaged ({error}); delete it, and add its agents again"
        raise file_error(str(path), fault) from None
    return {receipt.name: receipt for receipt in receipts if receipt.command}


def _add_file(config: Config, root: Section, path: Path, env: Mapping[str, str]) -> None:
    root.allow(_KEYS)
    for name, entry in root.named("providers", "the provider `{}`").items():
        config.providers[name] = read_provider(entry, name, config.providers.get(name))
    config.prices |= read_prices(root)
    root.section("defaults").allow(["provider", "model"])
    config.defaults |= root.texts("defaults")
    config.tools |= read_tools(root)
    config.isolation = read_isolation(root.section("worktree"), config.isolation)
    config.task_prefix = _task_prefix(root) or config.task_prefix
    config.land = read_land(root, config.land)
    config.forge = read_forge(root, config.forge)
    config.workers |= root.named("workers", "the worker `{}`", short="run")
    config.limits = read_limits(root, config.limits)
    config.compaction.setdefault(None, {}).update(_compaction(root))
    for name, entry in root.named("agents", "the agent `{}`").items():
        config.agents[name] = _agent(entry, name, config.agents.get(name), config.products)
        config.compaction.setdefault(name, {}).update(_compaction(entry))
    command, urls = read_notify(root)
    config.notify_command = command or config.notify_command
    config.notify_urls |= {path: urls} if urls else {}
    config.pooling = read_pooling(root, path.parent, config.pooling, env)


def read_isolation(section: Section, known: Isolation) -> Isolation:
    section.allow(["copy", "setup", "teardown"])
    for name in (copy := section.words("copy")) or ():
        if name.startswith(("/", "~")) or ".." in name.split("/"):
            section.report("copy", f"`{name}` must be inside the project, and relative to it")
    return Isolation(
        copy=known.copy if copy is None else copy,
        setup=Names().template(section, "setup", IN_SET_UP) or known.setup,
        teardown=Names().template(section, "teardown", IN_SET_UP) or known.teardown,
    )


def _task_prefix(root: Section) -> str | None:
    section = root.section("tasks", keys=["prefix"])
    if (prefix := section.text("prefix")) and not re.fullmatch(r"[A-Z][A-Z0-9]{0,9}", prefix):
        fault = "`prefix` must be up to ten capital letters and digits, as in SHOP"
        section.report("prefix", fault)
    return prefix


def read_limits(parent: Section, known: Limits) -> Limits:
    section = parent.section("limits", keys=Limits.__struct_fields__)
    return Limits(
        time=section.timeout("time", 1) if "time" in section else known.time,
        tokens=section.count("tokens", known.tokens, 10**12 - 1),
        depth=section.count("depth", known.depth, 100, least=0),
        agents=section.count("agents", known.agents, 10_000),
    )


def _compaction(parent: Section) -> dict[str, Any]:
    section = parent.section("compaction", keys=CompactionPolicy.__struct_fields__)
    given = {
        **{key: section.flag(key, False) for key in ("enabled", "adopted")},
        "threshold": section.count("threshold", 1, 100),
        **{key: section.count(key, 1, 10**9 - 1) for key in ("threshold_tokens", "window")},
        **{key: section.duration(key, 1) for key in ("cooldown", "quiet")},
        "timeout": section.timeout("timeout", 1),
        **{key: section.text(key) for key in ("prepare", "summary", "restore", "audit")},
    }
    return {key: value for key, value in given.items() if key in section}


def _agent(
    entry: Section, name: str, known: Agent | None, products: Mapping[str, ProductTraits]
) -> Agent:
    entry.allow(["command", "screen", "needs_report", *_OF_ANY_AGENT, *_OF_AN_API])
    product = entry.choice("product", products, _implied_product(entry, known))
    default = replace(products[product].default, name=name)
    agent = known if known and known.product == product else default
    rounds = entry.count("max_rounds", agent.sampling.max_rounds, 10_000)
    agent = replace(
        agent,
        command=entry.words("command") or agent.command,
        provider=entry.text("provider") or agent.provider,
        sampling=replace(read_sampling(entry, agent.sampling), max_rounds=rounds),
        system=entry.text("system") or agent.system,
        anonymize=entry.flag("anonymize", agent.anonymize),
        needs_report=entry.flag("needs_report", agent.needs_report),
        concurrency=entry.count("concurrency", agent.concurrency, 10_000),
    )
    for key in ("command", "args") if product == "api" else _OF_AN_API:
        if key in entry:
            kind = "not" if product == "api" else "only"
            entry.report(key, f"`{key}` is {kind} for an agent on a model API")
    has_none = entry.values.get("command") == [] or not (agent.command or "command" in entry)
    if has_none and product != "api":
        fault = f"the agent `{name}` needs a `command`, a `product` or a `provider`"
        entry.report("command", fault)
    if product == "described" and ("screen" in entry or agent.screen is None):
        agent = replace(agent, screen=_screen(entry.section("screen")))
    elif "screen" in entry:
        entry.report(
            "screen",
            f"Cuelight already knows the screens of {product}; leave out `screen` or `product`",
        )
    return with_settings(agent, entry, products[product])


def _implied_product(entry: Section, known: Agent | None) -> str:
    if "screen" in entry:
        return "described"
    if known:
        return known.product
    names_a_model = "provider" in entry or "model" in entry
    return "api" if names_a_model and "command" not in entry else "command"


def _screen(screen: Section) -> ScreenRules:
    screen.allow(ScreenRules.__struct_fields__, needs=["input"])

    def checked(key: str, found: tuple[str, ...]) -> tuple[str, ...]:
        for pattern in found:
            try:
                re.compile(pattern)
            except re.error as error:
                screen.report(key, f"`{key}` is not a regular expression: {error}")
        return found

    return ScreenRules(
        input=checked("input", (screen.text("input") or "",))[0],
        placeholder=checked("placeholder", screen.word_or_words("placeholder")),
        working=checked("working", screen.word_or_words("working")),
        blocked=checked("blocked", screen.word_or_words("blocked")),
        rows=screen.count("rows", ScreenRules(input="").rows, 200),
    )


def with_settings(agent: Agent, section: Section, traits: ProductTraits) -> Agent:
    """Return an agent with the `AGENT_SETTINGS` that its entry or a stage gives."""
    args, tools, skills = map(section.words, ("args", "tools", "skills"))
    agent = replace(
        agent,
        args=agent.args if args is None else args,
        tools=agent.tools if tools is None else tools,
        skills=agent.skills if skills is None else skills,
        model=section.text("model") or agent.model,
        permission_mode=section.text("permission_mode") or agent.permission_mode,
        allow=section.word_or_words("allow") if "allow" in section else agent.allow,
        on_permission=section.choice("on_permission", get_args(OnPermission), agent.on_permission),
        mode=section.choice("mode", get_args(Mode), agent.mode),
    )
    for key in ("model", "permission_mode"):
        if key in section and key not in traits.settings:
            section.report(key, f"`{agent.name}` takes no `{key}`; give it flags in `args`")
    for key in _OF_PERMISSIONS:
        if key in section and key not in traits.settings:
            section.report(key, f"`{key}` is only for Claude Code and Codex")
    for rule in agent.allow if "allow" in section else ():
        if not re.fullmatch(r"[\w*.-]+(\(.+\))?", rule, re.S):
            fault = (
                f"`{rule}` is not a valid rule: name a tool, or a command as in `Bash(make test *)`"
            )
            section.report("allow", fault)
    if tools and not traits.tool_modes:
        fault = "only the built-in agents, ACP agents and model APIs can be given `tools`"
        section.report("tools", fault)
    if agent.mode not in traits.modes:
        section.report("mode", f"the `mode` of `{agent.name}` can only be `{traits.modes[0]}`")
    return agent
