"""Finds the input for want of which a run failed, and a retry would fail again."""

from collections.abc import Iterator, Sequence
from typing import Any

from cuelight.engine.rules.places import stage_at
from cuelight.language import templates
from cuelight.protocol.definitions import AgentWork, Call, Command, Map, Work
from cuelight.protocol.stored import StoredRun, StoredStage


def of(run: StoredRun, executions: Sequence[StoredStage]) -> tuple[str, ...]:
    """Return what the stage that failed needs and the run lacks: `input`, or such as `input.a`."""
    failed = [each for each in executions if each.listed and each.name == run.stage]
    if run.status != "failed" or not failed or failed[-1].status != "failed":
        return ()
    work = stage_at(run.definition, failed[-1].place).work
    if isinstance(work, AgentWork) and _is_only_the_input(work.prompt) and run.input in (None, ""):
        return ("input",)
    paths = (path for source in _templates(work) for path in templates.required_paths(source))
    absent = (path for path in paths if path[0] == "input" and not _has(run.input, path[1:]))
    return tuple(dict.fromkeys(".".join(path) for path in absent))


def _is_only_the_input(prompt: str) -> bool:
    return templates.is_a_path(prompt.strip()) and prompt.strip("{} \n") == "input"


def _templates(work: Work) -> Iterator[str]:
    match work:
        case Command():
            yield work.script
        case AgentWork():
            yield work.prompt
        case Map():
            yield from _texts([work.over, work.input])
        case Call():
            yield from _texts(work.input)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif isinstance(value, str):
        yield value


def _has(value: Any, path: tuple[str, ...]) -> bool:
    """Tell whether a value may have something at a path. An index is given the benefit of doubt."""
    if not path or path[0].isdigit():
        return True
    return isinstance(value, dict) and path[0] in value and _has(value[path[0]], path[1:])
