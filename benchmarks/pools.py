"""How work spreads over workers, and how much of it one supervisor can follow."""

import subprocess
import time
from contextlib import contextmanager

import psutil

from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.supervisor import Ps
from tests.rig.pool import Server, Worker
from tests.rig.sandbox import until
from tests.wire import send


@contextmanager
def _temporal(box):
    """Yields what adds workers to a pool."""
    server, workers = Server(box.root, remembers=False).start(), []
    box.config(temporal=server.address)

    def hire(pool, count, slots):
        hired = [Worker(box, f"{pool}{n}", server.address, pool, slots) for n in range(count)]
        workers.extend(worker.launch() for worker in hired)
        for worker in hired:
            worker.ready()

    try:
        yield hire
    finally:
        for process in (*workers, server):
            process.kill()


def _start(box, pool, command, items, at_once):
    box.pipeline({"name": "work", "run": command, "pool": pool}, called="item")
    box.pipeline({"name": "m", "map": "item", "over": "input", "concurrency": at_once})
    return box.api.start_run("p", input=list(range(items)))["id"]


def _seconds(box, pool, command, items, at_once):
    began = time.perf_counter()
    run_id = _start(box, pool, command, items, at_once)
    assert box.api.runs.wait(run_id)["output"]["succeeded"] == items
    return time.perf_counter() - began


def four_workers(box):
    """The project is a repository, so each stage has its checkout and its patch."""
    box.write("app.txt", "one\n")
    for args in (["init"], ["add", "app.txt"], ["commit", "--message=first"]):
        identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
        subprocess.run(["git", *identity, *args], check=True, capture_output=True)
    with _temporal(box) as hire:
        hire("one", 1, 1)
        hire("four", 4, 1)
        _seconds(box, "one", "true", 1, 1)
        one, four = (_seconds(box, pool, "sleep 2", 40, 40) for pool in ("one", "four"))
    verdict = "met" if one / four >= 3.5 else "MISSED"
    return f"{one / four:.2f}x ({four:.1f} s against {one:.1f} s); target 3.5x {verdict}"


def pool_ceiling(box):
    """The supervisor's own CPU, since the server and the workers share the cores here."""
    with _temporal(box) as hire:
        hire("wide", 2, 250)
        _seconds(box, "wide", "true", 4, 4)
        supervisor = psutil.Process(box.api.up()["pid"])

        def cpu():
            return sum(supervisor.cpu_times()[:2])

        before, took = cpu(), _seconds(box, "wide", "true", 200, 20)
        each, idle_size = (cpu() - before) / 200, supervisor.memory_info().rss
        _start(box, "wide", "sleep 600", 500, 500)
        ps = Ps(Origin.here())
        until(lambda: [pool["running"] for pool in send(box, ps)["pools"]] == [500], 600)
        time.sleep(20)
        before = cpu()
        time.sleep(40)
        share, grown = (cpu() - before) / 40, supervisor.memory_info().rss - idle_size
    return (
        f"{each * 1000:.0f} ms of the supervisor's CPU a stage, so {1 / each:.0f} a second a core "
        f"({200 / took:.0f} a second here); following 500 at once takes {share:.0%} of a core "
        f"and {grown / 2**20:.0f} MiB more than its {idle_size / 2**20:.0f} MiB"
    )


BENCHMARKS = (four_workers, pool_ceiling)
