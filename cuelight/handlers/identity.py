"""Who a caller is. That comes from its credential or its process, and never from what it says."""

from sqlite3 import Connection

from msgspec import Struct

from cuelight.actors.control import Caller
from cuelight.actors.world import World
from cuelight.drivers import processes
from cuelight.handlers import owners
from cuelight.protocol.names import session_name
from cuelight.protocol.stored import StoredStage
from cuelight.store import grants, sessions, stages

PERSON = "person"


class Identity(Struct, frozen=True):
    name: str = PERSON
    session: str | None = None
    execution: StoredStage | None = None
    """What it works on, if it is a stage's agent."""
    agent: str | None = None

    @property
    def run(self) -> str | None:
        return self.execution.run_id if self.execution else None

    @property
    def is_person(self) -> bool:
        return self.name == PERSON


async def identify(world: World, caller: Caller, credential: str | None = None) -> Identity:
    if credential:
        return await world.store.read(
            _of_stage, await world.store.read(grants.holder, world.home, credential)
        )
    if name := await owners.session_of(world, caller):
        return await world.store.read(_of_session, name)
    for process in processes.ancestry(caller.pid) if caller.pid else ():
        mark = processes.surroundings(process)[1].get(processes.MARK, "")
        if execution := await world.store.read(_marked, mark):
            return await world.store.read(_of_stage, execution)
    return Identity(f"agent {caller.agent}", agent=caller.agent) if caller.agent else Identity()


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


def _marked(db: Connection, mark: str) -> StoredStage | None:
    """The agent's stage to which a job with this mark belongs."""
    steps = mark.split(".")
    run_ids, numbers = [s for s in steps if s.startswith("r-")], [s for s in steps if s.isdecimal()]
    execution = stages.find(db, run_ids[-1], int(numbers[0][:9])) if run_ids and numbers else None
    return execution if execution and execution.seat else None
