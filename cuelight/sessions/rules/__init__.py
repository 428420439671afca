"""The decisions about sessions, as pure functions of state, evidence and time."""

from msgspec import Struct


class Wait(Struct, frozen=True):
    """The decision to do nothing yet, and to decide again after `seconds` at the latest."""

    seconds: float | None = None
