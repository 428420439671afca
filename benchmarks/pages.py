"""How the web page's lists fare as history grows."""

import sqlite3
import statistics
import time
from contextlib import closing

from tests.rig.web import Web

PATHS = (
    *("/", "/runs", "/runs?status=failed", "/tasks", "/tasks?status=candidate"),
    *(f"/tasks?status={status}" for status in ("rejected", "accepted", "applied", "done")),
    *("/tasks?search=nowhere", "/tasks?search=project", "/tasks?assignee=nobody"),
    *("/tasks?assignee=p&status=rejected", "/tasks?assignee=p"),
    *("/questions", "/sessions?all", "/routines", "/routines/r"),
)
TABLES = ("runs", "beginnings", "stages", "notices", "events", "tasks", "results", "firings")


def _home_with(box, count):
    """One real firing's rows, copied: its task, run, stages, result, notice and events."""
    box.use_home(box.root / f"home-{count}")
    box.cli("routine", "add", "r", "--pipeline", "p", "--in-place")
    firing = box.cli("routine", "run", "r", "--wait")
    task = box.cli("task", "show", firing["task"])
    box.cli("down")
    names = (firing["id"], firing["run"], task["id"], task["identifier"])
    with closing(sqlite3.connect(box.home.database)) as db, db:
        for table in TABLES:
            columns = [c[1] for c in db.execute(f"PRAGMA table_info({table})")]
            columns = [
                c for c in columns if c not in ("position", "key", "id" * (table == "events"))
            ]
            renamed = (
                f"CASE WHEN [{c}] IN {names} THEN [{c}] || n ELSE [{c}] END" for c in columns
            )
            db.execute(
                f"""WITH RECURSIVE copies (n) AS
                    (VALUES (1) UNION ALL SELECT n + 1 FROM copies WHERE n < {count - 1})
                INSERT INTO {table} ([{"], [".join(columns)}])
                SELECT {", ".join(renamed)} FROM copies, {table} ORDER BY n"""
            )
        db.execute("INSERT INTO task_words (task_words) VALUES ('rebuild')")
    return box.home, Web(box)


def pages(box):
    box.pipeline({"name": "a", "run": "true"})
    homes = [_home_with(box, count) for count in (1000, 100_000)]

    def seconds(web, path):
        began = time.perf_counter()
        assert web.send("GET", path).status == 200
        return time.perf_counter() - began

    lines = []
    for path in PATHS:
        rounds = [[seconds(web, path) for _, web in homes] for _ in range(21)]
        few, many = map(statistics.median, zip(*rounds, strict=True))
        verdict = "met" if many <= 2 * few else "MISSED"
        lines.append(f"\n  {path:34} {many / few:.1f}x ({many * 1000:.1f} ms); target 2x {verdict}")
    box.cli("down", "--home", str(homes[0][0].path))
    return "".join(lines)


BENCHMARKS = (pages,)
