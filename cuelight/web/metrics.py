"""Writes the counts in Prometheus's text format."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from cuelight.protocol.records import RunStatus, SessionState
from cuelight.protocol.requests.pages import Counts
from cuelight.protocol.routines import FiringStatus


def exposition(counts: Counts) -> str:
    open_states = ("queued", "sending", "uncertain")
    families: list[tuple[str, str, Any]] = [
        ("runs", "Stored runs", _by("status", get_args(RunStatus), counts.runs)),
        ("sessions", "Live sessions", _by("state", get_args(SessionState), counts.sessions)),
        ("firings", "Stored firings", _by("status", get_args(FiringStatus), counts.firings)),
        ("messages", "Messages not yet delivered", _by("state", open_states, counts.open_messages)),
        ("questions", "Questions that wait for an answer", counts.questions),
        ("candidates", "Results that wait for a decision", counts.candidates),
        ("inbox", "Items in the inbox", counts.inbox),
        ("routines", "Routines", counts.routines),
        ("events_total", "Events logged", counts.events),
        ("runs_started_total", "Runs started, less child runs", counts.spent.runs),
        ("tokens_total", "Tokens that agents have reported", counts.spent.tokens),
        ("cost_usd_total", "Dollars reported or estimated", counts.spent.usd),
    ]
    return "".join(f"{line}\n" for family in families for line in _lines(*family))


def _by(label: str, values: tuple[str, ...], counts: Mapping[str, int]) -> dict[str, int]:
    return {f'{{{label}="{value}"}}': counts.get(value, 0) for value in values}


def _lines(name: str, about: str, samples: dict[str, int] | float) -> Iterator[str]:
    yield f"# HELP cuelight_{name} {about}."
    yield f"# TYPE cuelight_{name} {'counter' if name.endswith('_total') else 'gauge'}"
    for labels, value in (samples if isinstance(samples, dict) else {"": samples}).items():
        yield f"cuelight_{name}{labels} {value}"
