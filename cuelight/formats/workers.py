"""Reads what runs for a worker that has no Python function: a config entry, or a built-in."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from cuelight.formats.agent_stage import AgentStageReader
from cuelight.formats.config import AGENT_SETTINGS
from cuelight.formats.expressions import AT_START, Names
from cuelight.formats.section import Section
from cuelight.formats.sources import Sources
from cuelight.language.templates import literal
from cuelight.protocol import definitions
from cuelight.protocol.contracts import Contract
from cuelight.protocol.definitions import Part, Pipeline, Stage
from cuelight.protocol.names import pipeline_for
from cuelight.protocol.questions import Ask

_Work = definitions.Call | definitions.BuildAndTest | definitions.DiffSummary

BUILD_TEST, DIFF_REVIEW = "build-test", "diff-review"
_CRITICS = ("critique", "critique-theater")
_ROOTS = (*AT_START, "query", "capabilities", "workers")
_TASK = "{{ query | default(input) }}"
_CRITIQUE = (
    "Look at the work in this folder as a demanding critic, and change nothing. Give it a `score` "
    "from 0 to 5, where 4 is fit to ship, and say under `critique` what would raise it."
    f"\n\nIt is meant to do this: {_TASK}"
)
_SCORED = Contract(
    schema={
        "type": "object",
        "required": ["score", "critique"],
        "properties": {
            "score": {"type": "number", "minimum": 0, "maximum": 5},
            "critique": {"type": "string"},
        },
    }
)
_FILES = {"type": "array", "items": {"type": "string"}}
_REVIEW = {
    "type": "object",
    "required": ["decision"],
    "properties": {
        "decision": {"enum": ["accept", "reject", "partial"]},
        "accepted_files": _FILES,
        "rejected_files": _FILES,
        "reason": {"type": "string"},
    },
}


def review_question(stage: str) -> Ask:
    """Return the question that a stage with a diff review asks once its workers are done."""
    return Ask(
        name=f"__auto_diff_review_{stage}",
        kind="choice",
        prompt="Do you accept the changes in the workspace?",
        schema=_REVIEW,
        audience="person",
        covers_new_files=True,
    )


class WorkerReader:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._agents = AgentStageReader(sources)

    def parts(self, names: Iterable[str], *, optional: bool = False) -> Iterator[Part]:
        for name in dict.fromkeys(names):
            yield Part(name=name, otherwise=self._otherwise(name), optional=optional)

    def _otherwise(self, name: str) -> _Work | None:
        entries = self._sources.config.workers
        aliases = (name, *_CRITICS) if name in _CRITICS else (name,)
        entry = next((entries[alias] for alias in aliases if alias in entries), None)
        if entry is None and name == BUILD_TEST:
            return definitions.BuildAndTest()
        if entry is None:
            return definitions.DiffSummary() if name == DIFF_REVIEW else None
        self._sources.loader.keep(entry.document)
        names = Names(stages=None, startup=None)
        if name == BUILD_TEST and not entry.values.keys() & {"run", "agent"}:
            entry.allow(["build", "test"])
            build, test = (names.template(entry, key, _ROOTS) or None for key in ("build", "test"))
            return definitions.BuildAndTest(build, test)
        stages, limits = (self._stage_for(name, entry, names),), self._sources.config.limits
        pipeline = Pipeline(name=pipeline_for(name), stages=stages, limits=limits, stands_in=True)
        self._sources.generated[pipeline.name] = pipeline
        return definitions.Call(pipeline=pipeline.name)

    def _stage_for(self, name: str, entry: Section, names: Names) -> Stage:
        entry.allow(["run", "agent", "prompt", "attempts", "timeout", *AGENT_SETTINGS])
        if ("run" in entry) == ("agent" in entry):
            entry.document.report(entry.path, f"the worker `{name}` needs a `run` or an `agent`")
        command = definitions.Command(names.template(entry, "run", _ROOTS))
        stage = Stage(name=re.sub(r"[^\w-]", "-", name)[:64], work=command)
        stage = replace(
            stage,
            attempts=entry.count("attempts", 1, 1000),
            timeout=entry.timeout("timeout", stage.timeout),
        )
        if "agent" not in entry:
            return stage
        default, contract = f"Do the step `{literal(name)}` of this task: {_TASK}", Contract()
        if name in _CRITICS:
            default, contract = _CRITIQUE, _SCORED
        prompt = names.template(entry, "prompt", _ROOTS) or default
        work = self._agents.work(entry, stage.name, prompt, contract)
        return replace(stage, work=work or stage.work, contract=contract)
