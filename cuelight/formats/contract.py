"""Reads a stage's contract and hooks, in our own format."""

from collections.abc import Collection
from typing import Any, Literal

from cuelight.formats.expressions import AT_END, AT_START, IN_A_TOOL, Names
from cuelight.formats.questions import report_schema_faults
from cuelight.formats.section import Section
from cuelight.language import schemas
from cuelight.language.text import headline
from cuelight.protocol.contracts import CallRules, Contract, RejectionRule, Validator
from cuelight.protocol.tools import Hook, Hooks

ON_HOOK_FAILURE: tuple[Literal["warn", "reject", "fail"], ...] = ("warn", "reject", "fail")
_KEYS = ("schema", "required", "tool_calls", "validators", "files", "accept_if", "verdict")
_IN_A_TOOL_HOOK = (*IN_A_TOOL, "tool")


def read_contract(section: Section, names: Names) -> Contract:
    section.allow(_KEYS)
    validators = section.sections("validators", "a validator", short="run")
    return Contract(
        schema=_schema(section),
        tool_calls=_call_rules(section) if "tool_calls" in section else None,
        validators=tuple(_validator(entry, names) for entry in validators),
        files=section.words("files") or (),
        accept_if=names.expression(section, "accept_if", AT_END),
        rejection=_rejection(section.section("verdict")) if "verdict" in section else None,
    )


def _schema(section: Section) -> dict[str, Any] | bool | None:
    schema = section.values.get("schema")
    if isinstance(schema, dict | bool):
        report_schema_faults(section, schemas.schema_faults(schema))
    elif "schema" in section:
        section.report("schema", "`schema` must be a JSON Schema, such as {type: object}")
    if (required := section.words("required")) is None:
        return schema
    fields = {"type": "object", "required": list(dict.fromkeys(required))}
    if isinstance(schema, dict) and isinstance(others := schema.get("allOf", []), list):
        return schema | {"allOf": [*others, fields]}
    return schema is not False and fields


def _call_rules(contract: Section) -> CallRules:
    section = contract.section("tool_calls")
    section.allow(["minimum", "maximum", "required", "one_of", "counted"])
    singly = tuple((name,) for name in section.words("required") or ())
    rules = CallRules(
        minimum=section.count("minimum", int("counted" in section), 10**6, least=0),
        maximum=section.count("maximum", None, 10**6, least=0),
        required=singly + groups_of_words(section, "one_of"),
        counted=section.words("counted") or (),
    )
    if rules.maximum is not None and rules.maximum < rules.minimum:
        section.report("maximum", "`maximum` is less than `minimum`")
    return rules


def groups_of_words(section: Section, key: str) -> tuple[tuple[str, ...], ...]:
    groups = section.values.get(key) or []
    if isinstance(groups, list) and all(isinstance(group, list) and group for group in groups):
        return tuple(tuple(map(str, group)) for group in groups)
    section.report(key, f"`{key}` must be a list of lists, such as [[read_file, shell]]")
    return ()


def _validator(entry: Section, names: Names) -> Validator:
    entry.allow(["name", "timeout"], needs=["run"])
    script = names.template(entry, "run", AT_END)
    name = entry.text("name") or headline(script, 60)
    return Validator(name=name, script=script, timeout=entry.timeout("timeout", 30))


def _rejection(section: Section) -> RejectionRule:
    section.allow(["blockers", "details", "summary"], needs=["field", "approved"])
    if section.values.get("approved") == []:
        section.report("approved", "`approved` needs at least one value")
    return RejectionRule(
        field=section.text("field") or "",
        approved=section.words("approved"),
        blockers=section.text("blockers"),
        details=section.text("details"),
        summary=section.text("summary"),
    )


def read_hooks(section: Section, names: Names) -> Hooks:
    section.allow(Hooks.__struct_fields__)

    def hooks(point: str, roots: Collection[str]) -> tuple[Hook, ...]:
        entries = section.sections(point, "a hook", short="run")
        return tuple(_hook(entry, point, names.template(entry, "run", roots)) for entry in entries)

    return Hooks(
        before=hooks("before", AT_START),
        after=hooks("after", AT_END),
        before_tool=hooks("before_tool", _IN_A_TOOL_HOOK),
        after_tool=hooks("after_tool", (*_IN_A_TOOL_HOOK, "result")),
    )


def _hook(entry: Section, point: str, script: str) -> Hook:
    of_a_tool = point.endswith("_tool")
    entry.allow(["timeout", "tool" if of_a_tool else "on_failure"], needs=["run"])
    return Hook(
        script=script,
        label=f"its `{point}` hook failed: {headline(script)}",
        on_failure="reject" if of_a_tool else entry.choice("on_failure", ON_HOOK_FAILURE, "fail"),
        timeout=entry.timeout("timeout", 30),
        tool=entry.text("tool"),
    )
