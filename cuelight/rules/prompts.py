"""The words that an agent is given for a stage."""

import json

from cuelight.protocol.attempts import Attempt, CannotStart
from cuelight.protocol.definitions import AgentWork, Contract
from cuelight.rules import templates


def prompt(attempt: Attempt, work: AgentWork, result_file: str | None = None) -> str:
    parts = [templates.render(work.prompt, attempt.context).strip()]
    if not parts[0]:
        raise CannotStart("its prompt came out empty; does the run need an --input?")
    if attempt.briefed:
        feedback = attempt.context["feedback"]
        parts.append(
            f"The last round of this work was rejected by the stage `{feedback['stage']}`. "
            f"Deal with its reasons:\n{feedback['reason']}"
        )
    if attempt.interrupted:
        parts.append("A usage limit cut an earlier attempt short. Part of the work may be done.")
    if faults := attempt.context["faults"]:
        listed = (f"Attempt {number}: {fault}" for number, fault in enumerate(faults, 1))
        parts.append("\n".join(["Earlier attempts went wrong.", *listed]))
    return "\n\n".join([*parts, _how_to_report(attempt.stage.contract, result_file)])


def follow_up(attempt: Attempt, fault: str | None, result_file: str | None = None) -> str:
    """For an agent that already has the stage's prompt in its conversation."""
    lead = f"Cuelight has no report that it can use: {fault or 'the turn ended without one'}"
    carry_on = "If the work is unfinished, carry on with it."
    return f"{lead}\n\n{carry_on} {_how_to_report(attempt.stage.contract, result_file)}"


def _how_to_report(contract: Contract, result_file: str | None) -> str:
    sentences = [
        "When you have finished, end your reply with your report: a JSON value in a fenced code "
        "block marked json, with nothing after it."
    ]
    if result_file:
        sentences = [f"When you have finished, write your report as JSON to the file {result_file}"]
    if contract.schema is not None:
        schema = json.dumps(contract.schema, ensure_ascii=False)
        sentences.append(f"It must match this JSON Schema: {schema}")
    if contract.accept_if:
        sentences.append(
            f"With your report as `output`, the work is accepted if `{contract.accept_if.source}`. "
            "If it should not be accepted, give your reasons in the report."
        )
    elif contract.schema is None:
        sentences.append('An object with a short "summary" will do.')
    return "\n".join(sentences)
