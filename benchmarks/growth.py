"""How costs grow from a usual size to ten times that.

Time is the supervisor's own CPU, and memory is what it gains. Each size has a fresh home.
"""

import asyncio
import json
import os
import sqlite3
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil

from benchmarks.timing import compare
from cuelight import Supervisor
from cuelight.connection import SupervisorConnection
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.runs import ListRuns, StartRun, WaitRun
from cuelight.protocol.requests.supervisor import Pause, Ps, Up
from tests.rig.sandbox import Sandbox, until

TARGET = 12
_NOISE = 1.0
"""A gain of fewer MiB than this is the allocator's doing."""
_OF_A_RUN = {"runs": "id", "beginnings": "run_id", "stages": "run_id", "notices": "run_id"}
_OF_A_RUN |= {"events": "run_id", "keys": "subject"}


def _used(supervisor):
    return sum(supervisor.cpu_times()[:2]), supervisor.memory_info().rss / 2**20


def _cost(work, size):
    with Sandbox() as box, SupervisorConnection(box.home) as link:
        supervisor = psutil.Process(link.call(Up()).pid)
        work(box, link, 2)  # For the imports.
        (cpu, memory), _, after = _used(supervisor), work(box, link, size), _used(supervisor)
        return after[0] - cpu, max(after[1] - memory, _NOISE)


def _growth(work, size):
    (cpu, memory), (more_cpu, more_memory) = _cost(work, size // 10), _cost(work, size)
    verdict = "met" if max(more_cpu / cpu, more_memory / memory) <= TARGET else "MISSED"
    return (
        f"{more_cpu / cpu:.1f}x the CPU ({more_cpu:.2f} s against {cpu:.2f} s), "
        f"{more_memory / memory:.1f}x the memory ({more_memory:.0f} MiB against {memory:.0f} MiB); "
        f"target {TARGET}x {verdict}"
    )


def _start(link):
    return link.call(StartRun(pipeline="p", origin=Origin.here())).id


def _complete(link, *run_ids):
    for run_id in run_ids:
        assert link.call(WaitRun(run_id, quiet=True)).status == "completed"


def long_pipeline(_):
    """2,000 commands in a row, each of which adds a line to the context of all that follow."""

    def work(box, link, count):
        box.pipeline(*({"name": f"s{n}", "run": f"echo {'word ' * 20}"} for n in range(count)))
        _complete(link, _start(link))

    return _growth(work, 2000)


def _embedded_growth(stage, size):
    """Compare the CPU and the disk that a run of `size` stages takes with those of a tenth."""

    async def step(context):
        return {"done": context["stage"]}

    async def cost(count):
        with Sandbox() as box:
            async with Supervisor(box.home.path) as host:
                host.register("step", step)
                for stages in (2, count):  # The first is for the imports.
                    cpu, disk = time.process_time(), _bytes_in(box.home.path)
                    listed = [{"name": f"s{n}", **stage} for n in range(stages)]
                    run = await host.start_run({"stages": listed})
                    assert (await run.result()).status == "completed"
                cpu = time.process_time() - cpu
            return cpu, _bytes_in(box.home.path) - disk

    rounds = [[*asyncio.run(cost(size // 10)), *asyncio.run(cost(size))] for _ in range(3)]
    cpu, disk, more_cpu, more_disk = map(statistics.median, zip(*rounds, strict=True))
    verdict = "met" if max(more_cpu / cpu, more_disk / disk) <= TARGET else "MISSED"
    return (
        f"{more_cpu / cpu:.1f}x the CPU ({more_cpu:.2f} s against {cpu:.2f} s), "
        f"{more_disk / disk:.1f}x the disk ({more_disk / 1e6:.1f} MB against {disk / 1e6:.1f} MB); "
        f"target {TARGET}x {verdict}"
    )


def _bytes_in(home):
    """Count the database by its pages, since its log comes and goes."""
    with closing(sqlite3.connect(Home(home).database)) as db:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        (stored,) = db.execute(query).fetchone()
    return stored + sum(file.stat().st_size for file in Home(home).runs.rglob("*"))


def python_stages(_):
    """3,000 Python functions in a row, each with a small output."""
    return _embedded_growth({"uses": "step"}, 3000)


def large_outputs(_):
    """40 commands in a row, each of which prints 200 kB."""
    return _embedded_growth({"run": "yes | head -c 200000"}, 40)


def live_runs(_):
    """1,000 runs whose commands are all running at one time."""

    def work(box, link, count):
        os.mkfifo(gate := box.project / f"gate{count}")
        box.pipeline({"name": "a", "run": f"exec < {gate}; echo >> began{count}; read x || true"})
        with gate.open("r+b", buffering=0):
            run_ids = [_start(link) for _ in range(count)]
            until(lambda: len(box.read(f"began{count}")) == count)
            link.call(Ps())
        _complete(link, *run_ids)

    return _growth(work, 1000)


def waiting_runs(_):
    """1,000 runs whose agents all wait their turn for a few seats."""

    def work(box, link, count):
        box.agents(quick={"command": ["sh", "-c", "echo {}"]})
        box.pipeline({"name": "a", "agent": "quick", "prompt": "Go."})
        link.call(Pause(True))
        run_ids = [_start(link) for _ in range(count)]
        link.call(Pause(False))
        _complete(link, *run_ids)

    return _growth(work, 1000)


def sessions(_):
    """200 sessions, each of which is started and sent a message."""

    def work(box, link, count):
        def use(name):
            box.api.sessions.start(name=name, agent="claude")
            sent = box.api.sessions.send(session=name, text="Hello.", key=name)
            assert box.api.messages.wait(sent["id"])["state"] == "delivered"

        box.stand_in()
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(use, (f"s{count}-{n}" for n in range(count))))
        link.call(Ps())

    return _growth(work, 200)


def transcript(_):
    """An agent in a pane writes 200 MB of tool calls, each with a result of 10 kB, in one turn."""

    def work(box, link, megabytes):
        with (box.root / "rows").open("w") as file:
            for call in map(str, range(megabytes * 100)):
                use = {"type": "tool_use", "id": call, "name": "Read", "input": {"path": call}}
                result = {"type": "tool_result", "tool_use_id": call, "content": "a line\n" * 1220}
                for role, block in (("assistant", use), ("user", result)):
                    message = {"id": call, "content": [block], "usage": {"input_tokens": 10}}
                    print(json.dumps({"type": role, "message": message}), file=file)
        newest = "$(ls -t $CLAUDE_CONFIG_DIR/projects/*/*.jsonl | head -1)"
        box.stand_in({"match": "Read", "run": f"cat ~/rows >> {newest}", "report": 1})
        box.pipeline({"name": "a", "agent": "claude", "prompt": "Read."})
        run = link.call(WaitRun(_start(link), quiet=True))
        assert run.stages[0].tool_calls == megabytes * 100, run

    return _growth(work, 200)


def _make_history(box, count):
    """One real run, and copies of its rows and its folder."""
    box.pipeline({"name": "a", "run": "true"}, {"name": "b", "run": "true"})
    model = box.cli("run", "p")["id"]
    box.cli("down")
    with closing(sqlite3.connect(box.home.database)) as db, db:
        db.execute("CREATE TEMP TABLE copies (copy)")
        db.executemany("INSERT INTO copies VALUES (?)", ((f"r-{n}",) for n in range(1, count)))
        for table, key in _OF_A_RUN.items():
            columns = db.execute(f"PRAGMA table_info({table})").fetchall()
            kept = {c[1]: c[2] for c in columns if (c[2], c[5]) != ("INTEGER", 1)}
            values = {n: f"replace([{n}], ?1, copy)" for n, kind in kept.items() if kind == "TEXT"}
            values["key"] = "copy"
            copied = ", ".join(values.get(name, f"[{name}]") for name in kept)
            db.execute(
                f"INSERT INTO {table} ([{'], ['.join(kept)}]) "
                f"SELECT {copied} FROM copies CROSS JOIN {table} WHERE {key} = ?1",
                (model,),
            )
    for number in range(1, count):
        (box.home.runs / f"r-{number}").mkdir()


def history(box):
    """Starting the supervisor, a run, `ps` and `runs`, with 100,000 stored runs and with one."""
    homes, memory = {count: box.root / f"home{count}" for count in (100_000, 1)}, {}
    for count, home in homes.items():
        box.use_home(home)
        _make_history(box, count)

    def cpu_with(count):
        box.use_home(homes[count])
        with SupervisorConnection(box.home) as link:
            supervisor = psutil.Process(link.call(Up()).pid)
            _complete(link, _start(link))
            link.call(Ps()), link.call(ListRuns())
        time.sleep(1)  # What a start sets off in the background counts too.
        cpu, memory[count] = _used(supervisor)
        box.cli("down")
        return cpu

    ratio = compare(lambda: cpu_with(100_000), lambda: cpu_with(1), rounds=5, target=1.2)
    return f"{ratio}; {memory[100_000]:.0f} MiB against {memory[1]:.0f} MiB"


BENCHMARKS = (
    *(history, long_pipeline, python_stages, large_outputs),
    *(live_runs, waiting_runs, sessions, transcript),
)
