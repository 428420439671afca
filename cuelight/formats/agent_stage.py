"""Reads an `agent` stage of Cuelight's own format: its agent, instructions and tools."""

from collections.abc import Callable, Iterator

from msgspec.structs import asdict, replace

from cuelight.formats import providers
from cuelight.formats.config import with_settings
from cuelight.formats.project_files import by_name, no_such, yaml_variants
from cuelight.formats.section import Section
from cuelight.formats.sources import Sources
from cuelight.protocol.agents import Agent
from cuelight.protocol.contracts import Contract
from cuelight.protocol.definitions import Acp, AgentWork, Headless, Model, Pane, Stage, Work
from cuelight.protocol.errors import suggest
from cuelight.protocol.models import MockAnswer
from cuelight.protocol.tools import Server, Tool, same_tool


class AgentStageReader:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._config = sources.config
        self._folder = sources.folder

    def work(self, section: Section, stage: str, prompt: str, contract: Contract) -> Work | None:
        if (agent := self._agent(section, "agent")) is None:
            return None
        agent = with_settings(agent, section, self._config.products[agent.product])
        return self._work_for(agent, section, "agent", stage, prompt, contract)

    def fallback(self, section: Section, stage: str, work: Work, contract: Contract) -> Work | None:
        """Read the fallback agent. Of the stage's settings it takes only mode, tools and skills."""
        if not isinstance(work, AgentWork) or not (agent := self._agent(section, "fallback")):
            return None
        if agent.name == work.agent.name:
            section.report("fallback", "`fallback` must name a different agent from `agent`")
        if "mode" in section and work.agent.mode in self._config.products[agent.product].modes:
            agent = replace(agent, mode=work.agent.mode)
        given = {key: getattr(work.agent, key) for key in ("tools", "skills") if key in section}
        agent = replace(agent, **given)
        return self._work_for(agent, section, "fallback", stage, work.prompt, contract)

    def _agent(self, section: Section, key: str) -> Agent | None:
        name, agents = section.text(key), self._config.agents
        if name and name not in agents:
            section.report(key, f"unknown agent `{name}`{suggest(name, agents)}")
        return agents.get(name or "")

    def _work_for(
        self, agent: Agent, section: Section, key: str, stage: str, prompt: str, contract: Contract
    ) -> Work:
        config, asked_for = self._config, self._sources.provider
        work = AgentWork(
            agent=agent,
            prompt=prompt,
            instructions="\n\n".join(filter(None, self._instructions(agent, section, key))),
            tools=self._tools(agent, section, key),
        )
        if agent.product != "api" and asked_for != providers.MOCK:
            if agent.mode == "pane":
                return Pane(**asdict(work))
            work = work if agent.needs_report else replace(work, answer="report-or-text")
            return (Acp if agent.product == "acp" else Headless)(**asdict(work))
        name = asked_for or agent.provider or config.defaults.get("provider")
        agent = replace(agent, model=agent.model or config.defaults.get("model"))
        known = [*config.providers, providers.CLAUDE_CODE]
        if name is None or name not in known:
            fault = name and f"an unknown provider, `{name}`{suggest(name, known)}"
            section.report(key, f"the agent `{agent.name}` has {fault or 'no provider'}")
            return Headless(**asdict(work))
        if not agent.model and name not in (providers.MOCK, providers.CLAUDE_CODE):
            section.report(
                key,
                f"the agent `{agent.name}` needs a `model`; set it on the agent, "
                "or under `defaults`",
            )
        wants_json = contract.schema is not None or contract.is_gate or "until" in section
        work = replace(work, agent=agent, answer="json" if wants_json else "text")
        mock = self._mock(section, stage) if name == providers.MOCK else None
        return providers.on_provider(work, name, config.providers, config.agents["claude"], mock)

    def _instructions(self, agent: Agent, section: Section, key: str) -> Iterator[str | None]:
        files, skills = self._sources.loader, by_name(self._folder / "skills", ".md", "/SKILL.md")
        where = "skills" if "skills" in section else key
        yield agent.system
        for name in agent.skills:
            if name in skills:
                yield files.text(skills[name])
            else:
                section.report(where, no_such("skill", name, skills))
        if (invariants := self._folder / "invariants.md").exists():
            yield files.text(invariants)

    def _tools(self, agent: Agent, section: Section, key: str) -> tuple[Tool, ...]:
        """Look up an agent's tools. `SERVER` is all tools of an MCP server, `SERVER-TOOL` one."""
        known = self._config.tools
        chosen = {name: known[name] for name in agent.tools if name in known}
        for name in (name for name in agent.tools if name not in known):
            servers = (t for t in known.values() if isinstance(t, Server) and _serves(t, name))
            if (server := next(servers, None)) is None:
                where = "tools" if "tools" in section else key
                section.report(where, no_such("tool", name, known))
            elif server.name not in agent.tools:
                only = tuple(wanted for wanted in agent.tools if _serves(server, wanted))
                chosen[server.name] = replace(server, only=only)
        return tuple(chosen.values())

    def _mock(self, section: Section, name: str) -> MockAnswer | None:
        files = yaml_variants(self._folder / "mock.yaml")
        root = self._sources.loader.section(files[-1], "the mocks") if files else None
        if root and (entry := root.named("stages", "the mock of `{}`").get(name)):
            return providers.read_mock(entry)
        section.report("name", f"the mock provider needs `stages.{name}` in .cuelight/mock.yaml")
        return None

    def check_tools(self, section: Section, stage: Stage) -> None:
        """Report tool-call rules and tool hooks that could never apply to the stage's agent."""
        rules = stage.contract.tool_calls
        for work in filter(None, (stage.work, stage.fallback)):
            tools = work.tools if isinstance(work, AgentWork) else ()
            traits = isinstance(work, AgentWork) and self._config.products[work.agent.product]
            mode = work.agent.mode if isinstance(work, AgentWork) else None
            shows_tools = traits and mode in traits.tool_modes
            if tools and traits and traits.tool_modes and not shows_tools:
                where = "tools" if "tools" in section else "agent"
                section.report(where, "this agent can be given `tools` only with `mode: headless`")
            if rules and not shows_tools:
                agents = "Claude Code, Codex, ACP, model APIs, and headless Gemini CLI and opencode"
                section.report("contract", f"`tool_calls` can be checked only for {agents}")
            for hook in (*stage.hooks.before_tool, *stage.hooks.after_tool):
                if not (_has_tool(tools, hook.tool, str) if hook.tool else tools):
                    which = (
                        f"`{hook.tool}` is not among them" if hook.tool else "this stage has none"
                    )
                    fault = f"tool hooks apply to a stage's `tools`, and {which}"
                    section.report("hooks", fault)
            if rules and isinstance(work, Model) and not work.mock:
                for name in (*rules.counted, *(name for group in rules.required for name in group)):
                    if not _has_tool(tools, name, same_tool):
                        section.report("contract", f"`{name}` is not among the agent's `tools`")


def _serves(server: Server, name: str) -> bool:
    return same_tool(name).startswith(same_tool(f"{server.name}-"))


def _has_tool(tools: tuple[Tool, ...], name: str, normalize: Callable[[str], str]) -> bool:
    return any(
        _serves(tool, name) if isinstance(tool, Server) else normalize(tool.name) == normalize(name)
        for tool in tools
    )
