"""Finds, among a run's executions, what its builder said and what its reviewers decided."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cuelight.engine.rules.places import position_of, stage_at
from cuelight.language.text import clip
from cuelight.protocol.definitions import AgentWork, Stage
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.protocol.tasks import ReviewVerdict
from cuelight.wording.narration import as_text

_MAX_TEXT_CHARS = 20_000
_NOTES = ("summary", "reason", "reasons", "critique", "comments", "feedback", "notes", "issues")


class Account(NamedTuple):
    summary: str | None
    verdicts: tuple[ReviewVerdict, ...]


def of(family: Iterable[tuple[StoredRun, list[StoredStage]]]) -> Account:
    """Return the summary of the last builder before any check or review, and the verdicts.

    A verdict that was carried over from an earlier revision is about other files, and is left out.
    """
    summary, verdicts, is_judged, has_built = None, [], False, False
    for stage, execution in _last_executions(family):
        output, work = execution.output, stage.fallback if execution.fallback else stage.work
        agent = work.agent.name if isinstance(work, AgentWork) else None
        rule = stage.contract.rejection
        said = _field(output, rule.field if rule else "verdict")
        is_gate = stage.contract.is_gate and has_built and (agent or said)
        if stage.is_check:
            is_judged = True
        elif is_gate or (said and not rule):
            is_judged = True
            names = [rule.summary, rule.details, *_NOTES] if rule else _NOTES
            note = next(filter(None, (_field(output, name) for name in names)), None)
            if not execution.carried:
                verdicts.append(
                    ReviewVerdict(
                        stage=execution.name,
                        agent=agent,
                        verdict=said or "approved",
                        note=note,
                        is_binding=stage.contract.is_gate,
                    )
                )
        else:
            has_built = True
            words = _field(output, "summary") or (_whole(output) if agent else None)
            summary = words if words and not (summary and is_judged) else summary
    return Account(summary, tuple(verdicts))


def _last_executions(
    family: Iterable[tuple[StoredRun, list[StoredStage]]],
) -> Iterator[tuple[Stage, StoredStage]]:
    """Yield each stage whose last execution completed, in the order of its pipeline."""
    for run, executions in family:
        last = {position_of(each.place): each for each in executions if each.listed}
        for _, execution in sorted(last.items()):
            if (execution.carried or execution.status) == "completed":
                yield stage_at(run.definition, execution.place), execution


def _field(output: Any, name: str | None) -> str | None:
    return _text(output.get(name)) if isinstance(output, dict) else None


def _whole(output: Any) -> str | None:
    """Return an agent's reply, or the fields of a report that has no summary."""
    if isinstance(output, dict):
        output = [f"{name}: {as_text(value)}" for name, value in output.items()]
    return _text(output)


def _text(value: Any) -> str | None:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "\n".join(f"- {each}" for each in value)
    return (clip(value.strip(), _MAX_TEXT_CHARS) or None) if isinstance(value, str) else None
