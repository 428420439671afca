"""Reads Studio's contracts and hooks."""

from typing import Any

from cuelight.formats.contract import ON_HOOK_FAILURE, groups_of_words
from cuelight.formats.section import Section
from cuelight.formats.studio.expressions import hook_command
from cuelight.language.templates import literal
from cuelight.protocol.contracts import CallRules, Contract, RejectionRule, Validator
from cuelight.protocol.tools import Hook, Hooks

_KEYS = (
    *("name", "version", "description", "schema", "tool_calls", "post_validation"),
    *("custom_rules", "validators", "expected_outputs"),
)
_TYPES = ("string", "number", "integer", "boolean", "object", "array")


def timeout_of(section: Section, default: float = 30) -> float:
    return section.count("timeout_ms", int(default * 1000), 10**11) / 1000


def read_contract(root: Section) -> Contract:
    root.allow(_KEYS)
    if root.values.get("custom_rules"):
        root.warn("custom_rules", "`custom_rules` are never evaluated; use `validators`")
    schema = root.section("schema", keys=["required_fields", "fields"])
    return Contract(
        schema=_schema(schema) or None,
        tool_calls=_call_rules(root.section("tool_calls")) if "tool_calls" in root else None,
        validators=tuple(map(_validator, root.sections("validators", "a validator"))),
        files=root.section("expected_outputs", keys=["files"]).words("files") or (),
        rejection=_rejection(root.section("post_validation"), schema),
    )


def _schema(field: Section) -> dict[str, Any]:
    schema: dict[str, Any] = {}
    if (required := field.words("required_fields")) is not None:
        schema |= {"type": "object", "required": list(dict.fromkeys(required))}
    if "fields" in field:
        members = field.named("fields", "the field `{}`").items()
        schema |= {"type": "object", "properties": {name: _field(m) for name, m in members}}
    return schema


def _field(field: Section) -> dict[str, Any]:
    field.allow(["type", "enum", "required_fields", "fields", "items", "description"])
    schema = _schema(field)
    if "items" in field:
        schema |= {"type": "array", "items": _field(field.section("items"))}
    if "type" in field:
        schema["type"] = field.choice("type", _TYPES, "string")
    if isinstance(options := field.values.get("enum"), list):
        schema["enum"] = options
    return schema


def _call_rules(section: Section) -> CallRules:
    section.allow(["minimum", "maximum", "required_tools", "required_tool_groups", "counted_tools"])
    if "counted_tools" in section and "minimum" not in section:
        section.warn("counted_tools", "`counted_tools` has no effect without `minimum`")
    singly = tuple((name,) for name in section.words("required_tools") or ())
    return CallRules(
        minimum=section.count("minimum", 0, 10**6, least=0),
        maximum=section.count("maximum", None, 10**6, least=0),
        required=singly + groups_of_words(section, "required_tool_groups"),
        counted=section.words("counted_tools") or (),
    )


def _validator(entry: Section) -> Validator:
    entry.allow(["name", "timeout_ms", "description"], needs=["command"])
    command = entry.text("command") or ""
    name = entry.text("name") or command
    return Validator(
        name=name, script=literal(command), timeout=timeout_of(entry), passes_by="answer"
    )


def _rejection(parent: Section, schema: Section) -> RejectionRule | None:
    parent.allow(["rejection_detection"])
    section = parent.section("rejection_detection")
    details = ("details_field", "summary_field", "reject_if_non_empty")
    section.allow(["field", "approved_values", "rejected_values", *details])
    if (field := section.text("field")) is None:
        if section.values:
            section.warn("field", "with no `field`, this never rejects anything")
        return None
    approved, rejected = (_texts(section, key) for key in ("approved_values", "rejected_values"))
    declared = _schema(schema)
    kind = declared.get("properties", {}).get(field, {})
    is_text = kind.get("type") == "string" or "enum" in kind
    if field not in declared.get("required", ()) or not is_text:
        warning = f"an output passes this gate if its `{field}` is missing or is not text"
        section.warn("field", warning)
    if not (approved or rejected):
        section.warn("field", f"with no values listed, any text in `{field}` is rejected")
    return RejectionRule(
        field=field,
        approved=approved,
        rejected=rejected,
        blockers=section.text("reject_if_non_empty"),
        details=section.text("details_field"),
        summary=section.text("summary_field"),
        lenient=True,
    )


def _texts(section: Section, key: str) -> tuple[str, ...] | None:
    """Read a list of verdicts. An item that is not text is put in brackets, so matches nothing."""
    if (words := section.words(key)) is None:
        return None
    if not all(isinstance(value, str) for value in section.values[key]):
        section.warn(key, "only text is compared here: `true` and `1` match nothing")
    pairs = zip(words, section.values[key], strict=True)
    return tuple(word if isinstance(value, str) else f"({word})" for word, value in pairs)


def read_hooks(section: Section) -> Hooks:
    section.allow(["on_stage_start", "on_stage_complete", "pre_tool_use", "post_tool_use"])

    def hooks(point: str, root: str | None) -> tuple[Hook, ...]:
        return tuple(_hook(entry, point, root) for entry in section.sections(point, "a hook"))

    return Hooks(
        before=hooks("on_stage_start", None),
        after=hooks("on_stage_complete", "output"),
        before_tool=hooks("pre_tool_use", "tool"),
        after_tool=hooks("post_tool_use", "tool"),
    )


def _hook(entry: Section, point: str, root: str | None) -> Hook:
    entry.allow(["on_failure", *(["matcher"] if root == "tool" else [])], needs=["command"])
    command, matcher = entry.text("command") or "", entry.text("matcher") or ""
    if root == "tool" and (not matcher or set(matcher) & set(".*|")):
        entry.warn("matcher", "this hook never runs: `matcher` must be a tool's exact name")
    if point == "pre_tool_use" and entry.values.get("on_failure") == "warn":
        entry.warn("on_failure", "a failing `pre_tool_use` hook blocks the call, even with `warn`")
    return Hook(
        script=hook_command(command, root),
        label=f"{point} hook failed: {command}",
        on_failure=entry.choice("on_failure", ON_HOOK_FAILURE, "warn"),
        tool=matcher if root == "tool" else None,
    )
