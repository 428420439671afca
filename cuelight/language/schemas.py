"""Checks JSON Schemas, and values against them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from cuelight.language.text import clip

Schema = dict[str, Any] | bool


def _dialect(schema: Schema) -> Any:
    # jsonschema takes as long to import as the rest of the supervisor, and many runs need none.
    from jsonschema.validators import Draft202012Validator, validator_for

    return validator_for(schema, default=Draft202012Validator)


def schema_violations(schema: Schema, output: object, name: str = "output") -> list[str]:
    from referencing import Registry

    # With a registry of its own, the validator fetches nothing.
    errors = _dialect(schema)(schema, registry=Registry()).iter_errors(output)
    try:
        return [f"- {name}{e.json_path[1:]}: {clip(e.message, 300)}" for e in islice(errors, 10)]
    except RecursionError:
        return [f"- {name}: the schema refers to itself without end"]


def schema_faults(schema: Schema) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Yield what is wrong with a schema itself, each fault with its path inside the schema."""
    from referencing import Registry, Resource
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    if isinstance(schema, dict) and not isinstance(schema.get("$schema", ""), str):
        yield ("$schema",), "`$schema` must be text"
        return
    dialect = _dialect(schema)
    checker = dialect(dialect.META_SCHEMA, format_checker=dialect.FORMAT_CHECKER)
    if errors := list(checker.iter_errors(schema)):
        yield from ((tuple(error.absolute_path), error.message) for error in errors)
        return
    root = Resource.from_contents(schema, default_specification=DRAFT202012)
    pending = [(root, Registry().resolver_with_root(root))]
    while pending:
        resource, resolver = pending.pop()
        pending += [(sub, resolver.in_subresource(sub)) for sub in resource.subresources()]
        if isinstance(resource.contents, dict) and (reference := resource.contents.get("$ref")):
            try:
                resolver.lookup(reference)
            except Unresolvable:
                yield (), f"`$ref: {reference}` leads nowhere inside this schema"
