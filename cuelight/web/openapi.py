"""The OpenAPI document, made from the endpoints and their requests' own types."""

from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from msgspec import Struct

from cuelight.protocol.errors import Problem
from cuelight.protocol.events import Event
from cuelight.routines.rules import webhooks
from cuelight.web.endpoints import ENDPOINTS, PREFIX, Endpoint

Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_TEXT = {"type": "string"}


class Refused(Struct):
    error: Problem


@cache
def document() -> Json:
    types = [Refused, Event, *(t for e in ENDPOINTS for t in (e.arguments, e.request.reply_type()))]
    schemas, named = msgspec.json.schema_components(types, ref_template=_REFERENCE)
    refused, event = schemas[:2]
    otherwise = {"default": _content("The request was refused", "application/json", refused)}
    paths: dict[str, Json] = {}
    for endpoint, arguments, reply in zip(ENDPOINTS, schemas[2::2], schemas[3::2], strict=True):
        operation = _operation(endpoint, arguments, named[endpoint.arguments.__name__], reply)
        paths.setdefault(PREFIX + endpoint.path, {})[endpoint.method.lower()] = operation
    paths |= {f"{PREFIX}/events": _stream(event), webhooks.path_of("{trigger}"): _webhook()}
    for operation in (operation for methods in paths.values() for operation in methods.values()):
        operation["responses"] |= otherwise
    token = {"token": {"type": "http", "scheme": "bearer"}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Cuelight", "version": version("cuelight")},
        "security": [{"token": []}],
        "paths": paths,
        "components": {"schemas": named, "securitySchemes": token},
    }


def _content(description: str, media_type: str, schema: Json) -> Json:
    return {"description": description, "content": {media_type: {"schema": schema}}}


def _parameter(name: str, where: str, schema: Json, *, required: bool = False) -> Json:
    """Describe a parameter, without the null that a URL cannot hold."""
    options = [each for each in schema.get("anyOf", [schema]) if each.get("type") != "null"]
    return {"name": name, "in": where, "required": required, "schema": options[0]}


def _operation(endpoint: Endpoint, arguments: Json, argument_schema: Json, reply: Json) -> Json:
    parameters = [
        _parameter(name, "path", msgspec.json.schema(endpoint.field_type(name)), required=True)
        for name in endpoint.in_path
    ]
    is_text = endpoint.request.reply_type() is bytes
    media_type, schema = ("text/plain", _TEXT) if is_text else ("application/json", reply)
    operation = {
        "operationId": endpoint.request.__struct_config__.tag,
        "summary": endpoint.summary,
        "parameters": parameters,
        "responses": {str(endpoint.status): _content("Done", media_type, schema)},
    }
    if endpoint.has_body:
        return operation | {
            "requestBody": _content("The request's arguments", "application/json", arguments)
        }
    for name, field in argument_schema["properties"].items():
        parameters.append(
            _parameter(name, "query", field, required=name in argument_schema["required"])
        )
    return operation


def _stream(event: Json) -> Json:
    cursor = {"type": "integer", "minimum": 0}
    fields: Json = {"run": _TEXT, "after": cursor, "follow": {"type": "boolean", "default": True}}
    parameters = [_parameter(name, "query", schema) for name, schema in fields.items()]
    operation = {
        "operationId": "events",
        "summary": "Events after a cursor, oldest first, and then as they happen",
        "parameters": [*parameters, _parameter("Last-Event-ID", "header", cursor)],
        "responses": {"200": _content("Each `data` is one event", "text/event-stream", event)},
    }
    return {"get": operation}


def _webhook() -> Json:
    operation = {
        "operationId": "webhook",
        "summary": "Start a routine. The trigger's secret takes the place of the token",
        "security": [],
        "parameters": [_parameter("trigger", "path", _TEXT, required=True)],
        "requestBody": _content("The payload", "application/json", {}),
        "responses": {
            "202": _content("The id, status and task of this firing", "application/json", {})
        },
    }
    return {"post": operation}
