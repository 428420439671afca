"""Finds the secrets to hide in what a session's agent shows, also once that agent has gone."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cuelight.drivers import journals, processes
from cuelight.drivers.private_files import write_privately
from cuelight.language.redaction import Redactor, secrets_of
from cuelight.protocol.home import Home
from cuelight.protocol.requests import encode_environ, parse_environ
from cuelight.protocol.stored_sessions import StoredSession


class Masking(NamedTuple):
    redactor: Redactor
    is_whole: bool
    """False if the agent has gone, and its secrets are not known."""


def of(home: Home, session: StoredSession, of_run: dict[str, str] | None) -> Masking:
    """Read an agent's secrets. Those of one that we started are kept in its private folder."""
    process, path = session.process, _file(home, session)
    of_agent = processes.cwd_and_environment(process)[1] if process else {}
    is_whole = bool(of_agent or (process and processes.is_alive(process)))
    if path and of_agent and session.state != "starting":
        secret = {name: text for name, text in of_agent.items() if any(secrets_of(name, text))}
        with suppress(OSError):
            write_privately(path, encode_environ(secret))
    elif path and not of_agent and path.exists():
        of_agent, is_whole = parse_environ(journals.contents(path)), True
    return Masking(Redactor({**(of_run or {}), **of_agent} or dict(os.environ)), is_whole)


def forget(home: Home, session: StoredSession) -> None:
    if path := _file(home, session):
        path.unlink(missing_ok=True)


def _file(home: Home, session: StoredSession) -> Path | None:
    is_kept = session.launch and not session.run_id  # A run keeps its own environment.
    return home.sessions / str(session.launch) / "secrets" if is_kept else None
