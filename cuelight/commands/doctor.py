"""`cuelight doctor`: checks that this machine and this folder are ready for unattended work."""

import asyncio
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import click

from cuelight.agents import TRAITS, product_of, receipts, versions
from cuelight.agents.product import Finding, locate
from cuelight.commands import display, trial
from cuelight.commands.invocation import FAILED, Command, Duration, Invocation, flag
from cuelight.commands.project import project_here
from cuelight.connection import SupervisorConnection
from cuelight.drivers import tmux_program
from cuelight.drivers.git import check_version
from cuelight.drivers.service import service_for
from cuelight.drivers.tmux_control import ControlClient, TmuxError
from cuelight.engine.agent_checks import checked_environment
from cuelight.forges.doctor import examine as examine_forge
from cuelight.formats.project import Project
from cuelight.protocol.agents import Agent
from cuelight.protocol.definitions import Snapshot
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.supervisor import Up
from cuelight.pushes.channels import is_in_a_clone
from cuelight.routines.store import routines
from cuelight.sessions.store import sessions
from cuelight.store import schema
from cuelight.system.folders import is_closed_to_services

T = TypeVar("T")

_OLDEST_TMUX = (3, 2)
_REPLY_TIMEOUT = 10.0
_TRIAL_TIMEOUT = 120.0


@click.command(cls=Command)
@flag("--try", "tries", help="Also run the project's set-up and check, in a scratch worktree.")
@click.option(
    "--timeout",
    type=Duration(),
    help="With --try, stop the set-up and the check after this long. The default is 2m.",
)
def doctor(invocation: Invocation, tries: bool, timeout: float | None) -> int:
    """Check tmux, git, SQLite, the agents and this project. Exit 1 if something is broken."""
    if timeout is not None and not tries:
        raise click.UsageError("--timeout goes with --try")
    home, sqlite = invocation.home, _checked("sqlite", sqlite3.sqlite_version, schema.check_sqlite)
    findings = [_tmux(), *_tmux_servers(home), _git(), sqlite, _supervisor(home)]
    findings += [*_schedules(invocation), *_service(home), *_project(tries=tries)]
    findings += _forge(home, tries=tries)
    findings += trial.examine(home, tries=tries, timeout=timeout or _TRIAL_TIMEOUT)
    invocation.print(findings, display.as_table(_row))
    return FAILED if any(finding.status == "problem" for finding in findings) else 0


def _row(finding: Finding) -> display.Row:
    detail = f"{finding.detail}. {finding.hint}" if finding.hint else finding.detail
    return {"CHECK": finding.check, "STATUS": finding.status, "DETAIL": detail}


def _version(*argv: str) -> str | None:
    if not shutil.which(argv[0]):
        return None
    return subprocess.run(argv, capture_output=True, text=True, errors="replace").stdout.strip()


def _tmux() -> Finding:
    hint = "Agents in panes need tmux 3.2 or later; `mode: headless` needs none."
    if (version := _version("tmux", "-V")) is None:
        return Finding("tmux", "warning", "not installed", hint)
    number = re.search(r"(\d+)\.(\d+)", version)
    if number and tuple(map(int, number.groups())) < _OLDEST_TMUX:
        return Finding("tmux", "problem", f"{version} is too old", hint)
    return Finding("tmux", "ok", version)


def _read_store(home: Home, read: Callable[[sqlite3.Connection], T]) -> T | None:
    """Read the store's file directly, since starting a supervisor would fire what is due."""
    with (
        suppress(sqlite3.Error),  # The store is missing, or `_supervisor` reports its fault.
        closing(sqlite3.connect(f"{home.database.as_uri()}?mode=ro", uri=True)) as db,
    ):
        return read(db)
    return None


def _tmux_servers(home: Home) -> Iterator[Finding]:
    """Check each server in use that is not of the installed version."""
    sockets = {session.tmux_socket for session in _read_store(home, sessions.live) or ()}
    for socket in sorted(filter(None, {str(home.tmux_socket), *sockets})):
        if shutil.which("tmux") and (pid := tmux_program.server_pid(socket)):
            program = tmux_program.client_for(socket, os.environ)
            if not (program.is_installed and program.can_attach):
                yield asyncio.run(_tmux_server(socket, pid, program))


async def _tmux_server(socket: str, pid: int, program: tmux_program.Program) -> Finding:
    client = ControlClient(socket, os.environ, ours=False)
    try:
        (version,) = await client.run("display-message -p '#{version}'")
    except TmuxError as error:
        return Finding("tmux server", "problem", str(error))
    finally:
        await client.close()
    detail = f"{socket} is still tmux {version}"
    if program.can_attach:
        return Finding("tmux server", "ok", detail)
    detail += ": its agents work, but the installed tmux may be unable to attach to them"
    return Finding("tmux server", "warning", detail, f"{tmux_program.recovery_hint(pid)}.")


def _checked(name: str, version: str, check: Callable[[], object]) -> Finding:
    try:
        check()
    except CuelightError as error:
        return Finding(name, "problem", error.message, error.hint)
    return Finding(name, "ok", version)


def _git() -> Finding:
    if (version := _version("git", "--version")) is None:
        return Finding("git", "warning", "not installed", "Tasks and worktrees need it.")
    return _checked("git", version, lambda: check_version(os.environ))


def _supervisor(home: Home) -> Finding:
    try:
        with SupervisorConnection(home, timeout=_REPLY_TIMEOUT) as connection:
            if connection.connect():
                pid = connection.call(Up()).pid
                return Finding("supervisor", "ok", f"up (pid {pid}), in {home.path}")
        schema.format_of(home.database)
    except CuelightError as error:
        return Finding("supervisor", "problem", error.message, error.hint)
    except TimeoutError:
        holder = home.lock.read_text()
        hint = f"If it is suspended, `kill -CONT {holder}` wakes it. Its work survives `kill -9`."
        return Finding("supervisor", "problem", f"pid {holder} does not answer", hint)
    return Finding("supervisor", "ok", f"not running; it starts when needed, in {home.path}")


def _schedules(invocation: Invocation) -> Iterator[Finding]:
    home = invocation.home
    if (due := _read_store(home, routines.next_due)) is None:
        return
    detail = f"the next is due {display.local_time(due)}"
    if not invocation.connection.is_home_locked():
        hint = "Run `cuelight up`, or `cuelight service install` to start it at every login."
        yield Finding("routines", "warning", f"{detail}, but the supervisor is not up", hint)
    elif warnings := service_for(home, os.environ).status().warnings:
        yield Finding("routines", "warning", f"{detail}, but {warnings[0]}")
    else:
        yield Finding("routines", "ok", detail)


def _service(home: Home) -> Iterator[Finding]:
    """Name the folders in use that macOS keeps from a launch agent."""
    planned = _read_store(home, lambda db: routines.page(db, sys.maxsize, 0)) or ()
    if not planned and not service_for(home, os.environ).file.exists():
        return
    used = {os.getcwd(), str(home.path), sys.prefix, *(routine.project for routine in planned)}
    if closed := sorted(filter(is_closed_to_services, used)):
        detail = f"macOS keeps a launch agent from reading {', '.join(closed)}"
        hint = (
            f"Move that elsewhere, or give {os.path.realpath(sys.executable)} Full Disk Access in "
            "System Settings, under Privacy & Security."
        )
        yield Finding("service", "warning", detail, hint)


def _forge(home: Home, *, tries: bool) -> list[Finding]:
    here = Origin.here()
    try:
        settings = project_here().config().forge
    except CuelightError:  # `_project` reports it.
        return []
    return asyncio.run(
        examine_forge(home, here.cwd, settings, here.user_config, os.environ, tries=tries)
    )


def _changed_executable(agent: Agent) -> Finding | None:
    here = Origin.here()
    try:
        upgrade = receipts.check(agent, here.user_config, here.cwd, os.environ)
    except CuelightError as error:
        return Finding(agent.name, "problem", error.message, error.hint)
    return Finding(agent.name, "warning", upgrade.message) if upgrade else None


def _from_a_clone(project: Project, agents: Iterable[Agent]) -> list[Agent]:
    """Return the agents whose command was chosen by the config of a cloned repository."""
    if not (project.folder and is_in_a_clone(project.folder.parent)):
        return []
    own = {(agent.product, agent.command) for agent in project.user_agents().values()}
    return [agent for agent in agents if (agent.product, agent.command) not in own]


def _project(*, tries: bool) -> Iterator[Finding]:
    project, cwd = project_here(), os.getcwd()
    try:
        agents = project.config().agents
    except CuelightError as error:
        yield from (Finding("config", "problem", str(fault)) for fault in error.faults)
        return
    examined, foreign = set(), [] if tries else _from_a_clone(project, agents.values())
    programs = {name: locate(a, cwd, os.environ) for name, a in agents.items() if a.command}
    for agent, program in ((agents[name], program) for name, program in programs.items()):
        if program is None:
            # One agent is enough. A pipeline that needs another has its own finding.
            is_spare = any(programs.values()) and agent == TRAITS[agent.product].default
            detail = f"`{agent.command[0]}` is not installed"
            yield Finding(agent.name, "ok" if is_spare else "warning", detail)
            continue
        if agent in foreign and agent.product in versions.SUPPORTED:
            detail = f"`{shlex.join(agent.command)}` is from this clone's config, and was not run"
            hint = "`cuelight doctor --try` runs it, to check its version and its login."
            yield Finding(f"{agent.name} version", "warning", detail, hint)
        yield _changed_executable(agent) or Finding(agent.name, "ok", program)
        if agent not in foreign and (agent.product, agent.command) not in examined:
            examined.add((agent.product, agent.command))
            yield from versions.examine(agent, Path(cwd), os.environ)
            yield from product_of(agent).examine(Path(cwd), os.environ)
    for name in sorted(project.pipelines()):
        try:
            snapshot = project.load(name)
        except CuelightError as error:
            first = error.message.partition("\n")[0]
            yield Finding(f"pipeline {name}", "problem", first, f"Run `cuelight check {name}`.")
        else:
            yield _readiness(f"pipeline {name}", snapshot)


def _readiness(check: str, snapshot: Snapshot) -> Finding:
    try:
        checked_environment(snapshot, Origin.here(), os.getcwd())
    except CuelightError as error:
        return Finding(check, "warning", f"valid, but {error.message}", error.hint)
    return Finding(check, "ok", "valid")
