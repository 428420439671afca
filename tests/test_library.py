import asyncio
import logging
import signal
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pykka
import pytest
import structlog

import cuelight
from cuelight import relay
from cuelight.drivers import threads

PIPELINE = {"stages": [{"name": "a", "run": "echo {{ input }}"}]}


class HostsOwn(pykka.ThreadingActor):
    pass


def holdings():
    handlers = [
        signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGCHLD)
    ]
    logs = (list(logging.root.handlers), logging.root.level, structlog.is_configured())
    counts = (len(asyncio.all_tasks()), threading.active_count(), psutil.Process().num_fds())
    return handlers, logs, counts, pykka.ActorRegistry.get_all()


async def test_two_embedded_supervisors_keep_apart_and_leave_the_host_as_it_was(box):
    async def use(name):
        async with cuelight.Supervisor(box.root / name, serve=True) as supervisor:
            supervisor.register("who", lambda context: name)
            run = await supervisor.start_run(
                {"stages": [*PIPELINE["stages"], {"name": "b", "uses": "who"}]}
            )
            statuses = [event.status async for event in run.events() if hasattr(event, "status")]
            assert statuses == ["queued", "running", *["running", "completed"] * 2, "completed"]
            assert pykka.ActorRegistry.get_all() == [own]
            return (await run.result()).output

    own = HostsOwn.start()
    try:
        await threads.let_finish(5)  # Idle threads of earlier tests.
        before = holdings()
        assert await asyncio.gather(use("one"), use("two")) == ["one", "two"]
        assert holdings() == before
    finally:
        own.stop()


async def test_a_start_sees_a_config_that_changed_while_another_was_under_way(box):
    pipeline = {"stages": [{"name": "a", "uses": "step"}]}
    async with cuelight.Supervisor() as supervisor:
        supervisor.register("step", lambda context: None)
        for turns in range(4):
            box.config()
            await (await supervisor.start_run(pipeline)).result()
            other = asyncio.create_task(supervisor.start_run(pipeline))
            for _ in range(turns):
                await asyncio.sleep(0)
            box.config(no_such_key=1)
            with pytest.raises(cuelight.CuelightError, match="no_such_key"):
                await supervisor.start_run(pipeline)
            await asyncio.gather(other, return_exceptions=True)


def test_the_example_host_runs(box):
    example = Path(__file__).parents[1] / "examples" / "host.py"
    argv = [sys.executable, "-W", "default", example]  # With `-X dev`, asyncio would time it too.
    done = subprocess.run(argv, capture_output=True, text=True)
    assert (done.stderr, done.stdout.splitlines()) == (
        "",
        [
            f"{project}: {line}"
            for project, audience in (("shop", "public"), ("canteen", "staff"))
            for line in (
                f"Who is it for? {audience}",
                f"Tea for {audience} today (2 iterations)",
                f"Jam for {audience} today (2 iterations)",
                f"By {project}",
            )
        ],
    )


def test_the_client_runs_a_pipeline(box):
    with cuelight.Client(box.home.path) as link:
        assert link.start_run(PIPELINE, input=[1]).result().stages[0].output == [1]


def test_the_relay_keeps_a_hook_quietly_when_no_supervisor_listens(tmp_path):
    argv = [sys.executable, "-IS", relay.__file__, tmp_path / "journal", tmp_path / "none", "{}"]
    done = subprocess.run(argv, input=b'{\n"a": 1}', capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert (tmp_path / "journal").read_text().strip() == '{ "a": 1}'


async def test_a_stream_of_events_leaves_no_task_behind_however_it_ends(box):
    before = asyncio.all_tasks()
    async with cuelight.Supervisor() as host:
        run = await host.start_run({"stages": [{"name": "a", "ask": "Well?"}]})
        await run.result()
        left, cut_off = run.events(), run.events()
        await anext(left), await anext(cut_off), await left.aclose()
        with pytest.raises(cuelight.CuelightError, match="r-none"):
            await anext(host.run("r-none").events())
    with pytest.raises(cuelight.CuelightError, match="stopped"):
        [event async for event in cut_off]
    assert asyncio.all_tasks() == before
