"""The schema of each kind of value that `Section` reads. Each takes its description first."""

import json
from collections.abc import Iterable
from typing import Any

from cuelight.protocol.durations import PATTERN

Schema = dict[str, Any]

# The loader reads `run: true` and `name: 1` as text.
SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_TEXT: Schema = {**SCALAR, "pattern": r"\S"}
WORDS: Schema = {"type": "array", "items": SCALAR}
DURATION_HINT = "A duration is 500ms, 90s, 15m, 2h, 1d, or a number of seconds."


def as_yaml(default: object) -> str:
    return default if isinstance(default, str) else json.dumps(default)


def default_sentence(default: object) -> str:
    return f"The default is `{as_yaml(default)}`."


def anything(about: str, **rules: Any) -> Schema:
    """Any value. A `default` is added to the description too, since editors show only that."""
    if "default" in rules:
        about += f" {default_sentence(rules['default'])}"
    return {"description": about, **rules}


def text(about: str, **rules: Any) -> Schema:
    return anything(about, **(_TEXT | rules))


def name(about: str) -> Schema:
    # `\w` is only ASCII in an editor, and the loader takes any letter.
    return text(about, pattern=r"^(?!-)([\w-]|[^\x00-\x7f])+$", maxLength=64)


def words(about: str, **rules: Any) -> Schema:
    return anything(about, **(WORDS | rules))


def word_or_words(about: str) -> Schema:
    return anything(about, anyOf=[_TEXT, WORDS])


def texts(about: str) -> Schema:
    return anything(about, type=["object", "null"], additionalProperties=SCALAR)


def choice(about: str, options: Iterable[str], **rules: Any) -> Schema:
    return anything(about, enum=list(options), **rules)


def flag(about: str, **rules: Any) -> Schema:
    return anything(about, type="boolean", **rules)


def count(about: str, most: int, least: int = 1, **rules: Any) -> Schema:
    """A whole number, which may be in quotes."""
    shape = {"type": ["integer", "string"], "pattern": "^[0-9]{1,12}$"}
    return anything(about, **shape, minimum=least, maximum=most, **rules)


def number(about: str, most: float) -> Schema:
    return anything(about, type=["number", "null"], minimum=0, maximum=most)


def duration(about: str, **rules: Any) -> Schema:
    shape = {"type": ["string", "number"], "minimum": 0, "pattern": rf"^\s*{PATTERN}\s*$"}
    return anything(f"{about} {DURATION_HINT}", **shape, **rules)


def timeout(about: str, **rules: Any) -> Schema:
    return duration(about, exclusiveMinimum=0, **rules)


def mapping(about: str, keys: dict[str, Schema], *needs: str, **rules: Any) -> Schema:
    """A mapping with these keys and no others. Unless it needs some, it may be left empty."""
    shape = {"type": "object", "required": list(needs)} if needs else {"type": ["object", "null"]}
    return anything(about, **(shape | rules), properties=keys, additionalProperties=False)


def or_short(schema: Schema, short: Schema = SCALAR) -> Schema:
    """A mapping, or one value that stands for its main key."""
    return anything(schema["description"], anyOf=[schema, short])


def named(about: str, entry: Schema, **rules: Any) -> Schema:
    """A mapping from the user's own names to entries."""
    return anything(about, type=["object", "null"], additionalProperties=entry, **rules)


def commands(about: str, entry: Schema) -> Schema:
    """A list of commands, each a text or a mapping. One text stands for a list of one."""
    return anything(about, type=["array", "string", "null"], items=or_short(entry))
