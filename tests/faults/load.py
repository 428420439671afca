"""A light, steady load of every kind of work, under which a supervisor must not grow."""

import itertools
import statistics
import time
from contextlib import suppress
from pathlib import Path

import psutil

from cuelight import Client
from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.routines import AddRoutine
from cuelight.protocol.requests.tasks import Decide, NewTask
from cuelight.protocol.routines import Recipe, When
from cuelight.protocol.tasks import Brief
from tests.rig.sandbox import until
from tests.wire import send

ROUND = 2.0
"""Seconds from one round of work to the next."""
LEEWAY = {"memory in MiB": 2, "descriptors": 2, "threads": 1, "WAL in MiB": 1, "processes": 1}


class Load:
    def __init__(self, box, client):
        self.box, self.client = box, client
        box.stand_in({"match": "Build", "report": 1})
        box.pipeline({"name": "a", "run": "echo 1 > made"})
        box.api.sessions.start(name="s", agent="claude")
        recipe, when = Recipe(pipeline="p", in_place=True), When(kind="interval", every=5)
        origin = Origin.here()
        send(box, AddRoutine(name="r", recipe=recipe, triggers=(when,), origin=origin, key="r"))
        self.supervisor = psutil.Process(box.api.up()["pid"])

    def start(self, *stages, **options):
        return self.client.start_run({"stages": stages}, **options)

    def every_round(self):
        each = {"name": "each", "map": "p", "over": "input"}
        run = self.start({"name": "a", "run": "echo {}"}, each, input=[1, 2], owner="s")
        assert list(run.events())
        assert run.result().status == "completed"

    def question(self):
        run = self.start({"name": "a", "ask": "Go on?"})
        assert run.result().status == "blocked"
        self.client.answer(self.client.questions(run.id)[0].id, "yes")
        until(lambda: self.box.show(run.id)["status"] == "completed")

    def message(self):
        sent = self.box.api.sessions.send(session="s", text="Hello.")
        assert self.box.api.messages.wait(sent["id"])["state"] == "delivered"

    def cancellation(self):
        assert self.start({"name": "a", "run": "sleep 600"}).cancel().status == "cancelled"

    def pane(self):
        run = self.start({"name": "a", "agent": "claude", "prompt": "Build."})
        assert run.result().status == "completed"

    def task(self):
        brief = Brief(text="Make it.", pipeline="p")
        task = send(self.box, NewTask(brief=brief, origin=Origin.here(), key=fresh_key()))
        assert self.client.run(task["run"]).result().status == "completed"
        send(self.box, Decide(task=task["id"], decision="rejected", reason="No."))
        self.box.api.admin.gc()

    def compaction(self):
        self.box.api.sessions.compact(name="s")
        cycle = self.box.api.sessions.wait_compaction("s")["last_compaction"]
        assert cycle["outcome"] == "completed", cycle

    def sample(self):
        """Processes are its children, dead or alive, and all else that works in the project."""
        supervisor, processes = self.supervisor, set(self.supervisor.children())
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if Path(process.cwd()).is_relative_to(self.box.project):
                    processes.add(process)
        memory = supervisor.memory_info().rss / 2**20
        log = Path(f"{self.box.home.database}-wal").stat().st_size / 2**20
        return memory, supervisor.num_fds(), supervisor.num_threads(), log, len(processes)


def bear_load(box, minutes):
    """Returns lines that say how it went, and the measures that did not stay flat."""
    samples, ends_at = [], time.monotonic() + minutes * 60
    with Client() as client:
        load = Load(box, client)
        turns = (load.question, load.message, load.cancellation, load.pane, load.task)
        for turn in itertools.cycle((*turns, load.compaction)):
            if (began := time.monotonic()) > ends_at:
                break
            load.every_round()
            turn()
            time.sleep(max(0, began + ROUND - time.monotonic()))
            samples.append(load.sample())
    assert "Traceback" not in box.home.log.read_text()
    lines, grown = [f"{minutes:g} minutes of load, in {len(samples)} rounds"], []
    quarter = len(samples) // 4  # The first is for warming up.
    for (name, leeway), series in zip(LEEWAY.items(), zip(*samples, strict=True), strict=True):
        early, late = map(statistics.median, (series[quarter : 2 * quarter], series[-quarter:]))
        lines.append(f"  {name}: {early:.3g} early, {late:.3g} late, {max(series):.3g} at most")
        if late > early + leeway:
            grown.append(f"{name} grew from {early:.3g} to {late:.3g}")
    return lines, grown
