"""Reads a pipeline in Cuelight's own format, and checks all of it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from cuelight.formats import loops
from cuelight.formats.agent_stage import AgentStageReader
from cuelight.formats.config import AGENT_SETTINGS, read_isolation, read_limits
from cuelight.formats.contract import read_contract, read_hooks
from cuelight.formats.expressions import AT_START, BEFORE_START, IN_SET_UP, Names
from cuelight.formats.project_files import by_name, no_such, read_packs
from cuelight.formats.questions import read_inputs, read_question
from cuelight.formats.section import Section
from cuelight.formats.sources import Sources
from cuelight.formats.workers import DIFF_REVIEW, WorkerReader, review_question
from cuelight.protocol import definitions
from cuelight.protocol.contracts import Contract
from cuelight.protocol.definitions import Group, Pane, Pipeline, Repository, Stage, Work
from cuelight.protocol.errors import suggest
from cuelight.protocol.expressions import Lookup

_SETTINGS = ("limits", "repo", "startup", "inputs", "worktree", "capabilities", "pr")
_KEYS = ("name", "description", "stages", *_SETTINGS)
_ATTEMPT_KEYS = ("timeout", "attempts", "backoff", "contract", "hooks", "on_failure")
_STAGE_KEYS = ("name", "if", "questions", "pool", *_ATTEMPT_KEYS, *loops.KEYS)
KINDS = {
    "run": ("idempotent", "context"),
    "script": ("idempotent", "context", "runtime"),
    "agent": ("idempotent", "context", "prompt", "fallback", *AGENT_SETTINGS),
    "uses": ("idempotent", "context"),
    "ask": (),
    "call": ("input",),
    "map": ("input", "over", "as", "concurrency", "on_item_failure", "cache"),
}
_GROUP_KEYS = ("group", "stages", "max_iterations", "if", "mode", "concurrency", "on_failure")
INCLUDES = (
    *("input", "stage", "startup", "feedback"),
    *("previous_output", "all_outputs", "previous_tool_results", "all_tool_results"),
)
RUNTIMES: tuple[definitions.Runtime, ...] = get_args(definitions.Runtime)
_ON_FAILURE = get_args(definitions.OnFailure)
FAIL_MODES = ("fail-fast", "collect-all")

_DEFAULT_STAGE = Stage(name="", work=definitions.Command(""))
_DEFAULT_GROUP = Group(name="", stages=())


def read_pipeline(
    root: Section, name: str, sources: Sources, callees: Mapping[str, Path | None]
) -> Pipeline:
    """Read a pipeline, and report its faults. A callee with no file is this pipeline itself."""
    root.allow(_KEYS)
    startup = tuple(
        _startup_command(entry, key)
        for key, entry in root.named("startup", "the start-up command `{}`", short="run").items()
    )
    names = Names(set(_names_in(root.values)), [command.name for command in startup])
    isolation = sources.config.isolation
    if has_own_isolation := isinstance(root.values.get("worktree"), dict):
        isolation = read_isolation(root.section("worktree"), isolation)
    inputs = read_inputs(root)
    names.inputs = [declared.name for declared in inputs]
    stages = _StageReader(sources, callees, names).entries(root)
    return Pipeline(
        inputs=inputs,
        worktree=has_own_isolation or root.flag("worktree", False),
        pr=root.flag("pr", False),
        isolation=isolation,
        capabilities=root.words("capabilities"),
        name=root.text("name") or name,
        description=root.text("description"),
        limits=read_limits(root, sources.config.limits),
        repository=read_repository(root),
        stages=definitions.with_startup(startup, stages),
    )


def read_repository(root: Section) -> Repository | None:
    section = root.section("repo", keys=["url", "branch"])
    return Repository(section.text("url"), section.text("branch")) if section.values else None


def _startup_command(entry: Section, name: str) -> definitions.StartupCommand:
    entry.allow(["timeout", "required"], needs=["run"])
    return definitions.StartupCommand(
        name=name,
        script=Names().template(entry, "run", IN_SET_UP),
        timeout=entry.timeout("timeout", 60),
        required=entry.flag("required", True),
    )


def _names_in(value: Any) -> Iterator[str]:
    """Yield the names of the stages in an entry that has not been checked yet."""
    if isinstance(value, dict) and isinstance(members := value.get("stages"), list):
        for member in members:
            yield from _names_in(member)
    elif isinstance(value, dict) and "name" in value:
        yield str(value["name"])


class _StageReader:
    def __init__(self, sources: Sources, callees: Mapping[str, Path | None], names: Names) -> None:
        self._sources = sources
        self._callees = callees
        self._names = names
        self._agents = AgentStageReader(sources)
        self._taken: set[str] = set()

    def entries(self, parent: Section, *, parallel: bool = False) -> tuple[Stage | Group, ...]:
        """Read a list of stages and groups. If `parallel`, they cannot refer to each other."""
        parent.require("stages")
        items = parent.values.get("stages", ())
        if "stages" in parent and not (isinstance(items, list) and items):
            parent.report("stages", "`stages` must be a list of at least one stage")
            return ()
        entries, before = [], set(self._names.visible)
        for index, item in enumerate(items):
            is_group = isinstance(item, dict) and ("group" in item or "stages" in item)
            path, what = (*parent.path, "stages", index), "a group" if is_group else "a stage"
            section = Section(parent.document, path, item, what)
            entries.append(self._group(section) if is_group else self._stage(section))
            self._names.visible = set(before) if parallel else self._names.visible
        self._names.visible.update(_names_in(parent.values))
        return tuple(entries)

    def _name(self, section: Section, key: str) -> str:
        section.require(key)
        if (name := section.name(key)) and name in self._taken:
            section.report(key, f"the name `{name}` is used twice")
        self._taken.add(name)
        return name

    def _group(self, section: Section) -> Group:
        section.allow(_GROUP_KEYS)
        name = self._name(section, "group")
        condition = self._names.expression(section, "if", BEFORE_START)
        parallel = section.choice("mode", ("sequential", "parallel"), "sequential") == "parallel"
        for key in () if parallel else section.values.keys() & {"concurrency", "on_failure"}:
            section.report(key, f"`{key}` is for a group with `mode: parallel`")
        if not parallel:
            self._names.visible.update(_names_in(section.values))  # From the iteration before.
        default = 1 if parallel else _DEFAULT_GROUP.max_iterations
        return Group(
            name=name,
            condition=condition,
            max_iterations=section.count("max_iterations", default, 1000),
            parallel=parallel,
            concurrency=section.count("concurrency", None, 10_000),
            fail_fast=section.choice("on_failure", FAIL_MODES, FAIL_MODES[0]) == FAIL_MODES[0],
            stages=self.entries(section, parallel=parallel),
        )

    def _stage(self, section: Section) -> Stage:
        kind, names = self._kind(section), self._names
        contract = read_contract(section.section("contract", "a contract"), names)
        questions = section.named("questions", "the question `{}`", short="prompt")
        stage = Stage(
            name=(name := self._name(section, "name")),
            work=(work := self._work(kind, section, contract) or _DEFAULT_STAGE.work),
            fallback=self._agents.fallback(section, name, work, contract),
            condition=names.expression(section, "if", BEFORE_START),
            loop=loops.read_loop(section, names),
            questions=tuple(read_question(entry, key, names) for key, entry in questions.items()),
            context=self._selection(section) if "context" in section else None,
            contract=contract,
            hooks=read_hooks(section.section("hooks"), names),
            attempts=section.count("attempts", _DEFAULT_STAGE.attempts, 1000),
            backoff=section.duration("backoff", _DEFAULT_STAGE.backoff),
            timeout=section.timeout("timeout", _DEFAULT_STAGE.timeout),
            on_failure=section.choice("on_failure", _ON_FAILURE, _DEFAULT_STAGE.on_failure),
            idempotent=section.flag("idempotent", _DEFAULT_STAGE.idempotent),
            pool=self._pool(section),
        )
        if work is not _DEFAULT_STAGE.work:
            self._agents.check_tools(section, stage)
        names.visible.add(stage.name)
        return stage

    def _pool(self, section: Section) -> str | None:
        if "pool" in section and self._sources.config.pooling is None:
            where = "`temporal: {address: HOST:PORT}` in the config file"
            section.report("pool", f"`pool` needs to know where Temporal is: put {where}")
        return section.name("pool") or None

    def _kind(self, section: Section) -> str:
        kinds = [kind for kind in KINDS if kind in section]
        of_kinds = {key for keys in KINDS.values() for key in keys}
        section.allow({*_STAGE_KEYS, *KINDS, *of_kinds})
        if len(kinds) == 1:
            for key in of_kinds & section.values.keys() - set(KINDS[kinds[0]]):
                users = " or ".join(f"`{kind}`" for kind, keys in KINDS.items() if key in keys)
                section.report(key, f"`{key}` goes with {users}, and this is a `{kinds[0]}` stage")
        elif section.values:
            listed = ", ".join(f"`{kind}`" for kind in KINDS)
            section.document.report(section.path, f"a stage needs exactly one of {listed}")
        return kinds[-1] if kinds else "run"

    def _work(self, kind: str, section: Section, contract: Contract) -> Work | None:
        match kind:
            case "run":
                return definitions.Command(self._names.template(section, "run"))
            case "script":
                runtime = section.choice("runtime", RUNTIMES, "shell")
                return definitions.Script(path=section.text("script") or "", runtime=runtime)
            case "agent":
                section.require("prompt")
                prompt = self._names.template(section, "prompt")
                work = self._agents.work(section, section.text("name") or "", prompt, contract)
                return replace(work, insisted="mode" in section) if isinstance(work, Pane) else work
            case "uses":
                return self._uses(section)
            case "ask":
                question = section.section("ask", "a question", short="prompt")
                ask = read_question(question, section.text("name") or "", self._names)
                repeats = "until" in section and "on_no" not in question
                return replace(ask, on_no="continue") if repeats else ask
            case "call":
                given = self._input(section, AT_START, "{{ input }}")
                return definitions.Call(pipeline=self._callee(section, "call"), input=given)
        return self._map(section)

    def _uses(self, section: Section) -> definitions.Uses:
        names = section.word_or_words("uses")
        if section.values["uses"] == []:
            section.report("uses", "`uses` needs at least one worker")
        parts = tuple(WorkerReader(self._sources).parts(names))
        if DIFF_REVIEW in names:
            review = review_question(section.text("name") or "")
            review = replace(review, on_no="continue") if "until" in section else review
            parts += (definitions.Part(name=review.name, otherwise=review),)
        return definitions.Uses(parts)

    def _callee(self, section: Section, key: str) -> str:
        if (name := section.text(key) or "") in self._callees:
            return self._sources.add_pipeline(self._callees[name])
        if name:
            section.report(key, no_such("pipeline", name, self._callees))
        return ""

    def _input(self, section: Section, roots: tuple[str, ...], default: Any) -> Any:
        self._names.check(section, "input", given := section.values.get("input", default), roots)
        return given

    def _map(self, section: Section) -> definitions.Map:
        section.require("over")
        if "as" in section and "input" in section:
            section.report("as", "give `as` or `input`, not both")
        key = section.text("as")
        pace = section.choice("on_item_failure", (*FAIL_MODES, "continue"), FAIL_MODES[0])
        usual_input = {key: "{{ item }}"} if key else "{{ item }}"
        if isinstance(section.values.get("cache"), list):
            cache = section.words("cache")
        else:
            cache = () if section.flag("cache", False) else None
        return definitions.Map(
            pipeline=self._callee(section, "map"),
            over=self._over(section),
            input=self._input(section, (*AT_START, "item", "index"), usual_input),
            concurrency=section.count("concurrency", 1, 10_000),
            fail_fast=pace == FAIL_MODES[0],
            needs_all=pace != "continue",
            cache=cache,
        )

    def _over(self, section: Section) -> Any:
        """Read a map's `over`, which is a path, a template or a list."""
        over = section.values.get("over", [])
        if isinstance(over, list) or "{{" in str(over):
            self._names.check(section, "over", over, AT_START)
            return over
        expression = self._names.expression(section, "over", AT_START)
        if expression and isinstance(expression.tree, Lookup):
            root, *steps = expression.tree.path
            keys = (step if step.lstrip("-").isdecimal() else repr(step) for step in steps)
            return "{{ " + root + "".join(f"[{key}]" for key in keys) + " }}"
        if expression:
            section.report("over", "`over` must be a path, such as input.items, or a list")
        return []

    def _selection(self, stage: Section) -> definitions.Selection:
        section = stage.section("context", keys=["include", "outputs", "packs"])
        words = section.words("include")
        if words is None:
            words = ("feedback",) if "agent" in stage else ("input", "feedback")
        for word in set(words) - set(INCLUDES):
            section.report("include", f"`include` cannot have `{word}`{suggest(word, INCLUDES)}")
        for name in (named := section.words("outputs")) or ():
            if fault := self._names.fault(("stages", name), AT_START):
                section.report("outputs", fault)

        def scope(of_one: str, of_all: str) -> definitions.Scope:
            return "all" if of_all in words else "latest" if of_one in words else None

        packs = by_name(self._sources.folder / "packs", ".yaml")
        return definitions.Selection(
            input="input" in words,
            stage="stage" in words,
            startup="startup" in words,
            feedback="feedback" in words,
            outputs=named or scope("previous_output", "all_outputs"),
            tool_results=scope("previous_tool_results", "all_tool_results"),
            packs=tuple(read_packs(section, "pack", packs, self._sources.loader.section)),
        )
