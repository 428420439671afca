"""Hides the secrets of a run's environment in what is stored about the run."""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.rules.masking import secrets_in, throughout

S = TypeVar("S", bound=Struct)

HIDDEN = "***"

_MIN_CHARS = 6
"""A shorter value would be found in ordinary words."""
_MIN_LINE_CHARS = 12
_SECRET_NAME = re.compile(
    r"TOKEN(?!S|IZ)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|WEBHOOK|CONNECTION_?STRING"
    r"|(KEYS?|PASS|AUTH|AUTHORIZATION|_PWD|(^|_)(PAT|PW|DSN|JWT|SALT|BEARER))(_|\d|$)"
)
_NAME_OF_A_PLACE = re.compile(r"(FILE|PATH|DIR|SOCK|HOME|ASKPASS|CREDENTIALS)$")
_FREE_TEXT = {
    *("reason", "fault", "faults", "details", "text", "error", "critique", "prompt"),
    *("arguments", "result", "calls", "verdict", "audit"),
}


class Redactor:
    def __init__(self, env: Mapping[str, str]) -> None:
        self._env = env

    @cached_property
    def _secrets(self) -> list[str]:
        """Each in the forms in which it may be printed, the longest first."""
        found = (secret for pair in self._env.items() for secret in secrets_of(*pair))
        forms = {form for secret in found if len(secret) >= _MIN_CHARS for form in _forms(secret)}
        return sorted(forms, key=len, reverse=True)

    def text(self, text: str) -> str:
        for secret in self._secrets if text else ():
            text = text.replace(secret, HIDDEN)
        return text

    def record(self, record: S, *more: str) -> S:
        """Return an event or a verdict without secrets in its free text, or in `more` fields."""
        names = (name for name in record.__struct_fields__ if name in _FREE_TEXT or name in more)
        given = {name: value for name in names if (value := getattr(record, name))}
        if not (given and self._secrets):
            return record
        return replace(record, **{name: self._value(value) for name, value in given.items()})

    def _value(self, value: Any) -> Any:
        if isinstance(value, Struct):
            return self.record(value)
        if isinstance(value, tuple):
            return tuple(map(self._value, value))
        return throughout(value, self.text)


def secrets_of(name: str, value: str) -> Iterator[str]:
    """Yield a variable's value if its name says that it is secret, and any key that it holds."""
    name, value = name.upper(), value.encode(errors="replace").decode().strip()
    is_a_place = _NAME_OF_A_PLACE.search(name) and value.startswith(("/", "~", "."))
    if _SECRET_NAME.search(name) and not is_a_place:
        yield value
        lines = (line.strip() for line in value.splitlines())
        yield from (line for line in lines if len(line) >= _MIN_LINE_CHARS)
    for secret in secrets_in(value):
        yield from (secret, unquote(secret))


def _forms(secret: str) -> set[str]:
    in_json, in_base64 = codec.encode(secret).decode()[1:-1], b64encode(secret.encode()).decode()
    return {secret, in_json, in_base64.rstrip("="), quote(secret, safe="")}
