"""Plays a story against supervisors that keep meeting with faults, and checks what always holds."""

import itertools
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import msgspec

from cuelight import Client, CuelightError
from cuelight.connection import SupervisorConnection
from tests.rig.mortal import Blow, Life
from tests.rig.sandbox import until

_MAX_SPARED = 30
"""Points between one kill and the next, as a rule."""
_LONGEST_STEP = 400
"""Some lives must be long enough for a merge, which runs git dozens of times."""


@contextmanager
def nursery():
    """Yields a function that starts a supervisor for a `Life`."""
    argv, root = [sys.executable, "-m", "tests.rig.mortal"], Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(argv, cwd=root, env={"LANG": "C.UTF-8"}, **pipes) as parent:

        def bear(life):
            parent.stdin.write(msgspec.json.encode(life) + b"\n")
            parent.stdin.flush()
            assert (refusal := parent.stdout.readline()) == b"\n", refusal

        yield bear


def once(fault, point):
    """Lives, of which the first meets with one fault."""
    return itertools.chain([[Blow(fault, point)]], itertools.repeat([]))


def kills(seed, first=None):
    """Lives that are all cut short, so recovery is too. The first ends at the point `first`."""
    chance = random.Random(seed)
    if first:
        yield [Blow("kill", first)]
    while True:
        lag = chance.choice([0, 0, 0.002, 0.02]) * chance.random()
        most = chance.choice([_MAX_SPARED, _MAX_SPARED, _LONGEST_STEP])
        yield [Blow("kill", chance.randint(1, most), lag)]


class Ordeal:
    """What a story has to hand. As for any client, a supervisor is started when there is none."""

    def __init__(self, box):
        self.box = box
        self._acknowledged = []

    def insist(self, call):
        """Make a call again if the store could not keep it, or it met with too many deaths."""
        while True:
            try:
                return call()
            except CuelightError as error:
                if error.code != "store_failed" and "keeps dying" not in error.message:
                    raise

    def until(self, probe):
        def listen_and_probe():
            self._acknowledged += self._events(self._acknowledged[-1:])
            return probe()

        return until(listen_and_probe, timeout=60)

    def _events(self, known=()):
        with Client(self.box.home.path) as client:
            return list(client.events(known[0].id if known else 0, follow=False))

    def reaches(self, run_id, status):
        def has_settled():
            run = self.box.show(run_id)
            assert run["status"] in (status, "queued", "running"), run["reason"]
            return run["status"] == status and run

        return self.until(has_settled)

    def _is_stored(self, run_id):
        with closing(sqlite3.connect(self.box.home.database)) as db:
            return db.execute("SELECT 1 FROM runs WHERE id = ?", (run_id,)).fetchone()

    def check(self):
        box = self.box
        assert self._events()[: len(self._acknowledged)] == self._acknowledged
        self.until(lambda: not any(map(self._is_stored, os.listdir(box.home.environments))))
        if any(box.home.environments.iterdir()):  # Its run's commit failed, so a start sweeps it.
            box.kill_supervisor()
            self.until(lambda: not any(box.home.environments.iterdir()))
        box.kill_supervisor()
        assert "Traceback" not in box.read(box.home.log)
        with closing(sqlite3.connect(box.home.database)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert db.execute("PRAGMA foreign_key_check").fetchall() == []


def play(story, box, bear, lives):
    """Returns a line for each blow that fell."""
    (diary := box.root / "blows").touch()

    def spawn(link):
        bear(Life(dict(os.environ), next(lives), str(diary)))
        return ()  # There is nothing left to wait for.

    try:
        with patch.object(SupervisorConnection, "_spawn", spawn):
            story(box, ordeal := Ordeal(box))
            ordeal.check()
    except Exception as error:
        error.add_note(f"The blows:\n{diary.read_text()}The log:\n{box.read(box.home.log)[-3000:]}")
        raise
    return diary.read_text().splitlines()
