import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from cuelight import CuelightError, Supervisor
from cuelight.protocol.events import Alerted
from cuelight.store import events, keys, schema


@pytest.fixture
async def store(box):
    async with Supervisor() as supervisor:
        yield supervisor._services.store


def remember(tx, key, subject="x"):
    keys.remember(tx, "test", key, subject)
    if key == "bad":
        raise ValueError(key)


def remembered(db):
    return [key for (key,) in db.execute("SELECT key FROM keys ORDER BY key")]


async def test_writes_are_durable_and_share_a_commit_but_fail_alone(store):
    statements = []

    def watch(tx):
        tx.db.set_trace_callback(statements.append)
        return [tx.db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("journal_mode", "synchronous")]

    assert await store.write(watch) == ["wal", 2]
    statements.clear()
    writes = [store.write(remember, key) for key in ("a", "bad", "c")]
    assert [bool(r) for r in await asyncio.gather(*writes, return_exceptions=True)] == [0, 1, 0]
    assert statements.count("COMMIT") == 1
    assert await store.read(remembered) == ["a", "c"]


async def test_rows_that_are_put_share_statements_but_fail_alone(store):
    def put(tx, key):
        tx.put("INSERT INTO keys VALUES ('test', ?, 'x')", (key,))
        tx.log(Alerted(time=tx.now, alert_id=key, reason=""))
        if key == "bad":
            raise ValueError(key)
        return remembered(tx.db) if key == "sees" else None

    statements, heard = [], []
    await store.write(lambda tx: tx.db.set_trace_callback(statements.append))
    statements.clear()
    await asyncio.gather(*(store.write(put, key) for key in "abc"))
    assert not any(statement.startswith("SAVEPOINT") for statement in statements)

    with store.feed.listen(heard.append, [Alerted]):
        writes = (store.write(put, key) for key in ("d", "a", "bad", "sees", "e", "sees", "f"))
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(each, Exception) for each in outcomes] == [0, 1, 1, 0, 0, 1, 0]
    assert outcomes[3] == [*"abcd", "sees"]
    assert await store.read(remembered) == [*"abcdef", "sees"]
    assert [event.alert_id for event in heard] == ["d", "sees", "e", "f"]
    assert (await store.read(events.page, None, 0))[3:] == heard


async def test_reads_that_are_asked_together_fail_alone(store):
    reads = (store.read(remembered), store.read(lambda db: 1 / 0), store.read(remembered))
    first, second, third = await asyncio.gather(*reads, return_exceptions=True)
    assert (first, type(second), third) == ([], ZeroDivisionError, [])


async def test_a_read_does_not_queue_behind_a_write(store):
    begun, release = threading.Event(), threading.Event()

    def slow(tx):
        remember(tx, "a")
        begun.set()
        release.wait()

    write = asyncio.create_task(store.write(slow))
    await asyncio.to_thread(begun.wait)
    assert await store.read(remembered) == []
    release.set()
    await write
    assert await store.read(remembered) == ["a"]


async def test_a_full_disk_acknowledges_only_what_was_kept(store):
    await store.write(lambda tx: tx.db.execute("PRAGMA max_page_count = 1").fetchall())
    writes = [store.write(remember, "a"), store.write(remember, "b", "x" * 10**6)]
    small, large = await asyncio.gather(*writes, return_exceptions=True)
    assert (large.code, "full" in large.message) == ("store_failed", True)
    assert await store.read(remembered) == ([] if small else ["a"])


def test_migrations_apply_in_order_and_whole_or_not_at_all(tmp_path, monkeypatch):
    path, scripts = tmp_path / "db", schema.migrations()
    schema.prepare(path)
    more = ["CREATE TABLE second (a);", "CREATE TABLE third (a); SELECT nothing;"]
    monkeypatch.setattr(schema, "migrations", lambda: scripts + more)
    with pytest.raises(sqlite3.OperationalError):
        schema.prepare(path)
    with closing(sqlite3.connect(path)) as db:
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
        assert db.execute("PRAGMA user_version").fetchone() == (len(scripts) + 1,)
    assert tables & {"second", "third"} == {"second"}


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")


def someone_elses(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE theirs (a)")


def scribbled_on(path):
    path.write_bytes(path.read_bytes()[:8192] + b"?" * 8192 + path.read_bytes()[16384:])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (from_the_future, "store_newer"),
        (someone_elses, "store_damaged"),
        (scribbled_on, "store_damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "store_damaged"),
        (lambda path: path.write_text("not a database at all"), "store_damaged"),
    ],
)
def test_a_database_that_is_not_ours_to_use_is_refused_untouched(box, spoil, code):
    box.cli("up")
    box.cli("down")
    spoil(box.home.database)
    before = box.home.database.read_bytes()
    assert box.cli("ps", exits=1)["error"]["code"] == code
    assert box.home.database.read_bytes() == before


async def test_one_home_has_one_supervisor(store):
    with pytest.raises(CuelightError, match="is running in"):
        await Supervisor().__aenter__()


async def test_a_start_removes_the_environments_of_requests_that_were_cut_off(box):
    box.home.create()
    for name in ("pr-cutshort", "l-cutshort", "o-routine.new", "o-routine", "web-token"):
        (box.home.secrets / name).write_text("TOKEN=secret")
    async with Supervisor():
        assert {file.name for file in box.home.secrets.iterdir()} == {"o-routine", "web-token"}
