"""Works out who a caller is, from its credential or its process and never from what it says."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec import Struct

from cuelight.drivers import processes
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules.places import stage_at
from cuelight.engine.store import children, grants, snapshots, stages
from cuelight.protocol import codec
from cuelight.protocol.definitions import AgentWork
from cuelight.protocol.home import Home
from cuelight.protocol.names import STARTED_BY, session_name
from cuelight.protocol.stored import Identity, StoredStage
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.services import Caller, Services
from cuelight.sessions import owners
from cuelight.sessions.panes import adoption
from cuelight.sessions.store import sessions

_MARK_OF_A_PANE = re.compile(r"[0-9a-f]{16}")


class _Starter(Struct, frozen=True):
    """The agent that started some work, as that work's environment names it."""

    home: str
    name: str
    session: str | None
    agent: str | None
    execution: tuple[str, int] | None


class _Ancestor(NamedTuple):
    started_at: float
    env: Mapping[str, str]


def as_starter(who: Identity, home: Home) -> bytes:
    """Return the variable by which all that an agent starts is known as that agent."""
    execution = (who.execution.run_id, who.execution.number) if who.execution else None
    starter = _Starter(ascii(str(home.path)), who.name, who.session, who.agent, execution)
    return b"%b=%b" % (STARTED_BY.encode(), codec.encode(starter))


async def identify(services: Services, caller: Caller, credential: str | None = None) -> Identity:
    """Return who holds the credential or, with none, who the caller's process belongs to."""
    store = services.store
    if credential:
        return await store.read(
            _of_stage, await store.read(grants.holder, services.home, credential)
        )
    caller.identity = caller.identity or await _by_process(services, caller)
    return caller.identity


async def _by_process(services: Services, caller: Caller) -> Identity:
    store = services.store
    if name := await owners.session_of(services, caller):
        return await store.read(_of_session, name)
    if caller.pid:
        ancestors, in_daemon = await in_thread(_ancestors, caller.pid)
        if not ancestors:  # It has exited, and nothing shows any more that it was the person.
            return Identity("agent that has exited")
        if found := await store.read(_by_environment, services.home, ancestors, in_daemon):
            return found
    return Identity(f"agent {caller.agent}", agent=caller.agent) if caller.agent else Identity()


def _ancestors(pid: int) -> tuple[list[_Ancestor], bool]:
    found, in_daemon = adoption.lineage(pid)
    described = [
        _Ancestor(processes.started_at(p), processes.cwd_and_environment(p)[1]) for p in found
    ]
    return described, in_daemon


def _by_environment(
    db: Connection, home: Home, ancestors: list[_Ancestor], in_daemon: bool
) -> Identity | None:
    """Return the agent whose variables a process has, though it may have left that agent's tree."""
    for _, env in ancestors:
        mark = env.get(processes.MARK, "")
        if execution := _agents_stage(db, mark):
            return _of_stage(db, execution)
        is_of_a_pane = _MARK_OF_A_PANE.fullmatch(mark) and not in_daemon
        if is_of_a_pane and (session := sessions.by_launch(db, mark)):
            return _of_session(db, session.name)
        if is_of_a_pane and env.get("CUELIGHT_HOME") == str(home.path):
            return Identity("agent of an earlier pane")
        if starter := _starter(db, home, env):
            return starter
    if in_daemon:
        return Identity("agent codex", agent="codex")
    return next((_of_session(db, s.name) for s in _left_behind_by(db, ancestors)), None)


def _starter(db: Connection, home: Home, env: Mapping[str, str]) -> Identity | None:
    with suppress(KeyError, ValueError, OverflowError):
        starter = msgspec.json.decode(env[STARTED_BY], type=_Starter)
        if starter.home == ascii(str(home.path)):
            execution = stages.find(db, *starter.execution) if starter.execution else None
            return Identity(starter.name, starter.session, execution, starter.agent)
    return None


def _left_behind_by(db: Connection, ancestors: list[_Ancestor]) -> Iterator[StoredSession]:
    """Yield the session of a pane that we did not open, if its agent detached this process.

    What the person runs in that pane descends from its shell, which is older than the agent.
    """
    for variable in ("TMUX_PANE", "HERDR_PANE_ID"):
        inside = [each for each in ancestors if each.env.get(variable)]
        pane = inside[0].env[variable] if inside else None
        for session in sessions.in_pane(db, pane) if pane else ():
            began_at, env = [each for each in inside if each.env[variable] == pane][-1]
            is_its_server = (env.get("TMUX") or "").startswith(f"{session.tmux_socket},")
            was_there = session.state != "exited" or began_at <= session.since.timestamp()
            is_younger = session.process and began_at >= processes.started_at(session.process)
            if is_younger and was_there and (is_its_server or session.backend == "herdr"):
                yield session


def _of_stage(db: Connection, execution: StoredStage) -> Identity:
    name = session_name(execution.run_id, execution.name)
    return Identity(
        f"agent {name}",
        name if sessions.find(db, name) else None,
        execution,
        execution.seat.agent if execution.seat else None,
    )


def _of_session(db: Connection, name: str) -> Identity:
    session = sessions.get(db, name)
    executions = stages.of_run(db, session.run_id) if session.run_id else ()
    own = (e for e in executions if not e.ended_at and session_name(e.run_id, e.name) == name)
    return Identity(f"agent {name}", name, next(own, None), session.agent)


def _agents_stage(db: Connection, mark: str) -> StoredStage | None:
    """Return the agent's stage that a job with this mark belongs to, or that started its run."""
    steps = mark.split(".")
    run_ids, numbers = [s for s in steps if s.startswith("r-")], [s for s in steps if s.isdecimal()]
    execution = stages.find(db, run_ids[-1], int(numbers[0][:9])) if run_ids and numbers else None
    while execution and not _is_an_agents(db, execution):
        lineage = children.lineage_of(db, execution.run_id)
        execution = stages.find(db, lineage.parent, lineage.execution) if lineage else None
    return execution


def _is_an_agents(db: Connection, execution: StoredStage) -> bool:
    if execution.seat:
        return True
    pipeline = snapshots.load(db, execution.run_id).definition
    return isinstance(stage_at(pipeline, execution.place).work, AgentWork)
