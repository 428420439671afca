"""Checks a run's input against what its pipeline declares, and fills in the defaults."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from cuelight.language.reports import command_output
from cuelight.protocol import codec
from cuelight.protocol.definitions import Input, Pipeline
from cuelight.protocol.errors import CuelightError, suggest

_TEXTS = ("string", "text", "file")
_KINDS: dict[str, tuple[str, tuple[type, ...]]] = {
    **dict.fromkeys(_TEXTS, ("text", (str,))),
    "select": ("one of its options", (str, int, float, codec.VerbatimNumber, bool)),
    "number": ("a number", (int, float, codec.VerbatimNumber)),
    "integer": ("a whole number", (int,)),
    "boolean": ("true or false", (bool,)),
    "list": ("a list", (list,)),
}


def complete(
    pipeline: Pipeline, given: Any, typed: Mapping[str, str], exists: Callable[[str], bool]
) -> Any:
    """Check an input, add its defaults, and raise all faults at once. `typed` is from `--set`."""
    declared = {each.name: each for each in pipeline.inputs}
    if pipeline.input_check == "none" or not declared:
        return _as_mapping(pipeline, given) | _typed(declared, typed) if typed else given
    values = _as_mapping(pipeline, given) | _typed(declared, typed)
    values = {k: v for k, v in values.items() if v is not None or k not in declared}
    faults = [
        f"there is no input `{name}`{suggest(name, declared)}"
        for name in values
        if name not in declared and pipeline.input_check == "strict"
    ]
    for each in declared.values():
        if (value := values.setdefault(each.name, each.default)) is None or value == "":
            about = f" ({each.description})" if each.description else ""
            if each.required:
                faults.append(f"the input `{each.name}`{about} is required")
        elif fault := fault_in(each, value):
            faults.append(f"the input `{each.name}` {fault}")
        elif each.type == "file" and not exists(value):
            faults.append(f"the input `{each.name}` names no file: {value}")
    if faults:
        hint = "Give each with --set NAME=VALUE, or all with --input-file."
        raise CuelightError("usage", "\n".join(faults), hint)
    return values


def fault_in(declared: Input, value: Any) -> str | None:
    wanted, types = _KINDS[declared.type]
    if declared.options is not None:
        alike = (o for o in declared.options if (type(o) is bool) == (type(value) is bool))
        fits = value in alike
        wanted = "one of " + ", ".join(map(json.dumps, declared.options))
    else:
        fits = type(value) in types
    return None if fits else f"must be {wanted}, not {json.dumps(value, ensure_ascii=False)[:80]}"


def _as_mapping(pipeline: Pipeline, given: Any) -> dict[str, Any]:
    """Return an input as a mapping. Anything but an object goes to the only input it can be for."""
    if isinstance(given, str) and isinstance(parsed := command_output(given), dict):
        return parsed
    if isinstance(given, dict | None):
        return dict(given or {})
    match [each for each in pipeline.inputs if each.required] or pipeline.inputs:
        case [only]:
            return {only.name: _read(only, given) if isinstance(given, str) else given}
    names = ", ".join(each.name for each in pipeline.inputs) or "keys to values"
    raise CuelightError("usage", f"the input must be a mapping of {names}", "Use --set NAME=VALUE.")


def _typed(declared: Mapping[str, Input], typed: Mapping[str, str]) -> dict[str, Any]:
    return {name: _read(declared.get(name), text) for name, text in typed.items()}


def _read(declared: Input | None, text: str) -> Any:
    if declared is None or declared.type in _TEXTS or text in (declared.options or ()):
        return text
    return command_output(text)
