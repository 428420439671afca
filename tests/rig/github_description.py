"""Holds the stand-in for GitHub to GitHub's OpenAPI description, which install-github-api.sh gets.

The stand-in writes the fields that mean something to a test. Each must be one that GitHub declares.
The other required fields, mostly URLs, are filled in from the description, and then the whole reply
is validated.
"""

import os
import re
from functools import cache
from pathlib import Path

import msgspec
from jsonschema import Draft4Validator

_INSTALLER = Path(__file__).with_name("install-github-api.sh")
_VERSION = re.search(r"^version=(.+)", _INSTALLER.read_text(), re.M)[1]
FILE = Path(__file__).parents[2].resolve() / ".cache" / f"github-api-{_VERSION}.json"
IS_REQUIRED = bool(os.environ.get("CI"))
_OF_ANY_CALL = {304, 401, 403, 404, 429, 500, 502, 503}
"""GitHub's guides give these for every call, and the description only for some."""
_BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": []}


class _Document(msgspec.Struct):
    paths: dict[str, msgspec.Raw]
    components: dict[str, dict[str, msgspec.Raw]]


@cache
def _document():
    return msgspec.json.decode(FILE.read_bytes(), type=_Document)


@cache
def _component(reference):
    *_, kind, name = reference.split("/")
    return _expanded(msgspec.json.decode(_document().components[kind][name]))


def _expanded(node):
    """Return a part of the description with no references, and `nullable` as JSON Schema has it."""
    if isinstance(node, list):
        return [_expanded(each) for each in node]
    if not isinstance(node, dict):
        return node
    if isinstance(node.get("$ref"), str):
        return _component(node["$ref"])
    node = {key: _expanded(value) for key, value in node.items() if not key.startswith("example")}
    if node.get("nullable") is True:
        node |= {"type": [node["type"], "null"]} if "type" in node else {}
        node |= {"enum": [*node["enum"], None]} if "enum" in node else {}
    return node


@cache
def _operation(method, template):
    return _expanded(msgspec.json.decode(_document().paths[template])[method.lower()])


def _schema_of(part):
    return part.get("content", {}).get("application/json", {}).get("schema")


def check_request(method, template, in_path, query, body):
    operation = _operation(method, template)
    declared = {(each["in"], each["name"]): each for each in operation.get("parameters", ())}
    for place, given in (("path", in_path), ("query", query)):
        for name, value in given.items():
            assert (place, name) in declared, f"{template} has no parameter {name}"
            schema = declared[place, name]["schema"]
            Draft4Validator(schema).validate(int(value) if schema["type"] == "integer" else value)
    schema = _schema_of(operation.get("requestBody", {}))
    assert (body is None) == (schema is None), f"the body of {method} {template}"
    if schema:
        Draft4Validator({**schema, "additionalProperties": False}).validate(body)


def checked_reply(method, template, status, body):
    """Return a reply with its other required fields, once it has been found valid."""
    declared = _operation(method, template)["responses"].get(str(status))
    assert declared or status in _OF_ANY_CALL, f"{method} {template} never answers {status}"
    schema = _schema_of(declared) if declared else _component("schemas/basic-error")
    if schema is None or body is None:
        return body
    whole = _completed(body, schema)
    Draft4Validator(schema).validate(whole)
    return whole


def _completed(value, schema):
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        for choice in choices:
            if isinstance(value, dict) and value.keys() <= choice.get("properties", {}).keys():
                return _completed(value, choice)
        assert not isinstance(value, dict), f"GitHub declares no object with {list(value)}"
    if isinstance(value, list):
        return [_completed(each, schema["items"]) for each in value]
    if not isinstance(value, dict):
        return value
    fields = schema["properties"]
    assert value.keys() <= fields.keys(), f"GitHub does not declare {value.keys() - fields.keys()}"
    rest = {name: _blank(fields[name]) for name in schema.get("required", ()) if name not in value}
    return rest | {name: _completed(each, fields[name]) for name, each in value.items()}


def _blank(schema):
    if schema.get("nullable") is True:
        return None
    if "enum" in schema:
        return schema["enum"][0]
    return _completed({}, schema) if "properties" in schema else _BLANKS.get(schema.get("type"), {})
