"""One turn of the real Claude Code in a pane, against that turn in a bare tmux pane.

The real agents run only offline, so use `tests/rig/offline.sh`.
"""

import re
import time
from contextlib import contextmanager
from functools import partial

import psutil

from benchmarks.timing import compare, seconds
from cuelight import Client
from tests.real.conftest import real_agents
from tests.rig.model import report
from tests.rig.sandbox import CUELIGHT, is_alive, until

ROUNDS = 31
TARGET = 1.2


def _bare_turn(box):
    pane = {"tmux_socket": box.user_tmux, "pane": "bare"}

    def until_shown(pattern):
        until(lambda: re.search(pattern, box.screen(pane)))

    began = time.perf_counter()
    size = ("-x", "120", "-y", "40")
    box.tmux(box.user_tmux, "new-session", "-d", "-s", "bare", *size, "claude")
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


@contextmanager
def _one_turn(box):
    """Set up a pipeline of one turn, and yield a function that compares with the bare turn."""
    with real_agents(box) as model:
        model.script = lambda prompt: [report({"summary": "built"})]
        box.pipeline({"name": "build", "agent": "claude", "prompt": "Build it."})
        box.cli("up")
        yield partial(
            compare, baseline=partial(_bare_turn, box), rounds=ROUNDS, target=TARGET, digits=3
        )


def pane_command(box):
    """A whole `cuelight run`: the stage, the command's own start, and the agent's exit."""

    def ours():
        took = seconds([CUELIGHT, "run", "p"])
        until(lambda: not box.open_panes())
        return took

    with _one_turn(box) as against_bare:
        return against_bare(ours, target=None)


def pane_stage(box):
    """The stage, from its run's start to its end, by the run's record."""

    def ours():
        with Client() as client:
            run = client.start_run("p").result()
        until(lambda: not box.open_panes())
        return (run.ended_at - run.started_at).total_seconds()

    with _one_turn(box) as against_bare:
        return against_bare(ours)


BENCHMARKS = (pane_stage, pane_command)
