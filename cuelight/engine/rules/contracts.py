"""Judges an attempt by its stage's contract.

A *breach*, such as an output of the wrong shape, is a misfire, to be attempted again. Work with no
breach may still be *rejected*: it was judged, and found wanting.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cuelight.language.expressions import why_not
from cuelight.language.reports import command_output
from cuelight.language.text import clip
from cuelight.protocol.activity import ToolCall
from cuelight.protocol.attempts import Accepted, Produced, Rejected
from cuelight.protocol.codec import as_json
from cuelight.protocol.contracts import CallRules, Contract, RejectionRule, Validator
from cuelight.protocol.tools import same_tool

_TELLING_KEYS = ("description", "issue", "message", "text", "error")


def judge(
    contract: Contract, produced: Produced, context: Mapping[str, Any]
) -> Accepted | Rejected:
    output, calls = produced.output, produced.calls
    if contract.rejection and (rejection := _rejection(contract.rejection, output)):
        return Rejected(output, *rejection, calls)
    if contract.accept_if and (why := why_not(contract.accept_if, {**context, "output": output})):
        shown = as_json(output)
        reasons = (why, clip(shown, 16_000), clip(produced.remarks, 8_000))
        return Rejected(output, "\n".join(filter(None, reasons)), (), calls)
    return Accepted(output, calls, produced.remarks)


def _rejection(rule: RejectionRule, output: Any) -> tuple[str, tuple[str, ...]] | None:
    fields = output if isinstance(output, dict) else {}
    value, blockers = fields.get(rule.field), fields.get(rule.blockers)
    details = fields.get(rule.details)
    if not isinstance(value, str):
        if rule.lenient:
            return None
        reason = f"Rejected: {rule.field} is {'not text' if rule.field in fields else 'missing'}"
    elif blockers and (isinstance(blockers, list) or not rule.lenient):
        count = len(blockers) if isinstance(blockers, list) else 1
        reason, details = f"Rejected: {rule.blockers} is non-empty ({count} items)", blockers
    elif _is_approved(rule, value):
        return None
    else:
        expected = f" (expected: {' or '.join(rule.approved)})" if rule.approved else ""
        reason = f'Rejected: {rule.field} = "{value}"{expected}'
    if isinstance(summary := fields.get(rule.summary), str) and summary:
        reason += f". {summary}"
    items = details if isinstance(details, list) else [details] * isinstance(details, str)
    return reason, tuple(filter(None, map(_detail, items)))


def _is_approved(rule: RejectionRule, value: str) -> bool:
    if rule.approved:
        return value in rule.approved
    return bool(rule.rejected and value not in rule.rejected)


def _detail(item: Any) -> str | None:
    if isinstance(item, dict):
        values = (*map(item.get, _TELLING_KEYS), *item.values())
        return next((value for value in values if value and isinstance(value, str)), None)
    return item if isinstance(item, str) else None


def call_breaches(rules: CallRules, calls: Sequence[ToolCall]) -> Iterator[str]:
    made = [same_tool(call.name) for call in calls if call.error is None]
    counted = [name for name in made if not rules.counted or name in map(same_tool, rules.counted)]
    if len(counted) < rules.minimum:
        which = f" of {', '.join(rules.counted)}" if rules.counted else ""
        yield f"it made {len(counted)} successful tool calls{which}, and needs {rules.minimum}"
    if rules.maximum is not None and len(made) > rules.maximum:
        yield f"it made {len(made)} tool calls, and may make {rules.maximum}"
    for group in rules.required:
        if not any(same_tool(name) in made for name in group):
            yield f"it made no successful call of {' or '.join(group)}"


def validator_breach(validator: Validator, stdout: str, failure: str | None) -> str | None:
    """Return why a validator refuses an output, or None. `failure` is its command's error."""
    verdict = command_output(stdout)
    if validator.passes_by == "exit" and not isinstance(verdict, dict):
        verdict = command_output(stdout.strip().rpartition("\n")[2])
    match verdict:
        case {"valid": True} if validator.passes_by == "answer" or not failure:
            return None
        case {"valid": valid, **rest} if valid is not True:
            errors = rest.get("errors")
            said = "; ".join(map(str, errors)) if isinstance(errors, list) else errors
            return f"the validator `{validator.name}` refused it: {clip(str(said or stdout), 4000)}"
        case _ if validator.passes_by == "answer":
            cause = failure or f"it printed {clip(stdout, 500)!r}"
            return f"the validator `{validator.name}` gave no verdict: {cause}"
    return failure and f"the validator `{validator.name}` refused it: {failure}"
