"""An SQLite that the store cannot run on is refused before anything is written."""

import os

import pytest

OLD = "sqlite3.sqlite_version_info, sqlite3.sqlite_version = (3, 34, 1), '3.34.1'"
WITHOUT_FTS5 = """
def connect(*args, real=sqlite3.connect, **options):
    db = real(*args, **options)
    db.set_authorizer(lambda action, *_: action == sqlite3.SQLITE_CREATE_VTABLE)
    return db
sqlite3.connect = connect
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sqlite", "lack"),
    [(OLD, "3.34.1, is too old"), (WITHOUT_FTS5, "was built without FTS5")],
    ids=["old", "bare"],
)
def test_the_supervisor_and_doctor_say_what_it_lacks(box, sqlite, lack):
    box.write("site/sitecustomize.py", f"import sqlite3\n{sqlite}")
    os.environ["PYTHONPATH"] = str(box.project / "site")
    error = box.cli("up", exits=1)["error"]
    assert (lack in error["message"], "3.35" in error["hint"]) == (True, True)
    (finding,) = (f for f in box.cli("doctor", exits=1) if f["check"] == "sqlite")
    assert (finding["detail"], box.home.database.exists()) == (error["message"], False)
