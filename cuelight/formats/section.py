"""Reads typed values out of one mapping of a document, reporting each fault and going on."""

import re
from collections.abc import Collection
from typing import Any, TypeVar

from cuelight.formats.document import Document, KeyPath
from cuelight.protocol import codec
from cuelight.protocol.definitions import NAME
from cuelight.protocol.durations import parse_duration
from cuelight.protocol.errors import suggest

S = TypeVar("S", bound=str)
D = TypeVar("D", bound=int | None)


class Section:
    def __init__(self, document: Document, path: KeyPath, value: Any, what: str) -> None:
        self.document = document
        self.path = path
        self.values: dict[str, Any] = value if isinstance(value, dict) else {}
        self._what = what
        self._is_mapping = isinstance(value, dict)
        if not self._is_mapping:
            document.report(path, f"{what} must be a mapping of keys to values")

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def report(self, key: str, message: str, *, below: int = 0) -> None:
        self.document.report((*self.path, key), message, below=below)

    def warn(self, key: str, message: str) -> None:
        self.document.warn((*self.path, key), message)

    def allow(self, keys: Collection[str] = (), *, needs: Collection[str] = ()) -> None:
        """Report each key of `needs` that is missing, and each key that is in neither list."""
        self.require(*needs)
        keys = {*keys, *needs}
        tell = self.warn if self.document.is_foreign else self.report
        for key in self.values.keys() - keys:
            tell(key, f"unknown key `{key}` in {self._what}{suggest(key, keys)}")

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self and self._is_mapping:
                self.document.report(self.path, f"{self._what} needs `{key}`")

    def section(
        self, key: str, what: str = "", *, short: str | None = None, keys: Collection[str] = ()
    ) -> "Section":
        """Read a mapping. If `keys` are given, it may have no others."""
        value = self.values.get(key)
        section = self._within((key,), {} if value is None else value, what or f"`{key}`", short)
        if keys:
            section.allow(keys)
        return section

    def sections(self, key: str, what: str, *, short: str | None = None) -> list["Section"]:
        """Read a list of mappings. An item that is plain text stands for `{short: text}`."""
        items = self.values.get(key)
        if not isinstance(items, list | None) and not (short and isinstance(items, str)):
            self.report(key, f"`{key}` must be a list")
            return []
        return [
            self._within((key, index), item, what, short)
            for index, item in enumerate([items] if isinstance(items, str) else items or ())
        ]

    def named(self, key: str, what: str, *, short: str | None = None) -> dict[str, "Section"]:
        """Read a mapping of names to mappings. `what` describes one, with `{}` for its name."""
        return {
            name: self._within((key, name), {} if item is None else item, what.format(name), short)
            for name, item in self.section(key).values.items()
        }

    def _within(self, steps: KeyPath, value: Any, what: str, short: str | None) -> "Section":
        if short and isinstance(value, str | bool | int):
            value = {short: value}
        return Section(self.document, (*self.path, *steps), value, what)

    def texts(self, key: str) -> dict[str, str]:
        section = self.section(key)
        return {k: section._as_text((*section.path, k), v) or "" for k, v in section.values.items()}

    def text(self, key: str) -> str | None:
        if key not in self or (self.document.is_foreign and self.values[key] in (None, "")):
            return None
        text = self._as_text((*self.path, key), self.values[key])
        if text is None or not text.strip():
            if self.values[key] != {}:  # An unquoted `{{ x }}`, which has been reported.
                self.report(key, f"`{key}` must be text, and not empty")
            return None
        return text

    def _as_text(self, path: KeyPath, value: object) -> str | None:
        """Return a scalar as it was written, since `run: true` and `name: 1` are meant as text."""
        if isinstance(value, bool | int | float):
            return self.document.spellings.get(path, str(value).lower())
        return value if isinstance(value, str) and "\0" not in value else None

    def name(self, key: str) -> str:
        name = self.text(key)
        if name and not re.fullmatch(NAME, name):
            self.report(
                key, f"`{name}` is not a valid name: use up to 64 letters, digits, `_` and `-`"
            )
        return name or ""

    def words(self, key: str) -> tuple[str, ...] | None:
        if key not in self or (self.document.is_foreign and self.values[key] is None):
            return None
        if isinstance(items := self.values[key], list):
            words = [self._as_text((*self.path, key, i), item) for i, item in enumerate(items)]
            if None not in words:
                return tuple(map(str, words))
        self.report(key, f"`{key}` must be a list of words, such as [one, two]")
        return None

    def word_or_words(self, key: str) -> tuple[str, ...]:
        """Read a list of words, or a single text as a list of one."""
        if isinstance(self.values.get(key), list):
            return self.words(key) or ()
        return (text,) if (text := self.text(key)) else ()

    def choice(self, key: str, options: Collection[S], default: S) -> S:
        if (text := self.text(key)) is None:
            return default
        if text not in options:
            self.report(key, f"`{key}` cannot be `{text}`{suggest(text, options)}")
        return next((option for option in options if option == text), default)

    def flag(self, key: str, default: bool) -> bool:
        if isinstance(value := self.values.get(key, default), bool):
            return value
        self.report(key, f"`{key}` must be true or false, not `{value}`")
        return default

    def count(self, key: str, default: D, most: int, least: int = 1) -> int | D:
        if key not in self:
            return default
        if isinstance(value := self.values[key], float) and value.is_integer():
            value = int(value)
        if re.fullmatch(r"[0-9]{1,12}", str(value)) and least <= int(value) <= most:
            return int(value)
        self.report(key, f"`{key}` must be a whole number from {least} to {most:,}, not `{value}`")
        return default

    def number(self, key: str, most: float) -> float | None:
        value = self.values.get(key)
        if value is None or (codec.kind_of(value) is float and 0 <= value <= most):
            return value
        self.report(key, f"`{key}` must be a number from 0 to {most:g}, not `{value}`")
        return None

    def timeout(self, key: str, default: float) -> float:
        if (seconds := self.duration(key, default)) == 0:
            self.report(key, f"`{key}` must be longer than 0")
        return seconds

    def duration(self, key: str, default: float) -> float:
        try:
            if (value := self.values.get(key, default)) is None:
                raise ValueError("it has no value")
            return parse_duration(value)
        except ValueError as error:
            self.report(key, f"`{key}`: {error}")
            return default
