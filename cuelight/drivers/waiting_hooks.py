"""Finds the hooks that wait for a decision, and replies to them. `relay.py` is the other end.

Both directions are files, so a hook waits through a restart of the supervisor. Each hook has its
own pair, so a reply can reach no other call.
"""

import fcntl
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cuelight.drivers.journals import parse_object, text_of
from cuelight.drivers.private_files import write_privately
from cuelight.protocol.permissions import HookRequest
from cuelight.system import listing

FOLDER = "requests"
"""Where the requests lie, beside the hooks' journal. The first request makes it."""


def waiting(folder: Path) -> list[HookRequest]:
    """Return the requests whose hooks live and have no reply, oldest first."""
    found = (_read(path) for path in sorted(listing.matching(folder, "*.request")))
    return [request for request in found if request]


def _read(path: Path) -> HookRequest | None:
    replied = path.with_suffix(".reply")
    with suppress(FileNotFoundError), path.open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            if replied.exists():
                return None
            match parse_object(file.read()):
                case {"tool_name": str(tool), "tool_input": dict(given), **rest}:
                    return HookRequest(
                        id=path.stem,
                        at=os.fstat(file.fileno()).st_mtime,
                        tool=text_of(tool),
                        input=given,
                        cwd=text_of(rest.get("cwd")),
                        subagent=text_of(rest.get("agent_id")),
                    )
        # Its hook has gone, or nobody could be shown what it asks. A living hook then exits.
        path.unlink()
        replied.unlink()
    return None


def reply(folder: Path, request: HookRequest, decision: Mapping[str, Any] | None) -> None:
    """End a hook's wait. With no decision, the agent does what it would without the hook."""
    output = {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": decision}}
    with suppress(FileNotFoundError):  # The session has been stopped.
        text = json.dumps(output) if decision else ""
        write_privately(folder / f"{request.id}.reply", text.encode())
