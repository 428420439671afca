"""Reads questions and declared inputs, in our own format."""

from collections.abc import Iterable
from typing import Any, Literal, get_args

from cuelight.drivers import schemas
from cuelight.formats.document import KeyPath
from cuelight.formats.expressions import AT_START, Names
from cuelight.formats.section import Section
from cuelight.language import inputs
from cuelight.language.schemas import schema_faults
from cuelight.protocol.definitions import Input, InputType
from cuelight.protocol.questions import Ask, Audience, Kind, Persist, is_approval, is_no

_KEYS = (
    *("prompt", "kind", "options", "schema", "connector", "persist", "audience", "on_no"),
    *("timeout", "on_timeout", "default"),
)
_ONLY_FOR = {"options": "choice", "connector": "connect", "on_no": "confirmation"}
_ON_NO: tuple[Literal["reject", "continue"], ...] = ("reject", "continue")
OnTimeout = Literal["fail", "default", "skip"]


def read_question(section: Section, name: str, names: Names) -> Ask:
    section.allow(_KEYS)
    implied = "choice" if "options" in section else "connect" if "connector" in section else "form"
    kind: Any = section.choice("kind", get_args(Kind), implied)
    section.require("connector" if kind == "connect" else "prompt")
    for key, wanted in _ONLY_FOR.items():
        if key in section and kind != wanted:
            section.report(key, f"`{key}` is for a question of the kind `{wanted}`")
    options = section.values.get("options")
    names.check(section, "options", options, AT_START)
    has_options = options and isinstance(options, list | str)
    if kind == "choice" and "schema" not in section and not has_options:
        section.report("options", "a choice needs a list of `options`, or a `schema`")
    connector = section.text("connector")
    usual_on_timeout: OnTimeout = "default" if "default" in section else "fail"
    ask = Ask(
        name=name,
        kind=kind,
        prompt=names.template(section, "prompt") or f"Connect an account for {connector}.",
        options=options,
        schema=read_schema(section),
        connector=connector,
        persist=section.choice("persist", get_args(Persist), "project" if connector else "none"),
        audience=section.choice("audience", get_args(Audience), default_audience(kind)),
        on_no=section.choice("on_no", _ON_NO, "reject"),
        timeout=section.timeout("timeout", 1) if "timeout" in section else None,
        on_timeout=section.choice("on_timeout", get_args(OnTimeout), usual_on_timeout),
        default=section.values.get("default"),
    )
    if fault := timeout_fault(ask):
        section.report("on_timeout" if "on_timeout" in section else "default", fault)
    if is_approval(ask) and ask.on_timeout == "skip":
        section.report("on_timeout", "a time-out is never consent, so it cannot skip an approval")
    return ask


def default_audience(kind: str) -> Audience:
    return "person" if kind in ("confirmation", "connect") else "anyone"


def read_schema(section: Section) -> dict[str, Any] | None:
    if (schema := section.values.get("schema")) is None:
        return None
    faults = (
        list(schema_faults(schema)) if isinstance(schema, dict) else [((), "it is not a mapping")]
    )
    report_schema_faults(section, faults)
    return None if faults else schema


def report_schema_faults(section: Section, faults: Iterable[tuple[KeyPath, str]]) -> None:
    for path, why in faults:
        section.document.report((*section.path, "schema", *path), f"not a valid JSON Schema: {why}")


def timeout_fault(ask: Ask) -> str | None:
    if ask.on_timeout != "fail" and ask.timeout is None:
        return "this has no effect without a `timeout`"
    if ask.on_timeout != "default":
        return None
    if ask.kind == "connect" or (is_approval(ask) and not is_no(ask, ask.default)):
        return "a time-out is never consent, so this question cannot have that default"
    schema = {"enum": ask.options} if isinstance(ask.options, list) else ask.schema
    if ask.default is None or (schema and schemas.violations(schema, ask.default)):
        return "`default` must be an answer that fits the question"
    return None


def read_inputs(root: Section) -> tuple[Input, ...]:
    entries = root.named("inputs", "the input `{}`", short="type")
    for entry in entries.values():
        entry.allow(["type", "required", "default", "options", "description"])
    return tuple(
        read_input(entry, name, entry.text("description"), required="default" not in entry)
        for name, entry in entries.items()
    )


def read_input(entry: Section, name: str, description: str | None, *, required: bool) -> Input:
    options = entry.values.get("options")
    if options is not None and not (isinstance(options, list) and options):
        entry.report("options", "`options` must be a list of at least one value")
        options = None
    declared = Input(
        name=name,
        type=entry.choice("type", get_args(InputType), "select" if options else "string"),
        required=entry.flag("required", required),
        default=entry.values.get("default"),
        options=options and tuple(o.get("value", o) if isinstance(o, dict) else o for o in options),
        description=description,
    )
    has_default = declared.default not in (None, "")
    if has_default and (fault := inputs.fault_in(declared, declared.default)):
        entry.report("default", f"the `default` of the input `{name}` {fault}")
    return declared
