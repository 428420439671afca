"""Asks a question at the terminal, field by field."""

from collections.abc import Mapping, Sequence
from textwrap import indent
from typing import TYPE_CHECKING, Any

import msgspec

from cuelight.commands import display
from cuelight.commands.invocation import Invocation
from cuelight.commands.prompts import Prompt, plain_prompt, prompt_while
from cuelight.language.text import headline
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.permissions import PERMISSION, REJECT_ONCE
from cuelight.protocol.questions import Question

if TYPE_CHECKING:
    from cuelight.protocol.definitions import Input

_LEFT_OUT = object()
_BOOLEANS = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}


def ask_question(invocation: Invocation, question: Question) -> Question:
    """Ask a question until the answer fits its schema, and return the answered question."""
    display.say(question.prompt, err=True)
    if question.detail:
        display.say(indent(question.detail, "  "), err=True)
    if question.commit:
        commit = question.commit[:10] + question.commit[40:]
        display.say(f"This is for the commit {commit}.", err=True)

    def is_open() -> bool:
        return any(each.id == question.id for each in invocation.client.questions())

    settled = f"the question {question.id} has been answered elsewhere, or withdrawn"
    with prompt_while(invocation, is_open, settled) as prompt:
        return _answer(invocation, question, prompt)


def _answer(invocation: Invocation, question: Question, prompt: Prompt) -> Question:
    while True:
        value = _ask_value(prompt, "Answer", question.schema, required=True)
        reason = None
        if PERMISSION in question.schema and value == REJECT_ONCE:
            reason = prompt("Why, for the agent (optional)", "")
        try:
            return invocation.client.answer(question.id, value, reason=reason)
        except CuelightError as error:
            if error.code != "usage":
                raise
            display.say(error.message, err=True)


def ask_inputs(inputs: Sequence["Input"]) -> dict[str, Any]:
    """Ask for a pipeline's declared inputs, and return those that are given a value."""

    def schema(field: "Input") -> dict[str, Any]:
        parts = {"title": field.description, "default": field.default, "enum": field.options}
        kind = "array" if field.type == "list" else field.type
        return {"type": kind} | {key: part for key, part in parts.items() if part is not None}

    fields = {field.name: schema(field) for field in inputs}
    required = [field.name for field in inputs if field.required]
    form = {"properties": fields, "required": required}
    return dict(_ask_value(plain_prompt, "", form, required=True))


def _ask_value(prompt: Prompt, label: str, schema: Any, *, required: bool) -> Any:
    schema = schema if isinstance(schema, dict) else {}
    if "const" in schema:
        return schema["const"]
    if fields := schema.get("properties"):
        needed = schema.get("required", ())
        values = {
            name: _ask_value(prompt, name, field, required=name in needed)
            for name, field in fields.items()
        }
        return {name: value for name, value in values.items() if value is not _LEFT_OUT}
    label = headline(str(schema.get("title") or label)) + ("" if required else " (optional)")
    while True:
        default = _as_typed(schema["default"]) if "default" in schema else None if required else ""
        text = prompt(f"{label}{_hint(schema)}", default)
        try:
            return _parse(schema, text) if text else _LEFT_OUT
        except (KeyError, ValueError):
            display.say(
                f"That answer is not valid{_hint(schema) or ' (JSON is needed)'}.", err=True
            )


def _as_typed(value: Any) -> str:
    return value if isinstance(value, str) else codec.encode(value).decode()


def _hint(schema: Mapping[str, Any]) -> str:
    if "enum" in schema:
        return f" ({headline(', '.join(map(_as_typed, schema['enum'])), 600)})"
    hints = {"boolean": "yes or no", "number": "a number", "integer": "a whole number"}
    hint = (hints | {"array": "a list, with commas"}).get(str(schema.get("type")))
    return f" ({hint})" if hint else ""


def _parse(schema: Mapping[str, Any], text: str) -> Any:
    match schema:
        case {"enum": options}:
            return {_as_typed(option): option for option in options}[text.strip()]
        case {"type": "boolean"}:
            return _BOOLEANS[text.lower()]
        case {"type": "integer"}:
            return int(text)
        case {"type": "number" | "object"}:
            return msgspec.json.decode(text)
        case {"type": "array"}:
            if text.startswith("["):
                return msgspec.json.decode(text)
            items = items if isinstance(items := schema.get("items"), dict) else {}
            return [_parse(items, item.strip()) for item in text.split(",")]
    return text
