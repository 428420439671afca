"""An idempotency key returns the work that it first came with, and is refused for any other."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from cuelight import CuelightError
from tests.rig.shop import Shop, refusal


@pytest.fixture
def api(box):
    Shop(box)
    for name in ("p", "q"):
        box.pipeline({"name": "a", "run": "true"}, called=name)
    return box.api


def work_and_other_work(api):
    one, two = ({"stages": [{"name": name, "run": "true"}]} for name in "ab")
    path, other_path = (f".cuelight/pipelines/{name}.yaml" for name in "pq")
    either = [{"meta": 1}, {"cwd": ".cuelight"}]
    runs = [{"input": "b"}, {"pipeline": "q"}, {"conversation": "c"}, {"worktree": True}]
    tasks = [{"text": "DO: false"}, {"in_place": True}, {"priority": "low"}, {"base": "main"}]
    return [
        (api.start_run, {"pipeline": "p", "input": "a"}, [*runs, *either, {"grant": []}]),
        (api.start_run, {"pipeline": path, "meta": {"a": [1]}}, [{"pipeline": other_path}]),
        (api.start_run, {"pipeline": one, "worktree": True}, [{"pipeline": two}]),
        (api.tasks.new, {"text": "DO: true", "agent": "sh"}, tasks + either),
        (api.routines.add, {"name": "r", "pipeline": "p"}, [{"name": "s"}]),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("stored_without_digests", [False, True])
def test_a_repeat_from_another_shell_after_a_crash_is_known(box, api, stored_without_digests):
    cases = list(enumerate(work_and_other_work(api)))
    made = [verb(key=f"k{n}", **work)["id"] for n, (verb, work, _) in cases]
    box.kill_supervisor()
    if stored_without_digests:  # As format 1 kept its keys.
        with closing(sqlite3.connect(box.home.database)) as db, db:
            assert db.execute("DELETE FROM keys WHERE scope = 'work'").rowcount == len(cases)
    os.environ["SHLVL"] = "2"
    for n, (verb, work, others) in cases:
        for other in others:
            assert "a different request" in refusal(verb, key=f"k{n}", **work | other)
        assert verb(key=f"k{n}", **work)["id"] == made[n]


def test_the_command_line_and_python_share_keys(box, api):
    first = api.start_run("p", input="a", key="k")["id"]
    assert box.cli("run", "p", "--input", "a", "--key", "k")["id"] == first
    assert box.cli("run", "p", "--input", "b", "--key", "k", exits=1)["error"]["code"] == "conflict"
    (other := box.project / "other").mkdir()
    assert "a different request" in refusal(api.start_run, "p", input="a", key="k", cwd=other)


def test_a_refused_request_leaves_its_key_free(box, api):
    box.pipeline({"name": "a", "agent": "codex", "prompt": "Go."}, called="absent")
    assert "codex" in refusal(api.start_run, "absent", key="k")
    assert "tpyo" in refusal(api.start_run, "tpyo", key="k")
    assert api.start_run("p", key="k") == api.start_run("p", key="k")


async def test_of_two_requests_that_race_for_a_key_one_is_refused(api, host):
    starts = (host.start_run("p", input=text, key="k") for text in "aba")
    first, other, repeat = await asyncio.gather(*starts, return_exceptions=True)
    assert (first.id, type(other), len(await host.runs.list())) == (repeat.id, CuelightError, 1)


@pytest.mark.slow
def test_a_batch_is_repeated_though_its_stop_time_has_moved(box, api):
    box.write("todo/a.md", "DO: true")
    args = ("task", "new", "--each", "todo", "--agent", "sh", "--stop-at", "8h", "--key", "k")
    assert box.cli(*args)[0]["id"] == box.cli(*args)[0]["id"]
