"""A home as one release left it, kept as text so that it can be laid down anywhere.

`stored/FORMAT/` has the database as SQL, the other files, and what that release answered. Where
results are commits, it has the project's repository too.
"""

import json
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Union

import msgspec

import cuelight
from cuelight.connection import SupervisorConnection
from cuelight.protocol.requests import Request

FOLDER = Path(__file__).with_name("stored")
_NOT_FILES = ("cuelight.db", "cuelight.db-wal", "cuelight.db-shm", "supervisor.log")
_REPOSITORY = "repository.txt"
SECRET_FILE = "webhook-secret"


def _places(box):
    checkout = Path(cuelight.__file__).parents[1]
    pythons = {"@VENV@": sys.prefix, "@PYTHON@": sys.base_prefix}
    return {"@ROOT@": str(box.root), **pythons, "@CHECKOUT@": str(checkout)}


def ask(box, request):
    """The reply to a request that is given as JSON, with the events that came before it."""
    typed, events = msgspec.convert(request, Union[*Request.__subclasses__()]), []
    with SupervisorConnection(box.home) as link:
        return msgspec.json.decode(msgspec.json.encode([link.call(typed, events.append), events]))


def tables(db):
    """Less those in which SQLite keeps a full-text index."""
    kinds = db.execute("SELECT name, type FROM pragma_table_list WHERE schema = 'main'")
    return sorted(name for name, kind in kinds if kind == "table" and not name.startswith("sqlite"))


def _statements(db):
    for pragma in ("application_id", "user_version"):
        yield f"PRAGMA {pragma} = {db.execute(f'PRAGMA {pragma}').fetchone()[0]}"
    listed = "SELECT name FROM pragma_table_list WHERE type = ?"
    made = f"SELECT sql FROM sqlite_schema WHERE sql NOT NULL AND name NOT IN ({listed})"
    yield from (sql for (sql,) in db.execute(made, ("shadow",)) if "sqlite_sequence" not in sql)
    for table in tables(db):
        columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
        quoted = ", ".join(f'quote("{column}")' for column in columns)
        for row in db.execute(f"SELECT {quoted} FROM {table}"):
            yield f"INSERT INTO {table} VALUES ({', '.join(row)})"
    for (index,) in db.execute(listed, ("virtual",)).fetchall():
        yield f"INSERT INTO {index} ({index}) VALUES ('rebuild')"


def _git(*args, stdin=""):
    options = {"input": stdin, "capture_output": True, "encoding": "utf-8"}
    return subprocess.run(["git", *args], check=True, **options).stdout


def keep(box, answers):
    with closing(sqlite3.connect(box.home.database)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        store = "".join(f"{statement};\n" for statement in _statements(db))
    files = {
        str(path.relative_to(box.root)): path.read_text("utf-8")
        for folder in (box.home.path, box.project)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.name not in _NOT_FILES and ".git" not in path.parts
    }
    (folder := FOLDER / str(version)).mkdir(parents=True)  # One that exists is never made again.
    for name, text in {
        "store.sql": store,
        "files.json": json.dumps(files, indent=0),
        _REPOSITORY: _git("fast-export", "--all"),
        "answers.jsonl": "".join(f"{json.dumps(answer)}\n" for answer in answers),
    }.items():
        for mark, place in _places(box).items():
            text = text.replace(place, mark)
        machine = rf"\b{re.escape(socket.gethostname().partition('.')[0])}(?=-[0-9a-f]{{6}}\b)"
        (folder / name).write_text(re.sub(machine, "host", text), "utf-8")


def lay_down(box, folder):
    """Returns the questions that its release was asked, each with the answer."""

    def read(name):
        text = (folder / name).read_text("utf-8")
        for mark, place in _places(box).items():
            text = text.replace(mark, place)
        return text

    box.home.create()
    for name, text in json.loads(read("files.json")).items():
        box.write(box.root / name, text)
    if (folder / _REPOSITORY).exists():
        _git("init", "--initial-branch=main"), _git("fast-import", stdin=read(_REPOSITORY))
        _git("reset")
    with closing(sqlite3.connect(box.home.database)) as db:
        db.executescript(f"PRAGMA journal_mode = WAL; BEGIN; {read('store.sql')} COMMIT")
    return [json.loads(line) for line in read("answers.jsonl").splitlines()]
