"""Durable stages beside LangGraph and DBOS, and what blocked runs cost."""

import statistics
import subprocess
import sys
from pathlib import Path

import psutil

from cuelight.connection import SupervisorConnection
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.runs import StartRun, WaitRun
from cuelight.protocol.requests.supervisor import Up

CONTENDERS = Path(__file__).with_name("contenders.py")
PEERS = Path(__file__).parents[1] / ".cache" / "peers" / "bin" / "python"
ENGINES = {"cuelight": sys.executable, "langgraph": PEERS, "dbos": PEERS, "sqlite": sys.executable}
ROUNDS = 11


def _race(runs, steps, target):
    def rate(engine):
        argv = [ENGINES[engine], CONTENDERS, engine, str(runs), str(steps)]
        return float(subprocess.run(argv, stdout=subprocess.PIPE, check=True).stdout)

    rounds = [[rate(engine) for engine in ENGINES] for _ in range(ROUNDS)]
    rates = dict(zip(ENGINES, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    ratio = rates["cuelight"] / max(rates["langgraph"], rates["dbos"])
    listed = ", ".join(f"{engine} {rate:,.0f}" for engine, rate in rates.items())
    verdict = "met" if ratio >= target else "MISSED"
    return f"{ratio:.1f}x (steps/s: {listed}); target {target}x {verdict}"


def one_run(box):
    return _race(1, 300, target=2.5)


def many_runs(box):
    return _race(100, 10, target=15)


def blocked(box):
    """The supervisor's growth from 200 runs that wait for an answer to 10,200."""
    pipeline = {"stages": [{"name": "a", "ask": "Go on?"}]}
    with SupervisorConnection(box.home) as link:
        supervisor = psutil.Process(link.call(Up()).pid)

        def memory_after(count):
            for _ in range(count):
                run = link.call(StartRun(pipeline=pipeline, origin=Origin.here()))
                assert link.call(WaitRun(run.id, quiet=True)).status == "blocked"
            return supervisor.memory_info().rss / 2**20

        before, after = memory_after(200), memory_after(10_000)
    verdict = "met" if after - before < 20 else "MISSED"
    return f"{after - before:.1f} MiB for 10,000 runs; target 20 MiB {verdict}"


BENCHMARKS = (one_run, many_runs, blocked)
