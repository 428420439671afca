"""Turns a question's schema into form fields. A part with no better control is typed as JSON."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec import UNSET, Struct
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

Schema = dict[str, Any]
Control = Literal["fixed", "group", "one", "several", "number", "text", "lines", "json"]

_MAX_DEPTH = 6
_MAX_FIELDS = 500


class Option(NamedTuple):
    value: Any
    label: Any
    is_chosen: bool = False


class Field(Struct, kw_only=True):
    path: list[str]
    label: str
    about: str | None
    is_optional: bool
    control: Control = "json"
    blank: Any = UNSET
    """The value that is sent if the field is left empty."""
    usual: str = ""
    """The field's default, as the text of its control."""
    constant: Any = None
    options: Sequence[Option] = ()
    limits: dict[str, Any] = {}
    fields: Sequence["Field"] = ()

    @property
    def has_blank(self) -> bool:
        return self.blank is not UNSET and (self.shows_default or not self.is_optional)

    @property
    def shows_default(self) -> bool:
        return bool(self.usual) or any(option.is_chosen for option in self.options)

    @property
    def must_be_filled(self) -> bool:
        return self.blank is UNSET and not self.is_optional


def form(schema: Schema) -> Field:
    return _Reader(schema).field(["value"], "Your answer", schema, is_optional=False)


class _Reader:
    def __init__(self, root: Schema) -> None:
        resource = Resource.from_contents(root, default_specification=DRAFT202012)
        self._resolver = Registry().resolver_with_root(resource)
        self._fields_left = _MAX_FIELDS
        """How many more fields may be made. References can make a schema endless."""

    def field(self, path: list[str], name: str, given: object, *, is_optional: bool) -> Field:
        self._fields_left -= 1
        schema, may_be_null = self._unwrap(given)
        field = Field(
            path=path,
            label=schema.get("title") or name,
            about=schema.get("description"),
            is_optional=is_optional,
            blank=None if may_be_null else UNSET,
        )
        usual, (each, _) = schema.get("default", UNSET), self._unwrap(schema.get("items"))
        inside = schema.get("properties")
        if "const" in schema:
            field.control, field.constant = "fixed", schema["const"]
        elif options := self._options(schema):
            if may_be_null and all(option.value is not None for option in options):
                options.append(Option(None, "None"))
            field.control, field.options, field.blank = "one", _marked(options, [usual]), UNSET
        elif (
            isinstance(inside, dict) and inside and len(path) < _MAX_DEPTH and self._fields_left > 0
        ):
            needed = _as_list(schema.get("required"))
            field.control = "group"
            field.fields = [
                self.field([*path, key], key, inner, is_optional=key not in needed)
                for key, inner in inside.items()
            ]
        elif schema.get("type") == "array" and (options := self._options(each)):
            field.control, field.options = "several", _marked(options, _as_list(usual))
            field.blank = None if may_be_null else []
        elif schema.get("type") == "array" and each.get("type") == "string":
            field.control, field.usual = "lines", "\n".join(map(str, _as_list(usual)))
            field.blank = field.blank if may_be_null or schema.get("minItems") else []
        elif (kind := schema.get("type")) in ("string", "number", "integer"):
            field.control = "text" if kind == "string" else "number"
            field.usual = "" if usual in (UNSET, None) else str(usual)
            field.limits = _limits(schema)
            takes_any_text = kind == "string" and not {"minLength", "pattern"} & schema.keys()
            if takes_any_text and is_optional and not may_be_null:
                field.blank = ""
        elif usual is not UNSET:
            field.usual = json.dumps(usual, ensure_ascii=False)
        return field

    def _unwrap(self, given: object, hops: int = _MAX_DEPTH) -> tuple[Schema, bool]:
        """Return a schema without `$ref` or one-branch wrappers, and whether it allows null."""
        if not (isinstance(given, dict) and hops):
            return {}, False
        inner: object
        match schema := dict(given):
            case {"$ref": str()}:
                inner, may_be_null = self._target(schema.pop("$ref")), False
            case {"allOf": [_]}:
                (inner,), may_be_null = schema.pop("allOf"), False
            case {"type": [only] | [only, "null"] | ["null", only]}:
                inner, may_be_null = {"type": only}, "null" in schema.pop("type")
            case {"anyOf": [only, {"type": "null"}] | [{"type": "null"}, only]}:
                inner, may_be_null = only, bool(schema.pop("anyOf"))
            case {"oneOf": [only, {"type": "null"}] | [{"type": "null"}, only]}:
                inner, may_be_null = only, bool(schema.pop("oneOf"))
            case _:
                return schema, False
        inner = inner if isinstance(inner, dict) else {}
        merged, is_nullable = self._unwrap(inner | schema, hops - 1)
        return merged, may_be_null or is_nullable

    def _target(self, reference: str) -> object:
        try:
            return self._resolver.lookup(reference).contents
        except Unresolvable:
            return None

    def _options(self, schema: Schema) -> list[Option]:
        """Return all the values that a schema allows, if it lists them."""
        if branches := _as_list(schema.get("oneOf") or schema.get("anyOf")):
            each = [_literal_options(self._unwrap(branch)[0]) for branch in branches]
            if all(each):
                return [option for options in each for option in options]
        return _literal_options(schema)


def _literal_options(schema: Schema) -> list[Option]:
    match schema:
        case {"const": value}:
            return [Option(value, schema.get("title", value))]
        case {"enum": list(values)}:
            return [Option(value, "None" if value is None else value) for value in values]
        case {"type": "boolean"}:
            return [Option(True, "Yes"), Option(False, "No")]
        case {"type": "null"}:
            return [Option(None, "None")]
    return []


def _limits(schema: Schema) -> dict[str, Any]:
    step = 1 if schema["type"] == "integer" else "any"
    return {"step": step, "min": schema.get("minimum"), "max": schema.get("maximum")}


def _marked(options: list[Option], chosen: list[Any]) -> list[Option]:
    return [option._replace(is_chosen=option.value in chosen) for option in options]


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
