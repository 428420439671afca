"""Standby wrappers and the context file, which a run's commands must not be able to notice."""

import asyncio
import fcntl
import json
import os
import threading
import time

import psutil
import pytest

from cuelight.drivers import job_series, wrappers
from cuelight.drivers.jobs import Job
from cuelight.protocol import codec
from tests.rig.sandbox import gate, is_alive, until

LARGE = "x" * 100_000


@pytest.fixture(autouse=True)
def patient_standbys(monkeypatch):
    monkeypatch.setattr(job_series, "STANDBY_SECONDS", 600)


def standbys(box):
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if (words := process.info["cmdline"] or [])[1:2] == ["-s"] and str(box.root) in words[-1]
    ]


async def start(host, *scripts):
    stages = [{"name": f"s{n}", "run": script} for n, script in enumerate(scripts)]
    return await host.start_run({"stages": stages})


async def outputs(run):
    record = await run.result()
    assert record.status == "completed", record.reason
    return [stage.output for stage in record.stages]


async def standby_behind_gate(box):
    await asyncio.to_thread(box.pid_at, "go")
    (standby,) = until(lambda: [each for each in standbys(box) if not each.children()])
    return standby


async def test_a_command_gets_the_same_under_a_standby_as_under_a_new_wrapper(box, host):
    probe = """printf '%s\\n' "it's é \\$x
        $#"; pwd; umask; env | grep -v -e _STAGE= -e _MARK; ls /dev/fd/ | wc -l"""
    mine = "echo $PPID $CUELIGHT_STAGE $CUELIGHT_MARK; cat"
    run = await start(host, probe, probe, gate("go"), mine)
    standby = await standby_behind_gate(box)
    assert mine not in " ".join(standby.cmdline())  # `pgrep -f` must not find it early.
    box.write("go", "")
    first, second, _, last = await outputs(run)
    assert sorted(first.split("\n")) == sorted(second.split("\n"))
    parent, stage, mark, context = last.split(maxsplit=3)
    assert (int(parent), stage, json.loads(context)["stage"]) == (standby.pid, "s3", "s3")
    assert mark.endswith(".4.1")


async def test_a_command_runs_once_though_its_standby_was_killed(box, host):
    run = await start(host, gate("go"), "echo once >> effects")
    (await standby_behind_gate(box)).kill()
    box.write("go", "")
    await outputs(run)
    assert box.read("effects") == "once\n"


async def test_or_dies_just_as_it_is_given_the_command(box, host):
    run = await start(host, gate("go"), "echo once >> effects")
    (standby := await standby_behind_gate(box)).suspend()
    box.write("go", "")
    job = Job(box.home.attempt_files(run.id, 2, 1), "", time.time())
    await asyncio.to_thread(until, job.is_running)
    standby.kill()
    await outputs(run)
    assert box.read("effects") == "once\n"


async def test_a_script_that_no_pipe_holds_gets_a_new_wrapper(box, host):
    run = await start(host, "true", f"echo once >> effects # {LARGE}")
    await outputs(run)
    assert (box.read("effects"), standbys(box)) == ("once\n", [])


async def test_a_standby_ends_with_its_run(box, host):
    run = await start(host, f"{gate('go')}; exit 1", "echo never >> effects")
    standby = await standby_behind_gate(box)
    box.write("go", "")
    assert (await run.result()).status == "failed"
    await asyncio.to_thread(until, lambda: not standby.is_running())
    assert box.read("effects") == ""


def test_a_standby_whose_supervisor_dies_within_its_order_runs_none_of_it(box):
    job = Job(str(box.project / "job"), "mark", time.time())
    standby = job.stand_by(dict(os.environ))
    write = standby._orders.write
    standby._orders.write = lambda order: write(order[: -len("; }\n")])
    assert not job.start_in(standby, ["touch", "ran"], b"", str(box.project), {"A": "1"})
    standby._held.close()  # As the supervisor's death does.
    until(lambda: not job.is_running())
    assert (job.status().state, (box.project / "ran").exists()) == ("unstarted", False)
    standby.dismiss()


def test_a_standby_that_took_all_but_the_last_byte_of_its_order_runs_none_of_it(box, monkeypatch):
    job = Job(str(box.project / "job"), "mark", time.time())
    standby, kill = job.stand_by(dict(os.environ)), os.kill
    write = standby._orders.write
    standby._orders.write = lambda order: write(order[:-1])
    assert not job.start_in(standby, ["touch", "ran"], b"", str(box.project), {"A": "1"})
    with monkeypatch.context() as slow:
        slow.setattr(os, "kill", lambda *args: time.sleep(0.2) or kill(*args))
        standby.dismiss()
    assert (job.status().state, (box.project / "ran").exists()) == ("unstarted", False)


def test_a_job_starts_though_its_status_is_being_read_just_then(box):
    job = Job(str(box.project / "job"), "mark", time.time())
    with box.write("job.status", "").open() as status:
        fcntl.flock(status, fcntl.LOCK_SH)
        threading.Timer(0.05, status.close).start()
        job.start(["true"], b"", str(box.project), dict(os.environ))
    asyncio.run(job.wait())
    assert job.status().exit_status == 0


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_hosts_forked_child_does_not_hold_a_standbys_stdin_open(box):
    job = Job(str(box.project / "job"), "mark", time.time())
    standby = job.stand_by(dict(os.environ))
    if (child := os.fork()) == 0:
        time.sleep(60)
        os._exit(0)
    try:
        assert job.start_in(standby, ["cat"], b"all", str(box.project), {"A": "1"})
        asyncio.run(asyncio.wait_for(job.wait(), 30))
        assert (job.tail("stdout", 9), is_alive(child)) == (("all", 0), True)
    finally:
        psutil.Process(child).kill()
        os.waitpid(child, 0)
    assert not wrappers._standbys


class Readers:
    """Starts commands in one series, each with a context."""

    def __init__(self, box):
        self.series, self._box, self._count = job_series.JobSeries(str(box.project)), box, 0

    async def run(self, script, context):
        self._count += 1
        job = Job(str(self._box.project / f"job{self._count}"), "mark", time.time())
        argv = ["bash", "-c", script]
        self.series.start(job, argv, context, str(self._box.project), dict(os.environ), {})
        await job.wait()
        return job.tail("stdout", 2**20)[0].encode()


def context(**outputs):
    stages = {name: {"output": value} for name, value in outputs.items()}
    return {"input": None, "stages": stages, "stage": str(len(stages))}


async def test_each_large_context_arrives_exactly_and_a_shared_output_is_encoded_once(
    box, monkeypatch
):
    contexts = [
        context(a=LARGE),
        context(a=LARGE, b=1),
        context(a=LARGE, b=1.0),
        context(a=LARGE, b=codec.read_number("1.00"), c={"x": True, "y": 2}),
        context(a=LARGE, b=1, c={"y": 2, "x": 1}),
        context(a=LARGE),
    ]
    contexts += [context(), {"outputs": {"a": 1}}, {}]
    expected, encode, sizes = [codec.encode(each) + b"\n" for each in contexts], codec.encode, []
    monkeypatch.setattr(codec, "encode", lambda v: sizes.append(len(data := encode(v))) or data)
    readers = Readers(box)
    assert [await readers.run("cat", each) for each in contexts] == expected
    assert sum(sizes) < 2.1 * len(LARGE)  # The first context is also encoded to be measured.
    readers.series.close()
    assert not list(box.project.glob("*.stdin"))


@pytest.mark.parametrize("keeps", ["setsid bash later.sh <&0", "bash later.sh </dev/stdin"])
async def test_a_context_does_not_change_under_what_a_command_left_behind(box, keeps):
    box.write("later.sh", f"{gate('go')}; cat > new; mv new read")
    readers = Readers(box)
    await readers.run(f"{keeps} &", context(a=LARGE))
    box.pid_at("go")
    assert json.loads(await readers.run("cat", context(a=LARGE, b=2))) == context(a=LARGE, b=2)
    box.write("go", "")
    assert json.loads(until(lambda: box.read("read"))) == context(a=LARGE)


@pytest.mark.parametrize("harm", ["echo > context.stdin", "rm context.stdin"])
async def test_a_context_file_that_was_harmed_is_written_anew(box, harm):
    readers = Readers(box)
    await readers.run(harm, context(a=LARGE))
    assert json.loads(await readers.run("cat", context(a=LARGE, b=2))) == context(a=LARGE, b=2)


@pytest.mark.slow
def test_a_command_keeps_its_large_context_through_a_crash_and_the_next_gets_its_own(box):
    count = "python3 -c 'import json, sys; print(len(json.load(sys.stdin)[\"stages\"]))'"
    scripts = ["yes | head -c 100000", f"{gate('go')}; {count}", count]
    box.pipeline(*({"name": f"s{n}", "run": script} for n, script in enumerate(scripts)))
    run_id = box.start()
    box.pid_at("go")
    box.kill_supervisor()
    box.cli("up")
    box.write("go", "")
    assert [stage["output"] for stage in box.cli("wait", run_id)["stages"][1:]] == [1, 2]
    until(lambda: not list(box.home.runs.rglob("*.stdin")))
