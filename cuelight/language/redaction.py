"""Hides the secrets of a run's environment in what is stored about the run."""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from msgspec import Struct
from msgspec.structs import replace

from cuelight.language.masking import map_strings, secrets_in
from cuelight.protocol import codec

S = TypeVar("S", bound=Struct)

HIDDEN = "***"

_MIN_CHARS = 6
"""Shorter secrets are not hidden, since they would match parts of ordinary words."""
_MIN_LINE_CHARS = 12
_SECRET_NAME = re.compile(
    r"TOKEN(?!S|IZ)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|WEBHOOK|CONNECTION_?STRING"
    r"|(KEYS?|PASS|AUTH|AUTHORIZATION|_PWD|(^|_)(PAT|PW|DSN|JWT|SALT|BEARER))(_|\d|$)"
)
_NAME_OF_A_PLACE = re.compile(r"(FILE|PATH|DIR|SOCK|HOME|ASKPASS|CREDENTIALS)$")
_URL_SECRET = re.compile(r"://(?:[^\s/:@]{0,200}:(?!\d+/)([^\s@]{1,500})|([^\s/:@]{16,500}))@")
"""The password before a URL's host, or a token that stands there alone."""
_FREE_TEXT = {
    *("reason", "fault", "faults", "details", "text", "error", "critique", "prompt"),
    *("arguments", "result", "calls", "verdict", "audit"),
}


class Redactor:
    def __init__(self, *envs: Mapping[str, str]) -> None:
        self._envs = [env for env in envs if env]

    @cached_property
    def _secrets(self) -> list[str]:
        """Every secret in every form in which it may be printed, the longest first."""
        pairs = (pair for env in self._envs for pair in env.items())
        found = (secret for pair in pairs for secret in secrets_of(*pair))
        forms = {form for secret in found if len(secret) >= _MIN_CHARS for form in _forms(secret)}
        return sorted(forms, key=len, reverse=True)

    def text(self, text: str) -> str:
        for secret in self._secrets if text else ():
            text = text.replace(secret, HIDDEN)
        return text

    def safe_length(self, text: str) -> int:
        """Return how much of an unfinished text can be masked now, without cutting a secret."""
        cut = len(text)
        for secret in self._secrets:
            start = text.find(secret[0], max(0, len(text) - len(secret) + 1))
            while start >= 0 and not secret.startswith(text[start:]):
                start = text.find(secret[0], start + 1)
            cut = min(cut, start) if start >= 0 else cut
        # What may be the start of one secret may be the end of another.
        while cut and (whole := [at for s in self._secrets if (at := _across(text, s, cut)) >= 0]):
            cut = min(whole)
        return cut

    def record(self, record: S, *more: str) -> S:
        """Return an event or a verdict without secrets in its free text, or in `more` fields."""
        if not self._envs:
            return record
        names = _free_text(type(record), more)
        given = {name: value for name in names if (value := getattr(record, name))}
        if not (given and self._secrets):
            return record
        return replace(record, **{name: self._value(value) for name, value in given.items()})

    def _value(self, value: Any) -> Any:
        if isinstance(value, Struct):
            return self.record(value)
        if isinstance(value, tuple):
            return tuple(map(self._value, value))
        return map_strings(value, self.text)


@cache
def _free_text(kind: type[Struct], more: tuple[str, ...]) -> list[str]:
    return [name for name in kind.__struct_fields__ if name in _FREE_TEXT or name in more]


def _across(text: str, secret: str, cut: int) -> int:
    """Return where a secret begins that a cut would split, or -1."""
    return text.find(secret, max(0, cut - len(secret) + 1), cut + len(secret) - 1)


def secrets_of(name: str, value: str) -> Iterator[str]:
    """Yield a variable's value if its name says that it is secret, and any key that it holds."""
    name, value = name.upper(), value.encode(errors="replace").decode().strip()
    is_a_place = _NAME_OF_A_PLACE.search(name) and value.startswith(("/", "~", "."))
    if _SECRET_NAME.search(name) and not is_a_place:
        yield value
        lines = (line.strip() for line in value.splitlines())
        yield from (line for line in lines if len(line) >= _MIN_LINE_CHARS)
    in_urls = (password or token for password, token in _URL_SECRET.findall(value))
    for secret in (*secrets_in(value), *in_urls):
        yield from (secret, unquote(secret))


def _forms(secret: str) -> set[str]:
    """Return a secret as it is, and as JSON, a URL, a shell's trace and base64 would show it."""
    in_json, in_url = codec.encode(secret).decode()[1:-1], quote(secret, safe="")
    in_quotes = (secret.replace("'", escape) for escape in ("'\\''", "'\"'\"'"))
    return {secret, in_json, in_url, *in_quotes, *_in_base64(secret.encode())}


def _in_base64(secret: bytes) -> Iterator[str]:
    """Yield the base64 characters that depend only on the secret, at each of its three offsets."""
    yield b64encode(secret).decode().rstrip("=")
    for before, mixed in enumerate((0, 2, 3)):
        whole = (before + len(secret)) * 4 // 3
        yield b64encode(bytes(before) + secret).decode()[mixed:whole]
