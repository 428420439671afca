"""Checks a value against a user's JSON Schema, without ever holding up the supervisor.

Matching a `pattern` can take years, and no other thread runs meanwhile. So a schema that
can be slow is checked in a process of its own: this module, run as a program.
"""

import re
import signal
import subprocess
import sys
from typing import Any

import msgspec

from cuelight.drivers.cancelling import waiting_for
from cuelight.drivers.programs import own_program
from cuelight.language import schemas
from cuelight.protocol import codec

MAX_CHECK_SECONDS = 10
"""The CPU time that one check may take."""

_MAY_BE_SLOW = re.compile(rb'"(pattern|patternProperties|uniqueItems|\$\w*[rR]ef)":')


def violations(schema: schemas.Schema, value: object, name: str = "output") -> list[str]:
    """Return what is wrong with a value, a line for each fault. This blocks."""
    if not _MAY_BE_SLOW.search(codec.encode(schema)):
        return schemas.schema_violations(schema, value, name)
    pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with (
        subprocess.Popen(own_program(__name__), cwd="/", start_new_session=True, **pipes) as done,
        waiting_for(done.pid),
    ):
        found, stderr = done.communicate(codec.encode([schema, value, name]))
    if done.returncode == -signal.SIGPROF:
        return [
            f"- {name}: checking it took more than {MAX_CHECK_SECONDS} s. A `pattern` with one "
            "repeat inside another, such as `(\\w+\\s?)+`, can do that: rewrite it"
        ]
    if done.returncode:
        cause = stderr.decode(errors="replace").strip().rpartition("\n")[2]
        return [f"- {name}: it could not be checked: {cause or f'exit status {done.returncode}'}"]
    return msgspec.json.decode(found, type=list[str])


if __name__ == "__main__":
    signal.setitimer(signal.ITIMER_PROF, MAX_CHECK_SECONDS)  # Its signal ends the process.
    found = schemas.schema_violations(*msgspec.json.decode(sys.stdin.buffer.read()))
    sys.stdout.buffer.write(codec.encode(found))
