"""The schema of each kind of value that `Section` reads. Each takes its description first."""

from collections.abc import Iterable
from typing import Any

from cuelight.protocol.durations import PATTERN

Schema = dict[str, Any]

# The loader reads `run: true` and `name: 1` as text.
SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_TEXT: Schema = {**SCALAR, "pattern": r"\S"}
WORDS: Schema = {"type": "array", "items": SCALAR}


def anything(about: str, **rules: Any) -> Schema:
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


def choice(about: str, options: Iterable[str]) -> Schema:
    return anything(about, enum=list(options))


def flag(about: str) -> Schema:
    return anything(about, type="boolean")


def count(about: str, most: int, least: int = 1) -> Schema:
    """A whole number, which may be in quotes."""
    kinds = ["integer", "string"]
    return anything(about, type=kinds, minimum=least, maximum=most, pattern="^[0-9]{1,12}$")


def number(about: str, most: float) -> Schema:
    return anything(about, type=["number", "null"], minimum=0, maximum=most)


def duration(about: str) -> Schema:
    about += " Write 500ms, 90s, 15m, 2h, 1d, or a number of seconds."
    return anything(about, type=["string", "number"], minimum=0, pattern=rf"^\s*{PATTERN}\s*$")


def timeout(about: str) -> Schema:
    return duration(about) | {"exclusiveMinimum": 0}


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
