"""Prepares what a command or an agent is started with."""

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from cuelight.agents import PRODUCTS, product_of
from cuelight.agents.product import JOURNAL, Launch, locate
from cuelight.drivers import herdr, shell_hooks
from cuelight.protocol import framing, process_limits
from cuelight.protocol.agents import Agent
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests.sessions import Hook
from cuelight.protocol.stored_sessions import HerdrPane, StoredSession
from cuelight.protocol.tools import without_secrets
from cuelight.system.marks import marked

SCRIPT = "launch.sh"
ARGUMENTS = "arguments.json"

_RELAY = Path(__file__).parents[2] / "relay.py"
_CALLERS_OWN = {"TMUX", "TMUX_PANE", "HERDR_ENV", "HERDR_PANE_ID"}.union(
    *(p.caller_variables for p in PRODUCTS.values())
)
# tmux describes the pane itself. Without colour, a suggestion looks just like a person's draft.
_NOT_IN_A_PANE = {"TERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION", "COLUMNS", "LINES", "NO_COLOR"}
_NOT_IN_A_PANE |= {process_limits.VARIABLE}


def inherited(env: Mapping[str, str], home: Home) -> dict[str, str]:
    """Return a caller's environment without secrets, or variables that name its pane or agent."""
    kept = {name: value for name, value in without_secrets(env).items() if name not in _CALLERS_OWN}
    return kept | {"CUELIGHT_HOME": str(home.path)}


def check_installed(agent: Agent, cwd: str, env: Mapping[str, str]) -> None:
    if not locate(agent, cwd, env):
        raise CuelightError(
            "unavailable",
            f"the agent `{agent.name}` cannot be started: `{agent.command[0]}` was not found",
            f"Install it, or set agents.{agent.name}.command in .cuelight/config.yaml.",
        )
    if agent.mode == "pane" and not shutil.which("tmux", path=env.get("PATH", os.defpath)):
        raise CuelightError(
            "unavailable",
            f"the agent `{agent.name}` works in a pane, and tmux was not found",
            "Install tmux 3.2 or later, or set `mode: headless`.",
        )


def new_session(
    name: str, agent: Agent, cwd: str, user_config: str, now: datetime
) -> StoredSession:
    return StoredSession(
        name=name,
        agent=agent.name,
        definition=agent,
        user_config=user_config,
        project=cwd,
        compacts=product_of(agent).compacts,
        state="starting",
        since=now,
        cwd=cwd,
        state_dir="",
    )


def relay_command(folder: Path, socket: str = "", wake: str = "") -> list[str]:
    """Return the command of the hooks whose journal is in `folder`."""
    return [sys.executable, "-IS", str(_RELAY), str(folder / JOURNAL), socket, wake]


def again(session: StoredSession, now: datetime) -> StoredSession:
    """Return a session as it starts, without what was true only of its earlier process."""
    session = replace(session, state="starting", reason=None, since=now)
    session = replace(session, context_tokens=None, limit=None, speaker="other")
    return replace(session, pane=None, pane_pid=None, process=None, last_logged=None)


def prepare(home: Home, session: StoredSession, env: Mapping[str, str]) -> StoredSession:
    """Write the files that start a session's agent, and return the session to be stored."""
    product = product_of(session.definition)
    folder = home.sessions / os.urandom(8).hex()
    folder.mkdir(mode=0o700)
    wake = framing.encode_call(Hook(session.name)).decode().rstrip()
    relay = relay_command(folder, str(home.socket), wake)
    shell_hook = shell_hooks.prepare(folder / JOURNAL, relay) if product.has_hooks else None
    args = product.in_pane(Launch(session.cwd, folder, relay, session.conversation, shell_hook))
    session = replace(session, launch=folder.name, state_dir=str(product.state_dir(env)))
    session = replace(session, zone=env.get("TZ"))
    if session.backend == "herdr":
        (folder / ARGUMENTS).write_text(json.dumps(args))
        return replace(session, herdr=HerdrPane(env=herdr.variables(env), kind=product.name))
    argv = [*session.definition.command, *args]
    argv, variables = marked(argv, inherited(env, home), folder.name, str(folder / "agent"))
    _write_script(folder / SCRIPT, argv, session.cwd, variables)
    return replace(session, tmux_socket=str(home.tmux_socket))


def _write_script(path: Path, argv: list[str], cwd: str, env: Mapping[str, str]) -> None:
    """Write the script that starts the agent. It carries the environment, which tmux never sees.

    The script deletes itself first, which also records that it has been run.
    """
    exports = [
        f"command export {variable}={shlex.quote(value)} 2>/dev/null"
        for variable, value in env.items()
        if re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", variable) and variable not in _NOT_IN_A_PANE
    ]
    if limits := process_limits.ProcessLimits.of(env):
        exports.append(limits.as_shell(for_a_child=False))
    lines = ['rm -f -- "$0"', *exports, f"cd -- {shlex.quote(cwd)} && exec {shlex.join(argv)}\n"]
    path.touch(0o600)
    path.write_bytes(os.fsencode("\n".join(lines)))


def discard(home: Home, session: StoredSession) -> None:
    if session.launch:
        shutil.rmtree(home.sessions / session.launch, ignore_errors=True)


def sweep(home: Home, live: Iterable[StoredSession]) -> None:
    """Remove the folders of sessions that have exited, or that a crash kept from being stored."""
    keep = {session.launch for session in live}
    for folder in home.sessions.iterdir():
        if folder.name not in keep:
            shutil.rmtree(folder, ignore_errors=True)
