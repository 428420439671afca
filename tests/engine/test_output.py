"""However much a stage prints, it harms nothing, and a part is never passed off as the whole."""

import os
import signal

import psutil
import pytest

from cuelight.drivers import jobs, output_limiter
from tests.rig.sandbox import gate, is_alive, until

LIMIT = 2 * 2**20


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(jobs, "MAX_PRINTED_BYTES", LIMIT)


async def run(host, *stages):
    return await (await host.start_run({"stages": stages})).result()


def bytes_in(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


async def test_a_long_output_is_cut_with_a_warning_and_says_where_the_rest_is(host):
    record = await run(host, {"name": "a", "run": "yes | head -c 9000000"})
    assert len(record.stages[0].output) < 70_000
    assert "1.1.stdout" in record.stages[0].output.partition("\n")[0]
    texts = [getattr(event, "text", "") async for event in host.run(record.id).events()]
    assert any("only the end" in text for text in texts)


async def test_a_reply_that_is_too_long_is_a_misfire(box, host):
    box.agents(talker={"command": ["sh", "-c", "yes | head -c 9000000"]})
    record = await run(host, {"name": "a", "agent": "talker", "prompt": "Go."})
    assert record.status == "failed"
    assert "its reply is longer than 8 MiB" in record.reason


@pytest.mark.parametrize(
    "command",
    ["yes | head -c 3000000; sleep 600", "yes | head -c 3000000 >&2", "setsid -w sh flood.sh"],
    ids=["and goes on", "and exits 0", "from another session"],
)
async def test_a_command_that_floods_fails_and_is_cut_back(box, host, low_limit, command):
    box.write("flood.sh", "yes | head -c 3000000; sleep 600")
    record = await run(host, {"name": "a", "run": command}, {"name": "b", "run": "true"})
    assert [stage.status for stage in record.stages] == ["failed"]
    assert "it printed more than" in record.reason
    until(lambda: bytes_in(box.home.runs) < LIMIT)


async def test_the_limit_does_not_bind_a_commands_own_files(box, host, low_limit):
    record = await run(host, {"name": "a", "run": "yes | head -c 3000000 > big; wc -c < big"})
    assert record.output == 3_000_000


async def test_what_a_stage_left_in_the_background_is_ended_if_it_floods(box, host, low_limit):
    box.write("server.sh", f"{gate('go')}; yes | head -c 3000000; sleep 600")
    assert (await run(host, {"name": "a", "run": "sh server.sh &"})).status == "completed"
    server = box.pid_at("go")
    output_limiter.dismiss()
    box.write("go", "")
    until(lambda: not is_alive(server))


async def test_a_warden_that_was_killed_is_replaced(box, host, low_limit):
    output_limiter.dismiss()
    await run(host, {"name": "a", "run": "true"})
    os.kill(pid := until(lambda: wardens(box))[0], signal.SIGKILL)
    until(lambda: not is_alive(pid))
    record = await run(host, {"name": "a", "run": "yes | head -c 3000000; sleep 600"})
    assert "it printed more than" in record.reason


def wardens(box):
    """Those of this sandbox."""
    return [
        process.pid
        for process in psutil.process_iter(["cmdline", "environ"])
        if "cuelight.runner.output_limiter" in "".join(process.info["cmdline"] or ())
        and (process.info["environ"] or {}).get("HOME") == str(box.root)
    ]


@pytest.mark.slow
def test_a_flood_is_ended_while_the_supervisor_is_down(box):
    box.pipeline({"name": "a", "run": f"{gate('go')}; trap '' TERM; yes | head -c 20000000000"})
    run_id = box.start()
    command = box.pid_at("go")
    box.kill_supervisor()
    box.write("go", "")
    until(lambda: not is_alive(command))
    until(lambda: not wardens(box))
    assert bytes_in(box.home.runs) < LIMIT
    assert "it printed more than 256 MiB" in box.cli("wait", run_id, exits=1)["reason"]
