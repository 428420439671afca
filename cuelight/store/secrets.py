"""Keeps the environments and secrets of routines, landings and others in private files."""

import os
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection

import msgspec
from msgspec import Struct

from cuelight.drivers.private_files import write_privately
from cuelight.protocol import codec, process_limits
from cuelight.protocol.home import Home
from cuelight.protocol.names import STARTED_BY
from cuelight.protocol.requests import encode_environ

WEB_TOKEN, WEB_ENVIRONMENT = "web-token", "web-environment"

_BASIC = (
    *("PATH", "HOME", "USER", "SHELL", "LANG", "TERM", "TMPDIR", "TMUX_TMPDIR"),
    *("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "OPENCODE_CONFIG_DIR"),
    *("LC_ALL", "LC_CTYPE", "TZ", STARTED_BY, process_limits.VARIABLE),
    *(f"{kind}_PROXY" for kind in ("HTTP", "HTTPS", "ALL", "NO")),
    *(f"{kind}_proxy" for kind in ("http", "https", "all", "no")),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "AWS_CA_BUNDLE"),
    *("GIT_SSL_CAINFO", "GIT_SSL_CAPATH", "PIP_CERT", "UV_NATIVE_TLS", "NPM_CONFIG_CAFILE"),
    *("NODE_EXTRA_CA_CERTS", "NODE_USE_SYSTEM_CA", "NODE_USE_ENV_PROXY", "CODEX_CA_CERTIFICATE"),
    *("CLAUDE_CODE_CERT_STORE", "CLAUDE_CODE_CLIENT_CERT", "CLAUDE_CODE_CLIENT_KEY"),
)


class _Secret(Struct, frozen=True):
    text: str
    key: str
    """The idempotency key of the request that made it."""
    until: datetime | None = None


def for_a_routine(env: Mapping[str, str], named: Iterable[str]) -> dict[str, str]:
    """Return the variables that a routine keeps, so that no stray API key is billed."""
    kept = {*_BASIC, *named}
    return {name: value for name, value in env.items() if name in kept or name.startswith("XDG_")}


def save_environment(home: Home, owner: str, env: Mapping[str, str]) -> None:
    write_privately(home.secrets / owner, encode_environ(env))


def environment(home: Home, owner: str) -> bytes | None:
    with suppress(FileNotFoundError):
        return (home.secrets / owner).read_bytes()
    return None


def lend_environment(home: Home, routine_id: str, run_id: str) -> None:
    """Give a run its routine's environment, as a hard link. That file is only ever replaced."""
    os.link(home.secrets / routine_id, home.environments / run_id)


def remove(home: Home, *ids: str) -> None:
    for each in ids:
        (home.secrets / each).unlink(missing_ok=True)


def sweep(db: Connection, home: Home) -> None:
    """Remove the files of requests that a crash cut off. Call this before any request is served.

    A routine's files stay even without their row, since a backup that has it may yet be restored.
    """
    for draft in home.secrets.glob("*.new"):
        draft.unlink()
    for prefix, table in (("l", "landings"), ("pr", "pull_requests")):
        for file in home.secrets.glob(f"{prefix}-*"):
            if not db.execute(f"SELECT 1 FROM {table} WHERE id = ?", (file.name,)).fetchone():
                file.unlink()


def _stored(home: Home, owner: str) -> list[_Secret]:
    with suppress(FileNotFoundError):
        return msgspec.json.decode((home.secrets / owner).read_bytes(), type=list[_Secret])
    return []


def is_new_or_made_by(home: Home, owner: str, key: str) -> bool:
    return all(secret.key == key for secret in _stored(home, owner))


def rotate(home: Home, owner: str, key: str, old_until: datetime) -> str:
    """Make a new secret, and return it. The same `key` gets the same secret again."""
    known = _stored(home, owner)
    if not (known and known[0].key == key):
        old = [_Secret(each.text, each.key, old_until) for each in known[:1]]
        known = [_Secret(secrets.token_hex(24), key), *old]
        write_privately(home.secrets / owner, codec.encode(known))
    return known[0].text


def in_force(home: Home, owner: str, now: datetime) -> list[str]:
    return [s.text for s in _stored(home, owner) if s.until is None or now < s.until]
