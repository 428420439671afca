"""How soon a waiting message goes, and what idle sessions and a stage in a pane cost."""

import json
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.timing import compare, seconds
from tests.real.conftest import real_agents
from tests.rig.model import report
from tests.rig.sandbox import CUELIGHT, is_alive, until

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


def pane_stage(box):
    """A run of one turn with the real Claude Code, against that turn in a bare tmux pane.

    The real agents run only offline, so use `tests/rig/offline.sh`.
    """
    pane = {"tmux_socket": box.user_tmux, "pane": "bare"}

    def until_shown(pattern):
        until(lambda: re.search(pattern, box.screen(pane)))

    def bare():
        began = time.perf_counter()
        box.tmux(
            box.user_tmux, "new-session", "-d", "-s", "bare", "-x", "120", "-y", "40", "claude"
        )
        until_shown("─\n❯")
        box.keys(pane, "-l", "Build it.")
        until_shown("Build it")
        box.keys(pane, "Enter")
        until_shown(r"(?s)built(?!.*esc to interrupt)")
        took = time.perf_counter() - began
        shell = psutil.Process(int(box.tmux(box.user_tmux, "list-panes", "-F", "#{pane_pid}")))
        family = [shell, *shell.children(recursive=True)]
        box.tmux(box.user_tmux, "kill-server")
        until(lambda: not any(is_alive(process.pid) for process in family))
        return took

    def ours():
        took = seconds([CUELIGHT, "run", "p"])
        until(lambda: not box.open_panes())
        return took

    with real_agents(box) as model:
        model.script = lambda prompt: [report({"summary": "built"})]
        box.pipeline({"name": "build", "agent": "claude", "prompt": "Build it."})
        box.cli("up")
        return compare(ours, bare, rounds=11, target=1.2)


BENCHMARKS = (latency, compaction, idle, pane_stage)
