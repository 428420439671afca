"""Cuts a CI job's log down to the lines that lead up to its failure."""

import re
from collections import deque
from collections.abc import AsyncIterator

from cuelight.forges.seam import Failure

MAX_LINES = 100
MAX_LINE_BYTES = 1000
MAX_LOG_CHARS = 12_000

_TIME = re.compile(r"^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?")
_CONTROLS = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f]")
_STEP_FAILED = re.compile(
    rb"\S+Z (?:##\[error\]Process completed with exit|\s*\S+\s+Failure - Main (.+))"
)
"""As GitHub's runner says it, and as Gitea's does, which names the step."""
_ERROR = b"Z ##[error]"


async def end_of(chunks: AsyncIterator[bytes]) -> Failure:
    """Return the end of a log, without the steps that clean up after the one that failed."""
    latest: deque[bytes] = deque(maxlen=MAX_LINES)
    at_last_error: list[bytes] = []
    async for line in _lines(chunks):
        latest.append(line)
        if found := _STEP_FAILED.match(line):
            return Failure(step=_as_text([found[1] or b""]) or None, log=_as_text(list(latest)))
        if _ERROR in line:
            at_last_error = list(latest)
    return Failure(log=_as_text(at_last_error or list(latest)))


async def _lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    unfinished = b""
    async for chunk in chunks:
        *lines, unfinished = (line[:MAX_LINE_BYTES] for line in (unfinished + chunk).split(b"\n"))
        for line in lines:
            yield line
    if unfinished:
        yield unfinished


def _as_text(lines: list[bytes]) -> str:
    plain = (_CONTROLS.sub("", _TIME.sub("", line.decode(errors="replace"))) for line in lines)
    return "\n".join(plain)[-MAX_LOG_CHARS:]
