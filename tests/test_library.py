import asyncio
import subprocess
import sys
import threading

import psutil

import cuelight
from cuelight import relay

PIPELINE = {"stages": [{"name": "a", "run": "echo {{ input }}"}]}


async def test_an_embedded_supervisor_runs_a_pipeline_and_leaves_nothing_behind(box):
    def holdings():
        threads = [t for t in threading.enumerate() if not t.name.startswith("asyncio")]
        return len(asyncio.all_tasks()), len(threads), psutil.Process().num_fds()

    before = holdings()
    async with cuelight.Supervisor(box.home.path, serve=True) as supervisor:
        run = await supervisor.start_run(PIPELINE, input="hi")
        statuses = [event.status async for event in run.events() if hasattr(event, "status")]
        assert statuses == ["queued", "running", "running", "completed", "completed"]
        assert (await run.result()).stages[0].output == "hi"
    assert all(now <= then for now, then in zip(holdings(), before, strict=True))


def test_the_client_has_the_same_verbs(box):
    with cuelight.Client(box.home.path) as client:
        assert client.start_run(PIPELINE, input=[1]).result().stages[0].output == [1]


def test_the_relay_keeps_a_hook_quietly_when_no_supervisor_listens(tmp_path):
    argv = [sys.executable, "-IS", relay.__file__, tmp_path / "journal", tmp_path / "none", "{}"]
    done = subprocess.run(argv, input=b'{\n"a": 1}', capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert (tmp_path / "journal").read_text().strip() == '{ "a": 1}'
