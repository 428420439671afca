"""Steps from one plain stage to the next, which many runs commit as one change."""

import asyncio
import os
import sqlite3
import threading
from contextlib import closing

import pytest
from msgspec.structs import replace

from cuelight import Supervisor
from cuelight.actors import store as store_actor
from cuelight.engine.rules import shortcut
from cuelight.engine.rules.inputs import Ended, Facts
from cuelight.engine.store import runs, stages
from cuelight.language.redaction import Redactor
from cuelight.protocol.attempts import Accepted, Misfired
from cuelight.store.transaction import Write, commit_group
from tests.actors.tree import find
from tests.engine.test_state_machine import empty_store
from tests.engine.test_transition import Run, stage
from tests.rig.runs import T0

SECRET = "correct horse"
THREE = {"stages": [{"name": name, "uses": "f"} for name in "abc"]}


@pytest.mark.parametrize("output", [None, 0, {"said": SECRET}, "x" * 20_000])
@pytest.mark.parametrize("anonymize", [False, True])
def test_a_plain_step_stores_and_logs_just_what_any_step_does(output, anonymize):
    run = Run(stage("a", attempts=2, backoff=0), stage("b"))
    stored = replace(run.state.run, snapshot=replace(run.state.run.snapshot, anonymize=anonymize))
    run.state = replace(run.state, run=stored)
    earlier = [run.wake(), run.end("a", Misfired(f"it said {SECRET}"))]
    step = shortcut.to_next_stage(
        run.state, Ended(run.assignment("a"), Accepted(output)), Facts(now=T0)
    )
    redactor = Redactor({"TOKEN": SECRET})

    def after(last):
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            db.deserialize(empty_store())
            commit_group(db, [Write(runs.create, (stored, ""))], T0, {})
            for write in (*(Write(runs.commit, (each,), {}, redactor) for each in earlier), last):
                [change], _ = commit_group(db, [write], T0, {})
            return change.error, change.events, list(db.iterdump())

    plain = after(Write(runs.commit_plain, ([stages.as_plain(step, redactor)],)))
    assert plain == after(Write(runs.commit, (step,), {}, redactor))
    assert [event.status for event in plain[1]] == ["completed", "running"]
    assert SECRET not in repr(plain[1])


async def in_step(host, inputs, calls):
    """Run three stages for each input, so that all the first stages end in one turn of the loop."""
    may_end = asyncio.Event()

    async def f(context):
        calls.append((context["input"], context["stage"]))
        await may_end.wait()
        return context["input"]

    host.register("f", f)
    handles = [await host.start_run(THREE, input=each) for each in inputs]
    while len(calls) < len(inputs) or not all(
        find(host._root, "runs", run.id)._timers for run in handles
    ):
        await host.runs.list()
    may_end.set()
    return await asyncio.gather(*(run.result() for run in handles))


async def test_runs_share_a_change_and_each_gets_its_own_events_in_order(host, monkeypatch):
    sizes, heard, commit_plain = [], [], runs.commit_plain

    def counted(tx, steps):
        sizes.append(len(steps))
        commit_plain(tx, steps)

    monkeypatch.setattr(runs, "commit_plain", counted)
    with host._services.store.feed.listen(heard.append):
        records = await in_step(host, "12345", [])
    assert sizes == [5, 5]
    assert heard == [event async for event in host.events(0, follow=False)]
    for run in records:
        own = [event for event in heard if event.run_id == run.id and hasattr(event, "index")]
        endings = (("running", None), ("completed", run.input))
        expected = [(name, *ending) for name in "abc" for ending in endings]
        assert [(event.stage, event.status, event.output) for event in own] == expected


async def test_a_step_that_the_store_refuses_fails_alone(host):
    refusing = """CREATE TEMP TRIGGER refusing BEFORE UPDATE ON stages
        WHEN json_extract(new.execution, '$.output') = 'bad' BEGIN SELECT raise(ABORT, 'no'); END"""
    await host._services.store.write(lambda tx: tx.db.execute(refusing).close())
    records = await in_step(host, ("one", "two", "bad", "four"), calls := [])
    assert [run.status for run in records] == ["completed", "completed", "blocked", "completed"]
    assert [name for given, name in calls if given == "bad"] == ["a"]
    assert len(calls) == 10


async def test_a_hosts_task_factory_starts_none_of_the_actors(box):
    """An eager factory would run a task before its starter had made ready for it."""
    started = []

    def factory(loop, work, **options):
        started.append(work.cr_code.co_filename)
        return asyncio.Task(work, loop=loop, **options)

    asyncio.get_running_loop().set_task_factory(factory)
    async with Supervisor() as host:
        assert [run.status for run in await in_step(host, "12", [])] == ["completed"] * 2
    assert started
    assert not [file for file in started if f"{os.sep}cuelight{os.sep}actors{os.sep}" in file]


@pytest.fixture
def slow_commit(monkeypatch):
    """Hold up the commit of the first plain step, until the second of two events is set."""
    begun, may_end = threading.Event(), threading.Event()

    def held_up(db, writes, *rest):
        if writes[-1].change is runs.commit_plain or writes[0].change is runs.commit_plain:
            begun.set(), may_end.wait(30)
        return commit_group(db, writes, *rest)

    monkeypatch.setattr(store_actor, "commit_group", held_up)
    yield begun, may_end
    may_end.set()


@pytest.mark.parametrize("blow", ["cancel", "crash"])
async def test_what_reaches_a_run_during_a_commit_waits_for_it(host, slow_commit, blow):
    (begun, may_end), calls = slow_commit, []

    async def f(context):
        calls.append(context["stage"])
        if context["stage"] == "b":
            await asyncio.Event().wait()

    host.register("f", f)
    run = await host.start_run(THREE)
    await asyncio.to_thread(begun.wait, 30)
    actor = find(host._root, "runs", run.id)
    if blow == "crash":
        actor.crash(RuntimeError("boom"))
    else:
        cancelling = asyncio.create_task(run.cancel())
    while blow == "cancel" and actor.actor_inbox.empty():
        await host.runs.list()
    assert calls == ["a"]
    may_end.set()
    record = await (cancelling if blow == "cancel" else run.result())
    assert [(each.name, each.status) for each in record.stages] == [
        ("a", "completed"),
        ("b", "cancelled" if blow == "cancel" else "lost"),
    ]
    assert calls.count("a") == 1


async def test_leaving_a_supervisor_waits_for_a_step_that_is_being_committed(box, slow_commit):
    (begun, may_end), calls, before = slow_commit, [], asyncio.all_tasks()

    async def f(context):
        calls.append(context["stage"])

    async with Supervisor() as host:
        host.register("f", f, idempotent=True)
        run = await host.start_run(THREE)
        await asyncio.to_thread(begun.wait, 30)
        asyncio.get_running_loop().call_later(0.05, may_end.set)
    assert asyncio.all_tasks() == before
    (host := Supervisor()).register("f", f, idempotent=True)
    async with host:
        assert (await host.run(run.id).result()).status == "completed"
    assert (calls.count("a"), calls[-1]) == (1, "c")
