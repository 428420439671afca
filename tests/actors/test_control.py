import asyncio
import json
import os
import socket
import stat
import subprocess
from contextlib import suppress

import psutil
import pytest

from cuelight import Client, CuelightError, Supervisor
from cuelight.actors import control
from cuelight.protocol import framing
from tests.rig.sandbox import CUELIGHT, gate, is_alive, until


def connect(box):
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(str(box.home.socket))
    return connection


@pytest.mark.slow
def test_twenty_racing_commands_get_one_supervisor(box):
    racers = [
        subprocess.Popen([CUELIGHT, "up", "--json"], stdout=subprocess.PIPE) for _ in range(20)
    ]
    pids = {json.loads(racer.communicate()[0])["pid"] for racer in racers}
    assert len(pids) == 1
    assert box.home.log.read_text().count('"up"') == 1
    assert box.cli("serve", exits=1)["error"]["code"] == "already_running"
    assert box.cli("down") == {"pid": pids.pop()}
    assert box.cli("down") == {"pid": None}


@pytest.mark.slow
def test_a_home_with_a_200_character_path_works(panes):
    panes.use_home(panes.root / ("é long #{home} 'x' " * 11)[: 199 - len(str(panes.root))])
    assert len(str(panes.home.path)) == 200
    panes.stand_in({"report": {}})
    panes.pipeline({"name": "a", "run": "true"}, {"name": "b", "agent": "claude", "prompt": "x"})
    assert panes.cli("run", "p")["status"] == "completed"


def test_the_socket_is_this_users_alone(box):
    box.cli("up")
    modes = [stat.S_IMODE(p.stat().st_mode) for p in (box.home.socket, box.home.sockets)]
    assert modes == [0o600, 0o700]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (b"\xff\x00 junk\n", "bad_request"),
        (b'{"version":1,"request":{"type":"nonsense"}}\n', "bad_request"),
        (b'{"version":1,"request":' + b"[" * 100_000 + b"\n", "bad_request"),
        (b'{"version":99,"request":{"type":"ps"}}\n', "protocol_mismatch"),
        (b"x" * (framing.MAX_CALL_BYTES + 1), "bad_request"),
    ],
    ids=["junk", "unknown", "deep", "version", "oversized"],
)
def test_a_bad_frame_harms_nobody_else(box, frame, code):
    box.pipeline({"name": "a", "run": gate("go")})
    pid, run_id = box.cli("up")["pid"], box.start()
    with connect(box) as stalled, connect(box) as cut_off, connect(box) as bad:
        stalled.sendall(b'{"version":1,"requ')
        cut_off.sendall(b'{"version":1,"request":{"type":"down"}}')
        cut_off.close()
        with suppress(BrokenPipeError):
            bad.sendall(frame)
        assert json.loads(bad.makefile().readline())["error"]["code"] == code
        box.write("go", "")
        assert box.cli("wait", run_id)["status"] == "completed"
    assert box.cli("up")["pid"] == pid
    assert {node["restarts"] for node in box.cli("ps", "--actors")["children"]} == {0}


@pytest.mark.slow
def test_a_stream_resumes_from_its_cursor_across_a_crash(box):
    box.pipeline({"name": "a", "run": gate("go")}, {"name": "b", "run": "true"})
    with Client() as client:
        run = client.start_run("p")
        seen = []
        for event in run.events():
            seen.append(event.id)
            if len(seen) == 3:
                box.kill_supervisor()
                box.write("go", "")
        assert seen == [event.id for event in run.events()] == sorted(set(seen))
    later = box.shell("logs", run.id, "--json", "--after", str(seen[2])).stdout.splitlines()
    assert [json.loads(line)["id"] for line in later] == seen[3:]


@pytest.mark.slow
async def test_a_client_too_slow_to_keep_up_is_dropped(box, monkeypatch, caplog):
    monkeypatch.setattr(control, "SEND_TIMEOUT", 0.1)
    noisy = {"name": "a", "run": "yes | head -c 4000; exit 1", "attempts": 150, "backoff": 0}
    async with Supervisor(serve=True) as supervisor:
        with connect(box) as slow:
            slow.sendall(b'{"version":1,"request":{"type":"logs","follow":true}}\n')
            run = await supervisor.start_run({"stages": [noisy]})
            assert (await run.result()).stages[0].attempts == 150
            await asyncio.to_thread(until, lambda: "too slow" in caplog.text)
            assert b'"status":"failed"' not in await asyncio.to_thread(slow.makefile("rb").read)


def test_a_caller_that_is_denied_the_socket_is_told_and_starts_nothing(box, monkeypatch):
    def deny(*_):
        raise PermissionError(1, os.strerror(1))

    pid = box.cli("up")["pid"]
    with monkeypatch.context() as sandboxed, Client() as client:
        sandboxed.setattr(socket.socket, "connect", deny)
        sandboxed.setattr(subprocess, "run", pytest.fail)
        with pytest.raises(CuelightError) as raised:
            client.run("r-1").result()
    assert (raised.value.code, "sandbox" in raised.value.hint) == ("socket_denied", True)
    assert box.cli("up")["pid"] == pid


@pytest.mark.slow
def test_down_leaves_work_running_and_is_not_undone_by_a_waiting_client(box):
    box.pipeline({"name": "a", "run": f"echo once >> effects; {gate('go')}; echo 7"})
    waiting = subprocess.Popen([CUELIGHT, "run", "p", "--json"], stdout=subprocess.PIPE)
    command = box.pid_at("go")
    run_id = box.cli("runs")[0]["id"]
    assert psutil.Process(box.cli("up")["pid"]).cwd() == "/"
    box.cli("down")
    assert json.loads(waiting.communicate()[0])["error"]["code"] == "shutting_down"
    assert is_alive(command)
    box.cli("up")
    box.write("go", "")
    assert box.cli("wait", run_id)["stages"][0]["output"] == 7
    assert box.read("effects") == "once\n"
