"""Decides which payloads get a task: a routine's `--if`, and the lines that its check prints."""

from contextlib import suppress
from typing import Any

import msgspec

from cuelight.language import expressions, reports
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.routines import EVENTS, ITEMS, Recipe, StoredFiring
from cuelight.routines.rules import instructions


def check(recipe: Recipe) -> None:
    """Raise if a recipe's condition is invalid, or it asks for lines and has no check."""
    if recipe.each_line and not recipe.check:
        raise CuelightError("usage", "--each-line needs a --check, whose lines become the tasks")
    if not recipe.condition:
        return
    try:
        tree = expressions.parse(recipe.condition).tree
    except expressions.ExpressionError as error:
        raise CuelightError("usage", f"--if: {error}") from None
    known = [name for name in instructions.names_in(recipe) if name != "check"]
    for name, *_ in expressions.paths(tree):
        if name not in known:
            hint = f"Write payload.{name} for a key of the payload, or put text in quotes."
            raise CuelightError("usage", f"--if: there is no `{name}`{suggest(name, known)}", hint)


def lists_lines(recipe: Recipe, firing: StoredFiring) -> bool:
    """Tell whether a firing gets no task itself, but fires once more for each new line."""
    return recipe.each_line and firing.source not in ITEMS


def why_filtered(recipe: Recipe, firing: StoredFiring) -> str | None:
    """Return why the routine's condition turns a firing away, or None if it may go on."""
    has_payload = firing.source in EVENTS or firing.payload is not None
    if not recipe.condition or not has_payload or lists_lines(recipe, firing):
        return None
    values = instructions.values_for(recipe, firing, needs_all=False)
    return expressions.why_not(expressions.parse(recipe.condition), values)


def lines_of(output: str) -> list[str]:
    """Return a check's lines, each once, without blank lines or the spaces around them."""
    lines = (line.strip() for line in output.removeprefix("\ufeff").split("\n"))
    return list(dict.fromkeys(filter(None, lines)))


def payload_of(line: str) -> Any:
    """Return a line's JSON object, or else the line itself."""
    with suppress(msgspec.DecodeError):
        if isinstance(found := reports.decode(line), dict):
            return found
    return line
