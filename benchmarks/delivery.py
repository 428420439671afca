"""How soon a waiting message goes, and what a compaction and idle sessions cost."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.timing import compare
from tests.rig.sandbox import until

SESSIONS = 100
WATCHED_FOR = 75


def latency(box):
    """From the stand-in agent's turning idle to its reading Enter, by its own records."""
    moments = random.Random(0)
    rule = {"match": "work", "run": "sleep $(cat turn)"}
    box.stand_in(rule)
    session = box.cli("session", "start", "s", "--agent", "claude")

    def send(text):
        box.api.sessions.send(session="s", text=text)

    def poll_and_type(text):
        while "esc to interrupt" in box.screen(session):
            time.sleep(0.5)
        box.keys(session, "-l", text)
        time.sleep(0.2)
        box.keys(session, "Enter")

    def one_round(deliver):
        box.write("turn", str(moments.uniform(1.5, 2.5)))
        before = len(box.prompts())
        send("work")
        until(lambda: len(box.prompts()) > before)
        deliver("next")
        until(lambda: len(box.prompts()) > before + 1)
        entry = json.loads(box.prompt_log.read_text().splitlines()[-1])
        return entry["idle_for"]

    return compare(
        lambda: one_round(send), lambda: one_round(poll_and_type), rounds=21, target=1 / 3
    )


def compaction(box):
    """A whole cycle with a stand-in that answers at once. Its own time is counted too."""
    box.stand_in()
    box.cli("session", "start", "s", "--agent", "claude")

    def one_cycle():
        began = time.perf_counter()
        box.api.sessions.compact(name="s")
        assert box.api.sessions.wait_compaction("s")["last_compaction"]["outcome"] == "completed"
        return time.perf_counter() - began

    # Five messages, one to each tick of a monitor that polls every 30 s.
    return compare(one_cycle, lambda: 4 * 30.0, rounds=11, target=2 / 120)


def idle(box):
    box.stand_in()
    supervisor = psutil.Process(box.cli("up")["pid"])

    def start(name):
        return box.api.sessions.start(name=name, agent="claude")

    with ThreadPoolExecutor(4) as pool:
        assert {s["state"] for s in pool.map(start, map(str, range(SESSIONS)))} == {"idle"}
    server = psutil.Process(int(box.tmux(box.home.tmux_socket, "display-message", "-p", "#{pid}")))

    def used():
        return sum(sum(process.cpu_times()[:4]) for process in (supervisor, server))

    before = used()
    time.sleep(WATCHED_FOR)
    share, memory = (used() - before) / WATCHED_FOR * 100, supervisor.memory_info().rss / 2**20
    verdict = "met" if share < 0.5 and memory < 80 else "MISSED"
    return f"{share:.2f}% of a core, {memory:.0f} MiB; targets 0.5% and 80 MiB {verdict}"


BENCHMARKS = (latency, compaction, idle)
