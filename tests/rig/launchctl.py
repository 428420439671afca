"""A stand-in for `launchctl`, whose `bootout` returns before the job has gone."""

import sys
from pathlib import Path

# Each call after a `bootout` takes the job one step on.
_NEXT = {"exiting": "exited", "exited": "dropped", "dropped": "absent"}
_FILE = Path.home() / "launchd"

state = _FILE.read_text() if _FILE.exists() else "absent"
match sys.argv[1], state:
    case "bootstrap", "absent":
        _FILE.write_text("running")
    case "bootout", "running":
        _FILE.write_text("exiting")
    case command, _:
        _FILE.write_text(_NEXT.get(state, state))
        if command != "print" or state in ("dropped", "absent"):
            sys.exit(f"{command} failed: 5: Input/output error")
        print(f"state = {state}")
