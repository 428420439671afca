"""Builds questions, says which are the same, and checks their answers."""

from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import datetime
from hashlib import sha256
from typing import Any

from msgspec import Struct

from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import templates
from cuelight.language.reports import command_output
from cuelight.language.schemas import Schema
from cuelight.language.text import headline
from cuelight.protocol import codec
from cuelight.protocol.attempts import CannotStart
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.permissions import PERMISSION, REJECT_ONCE
from cuelight.protocol.questions import Ask, Question, StoredQuestion
from cuelight.protocol.stored import Identity

_WORDS = {
    **dict.fromkeys(("yes", "y", "approve"), True),
    **dict.fromkeys(("no", "n", "deny"), False),
}


class Setting(Struct, frozen=True, kw_only=True):
    """Where a question is asked."""

    project: str
    pipeline: str | None
    run: str | None
    conversation: str | None
    commit: str | None


def put(
    ask: Ask,
    setting: Setting,
    context: Mapping[str, Any] | None,
    slot: str,
    question_id: str,
    now: datetime,
) -> StoredQuestion:
    """Build a question. With no `context`, its templates stay as they are.

    Raises `CannotStart` if a template cannot be filled in.
    """
    prompt, options = ask.prompt, ask.options
    if context is not None:
        prompt, options = (
            templates.render(prompt, context, dialect=STUDIO).strip(),
            templates.fill(options, context, dialect=STUDIO),
        )
        if ask.options is not None and not (isinstance(options, list) and options):
            raise CannotStart("its `options` must give a list of at least one value")
    # What has no conversation to be remembered in is remembered for its run.
    persist = "run" if ask.persist == "conversation" and not setting.conversation else ask.persist
    scopes = {"run": setting.run, "conversation": setting.conversation, "project": setting.project}
    scope = scopes.get(persist) or slot

    def key(wording: str, choices: Any) -> str:
        # An account is connected for the whole project, whichever pipeline asks, and however.
        what = [ask.connector] if ask.connector else [setting.pipeline, ask.name, wording]
        whole = [setting.project, persist, scope, ask.kind, ask.audience, setting.commit, *what]
        return sha256(codec.encode_sorted([whole, choices, ask.schema])).hexdigest()

    return StoredQuestion(
        id=question_id,
        kind=ask.kind,
        prompt=prompt,
        name=ask.name,
        pipeline=setting.pipeline,
        schema=_schema(ask, options),
        audience=ask.audience,
        persist=persist,
        scope=scope,
        commit=setting.commit,
        project=setting.project,
        key=key(prompt, options),
        template_key=key(ask.prompt, ask.options),
        asked_at=now,
    )


def _schema(ask: Ask, options: Any) -> dict[str, Any]:
    if ask.kind == "confirmation":
        return {"type": "boolean"}
    if ask.kind == "connect":
        connector = {"type": "string", "const": ask.connector, "default": ask.connector}
        label = {"type": "string", "minLength": 1, "title": "Which account (not its token)"}
        return {
            "type": "object",
            "properties": {"connectorId": connector, "accountLabel": label},
            "required": ["accountLabel"],
            "additionalProperties": False,
        }
    if isinstance(options, list):
        return {"enum": options}
    return ask.schema or {"type": "string", "minLength": 1}


def checked(
    question: Question,
    value: Any,
    breaches_of: Callable[[Schema, Any, str], list[str]],
    *,
    typed: bool,
    without_defaults: Collection[str] = (),
) -> Any:
    """Return the answer as it is to be kept. Raise `CuelightError` if it does not fit."""
    breaches: list[str] = []
    for reading in _readings(question.schema, value) if typed else [value]:
        if not (found := breaches_of(question.schema, reading, "answer")):
            return _with_defaults(question.schema, reading, without_defaults)
        breaches = breaches or found
    hint = f"It takes {wanted(question)}."
    if "enum" in question.schema:
        raise CuelightError("usage", "that answer is not one of the options", hint)
    raise CuelightError("usage", "\n".join(["that answer does not fit:", *breaches]), hint)


def _readings(schema: Mapping[str, Any], text: str) -> Iterator[Any]:
    """Yield what a person may have meant by the text that they typed, the likeliest first."""
    parsed = command_output(text)
    plain = [parsed, text] if isinstance(parsed, str | dict | list) else [text, parsed]
    plain += [_WORDS[word]] if (word := text.strip().lower()) in _WORDS else []
    yield from plain
    if len(keys := schema.get("required") or list(schema.get("properties", ()))) == 1:
        yield from ({keys[0]: value} for value in plain if not isinstance(parsed, dict))


def _with_defaults(schema: Mapping[str, Any], value: Any, cleared: Collection[str]) -> Any:
    if not isinstance(value, dict):
        return value
    fields = ((k, f) for k, f in schema.get("properties", {}).items() if k not in cleared)
    return {k: f["default"] for k, f in fields if isinstance(f, dict) and "default" in f} | value


def wanted(question: Question) -> str:
    """Return words for the kind of answer that a question takes."""
    match question.schema:
        case {"enum": options}:
            return "one of: " + ", ".join(map(templates.as_text, options))
        case {"type": "boolean"}:
            return "yes or no"
        case {"type": "string"}:
            return "text"
    return f"JSON of this schema: {templates.as_text(question.schema)}"


def waiting_for(question: Question) -> str:
    """Return the reason of a stage that is blocked by a question."""
    whom = "a person" if question.audience == "person" else "an answer"
    return (
        f"question {question.id} waits for {whom}: {headline(question.prompt, 600)} "
        f"({headline(wanted(question), 400)})"
    )


def waiting_for_permission(question: Question) -> str:
    """Return the reason of an agent whose hook waits for the answer to a question."""
    if question.kind == "form":
        return f"question {question.id} waits for a person: {question.prompt}"
    return waiting_for(question)


def with_reason(question: Question, value: Any, reason: str | None) -> Any:
    """Return a checked answer with the reason for it. Raise if that would reach nobody."""
    if not (reason and reason.strip()):
        return value
    if PERMISSION in question.schema and value == REJECT_ONCE:
        return {"decision": value, "reason": reason}
    takes_one = "reason" in question.schema.get("properties", ())
    if takes_one and isinstance(value, dict) and value.get("decision") == "reject":
        return value | {"reason": reason}
    hint = "Give a reason only when you reject a plan, or a tool call by Claude Code or Codex."
    raise CuelightError("usage", "that answer takes no reason", hint)


def as_asked(question: Question) -> str:
    """Return a question's words, for the agent that asked it to read beside the answer."""
    of_what = f" (The answer is for the commit {question.commit}, and no other.)"
    return question.prompt + of_what * bool(question.commit)


def is_refusal(question: Question) -> bool:
    """Tell whether an answer is a no. That is never reused: the work may have been mended since."""
    decision = question.value.get("decision") if isinstance(question.value, dict) else None
    return (question.kind == "confirmation" and question.value is False) or decision == "reject"


def check_may_answer(question: Question, who: Identity) -> None:
    """Refuse an agent that answers a person's question, or its own."""
    if question.audience == "person" and not who.is_person:
        hint = "Tell your user what it asks, and the command with which they can answer."
        raise CuelightError("forbidden", f"`{question.name}` is for a person to answer", hint)
    own = who.execution and (who.execution.run_id, who.execution.name) == (
        question.run,
        question.stage,
    )
    if own or (who.session and who.session == question.session):
        raise CuelightError("forbidden", "an agent cannot answer its own question")
