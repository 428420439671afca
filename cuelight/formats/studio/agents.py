"""Reads Studio's agents, with their tools and skills."""

import shutil
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.formats import providers
from cuelight.formats.project_files import no_such, yaml_variants
from cuelight.formats.section import Section
from cuelight.formats.studio.contracts import timeout_of
from cuelight.formats.studio.expressions import lookup_template, tool_command
from cuelight.formats.studio.folder import StudioProject
from cuelight.formats.tools import OUTPUTS, arguments_schema
from cuelight.protocol.agents import Agent
from cuelight.protocol.definitions import AgentWork, Unrunnable, Work
from cuelight.protocol.models import MockAnswer, Sampling
from cuelight.protocol.tools import Action, Builtin, ShellTool, Tool, same_tool

_KEYS = (
    *("name", "version", "description", "provider", "model", "system_prompt", "tools", "skills"),
    *("plugins", "temperature", "max_tokens", "anonymize", "prompt_cache"),
)
_ACTIONS: dict[str, Action] = {
    "repo_manager-read_file": "read_file",
    "repo_manager-write_file": "write_file",
    "repo_manager-list_files": "list_files",
    "repo_manager-apply_patch": "apply_patch",
    "shell-run_command": "shell",
    "studio_run-run_pipeline": "run_pipeline",
}
_TASK = (
    "{% if input is mapping and input %}"
    "{% for key, value in input | items %}### {{ key }}\n{{ value }}\n\n{% endfor %}"
    "{% else %}{{ input or 'Do as your instructions say.' }}{% endif %}"
)


class _DeclaredTool(NamedTuple):
    tool: Tool
    plugin: str
    snippet: str | None = None


class _Unrunnable(Exception):
    """The stage cannot run. As in Studio, it fails only when the run reaches it."""


class AgentReader:
    def __init__(self, folder: StudioProject) -> None:
        self._folder = folder

    def work(self, stage: Section, max_rounds: int, contract_name: str | None) -> Work:
        folder, name = self._folder, stage.text("agent") or ""
        if name not in (files := folder.files("agents", ".agent.yaml")):
            stage.report("agent", no_such("agent", name, files))
            return Unrunnable("")
        entry = folder.section(files[name], "an agent", expands=True)
        entry.allow(_KEYS)
        defaults = folder.config.section("defaults")
        agent = Agent(
            name=name,
            product="api",
            command=(),
            model=entry.text("model") or defaults.text("model"),
            sampling=providers.read_sampling(entry, Sampling(max_rounds=max_rounds)),
            anonymize=entry.flag("anonymize", False),
        )
        provider = folder.sources.provider or entry.text("provider") or defaults.text("provider")
        if not provider:
            entry.report("provider", "this agent has no `provider`, and config.yaml no default one")
            return Unrunnable("")
        try:
            self._check_provider(provider, entry, agent)
            declared = list(self._allowed(entry))
            mock = self._mock(contract_name) if provider == providers.MOCK else None
        except _Unrunnable as error:
            stage.warn("agent", f"this stage will fail: {error}")
            return Unrunnable(str(error))
        parts = [*self._instructions(entry), *dict.fromkeys(d.snippet for d in declared)]
        work = AgentWork(
            agent=agent,
            prompt=_TASK,
            instructions="\n\n".join(part.strip() for part in parts if part),
            tools=tuple({d.tool.name: d.tool for d in declared}.values()),
            answer="json",
        )
        claude = folder.sources.config.agents["claude"]
        return providers.on_provider(work, provider, folder.providers, claude, mock)

    def _check_provider(self, provider: str, entry: Section, agent: Agent) -> None:
        known = [*self._folder.providers, providers.CLAUDE_CODE]
        if provider not in known:
            cause = "has no block in config.yaml" if provider in providers.KNOWN else "is unknown"
            raise _Unrunnable(f"the provider `{provider}` {cause}")
        if provider == providers.MOCK != self._folder.sources.provider:
            raise _Unrunnable("the mock provider is there only under `--provider mock`")
        if not agent.model and provider != providers.MOCK:
            entry.report("model", "this agent has no `model`, and config.yaml no `defaults.model`")

    def _instructions(self, entry: Section) -> Iterator[str | None]:
        folder = self._folder
        yield entry.text("system_prompt")
        for plugin in entry.words("plugins") or ():
            if "/" not in plugin:
                skills = folder.files(f"plugins/{plugin}/skills", ".skill.md")
                yield from map(folder.loader.text, skills.values())
        skills = folder.files("skills", ".skill.md")
        for name in entry.words("skills") or ():
            if name in skills:
                yield folder.loader.text(skills[name])
            else:
                entry.warn("skills", no_such("skill", name, skills))
        if (invariants := folder.home / "invariants.md").exists():
            yield folder.loader.text(invariants)

    def _mock(self, contract_name: str | None) -> MockAnswer:
        if not (files := yaml_variants(self._folder.home / "mock.yaml")):
            raise _Unrunnable("the mock provider needs a mock.yaml")
        if contract_name is None:
            raise _Unrunnable("the mock provider answers only a stage that has a contract")
        mocks = self._folder.section(files[-1], "the mocks").named("stages", "the mock of `{}`")
        if contract_name not in mocks or "tool_calls" not in mocks[contract_name]:
            raise _Unrunnable(f"mock.yaml has no `stages.{contract_name}` with `tool_calls`")
        return providers.read_mock(mocks[contract_name])

    def _allowed(self, entry: Section) -> Iterator[_DeclaredTool]:
        wanted, servers = tuple(map(same_tool, entry.words("tools") or ())), self._folder.servers
        declared = self.declared.values()
        for name in wanted:
            found = [d for d in declared if name in map(same_tool, (d.plugin, d.tool.name))]
            for key, server in servers.items():
                if f"{name}-".startswith(prefix := f"{same_tool(key)}-"):
                    named = tuple(other for other in wanted if other.startswith(prefix))
                    only = None if same_tool(key) in wanted else named
                    found.append(_DeclaredTool(replace(server, only=only), key))
            if not found:
                known = {*self.declared, *servers, *(d.plugin for d in declared)}
                raise _Unrunnable(no_such("tool", name, known))
            yield from found

    @cached_property
    def declared(self) -> dict[str, _DeclaredTool]:
        """The project's tools by name. A later file's tool replaces an earlier one."""
        runs = Builtin(name="studio_run-run_pipeline", action="run_pipeline", success="success")
        found = {runs.name: _DeclaredTool(runs, "studio_run")}
        for name, path in self._folder.files("tools", ".tool.yaml").items():
            root = self._folder.section(path, "a tool file")
            constraints = root.section("constraints")
            for wanted in constraints.words("requires_binaries") or ():
                if not shutil.which(wanted.partition(" ")[0], path=self._folder.env.get("PATH")):
                    constraints.warn("requires_binaries", f"`{wanted}` was not found")
            plugin, snippet = root.text("name") or name, root.text("prompt_snippet")
            for tool in filter(None, map(_tool, root.sections("commands", "a command"))):
                found[tool.name] = _DeclaredTool(tool, plugin, snippet)
        return found


def _tool(command: Section) -> Tool | None:
    command.require("name", "execute")
    name, execute = command.text("name") or "", command.section("execute")
    if execute.choice("type", ("shell", "builtin"), "shell") == "builtin":
        if name in _ACTIONS:
            return Builtin(name=name, action=_ACTIONS[name], guarded=True)
        command.warn("name", f"not supported: the built-in tool `{name}`. Give it a shell command")
        return None
    execute.require("command")
    parameters = command.named("parameters", "the parameter `{}`")
    hidden = {key: source for key, p in parameters.items() if (source := p.text("from_context"))}
    for parameter in (p for p in parameters.values() if "default" in p):
        parameter.warn("default", "`default` is only shown to the model, and never applied")
    return ShellTool(
        name=name,
        description=command.text("description") or "",
        schema=arguments_schema({key: p for key, p in parameters.items() if key not in hidden}),
        script=tool_command(execute, parameters),
        supplied={key: lookup_template(source, ["input"]) for key, source in hidden.items()},
        output=execute.choice("parse_output", OUTPUTS, "text"),
        timeout=timeout_of(execute),
        typed=False,
    )
