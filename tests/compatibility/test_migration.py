"""The migration from format 1 keeps every field of every execution, whenever it is killed."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from itertools import count
from unittest.mock import patch

import msgspec
import pytest

from cuelight.engine.store import stages
from cuelight.protocol import codec
from cuelight.store import schema
from tests.compatibility import homes

KILLED = """
import os, signal, sqlite3, sys
from pathlib import Path
from cuelight.store import schema

def connect(*args, real=sqlite3.connect, left=[int(sys.argv[2])], **options):
    def count(statement):
        left[0] -= 1
        if left[0] == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    db = real(*args, **options)
    db.execute("PRAGMA cache_size = 1")  # So that unfinished changes reach the disk.
    db.set_trace_callback(count)
    return db

sqlite3.connect = connect
schema.prepare(Path(sys.argv[1]))
"""


@pytest.fixture
def database(box):
    homes.lay_down(box, homes.FOLDER / "1")
    return box.home.database


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()


def test_every_column_of_an_execution_becomes_its_field(database):
    odd = {"output": '{"v":1.10,"big":5123e45,"s":"\\u0000é\\""}', "reason": 'a "b"\n\0\\ é'}
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE stages SET output = :output, reason = :reason WHERE number = 2", odd)
        db.row_factory = sqlite3.Row
        before = list(map(dict, db.execute("SELECT * FROM stages")))
    schema.prepare(database)
    with closing(sqlite3.connect(database)) as db:
        for row in before:
            execution = stages.find(db, row["run_id"], row["number"])
            for name, old in row.items():
                new = getattr(execution, name)
                if isinstance(new, datetime):
                    assert new == datetime.fromisoformat(old)
                elif new != old:
                    kind = {f.name: f.type for f in msgspec.structs.fields(execution)}[name]
                    assert codec.encode(new) == codec.encode(codec.decode(old, kind)), name
            assert json.loads(row["output"]) == execution.output
    assert any(row["output"] == odd["output"] for row in before)


@pytest.mark.slow
def test_a_kill_at_any_point_leaves_one_format_whole(database, tmp_path):
    migrated, scripts, whole = shutil.copy(database, tmp_path / "migrated"), schema.migrations(), []
    for number in range(1, len(scripts) + 1):
        with patch.object(schema, "migrations", return_value=scripts[:number]):
            schema.prepare(migrated)
        whole.append(dump(migrated))
    for statements in count(1, 5):
        copy = shutil.copy(database, tmp_path / f"copy-{statements}")
        done = subprocess.run([sys.executable, "-c", KILLED, copy, str(statements)])
        assert dump(copy) in whole
        schema.prepare(copy)
        assert dump(copy) == whole[-1]
        if done.returncode != -signal.SIGKILL:
            break
    assert (done.returncode, statements > 40) == (0, True)
