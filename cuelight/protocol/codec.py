"""Reads and writes JSON so that a number goes on as it was written: `1.10` never becomes `1.1`."""

import math
from functools import cache
from typing import Any, Literal, Self

import msgspec


class VerbatimNumber(float):
    """A float that keeps its original text, for a number that Python would write differently."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.text,)


def read_number(text: str) -> float:
    """Read a JSON number that has a fraction or an exponent."""
    if not math.isfinite(number := float(text)):
        raise ValueError("Number out of range")
    return number if repr(number) == text == encode(number).decode() else VerbatimNumber(text)


def kind_of(value: object) -> type:
    """Return a JSON value's type. Every number's is `float`."""
    return float if type(value) in (int, VerbatimNumber) else type(value)


def _as_written(value: object) -> msgspec.Raw:
    if not isinstance(value, VerbatimNumber):
        raise TypeError(f"Encoding objects of type {type(value).__name__} is unsupported")
    return msgspec.Raw(value.text)


encode = msgspec.json.Encoder(enc_hook=_as_written).encode
encode_sorted = msgspec.json.Encoder(enc_hook=_as_written, order="sorted").encode
"""Writes the keys in order, so that equal values give equal bytes."""


def as_json(value: object, *, indent: int = 0, order: Literal["sorted"] | None = None) -> str:
    """Return JSON for a person or an agent to read, with a space after each comma."""
    return msgspec.json.format((encode_sorted if order else encode)(value), indent=indent).decode()


@cache
def decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, float_hook=read_number)


def decode(text: str | bytes | msgspec.Raw, kind: Any = Any) -> Any:
    return decoder(kind).decode(text)


def convert(value: object, kind: Any = Any) -> Any:
    """Return a value as another type, by way of JSON. By default that is dicts and lists."""
    return decode(encode(value), kind)
