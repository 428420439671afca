"""The pool of threads, and cancelling the calls in it."""

import asyncio
import subprocess
import sys
import threading

import pytest

from cuelight.drivers import threads
from cuelight.drivers.cancelling import cancel_and_wait, cancellably, raise_if_cancelled
from cuelight.drivers.git import Git
from cuelight.drivers.threads import in_thread, let_finish
from cuelight.drivers.workers import Worker, WorkerRegistry


@pytest.fixture(autouse=True)
async def no_thread_is_left():
    await let_finish(5)
    before = set(threading.enumerate())
    yield
    await let_finish(5)
    assert set(threading.enumerate()) <= before


async def test_calls_share_a_bounded_number_of_threads(monkeypatch):
    monkeypatch.setattr(threads, "MAX_THREADS", 3)
    release, begun = threading.Event(), []
    calls = asyncio.gather(
        *(in_thread(lambda: (begun.append(1), release.wait())) for _ in range(9))
    )
    while len(begun) < 3:
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.05)
    at_once = len(begun)
    release.set()
    await calls
    assert (at_once, len(begun)) == (3, 9)


async def test_slow_calls_hold_up_no_other():
    release = threading.Event()
    slow = asyncio.gather(*(in_thread(release.wait, 30) for _ in range(100)))
    await asyncio.sleep(0)
    assert await in_thread(int, "1") == 1
    await asyncio.wait_for(let_finish(30), 10)  # As when another supervisor closes.
    release.set()
    assert all(await slow)


async def test_a_users_worker_takes_no_thread_of_the_pool(monkeypatch):
    monkeypatch.setattr(threads, "MAX_THREADS", 0)
    worker = Worker(lambda context: context["a"])
    assert await WorkerRegistry().call(worker, {"a": 1}, ("r-1", "a")) == 1


async def test_cancelling_ends_the_program_and_spares_the_threads_next_call(monkeypatch, tmp_path):
    monkeypatch.setattr(threads, "MAX_THREADS", 1)
    git = Git(str(tmp_path), {"PATH": "/usr/bin:/bin"}).using({"alias.slow": "!>begun; sleep 50"})
    call = asyncio.create_task(cancellably(git.run, "slow"))
    while not (tmp_path / "begun").exists():
        await asyncio.sleep(0.01)
    await cancel_and_wait(call)
    await asyncio.wait_for(in_thread(raise_if_cancelled), 10)


async def test_a_task_that_failed_is_heard_of_when_it_is_closed():
    task = asyncio.create_task(in_thread(int, "x"))
    await asyncio.wait([task])
    with pytest.raises(ValueError, match="invalid literal"):
        await cancel_and_wait(task)


def test_a_stuck_call_does_not_prevent_an_exit():
    script = """
import asyncio, time
from cuelight.drivers.threads import in_thread
asyncio.run(asyncio.wait_for(in_thread(time.sleep, 50), 0.1))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert b"TimeoutError" in done.stderr
