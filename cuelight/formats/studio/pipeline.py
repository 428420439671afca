"""Reads a Studio pipeline: its stages, groups, calls and maps."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.formats.pipeline import FAIL_MODES, RUNTIMES, read_repository
from cuelight.formats.project_files import no_such, read_packs
from cuelight.formats.section import Section
from cuelight.formats.studio import expressions
from cuelight.formats.studio.agents import AgentReader
from cuelight.formats.studio.contracts import read_contract, read_hooks, timeout_of
from cuelight.formats.studio.expressions import UNDEFINED
from cuelight.formats.studio.folder import SUFFIX, StudioProject
from cuelight.language.templates import literal
from cuelight.protocol import definitions
from cuelight.protocol.contracts import CallRules, Contract
from cuelight.protocol.definitions import Group, Pipeline, Scope, Selection, Stage, Work
from cuelight.protocol.errors import suggest

_KEYS = ("name", "description", "version", "stages", "on_pipeline_start", "repo", "input_schema")
_STAGE_KEYS = (
    *("name", "kind", "agent", "executor", "script", "runtime", "timeout_ms", "contract"),
    *("ralph", "context", "tools", "condition", "hooks", "description"),
)
_CALL_KEYS = ("call", "pipeline", "input", "condition", "on_failure")
_MAP_KEYS = (
    *("map", "over", "pipeline", "input", "as", "concurrency", "on_item_failure", "condition"),
    *("resume", "batch", "anonymize"),
)
_INCLUDES = (
    *("input", "previous_stage_output", "all_stage_outputs", "previous_stage_tool_results"),
    *("all_stage_tool_results", "stage_name", "group_feedback", "pipeline_start_context"),
    *("repo_files", "repo_structure"),
)
# The first wait after a failed attempt, and the longest.
_WAITS = {"exponential": (1, 30), "fixed": (2, 2), "none": (0, 0), "prompt_escalation": (0, 0)}
_DAY = 86400
_STDIN = {
    "additional_context": "{{ js('included', 'input') | yaml }}",
    "input": "{{ js('included', 'input') }}",
    "stage_name": "{{ js('included', 'stage') }}",
    "previous_outputs": "{{ js('included', 'outputs') }}",
    "previous_tool_results": "{{ js('included', 'tool_results') }}",
    "group_feedback": (
        "{{ dict(iteration=feedback.iteration, max_iterations=feedback.max_iterations, "
        f"rejection_reason=feedback.reason, rejection_details=feedback.details or {UNDEFINED}) "
        f"if included.feedback else {UNDEFINED} }}}}"
    ),
    "startup_context": "{{ js('included', 'startup') }}",
    "context_packs": "{{ js('included', 'packs') }}",
}


def read_pipeline(path: Path, folder: StudioProject) -> Pipeline:
    root = folder.section(path, "a pipeline")
    root.allow(_KEYS)
    fields = root.section("input_schema").sections("fields", "a field")
    startup = tuple(map(_startup_command, root.sections("on_pipeline_start", "a start-up command")))
    return Pipeline(
        name=root.text("name") or path.name.removesuffix(SUFFIX),
        description=root.text("description"),
        isolation=folder.sources.config.isolation,
        limits=folder.sources.config.limits,
        inputs=tuple(map(_field, fields)),
        input_check="none",
        repository=read_repository(root),
        stages=definitions.with_startup(startup, _StageReader(folder).entries(root, first=())),
    )


def _field(entry: Section) -> definitions.Input:
    return definitions.Input(
        name=entry.text("name") or "",
        type="list" if entry.text("type") == "array" else "text",
        required=entry.values.get("required") is True,
        default=entry.values.get("default"),
        description=entry.text("prompt"),
    )


def _startup_command(entry: Section) -> definitions.StartupCommand:
    entry.allow(needs=["command", "inject_as"])
    name, script = entry.text("inject_as") or "", literal(entry.text("command") or "")
    return definitions.StartupCommand(name=name, script=script, timeout=10, required=False)


class _StageReader:
    def __init__(self, folder: StudioProject) -> None:
        self._folder = folder
        self._agents = AgentReader(folder)
        self._earlier: set[str] = set()

    def entries(
        self, parent: Section, *, first: Scope, parallel: bool = False
    ) -> tuple[Stage | Group, ...]:
        """Read stages and groups. `first` is the "previous stage" of those that start first."""
        if not (sections := parent.sections("stages", "a stage")):
            parent.report("stages", "`stages` must be a list of at least one stage")
        entries: list[Stage | Group] = []
        previous = first
        for section in sections:
            if "map" in section or "call" in section:
                entries.append(self._parent_stage(section))
            elif "group" in section:
                entries.append(self._group(section))
            else:
                entries.append(self._stage(section, previous))
            if not parallel:
                names = [stage.name for stage in definitions.stages_of(entries[-1])]
                previous = tuple(names[-1:])
                self._earlier.update(names)
        return tuple(entries)

    def _group(self, section: Section) -> Group:
        section.allow(["group", "stages", "max_iterations", "mode", "on_failure"])
        parallel = section.choice("mode", ("sequential", "parallel"), "sequential") == "parallel"
        iterations = section.count("max_iterations", 3, 1000)
        members = self.entries(section, first="latest", parallel=parallel)
        if parallel and iterations > 1 and "max_iterations" in section:
            why = "a parallel group runs once, whatever `max_iterations` says"
            section.warn("max_iterations", why)
        if not parallel and "on_failure" in section:
            section.warn("on_failure", "`on_failure` has no effect on a sequential group")
        for gate in () if parallel else (s for m in members[:-1] for s in definitions.stages_of(m)):
            if gate.contract.is_gate:
                why = "only the last stage of a group makes it loop"
                section.warn("group", f"a rejection by `{gate.name}` ends the run: {why}")
        return Group(
            name=section.text("group") or "",
            stages=members,
            max_iterations=1 if parallel else iterations,
            parallel=parallel,
            fail_fast=section.choice("on_failure", FAIL_MODES, FAIL_MODES[0]) == FAIL_MODES[0],
            on_rejection="fail" if parallel else "loop-if-last",
            forgets=True,
        )

    def _stage(self, section: Section, previous: Scope) -> Stage:
        section.allow(_STAGE_KEYS, needs=["name"])
        ralph = section.section("ralph", keys=["max_attempts", "retry_strategy", "max_tool_calls"])
        if (strategy := ralph.text("retry_strategy") or "exponential") not in _WAITS:
            ralph.warn("retry_strategy", f"`{strategy}` counts as `exponential`")
        backoff, max_backoff = _WAITS.get(strategy, _WAITS["exponential"])
        contract, contract_name = self._contract(section)
        words, selection = self._selection(section.section("context"), previous)
        if by_agent := bool(section.values.get("agent")):
            # In Studio, a stage that reaches this number has failed.
            rounds = ralph.count("max_tool_calls", 20, 10_000, least=0) - 1
            work = self._agents.work(section, rounds, contract_name)
            selection = replace(selection, input=False)  # Its task is the input.
        else:
            work = self._script(section, lists_files=bool({"repo_files", "repo_structure"} & words))
        if (attempts := ralph.count("max_attempts", 3, 1000, least=0)) == 0:
            work = _unrunnable(ralph, "max_attempts", "`max_attempts` is 0")
        if contract.is_gate and "condition" in section:
            section.warn("condition", "when this is false the gate is skipped, and so passes")
        return Stage(
            name=section.text("name") or "",
            work=work,
            condition=expressions.condition(section, self._earlier),
            context=selection,
            contract=contract,
            hooks=read_hooks(section.section("hooks")),
            attempts=max(attempts, 1),
            backoff=backoff,
            max_backoff=max_backoff,
            timeout=timeout_of(section, _DAY if by_agent else 30),
            interruptible=by_agent,
        )

    def _script(self, section: Section, *, lists_files: bool) -> Work:
        folder = self._folder
        if (path := section.text("script")) is None:
            fault = "a stage needs an `agent`, or `executor: script` and a `script`"
            section.report("script", fault)
        elif not os.path.exists(folder.root / path):
            section.warn("script", f"there is no file `{path}` yet")
        name = section.text("runtime") or "shell"
        if (runtime := next((known for known in RUNTIMES if known == name), None)) is None:
            return _unrunnable(section, "runtime", no_such("runtime", name, RUNTIMES))
        chosen = folder.config.section("runtimes").text(runtime)
        return definitions.Script(
            as_javascript=True,
            path=path or "",
            runtime=runtime,
            interpreter=chosen or folder.env.get(f"STUDIO_{runtime.upper()}_BIN"),
            stdin=_STDIN | {"repo_files": []} if lists_files else _STDIN,
        )

    def _contract(self, stage: Section) -> tuple[Contract, str | None]:
        """Return a stage's contract, and the `name` inside the contract's file."""
        contract, own_name = Contract(), None
        if name := (stage.text("contract") or "").removesuffix(".contract.yaml"):
            if name in (files := self._folder.files("contracts", ".contract.yaml")):
                root = self._folder.section(files[name], "a contract")
                contract, own_name = read_contract(root), root.text("name")
            else:
                stage.report("contract", no_such("contract", name, files))
        tools = stage.section("tools", keys=["required"])
        if required := tools.words("required"):
            if name and contract.tool_calls is None:
                rules = CallRules(required=tuple((tool,) for tool in required))
                return replace(contract, tool_calls=rules), own_name
            why = "its contract has `tool_calls`" if name else "the stage has no contract"
            tools.warn("required", f"`tools.required` has no effect, since {why}")
        return contract, own_name

    def _selection(self, section: Section, previous: Scope) -> tuple[set[str], Selection]:
        section.allow(["include", "packs"])
        words = {"input"} if (listed := section.words("include")) is None else set(listed)
        for word in words - set(_INCLUDES):
            section.warn("include", f"`{word}` includes nothing{suggest(word, _INCLUDES)}")
        for word in words & {"repo_files", "repo_structure"}:
            section.warn("include", f"`{word}` is always empty")

        def scope(of_one: str, of_all: str) -> Scope:
            return "all" if of_all in words else previous if of_one in words else None

        packs = self._folder.files("context-packs", ".yaml")
        return words, Selection(
            input="input" in words,
            stage="stage_name" in words,
            startup="pipeline_start_context" in words,
            feedback="group_feedback" in words,
            outputs=scope("previous_stage_output", "all_stage_outputs"),
            tool_results=scope("previous_stage_tool_results", "all_stage_tool_results"),
            packs=tuple(read_packs(section, "context pack", packs, self._folder.section)),
        )

    def _parent_stage(self, section: Section) -> Stage:
        kind = "map" if "map" in section else "call"
        section.allow(_MAP_KEYS if kind == "map" else _CALL_KEYS)
        name = section.text(kind) or ""
        endings = ("fail", "continue")
        tolerant = kind == "call" and section.choice("on_failure", endings, "fail") != "fail"
        callee, known = section.text("pipeline") or name, self._folder.files("pipelines", SUFFIX)
        work: Work
        if callee in known:
            called = self._folder.sources.add_pipeline(known[callee])
            work = _map(section, called) if kind == "map" else _call(section, called)
        else:
            work = _unrunnable(section, kind, no_such("pipeline", callee, known))
            if not tolerant:
                section.report(kind, work.reason)
        return Stage(
            name=name,
            work=work,
            condition=expressions.condition(section, self._earlier),
            timeout=365 * _DAY,
            on_failure="continue" if tolerant else "fail",
            attempts_if_skipped=1,
        )


def _unrunnable(section: Section, key: str, reason: str) -> definitions.Unrunnable:
    section.warn(key, f"this stage will fail: {reason}")
    return definitions.Unrunnable(reason)


def _call(section: Section, pipeline: str) -> definitions.Call:
    given: Any = "{{ dict() if input is none else input }}"
    if section.values.get("input") is not None:
        given = expressions.child_input(section, ("input", "stages"))
    return definitions.Call(pipeline=pipeline, input=given, needs_mapping=True)


def _map(section: Section, pipeline: str) -> definitions.Map:
    section.require("over")
    given: Any = {key: "{{ item }}"} if (key := section.text("as")) else "{{ item }}"
    if section.values.get("input") is not None:
        given = expressions.child_input(section, ("input", "item", "index"))
    if section.values.get("batch"):
        section.warn("batch", "not supported: batch jobs. Each item's requests are sent as usual")
    if "anonymize" in section:
        why = "not supported: `anonymize` on a map. Children share their parent's key map"
        section.warn("anonymize", why)
    fail_fast = section.choice("on_item_failure", FAIL_MODES, FAIL_MODES[0]) == FAIL_MODES[0]
    return definitions.Map(
        pipeline=pipeline,
        over=expressions.lookup_template(section.text("over") or ""),
        input=given,
        needs_mapping=True,
        concurrency=section.count("concurrency", 1, 10_000),
        fail_fast=fail_fast,
        needs_all=fail_fast,
        cache=() if section.values.get("resume") else None,
        success="success",
    )
