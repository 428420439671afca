"""Durations as users write them: `500ms`, `90s`, `15m`, `2h`, `1d`, or a number of seconds."""

import re

PATTERN = r"(\d+(?:\.\d+)?|\.\d+) ?(ms|s|m|h|d)?"
_UNITS = {"d": 86400.0, "h": 3600.0, "m": 60.0, "s": 1.0, "ms": 0.001}
_MAX_SECONDS = 3650 * _UNITS["d"]


def parse_duration(value: object) -> float:
    """Return a duration in seconds, or raise a ValueError that says what is accepted."""
    match = re.fullmatch(PATTERN, str(value).strip())
    if match is None:
        raise ValueError(f"`{value}` is not a duration; write 500ms, 90s, 15m, 2h, 1d or seconds")
    seconds = float(match[1]) * _UNITS[match[2] or "s"]
    if seconds > _MAX_SECONDS:
        raise ValueError(f"`{value}` is longer than ten years")
    return seconds


def format_duration(seconds: float) -> str:
    unit = next((unit for unit, size in _UNITS.items() if seconds >= size), "ms")
    return f"{round(seconds / _UNITS[unit], 0 if unit == 'ms' else 1):g}{unit}"
