"""Issues credentials. Each names one attempt, and is valid while that attempt is under way."""

import secrets
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from cuelight.drivers.private_files import write_privately
from cuelight.engine.store import stages
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.stored import StoredStage


def issue(home: Home, attempt: Attempt) -> str:
    path = _path(home, attempt.run_id, attempt.execution, attempt.number)
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_privately(path, f"{attempt.id}.{secrets.token_hex(16)}".encode())
    return path.read_text()


def holder(db: Connection, home: Home, credential: str) -> StoredStage:
    with suppress(ValueError, OSError, OverflowError):
        run_id, number, attempt, _ = credential.split(".")
        execution = stages.find(db, run_id, int(number))
        if execution and execution.total_attempts == int(attempt):
            issued = _path(home, run_id, execution.number, int(attempt)).read_bytes()
            is_over = execution.ended_at or execution.stopping
            if secrets.compare_digest(issued, credential.encode()) and not is_over:
                return execution
    raise CuelightError("forbidden", "this credential belongs to no attempt that is under way")


def _path(home: Home, run_id: str, execution: int, attempt: int) -> Path:
    return Path(f"{home.attempt_files(run_id, execution, attempt)}.credential")
