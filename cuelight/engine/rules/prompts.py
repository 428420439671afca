"""Writes the prompts that an agent is given for a stage."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import templates
from cuelight.language.templates import as_text
from cuelight.language.text import clip
from cuelight.protocol.attempts import Attempt, CannotStart
from cuelight.protocol.contracts import Contract
from cuelight.protocol.definitions import AgentWork, Stage

_MAX_RESULT_CHARS = 2000
_HALF_DONE = (
    "An earlier attempt was cut off, as by a reboot. Part of the work may be done: look at the "
    "files before you change them, and do not repeat what has already had its effect."
)
_CUT_OFF = (
    "Your process was ended before you reported, as by a reboot, and so were your commands. "
    "Check how far you got, do not repeat what has already had its effect, and finish the task."
)


def prompt(attempt: Attempt, work: AgentWork, result_file: str | None = None) -> str:
    """Return the agent's instructions and its task as one text."""
    return _paragraphs(work.instructions, task(attempt, work, result_file))


def task(attempt: Attempt, work: AgentWork, result_file: str | None = None) -> str:
    """Return the stage's task, with its context, any feedback, and how to report."""
    filled = attempt.prompt or templates.render(work.prompt, attempt.context, dialect=STUDIO)
    if not (asked := filled.strip()):
        raise CannotStart("its prompt came out empty; does the run need an --input?")
    parts = list(_reading(attempt.included or {}))
    parts.append(f"## Your task\n{asked}" if parts else asked)
    if attempt.briefed if attempt.included is None else "feedback" in attempt.included:
        feedback = attempt.context["feedback"]
        details = "".join(f"\n- {detail}" for detail in feedback["details"])
        by_itself = attempt.context.get("previous") is not None
        fate = "fell short" if by_itself else f"was rejected by the stage `{feedback['stage']}`"
        parts.append(
            f"The last round of this work {fate}. "
            f"Deal with its reasons:\n{feedback['reason']}{details}"
        )
    parts += map(_answer, attempt.answered)
    if attempt.interrupted:
        parts.append("A usage limit cut an earlier attempt short. Part of the work may be done.")
    if attempt.losses:
        parts.append(_HALF_DONE)
    if faults := attempt.context["faults"]:
        listed = (f"Attempt {number}: {fault}" for number, fault in enumerate(faults, 1))
        parts.append("\n".join(["Earlier attempts went wrong.", *listed]))
    return _paragraphs(*parts, _how_to_answer(attempt.stage, work, result_file))


def follow_up(
    attempt: Attempt,
    work: AgentWork,
    fault: str | None,
    result_file: str | None = None,
    *,
    reminding: bool = True,
) -> str:
    """Return a reminder to report or an answer, for an agent that already has the prompt."""
    lead = f"Cuelight has no report that it can use: {fault or 'the turn ended without one'}"
    if attempt.after_answer and not reminding:
        lead = _answer(attempt.answered[-1])
    carry_on = "If the work is unfinished, carry on with it."
    return f"{lead}\n\n{carry_on} {_how_to_answer(attempt.stage, work, result_file)}"


def after_loss(attempt: Attempt, work: AgentWork, result_file: str | None = None) -> str:
    """Return what a resumed agent is told. Its last answer may have been lost on the way."""
    answers = map(_answer, attempt.answered[-1:])
    return _paragraphs(_CUT_OFF, *answers, _how_to_answer(attempt.stage, work, result_file))


def is_after_loss(text: str) -> bool:
    return text.startswith(_CUT_OFF)


def _answer(exchange: tuple[str, Any]) -> str:
    return f"You asked: {exchange[0]}\nThe answer is: {as_text(exchange[1])}"


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _reading(included: Mapping[str, Any]) -> Iterator[str]:
    for name, output in included.get("outputs", {}).items():
        yield f"## The output of the stage `{name}`\n{as_text(output)}"
    if "input" in included:
        yield f"## The run's input\n{as_text(included['input'])}"
    if "stage" in included:
        yield f"## This stage\n{included['stage']}"
    for name, text in included.get("startup", {}).items():
        yield f"## {name}\n{text}"
    for pack in included.get("packs", ()):
        sections = (f"### {part['title']}\n{part['content']}" for part in pack["sections"])
        yield _paragraphs(f"## {pack['name']}", pack.get("description", ""), *sections)
    for name, calls in included.get("tool_results", {}).items():
        yield "\n".join([f"## The tool calls of the stage `{name}`", *map(_call, calls)])


def _call(call: Mapping[str, Any]) -> str:
    came_to = f"error: {call['error']}" if "error" in call else as_text(call.get("result"))
    shown = (clip(text, _MAX_RESULT_CHARS) for text in (as_text(call["arguments"]), came_to))
    return f"- {call['name']} " + " → ".join(shown)


def _how_to_answer(stage: Stage, work: AgentWork, result_file: str | None) -> str:
    demands = list(_demands(contract := stage.contract))
    if stage.loop:
        demands.append(
            f"This work is repeated until `{stage.loop.until.source}`, where `output` is your "
            'report. Put any other measure that this names under "signals", as in '
            '{"signals": {"critique.score": 3}}, and what is still wrong under "critique".'
        )
    if work.answer == "text":
        return "\n".join(demands)
    if result_file:
        lead = f"When you have finished, write your report as JSON to the file {result_file}"
    elif work.answer == "json":
        lead = "When you have finished, reply with your report: a JSON value, and nothing else."
    else:
        lead = (
            "When you have finished, end your reply with your report: a JSON value in a fenced "
            "code block marked json, with nothing after it."
        )
    if contract.schema is None and not (contract.is_gate or stage.loop):
        demands.insert(0, 'An object with a short "summary" will do.')
    return "\n".join([lead, *demands])


def _demands(contract: Contract) -> Iterator[str]:
    if contract.schema is not None:
        yield f"It must match this JSON Schema: {json.dumps(contract.schema, ensure_ascii=False)}"
    if contract.accept_if:
        yield (
            f"With your report as `output`, the work is accepted if `{contract.accept_if.source}`. "
            "If it should not be accepted, give your reasons in the report."
        )
    if rule := contract.rejection:
        for verb, values in (("accept", rule.approved), ("reject", rule.rejected)):
            if values:
                options = " or ".join(map(json.dumps, values))
                yield f"To {verb} the work, give `{rule.field}` as {options}."
        if rule.details:
            yield f"If you reject it, list your reasons under `{rule.details}`."
    if rules := contract.tool_calls:
        for group in rules.required:
            yield f"You must call the tool {' or '.join(group)}."
        if rules.minimum:
            yield f"You must call {' or '.join(rules.counted) or 'tools'} {rules.minimum}+ times."
        if rules.maximum is not None:
            yield f"You may make at most {rules.maximum} tool calls."
    if contract.files:
        yield f"These files must exist when you finish: {', '.join(contract.files)}"
