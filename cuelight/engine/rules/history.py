"""Works out what a stage sees of its run so far."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cuelight.engine.rules import rechecks
from cuelight.engine.rules.places import groups_around, iteration_at, position_of, stage_at
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import templates
from cuelight.protocol import codec
from cuelight.protocol.definitions import (
    AgentWork,
    Group,
    Position,
    Scope,
    Selection,
    Stage,
    stages_of,
)
from cuelight.protocol.stored import Level, Place, StoredRun, StoredStage


class History(Struct, frozen=True, gc=False):
    """The executions that have ended, with the latest at each position."""

    run: StoredRun
    constants: Mapping[str, Any]
    answers: Mapping[str, Any]
    startup: Mapping[str, Any] = {}
    latest: dict[Position, StoredStage] = {}
    results: dict[str, Any] = {}
    """Each stage's status and output, which later stages see as `stages`."""

    @classmethod
    def of(cls, run: StoredRun, executions: Iterable[StoredStage], query: str | None) -> "History":
        answers = run.resumption.answers if run.resumption else {}
        return reduce(cls.including, executions, cls(run, _constants(run, query), answers))

    def including(self, execution: StoredStage) -> "History":
        """Return the history with what an execution has added to it so far."""
        new = self
        if execution.answers:
            new = replace(new, answers={**self.answers, **execution.answers})
        if not execution.listed:
            return replace(new, startup={**self.startup, **(execution.output or {})})
        if not execution.ended_at:
            return new
        if self.run.definition.is_a_plain_sequence:  # Nothing will read `latest`.
            return replace(new, results=_results((execution,), self.results))
        latest = self.latest | {position_of(execution.place): execution}
        if len(latest) == len(self.latest):  # It replaces an earlier iteration's.
            return replace(new, latest=latest, results=_results(latest.values()))
        return replace(new, latest=latest, results=_results([execution], self.results))

    def next_recheck(self, group: Place, level: Level) -> Place | None:
        return rechecks.next_place(self.run.definition, group, level, self.latest.values())

    def context_at(self, place: Place) -> dict[str, Any]:
        """Return the values that templates and expressions see at a place in the pipeline."""
        if (pipeline := self.run.definition).stands_in:
            return dict(self.run.input)
        feedback, hides, is_nested = None, False, len(place) > 1
        for depth, group in groups_around(pipeline, place) if is_nested else ():
            hides = hides or group.parallel or group.forgets
            if given := place[depth].feedback:
                feedback = msgspec.to_builtins(given) | {"details": list(given.details)}
                feedback["iteration"] = place[depth].iteration - 1
                feedback["max_iterations"] = group.max_iterations
        return {
            **self.constants,
            "startup": self.startup,
            "answers": self.answers,
            "stages": _results(self._visible(place)) if hides else self.results,
            "iteration": iteration_at(pipeline, place) if is_nested else 1,
            "feedback": feedback,
        }

    def _visible(self, place: Place) -> list[StoredStage]:
        """Return the executions visible from `place`. Parallel siblings never see each other."""
        around = groups_around(self.run.definition, place)
        hiding = [(d, g, position_of(place[:d])) for d, g in around if g.parallel or g.forgets]

        def is_hidden(position: Position, other: Place) -> bool:
            for depth, group, inside in hiding:
                if position[:depth] != inside:
                    continue
                if _rounds(other[: depth + 1]) != _rounds(place[: depth + 1]):
                    if group.forgets:
                        return True
                elif group.parallel and position[depth] != place[depth].index:
                    return True
            return False

        return [e for at, e in sorted(self.latest.items()) if not is_hidden(at, e.place)]

    def select(self, wanted: Selection, place: Place, context: Mapping[str, Any]) -> dict[str, Any]:
        """Return the context that a stage has asked for, without packs or empty parts."""
        produced = {e.name: e for e in self._visible(place) if _has_output(e)}
        outputs = {name: e.output for name, e in _within(wanted.outputs, produced).items()}
        called = _within(wanted.tool_results, produced).items()
        calls = {name: codec.convert(e.calls) for name, e in called}
        parts = {
            "input": wanted.input and context["input"] is not None,
            "stage": wanted.stage,
            "feedback": wanted.feedback and context["feedback"],
            "startup": wanted.startup and context["startup"],
            "outputs": outputs or wanted.outputs == "all",
            "tool_results": any(calls.values()),
        }
        values = {**context, "outputs": outputs}
        values["tool_results"] = {name: made for name, made in calls.items() if made}
        return {part: values[part] for part, is_there in parts.items() if is_there}

    def is_briefed(self, place: Place) -> bool:
        """Tell whether a stage's prompt automatically gets the reasons for the last rejection.

        They go to the agents whose work was judged: those before the stage that rejected it. If
        there are none, that stage judged its own work, and gets them itself.
        """
        if (pipeline := self.run.definition).stands_in:
            return bool(self.run.input["feedback"])
        for depth, group in reversed(groups_around(pipeline, place)) if len(place) > 1 else ():
            if feedback := place[depth].feedback:
                before = stages_of(group) if group.parallel else _before(feedback.stage, group)
                authors = [stage.name for stage in before if isinstance(stage.work, AgentWork)]
                return stage_at(pipeline, place).name in (authors or [feedback.stage])
        return False


def query_of(run: StoredRun) -> str:
    """Fill in the pipeline's query. That is a user's template, and may be slow."""
    return templates.render(run.definition.query or "", _constants(run, None), dialect=STUDIO)


def _constants(run: StoredRun, query: str | None) -> dict[str, Any]:
    constants = {"run_id": run.id, "input": run.input, "conversation": run.conversation}
    if run.snapshot.capabilities is not None:
        constants["capabilities"] = list(run.snapshot.capabilities)
    return constants if query is None else constants | {"query": query}


def _before(name: str, group: Group) -> Iterable[Stage]:
    for member in group.stages:
        if all(stage.name != name for stage in stages_of(member)):
            yield from stages_of(member)
            continue
        if isinstance(member, Group) and not member.parallel:
            yield from _before(name, member)
        return


def _rounds(place: Place) -> list[int]:
    return [level.iteration for level in place]


def _within(scope: Scope, produced: dict[str, StoredStage]) -> dict[str, StoredStage]:
    if scope == "all":
        return produced
    names = list(produced)[-1:] if scope == "latest" else scope or ()
    return {name: produced[name] for name in names if name in produced}


def _has_output(execution: StoredStage) -> bool:
    return (execution.carried or execution.status) == "completed" or execution.output is not None


def _results(executions: Iterable[StoredStage], earlier: Mapping[str, Any] = {}) -> dict[str, Any]:
    """Return each stage's status and output by name. A repeat with no output keeps the old one."""
    results = dict(earlier)
    for execution in executions:
        status = execution.carried or execution.status
        if _has_output(execution):
            results[execution.name] = {"status": status, "output": execution.output}
        else:
            results[execution.name] = results.get(execution.name, {}) | {"status": status}
    return results
