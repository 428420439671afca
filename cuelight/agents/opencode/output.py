"""Reads the output of `opencode run --format json`: its reply, its tool calls and its usage."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from cuelight.agents.errors import ending_of
from cuelight.agents.product import TOOL_SERVER, ActivityReader, Reply, failure
from cuelight.drivers.journals import count_of, parse_object, text_of
from cuelight.language.reports import command_output
from cuelight.language.text import headline
from cuelight.protocol import activity
from cuelight.protocol.activity import Activity, Usage, combined
from cuelight.protocol.attempts import Limited, Misfired

Row = dict[str, Any]

_REJECTED = "The user rejected permission"
"""With nobody to ask, opencode rejects the call in the user's name, and ends the turn."""
_REFUSAL = re.compile(
    r'^timestamp=(\S+) level=ERROR .*message="stream error".* small=false .*error\.error="(.*)"',
    re.M,
)
_LONG_WAIT = 60.0


def conversation_in(row: Row) -> str | None:
    return text_of(row.get("sessionID"))


def read_reply(stdout: str) -> Reply | Misfired | Limited | None:
    """Read the outcome of a headless turn. Each request to the model is a step of it."""
    texts: list[list[str]] = [[]]
    outcome: Reply | Misfired | Limited | None = None
    for row in filter(None, map(parse_object, stdout.split("\n"))):
        match row:
            case {"type": "step_start"}:
                outcome = None
                texts.append([])
            case {"type": "text", "part": {"text": said}}:
                texts[-1].append(text_of(said))
            case {"part": {"tool": tool, "state": {"error": str(said)}}} if _REJECTED in said:
                outcome = Misfired(
                    f"opencode was denied permission to use {text_of(tool)}. Allow that under "
                    "`permission` in opencode's settings, or give the stage a pane, where a "
                    "person can answer."
                )
            case {"type": "error", "error": {"data": {"message": said, **details}}}:
                outcome = failure("opencode failed", text_of(said), str(details.get("statusCode")))
            case {"type": "error", "error": error}:
                outcome = failure("opencode failed", text_of(str(error)))
            case {"type": "step_finish", "part": {"reason": why}} if why != "tool-calls":
                *asides, text = map("\n".join, texts)
                said_before = tuple(filter(None, asides))
                outcome = outcome or Reply(text, conversation_in(row) or None, asides=said_before)
    return outcome


def limit_waited_out(stderr: str, quiet_since: float, now: float) -> str | None:
    """Return the words of a limit that has held opencode up for a minute. Only its log has them."""
    refusals = []
    for stamp, said in _REFUSAL.findall(stderr):
        with suppress(ValueError):
            if (at := datetime.fromisoformat(stamp).timestamp()) >= quiet_since:
                refusals.append((at, said.removeprefix("AI_APICallError: ")))
    if refusals and now - refusals[0][0] >= _LONG_WAIT and ending_of(refusals[-1][1]) == "limit":
        return f"opencode has reached a limit: {headline(refusals[-1][1], 1000)}"
    return None


class OpencodeActivity(ActivityReader):
    def __init__(self) -> None:
        self._used: Usage | None = None
        self._steps = 0

    def read(self, row: Row) -> Iterator[Activity]:
        match row.get("part"):
            case {"type": "text", "text": said}:
                yield activity.Said("progress", text_of(said))
            case {"type": "tool", "callID": str(call), "tool": str(name), "state": dict(state)}:
                tool = text_of(name).removeprefix(f"{TOOL_SERVER}_")
                yield activity.Called(text_of(call), tool, state.get("input"))
                yield _returned(text_of(call), state)
            case {"type": "step-finish", "tokens": dict(counts), **rest}:
                step = _usage(counts, rest.get("cost"))
                self._used = combined(self._used, step)
                self._steps += 1
                if step.cost_usd is None:
                    yield _metered(str(self._steps), step, counts, row.get("info"))
                yield activity.Used(self._used or step)
        match row:
            case {"type": "error", "error": {"data": {"message": said}}}:
                yield activity.Noted(text_of(said))


def _metered(key: str, usage: Usage, counts: Row, message: Any) -> activity.Metered:
    named = message if isinstance(message, dict) else {}
    model, provider = text_of(named.get("modelID")), text_of(named.get("providerID"))
    return activity.Metered(key, model, usage, _in_cache(counts, "write"), provider=provider)


def _in_cache(counts: Row, kind: str) -> int:
    cache = counts.get("cache")
    return (count_of(cache.get(kind)) or 0) if isinstance(cache, dict) else 0


def _returned(call: str, state: Row) -> activity.Returned:
    printed = text_of(state.get("output"))
    match state:
        case {"status": "error"}:
            return activity.Returned(call, error=text_of(state.get("error")))
        case {"metadata": {"exit": int(status)}} if status:
            return activity.Returned(call, error=f"exit status {status}\n{printed}")
    return activity.Returned(call, command_output(printed))


def _usage(counts: Row, cost: object) -> Usage:
    """Read one step's usage. A cost of 0 means that opencode knows no price for the model."""
    cached = cache.values() if isinstance(cache := counts.get("cache"), dict) else ()
    read = sum(count_of(count) or 0 for count in (counts.get("input"), *cached))
    written = sum(count_of(counts.get(kind)) or 0 for kind in ("output", "reasoning"))
    price = float(cost) if isinstance(cost, int | float) and 0 < cost < 10**6 else None
    return replace(activity.tokens(read, written, _in_cache(counts, "read")), cost_usd=price)
