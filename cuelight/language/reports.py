"""Finds the output in what a command or an agent said."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from cuelight.protocol import codec
from cuelight.protocol.attempts import Misfired, Produced
from cuelight.protocol.nesting import TOO_DEEP, is_too_deep

_OPENING = re.compile(r"^[ \t]*`{3,}[ \t]*+(?:json)?[ \t]*\r?$|(?<!`)`{3,}json\b", re.I | re.M)


def decode(text: str) -> Any:
    """Decode strict JSON, and refuse a value too deeply nested to be encoded again."""
    try:
        value = codec.decode(text)
    except RecursionError:
        raise msgspec.DecodeError(TOO_DEEP) from None
    if is_too_deep(value):
        raise msgspec.DecodeError(TOO_DEEP)
    return value


def command_output(stdout: str) -> Any:
    try:
        return decode(stdout)
    except msgspec.DecodeError:
        return stdout.rstrip("\r\n")


def latest_report(replies: Sequence[str]) -> str | None:
    """Return the last reply that has a report. A later one that is broken still replaces it."""
    for reply in reversed(replies):
        *_, last_block = reply.rstrip().rstrip("`").rsplit("```", 1)
        is_broken = reply.rstrip().endswith("```") and last_block.lower().startswith("json")
        if is_broken or isinstance(find_report(reply), Produced):
            return reply
    return None


def find_report(reply: str) -> Produced | Misfired:
    """Parse the fenced JSON block that ends a reply. A block earlier in the reply is no report."""
    reply = reply.strip()
    if not reply.endswith("```"):
        bare = command_output(reply)
        if isinstance(bare, dict):
            return Produced(bare)
        return Misfired("the reply did not end with a fenced JSON block")
    body = reply.rstrip("`")
    fault = "the reply's last fenced block is not JSON"
    # The block's own strings may hold what looks like an opening, so try the last few.
    for opening in reversed(list(_OPENING.finditer(body))[-8:]):
        try:
            return Produced(decode(body[opening.end() :]), body[: opening.start()].strip())
        except msgspec.DecodeError as error:
            if "```" not in body[opening.end() :]:
                fault = f"the reply's last fenced block is not valid JSON: {error}"
    return Misfired(fault)
