"""What routines cost while none is due, and when many are due at once."""

import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

import psutil

from cuelight.connection import SupervisorConnection
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.routines import AddRoutine
from cuelight.protocol.requests.supervisor import Up
from cuelight.protocol.routines import Recipe, When

WATCHED_FOR = 125


def _add(box, count, cron):
    """Each has instructions of its own, and would work in a worktree of one repository."""
    box.agents(scribe={"command": ["sh", "-c", "echo {}"]})
    author = ["-c", "user.name=T", "-c", "user.email=t@t"]
    for command in (["init", "-q"], [*author, "commit", "-qm.", "--allow-empty"]):
        subprocess.run(["git", *command], check=True)
    origin, triggers = Origin.here(), (When(kind="cron", cron=cron, tz="UTC"),)
    with SupervisorConnection(box.home) as link:
        for name in map(str, range(count)):
            recipe = Recipe(agent="scribe", instructions=f"Do {name} for {{{{ date }}}}.")
            own = {"name": name, "key": name, "recipe": recipe}
            link.call(AddRoutine(triggers=triggers, origin=origin, **own))
        return psutil.Process(link.call(Up()).pid)


def idle_routines(box):
    supervisor = _add(box, 10_000, "0 0 29 2 *")
    time.sleep(1)
    before = sum(supervisor.cpu_times()[:2])
    time.sleep(WATCHED_FOR)
    share = (sum(supervisor.cpu_times()[:2]) - before) / WATCHED_FOR * 100
    return f"{share:.3f}% of a core; target 0.1% {'met' if share < 0.1 else 'MISSED'}"


def due_together(box):
    """From the slot until another connection sees all 1,000 firings, each with its task."""
    slot = (datetime.now(UTC) + timedelta(seconds=90)).replace(second=0, microsecond=0)
    _add(box, 1000, f"{slot.minute} {slot.hour} * * *")
    time.sleep((slot - datetime.now(UTC)).total_seconds())
    with closing(sqlite3.connect(box.home.database)) as db:
        while db.execute("SELECT count(task) FROM firings").fetchone()[0] < 1000:
            time.sleep(0.01)
    took = (datetime.now(UTC) - slot).total_seconds()
    return f"{took:.2f} s; target 2 s {'met' if took <= 2 else 'MISSED'}"


BENCHMARKS = (idle_routines, due_together)
