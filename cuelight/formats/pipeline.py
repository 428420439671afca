"""Reads a pipeline in Cuelight's own format, and checks all of it."""

from collections.abc import Collection, Iterator
from typing import Any, Literal

from msgspec.structs import replace

from cuelight.formats.config import AGENT_SETTINGS, Config, with_settings
from cuelight.formats.document import Document, KeyPath
from cuelight.formats.section import Section
from cuelight.protocol.definitions import (
    Agent,
    AgentWork,
    Command,
    Contract,
    Group,
    Headless,
    Pane,
    Pipeline,
    Stage,
    Work,
)
from cuelight.protocol.errors import suggest
from cuelight.protocol.expressions import Expression
from cuelight.rules import contracts, expressions, templates

_STAGE_KEYS = ("name", "if", "timeout", "attempts", "backoff", "contract", "on_failure")
_KINDS = {"run": ("idempotent",), "agent": ("idempotent", "prompt", "fallback", *AGENT_SETTINGS)}
_GROUP_KEYS = ("group", "stages", "max_iterations", "if")
_ON_FAILURE: tuple[Literal["fail", "reject"], ...] = ("fail", "reject")

_BEFORE_START = ("input", "stages", "run_id", "iteration", "feedback")
_AT_START = (*_BEFORE_START, "stage", "attempt", "faults")
_AT_END = (*_AT_START, "output")

_STAGE = Stage(name="", work=Command(""))
_GROUP = Group(name="", stages=())


def read_pipeline(document: Document, config: Config, default_name: str) -> Pipeline:
    """Faults go to `document`. If there are any, the result is not to be run."""
    root = Section(document, (), document.value, "a pipeline")
    root.allow(["name", "description", "stages"])
    return Pipeline(
        name=root.text("name") or default_name,
        description=root.text("description"),
        stages=_Reader(document, config).entries(root),
    )


def _by(agent: Agent, prompt: str) -> Work:
    return (Pane if agent.mode == "pane" else Headless)(agent, prompt)


def _names_in(value: Any) -> Iterator[str]:
    """The names of the stages in an entry that has not been checked yet."""
    if isinstance(value, dict) and isinstance(members := value.get("stages"), list):
        for member in members:
            yield from _names_in(member)
    elif isinstance(value, dict) and "name" in value:
        yield str(value["name"])


class _Reader:
    def __init__(self, document: Document, config: Config) -> None:
        self._document = document
        self._config = config
        self._all = set(_names_in(document.value))
        self._taken: set[str] = set()
        self._visible: set[str] = set()
        """The stages that may have run by this point in the file."""

    def entries(self, parent: Section) -> tuple[Stage | Group, ...]:
        parent.require("stages")
        items = parent.values.get("stages", ())
        if "stages" in parent and not (isinstance(items, list) and items):
            parent.report("stages", "`stages` must be a list of at least one stage")
            return ()
        return tuple(self._entry((*parent.path, "stages", i), item) for i, item in enumerate(items))

    def _entry(self, path: KeyPath, value: Any) -> Stage | Group:
        if isinstance(value, dict) and ("group" in value or "stages" in value):
            return self._group(Section(self._document, path, value, "a group"))
        return self._stage(Section(self._document, path, value, "a stage"))

    def _name(self, section: Section, key: str) -> str:
        section.require(key)
        if (name := section.name(key)) and name in self._taken:
            section.report(key, f"the name `{name}` is used twice")
        self._taken.add(name)
        return name

    def _group(self, section: Section) -> Group:
        section.allow(_GROUP_KEYS)
        name = self._name(section, "group")
        condition = self._expression(section, "if", _BEFORE_START)
        self._visible.update(_names_in(section.values))  # From the iteration before.
        return Group(
            name=name,
            condition=condition,
            max_iterations=section.count("max_iterations", _GROUP.max_iterations, 1000),
            stages=self.entries(section),
        )

    def _stage(self, section: Section) -> Stage:
        kinds = [kind for kind in _KINDS if kind in section]
        section.allow({*_STAGE_KEYS, *_KINDS, *(k for keys in _KINDS.values() for k in keys)})
        if len(kinds) == 1:
            for key in set(_KINDS["agent"]) & section.values.keys() - set(_KINDS[kinds[0]]):
                section.report(key, f"`{key}` is for an `agent` stage, and this is a `run` stage")
        elif section.values:
            self._document.report(section.path, "a stage needs exactly one of `run` and `agent`")
        stage = Stage(
            name=self._name(section, "name"),
            work=(work := self._work(section)),
            fallback=self._fallback(section, work),
            condition=self._expression(section, "if", _BEFORE_START),
            contract=self._contract(section.section("contract", "a contract")),
            attempts=section.count("attempts", _STAGE.attempts, 1000),
            backoff=section.duration("backoff", _STAGE.backoff),
            timeout=section.duration("timeout", _STAGE.timeout),
            on_failure=section.choice("on_failure", _ON_FAILURE, _STAGE.on_failure),
            idempotent=section.flag("idempotent", _STAGE.idempotent),
        )
        if stage.timeout == 0:
            section.report("timeout", "`timeout` must be longer than 0")
        self._visible.add(stage.name)
        return stage

    def _work(self, section: Section) -> Work:
        if "agent" not in section:
            return Command(self._template(section, "run"))
        section.require("prompt")
        prompt = self._template(section, "prompt")
        if (agent := self._agent(section, "agent")) is None:
            return _STAGE.work
        return _by(with_settings(agent, section, self._config.products[agent.product]), prompt)

    def _fallback(self, section: Section, work: Work) -> Work | None:
        """It keeps its own settings, but for the stage's mode."""
        if not isinstance(work, AgentWork) or not (agent := self._agent(section, "fallback")):
            return None
        if agent.name == work.agent.name:
            section.report("fallback", "`fallback` must name another agent than `agent` does")
        if "mode" in section and work.agent.mode in self._config.products[agent.product].modes:
            agent = replace(agent, mode=work.agent.mode)
        return _by(agent, work.prompt)

    def _agent(self, section: Section, key: str) -> Agent | None:
        name, agents = section.text(key), self._config.agents
        if name and name not in agents:
            section.report(key, f"unknown agent `{name}`{suggest(name, agents)}")
        return agents.get(name or "")

    def _contract(self, section: Section) -> Contract:
        section.allow(["schema", "accept_if"])
        schema = section.values.get("schema")
        if isinstance(schema, dict | bool):
            for path, message in contracts.schema_faults(schema):
                where = (*section.path, "schema", *path)
                self._document.report(where, f"not a valid JSON Schema: {message}")
        elif "schema" in section:
            section.report("schema", "`schema` must be a JSON Schema, such as {type: object}")
        return Contract(schema=schema, accept_if=self._expression(section, "accept_if", _AT_END))

    def _expression(self, section: Section, key: str, roots: Collection[str]) -> Expression | None:
        if (source := section.text(key)) is None:
            return None
        try:
            expression = expressions.parse(source)
        except expressions.ExpressionError as error:
            section.report(key, f"`{key}`: {error}")
            return None
        for path in expressions.paths(expression.tree):
            if fault := self._path_fault(path, roots):
                bare_word = len(path) == 1 and "did you mean" not in fault
                section.report(key, f"`{key}`: {fault}{'. Text goes in quotes' * bare_word}")
        return expression

    def _template(self, section: Section, key: str) -> str:
        source = section.text(key) or ""
        # A block of several lines starts on the line below its key.
        first_line = 0 if "\n" in source.rstrip("\n") else 1
        try:
            for line, path in templates.paths(source):
                if fault := self._path_fault(path, _AT_START):
                    if any("-" in name for name in self._all) and path[0] == "stages":
                        fault += ' (a template writes a name with a hyphen as stages["a-b"])'
                    section.report(key, f"`{key}`: {fault}", below=line - first_line)
        except templates.BadTemplate as error:
            section.report(key, f"`{key}`: {error}", below=error.line - first_line)
        return source

    def _path_fault(self, path: tuple[str, ...], roots: Collection[str]) -> str | None:
        match path:
            case [root, *_] if root not in roots:
                return f"unknown name `{root}`{suggest(root, roots)}"
            case ["stages", name, *_] if name not in self._all:
                return f"there is no stage `{name}`{suggest(name, self._visible)}"
            case ["stages", name, *_] if name not in self._visible:
                return f"the stage `{name}` has not run by then"
            case ["stages", _, field, *_] if field not in ("output", "status"):
                return f"a stage has no `{field}`{suggest(field, ['output', 'status'])}"
        return None
