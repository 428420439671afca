"""`python contenders.py ENGINE RUNS STEPS` prints how many no-op durable steps it makes a second.

Every engine has SQLite in WAL mode with `synchronous=FULL`, async steps, and one run to warm up.
The time is from the first start to the last result. Only the engine that is run is imported.
"""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from typing import TypedDict

DURABLE = ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL")


@asynccontextmanager
async def cuelight(folder, steps):
    from cuelight import Supervisor

    async def step(context):
        return None

    async def run(key):
        assert (await (await supervisor.start_run(pipeline)).result()).status == "completed"

    pipeline = {"stages": [{"name": f"s{n}", "uses": "step"} for n in range(steps)]}
    async with Supervisor(folder) as supervisor:
        supervisor.register("step", step)
        yield run


@asynccontextmanager
async def langgraph(folder, steps):
    from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
    from langgraph.graph import START, StateGraph

    class State(TypedDict):
        n: int

    async def step(state):
        return {"n": state["n"] + 1}

    async def run(key):
        config = {"configurable": {"thread_id": key}, "recursion_limit": steps + 1}
        assert (await graph.ainvoke({"n": 0}, config, durability="sync"))["n"] == steps

    builder = StateGraph(State).add_sequence([(f"s{n}", step) for n in range(steps)])
    async with AsyncSqliteSaver.from_conn_string(f"{folder}/db") as saver:
        await saver.conn.executescript(";".join(DURABLE))
        graph = builder.add_edge(START, "s0").compile(checkpointer=saver)
        yield run


@asynccontextmanager
async def dbos(folder, steps):
    from dbos import DBOS
    from sqlalchemy import Engine, event

    @event.listens_for(Engine, "connect")
    def make_durable(connection, _):
        connection.executescript(";".join(DURABLE))

    DBOS(
        config={
            "name": "bench",
            "system_database_url": f"sqlite:///{folder}/db",
            "log_level": "ERROR",
        }
    )

    @DBOS.step()
    async def step():
        return None

    @DBOS.workflow()
    async def run(key):
        for _ in range(steps):
            await step()

    DBOS.launch()
    yield run


@asynccontextmanager
async def sqlite(folder, steps):
    """The limit: two rows and two events a step, and one commit for all the runs that are ready."""
    db, loop, waiting = sqlite3.connect(f"{folder}/db"), asyncio.get_running_loop(), []
    tables = (
        "CREATE TABLE steps (run, step, state, PRIMARY KEY (run, step)) WITHOUT ROWID",
        "CREATE TABLE events (run, event); CREATE INDEX by_run ON events (run)",
    )
    db.executescript(";".join([*DURABLE, *tables]))

    def commit():
        db.commit()
        while waiting:
            waiting.pop().set_result(None)

    async def run(key):
        for step in range(steps):
            rows = [(key, step - 1, "x" * 200), (key, step, "x" * 200)]
            db.executemany("INSERT OR REPLACE INTO steps VALUES (?, ?, ?)", rows)
            db.executemany("INSERT INTO events VALUES (?, ?)", [(key, "x" * 300)] * 2)
            if not waiting:
                loop.call_soon(commit)
            waiting.append(committed := loop.create_future())
            await committed

    yield run


async def measure(engine, runs, steps):
    with tempfile.TemporaryDirectory() as folder:
        async with engine(folder, steps) as run:
            await run("warm-up")
            began = time.perf_counter()
            await asyncio.gather(*(run(str(n)) for n in range(runs)))
            print(runs * steps / (time.perf_counter() - began), flush=True)


if __name__ == "__main__":
    asyncio.run(measure(globals()[sys.argv[1]], *map(int, sys.argv[2:])))
    os._exit(0)  # DBOS leaves threads behind.
