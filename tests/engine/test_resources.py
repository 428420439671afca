"""What work may take of the machine, and that none of it holds up the supervisor."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil
import pytest

import cuelight
from cuelight.drivers import jobs, schemas
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.testing import stand_in
from tests.rig.sandbox import CUELIGHT, gate, is_alive, until

SHOW = "echo $(umask) $(ulimit -Sf) $(ulimit -Sn) $(/usr/bin/nice)"
RUNAWAY = r"^(\w+\s?)+$"
SENTENCE = "Fixed the flaky checkout test and also the cart total bug."


def under(settings, *args):
    argv = ["sh", "-c", f'{settings} "$@"', "sh", CUELIGHT, *args]
    return subprocess.run(argv, check=True, capture_output=True, text=True, input="").stdout


def checkers():
    """Earlier tests may have left zombies, whose command lines cannot be read."""
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            found += [child] * (schemas.__name__ in " ".join(child.cmdline()))
    return found


@pytest.mark.slow
@pytest.mark.parametrize("in_a_pane", [False, True])
def test_work_has_its_callers_umask_niceness_and_limits(panes, in_a_pane):
    panes.stand_in({"match": "Go", "run": f"{SHOW} > seen", "report": 1})
    work = {"agent": "claude", "prompt": "Go."} if in_a_pane else {"run": f"{SHOW} > seen"}
    panes.pipeline({"name": "a"} | work), panes.cli("up")
    under("umask 027; ulimit -Sf 90000; ulimit -n 200; /usr/bin/nice -n 3", "run", "p")
    assert panes.read("seen") == f"0027 90000 200 {os.nice(0) + 3}\n"


def test_an_origin_has_the_environment_as_it_is_now(monkeypatch):
    monkeypatch.setenv("ADDED", "é=1")
    monkeypatch.delenv("PATH")
    found = parse_environ(Origin.here().environ)
    assert found == dict(os.environ) | {"CUELIGHT_LIMITS": found["CUELIGHT_LIMITS"]}


async def test_a_hosts_run_keeps_the_hosts_umask_under_a_later_supervisor(box):
    stages = [{"name": "a", "ask": "Go on?"}, {"name": "b", "run": "echo umask $(umask)"}]
    usual = os.umask(0o027)
    try:
        async with cuelight.Supervisor() as host:
            blocked = await (await host.start_run({"stages": stages})).result()
    finally:
        os.umask(usual)
    async with cuelight.Supervisor() as host:
        await host.answer(blocked.questions[0], "yes")
        assert (await host.run(blocked.id).finished()).output == "umask 0027"


@pytest.mark.slow
def test_a_supervisor_that_was_started_with_less_gives_way_and_its_work_goes_on(box):
    box.pipeline({"name": "a", "run": gate("go")}, called="long")
    box.pipeline({"name": "a", "run": SHOW})
    held = "umask 002; ulimit -f 90000; exec /usr/bin/nice -n 5"
    argv = ["sh", "-c", f'{held} "$@"', "sh", CUELIGHT, "run", "long"]
    with subprocess.Popen(argv, stdin=subprocess.DEVNULL) as waiting:
        box.pid_at("go")
        assert box.cli("run", "p")["output"] == subprocess.getoutput(SHOW)
        box.write("go", "")
    assert waiting.returncode == 0


@pytest.mark.slow
def test_more_commands_than_descriptors_all_complete(box):
    script = """
import cuelight, pathlib
with cuelight.Client() as client:
    stage = {"name": "a", "run": "until [ -e go ]; do sleep 0.5; done"}
    runs = [client.start_run({"stages": [stage]}) for _ in range(80)]
    pathlib.Path("go").touch()
    print(*{run.result().status for run in runs})"""
    argv = ["sh", "-c", 'ulimit -n 48; exec "$@"', "sh", sys.executable, "-c", script]
    assert subprocess.run(argv, capture_output=True, text=True).stdout == "completed\n"


async def test_a_worker_that_timed_out_is_not_called_again_while_it_runs(host):
    release, calls = threading.Event(), []

    def slow(context):
        calls.append(release.is_set())
        return release.wait(30)

    host.register("slow", slow)
    stage = {"name": "a", "uses": "slow", "timeout": 0.3, "attempts": 9, "backoff": 0.01}
    run = await host.start_run({"stages": [stage]})
    async for event in run.events():
        if "but has not returned" in (getattr(event, "reason", None) or ""):
            release.set()
    assert ((await run.result()).status, calls[:2]) == ("completed", [False, True])


async def test_a_daemon_that_was_quiet_at_first_is_held_to_the_output_limit(box, host, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_PRINTED_BYTES", 2**20)
    daemon = "sleep 0.5; while :; do yes | head -c 500000; sleep 0.02; done"
    stage = {"name": "a", "run": f"setsid sh -c '{daemon}' & echo $!"}
    pid = (await (await host.start_run({"stages": [stage]})).result()).output
    await asyncio.to_thread(until, lambda: not is_alive(pid))
    assert list(box.home.runs.glob("*/*.flooded"))


async def test_a_long_run_keeps_no_copy_of_its_context_for_each_stage(box, host):
    stages = [{"name": f"s{n}", "run": "yes | head -c 100000"} for n in range(10)]
    assert (await (await host.start_run({"stages": stages})).result()).status == "completed"
    assert sum(file.stat().st_size for file in box.home.runs.glob("*/*")) < 1_100_000


@pytest.mark.parametrize(
    ("schema", "output"),
    [
        ({"pattern": RUNAWAY}, f'"{SENTENCE}"'),
        ({"patternProperties": {RUNAWAY: {}}}, f'{{"{SENTENCE}": 1}}'),
    ],
)
async def test_a_runaway_pattern_holds_up_nothing_and_ends_with_its_stage(host, schema, output):
    stage = {"name": "a", "run": f"echo '{output}'", "contract": {"schema": schema}}
    stuck = await host.start_run({"stages": [stage]})
    await asyncio.to_thread(until, checkers)
    other = await host.start_run({"stages": [{"name": "a", "run": "true"}]})
    assert (await other.result()).status == "completed"
    assert ((await stuck.cancel()).status, checkers()) == ("cancelled", [])


@pytest.mark.slow
def test_a_runaway_pattern_is_given_up_and_a_sound_one_is_heeded():
    assert "took more than 10 s" in schemas.violations({"pattern": RUNAWAY}, SENTENCE)[0]
    assert [len(schemas.violations({"pattern": "^é+$"}, text)) for text in ("éé", "e")] == [0, 1]


def test_a_runaway_pattern_in_a_described_screen_reads_as_unknown(box):
    box.agents(mine={"command": ["cat"], "screen": {"input": "> ", "working": r"^(\w|\w\w|\s)+$"}})
    box.write("frames", {"agent": "mine", "screen": f"{'a' * 70}!\n> "})
    assert "takes too long" in box.shell("screen", "frames").stdout


@pytest.mark.slow
def test_a_timeout_holds_while_the_supervisor_is_suspended(box):
    box.pipeline({"name": "a", "run": gate("go")})
    task = box.cli("task", "new", "x", "--pipeline", "p", "--in-place")
    os.kill(box.api.up()["pid"], signal.SIGSTOP)
    box.cli("task", "wait", task["id"], "--timeout", "0.1", exits=124)
    with cuelight.Client() as client, pytest.raises(cuelight.CuelightError, match="in time"):
        client.run(task["run"]).result(timeout=0.1)


@pytest.mark.slow
async def test_the_loop_never_waits_for_the_disk_or_reads_a_callers_ancestry(
    panes, host, monkeypatch
):
    on_the_loop = []
    for owner, name in ((os, "fsync"), (shutil, "rmtree"), (psutil.Process, "parent")):

        def watched(*args, name=name, real=getattr(owner, name), **options):  # noqa: B008
            if threading.current_thread() is threading.main_thread():
                on_the_loop.append((name, sys._getframe(1).f_code, sys._getframe(2).f_code))
            return real(*args, **options)

        monkeypatch.setattr(owner, name, watched)
    agent = stand_in([{"match": "Go", "run": "cuelight run q", "report": 1}])
    panes.config(agents={"claude": agent}, tasks={"prefix": "T"})
    panes.pipeline({"name": "a", "run": "true"}, called="q")
    for args in (
        ("task", "new", "Go", "--agent", "claude", "--wait"),
        ("task", "discard", "T-1"),
        ("routine", "add", "r", "--pipeline", "q", "--webhook", "bearer"),
        ("trigger", "add", "r", "--webhook", "hmac"),
        ("web", "--port", "0", "--new-token"),
        ("retention", "--logs", "1s", "--prune"),
    ):
        await asyncio.to_thread(panes.cli, *args)
    assert on_the_loop == []
