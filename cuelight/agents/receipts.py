"""Keeps the receipts of `cuelight agent add`, and checks that an added agent has not changed."""

import fcntl
import hashlib
import os
import re
import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

import msgspec
from msgspec import Struct

from cuelight.agents.product import locate, program_of, script_in
from cuelight.drivers.private_files import write_privately
from cuelight.formats.config import read_receipts, receipts_path
from cuelight.protocol import codec
from cuelight.protocol.agents import Agent, Receipt
from cuelight.protocol.errors import CuelightError, Fault

# The four products, under the names of their programs, their packages and their ACP adapters.
_KNOWN = re.compile(r"(claude|codex|gemini|opencode)(-(code|agent|cli|ai))?(-acp)?(@.*)?")
_LAUNCHERS = ("npx", "bunx")


class Fingerprint(Struct, frozen=True):
    realpath: str
    executable: str
    script: str | None


def fingerprint(agent: Agent, cwd: str, env: Mapping[str, str]) -> Fingerprint | None:
    """Return the path and digests of an agent's program, or None if it is not found."""
    if (program := locate(agent, cwd, env)) is None:
        return None
    script = script_in(agent.command) or ""
    is_a_file = os.path.isabs(script) and os.path.isfile(script)
    try:
        digests = _digest(program), _digest(script) if is_a_file else None
    except OSError as error:
        fault = f"{error.filename} cannot be read: {error.strerror}"
        hint = "Cuelight reads it to see whether it has changed."
        raise CuelightError("unavailable", fault, hint) from None
    return Fingerprint(os.path.realpath(program), *digests)


def _digest(path: str) -> str:
    stat = os.stat(path)
    return _digest_of(path, (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))


@lru_cache(64)
def _digest_of(path: str, stamp: object) -> str:
    """Hash a file once for each `stamp`, since an agent's binary may have hundreds of megabytes."""
    with open(path, "rb") as file:
        return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"


def receipt_for(agent: Agent, user_config: str) -> Receipt | None:
    """Return an added agent's receipt, unless a config file has given it another command."""
    receipt = read_receipts(user_config).get(agent.name)
    return receipt if receipt and receipt.command == agent.command else None


def check(agent: Agent, user_config: str, cwd: str, env: Mapping[str, str]) -> Fault | None:
    """Refuse an added agent that has changed. If it is a known product, return a warning."""
    receipt = receipt_for(agent, user_config)
    if not (receipt and (now := fingerprint(agent, cwd, env))):
        return None
    if (now.executable, now.script) == (receipt.executable_digest, receipt.script_digest):
        return None
    changed = script_in(agent.command) if now.script != receipt.script_digest else now.realpath
    fault = f"has changed since the agent `{agent.name}` was added"
    acp = ["--acp"] if receipt.product == "acp" else []
    again = shlex.join(["cuelight", "agent", "add", agent.name, *acp, "--", *receipt.command])
    if _is_a_known_product(agent):
        advice = f"probably by an upgrade; `{again}` tests the agent again"
        return Fault(str(changed), None, f"{fault}, {advice}")
    raise CuelightError("conflict", f"{changed} {fault}", f"If that is expected, run: {again}")


def _is_a_known_product(agent: Agent) -> bool:
    is_launched = os.path.basename(agent.command[0]) in _LAUNCHERS
    return bool(_KNOWN.fullmatch(program_of(agent.command[1:] if is_launched else agent.command)))


@contextmanager
def editing(user_config: str) -> Iterator[dict[str, Receipt]]:
    """Lock and yield the receipts by name, and save them when the block ends."""
    path = receipts_path(user_config)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path.with_suffix(".lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield (added := read_receipts(user_config))
            encoded = codec.encode([added[name] for name in sorted(added)])
            write_privately(path, msgspec.json.format(encoded) + b"\n")
    except OSError as error:
        raise CuelightError("unavailable", f"cannot write {path}: {error.strerror}") from None
