import asyncio
import json
import os
import time
from datetime import UTC, datetime

import psutil
import pytest

from cuelight import Supervisor
from cuelight.drivers import jobs
from cuelight.testing import ManualClock
from tests.rig.sandbox import gate, is_alive, until


async def run(*stages, **options):
    async with Supervisor() as supervisor:
        return await (await supervisor.start_run({"stages": stages}, **options)).result()


def outline(record):
    return [f"{stage.name} {stage.status}" for stage in record.stages]


async def test_a_command_gets_its_context_on_stdin_and_its_stdout_is_the_output(box):
    record = await run(
        {"name": "a", "run": "echo '{\"n\": 1}'"},
        {
            "name": "b",
            "run": "echo plain {{ stages.a.output.n }} $CUELIGHT_ITERATION$CUELIGHT_ATTEMPT",
        },
        {"name": "c", "run": "cat"},
        input={"k": "é"},
    )
    context = record.stages[2].output
    assert (record.status, context["input"]) == ("completed", {"k": "é"})
    assert context["stages"]["b"] == {"status": "completed", "output": "plain 1 11"}


async def test_conditions_skip_stages_and_whole_groups(box):
    members = [{"name": "c", "run": "exit 1"}, {"name": "d", "run": "exit 1"}]
    record = await run(
        {"name": "a", "run": "exit 1", "if": "input.absent != 1"},
        {"name": "b", "run": "echo true", "if": "stages.a.status == 'skipped'"},
        {"group": "g", "if": "!stages.b.output", "stages": members},
    )
    assert outline(record) == ["a skipped", "b completed", "c skipped", "d skipped"]
    assert record.status == "completed"


@pytest.mark.parametrize(("needed", "status"), [(3, "completed"), (4, "rejected")])
async def test_a_rejection_starts_the_group_again_and_the_last_round_counts(box, needed, status):
    check = f"echo out; echo err >&2; [ $CUELIGHT_ITERATION = {needed} ]"
    members = [
        {"name": "make", "run": "cat"},
        {"name": "check", "run": check, "on_failure": "reject"},
    ]
    record = await run({"group": "g", "max_iterations": 3, "stages": members})
    assert (record.status, len(record.stages)) == (status, 6)
    assert record.stages[2].output["feedback"] == {
        "stage": "check",
        "reason": "exit status 1\nstdout:\nout\nstderr:\nerr",
        "details": [],
        "iteration": 1,
        "max_iterations": 3,
    }


async def test_an_inner_group_that_is_spent_rejects_in_the_outer_one(box):
    check = {"name": "b", "run": "[ $(wc -l < rounds) = 2 ]", "on_failure": "reject"}
    inner = {"group": "inner", "max_iterations": 2, "stages": [check]}
    record = await run(
        {"group": "outer", "stages": [{"name": "a", "run": "echo >> rounds"}, inner]}
    )
    assert outline(record) == [
        "a completed",
        "b rejected",
        "b rejected",
        "a completed",
        "b completed",
    ]


async def test_a_failure_ends_the_run_even_in_a_group(box):
    members = [{"name": "a", "run": "kill -9 $$"}, {"name": "b", "run": "true"}]
    record = await run({"group": "g", "stages": members})
    assert (outline(record), record.reason[:28]) == (["a failed"], "a: exit status 137 (SIGKILL)")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("exit 3", "status 3"),
        ("exec sh fail.sh", "status 4"),
        ("sh fail.sh", "status 4"),
        ("N=5 sh fail.sh", "status 5"),
        ("no-such-program x", "not found"),
    ],
)
async def test_a_plain_command_ends_as_it_would_in_a_shell_of_its_own(box, script, reason):
    box.write("fail.sh", "exit ${N:-4}")
    record = await run({"name": "a", "run": script})
    assert (record.status, reason in record.reason) == ("failed", True)


async def test_a_wrong_shape_is_attempted_again_but_a_wrong_verdict_is_not(box):
    script = "cat > context; [ $CUELIGHT_ATTEMPT = 1 ] && echo {} || echo '{\"score\": 1}'"
    contract = {"schema": {"required": ["score"]}, "accept_if": "output.score > 3"}
    record = await run(
        {"name": "a", "run": script, "contract": contract, "attempts": 5, "backoff": 0}
    )
    assert (record.status, record.stages[0].attempts) == ("rejected", 2)
    assert "'score' is a required property" in json.loads(box.read("context"))["faults"][0]


async def test_backoff_doubles(box):
    clock, waits = ManualClock(), []
    async with Supervisor(clock=clock) as supervisor:
        stage = {"name": "a", "run": "exit 1", "attempts": 4, "backoff": "10s"}
        handle = await supervisor.start_run({"stages": [stage]})
        for _ in range(3):
            waits.append(await clock.next_timer(within=100))
            clock.advance(waits[-1])
        assert (waits, (await handle.result()).status) == ([10, 20, 40], "failed")


class HurriedClock(ManualClock):
    """A second passes at each reading, as time does between two on a busy machine."""

    def now(self):
        self.jump(1)
        return super().now()

    def call_later(self, seconds, callback):
        return super().call_later(0 if seconds < 100 else seconds, callback)


async def test_a_backoff_may_end_between_any_two_readings_of_the_clock(box):
    async with Supervisor(clock=HurriedClock()) as supervisor:
        for readings in range(1, 12):
            stage = {"name": "a", "run": "exit 1", "attempts": 2, "backoff": readings}
            handle = await supervisor.start_run({"stages": [stage]})
            assert (await handle.result()).stages[0].attempts == 2


async def test_a_large_input_arrives_whole_on_stdin_and_in_a_template(box):
    script = "printf %s {{ input }} | wc -c > size; cat"
    record = await run({"name": "a", "run": script}, input="x" * 500_000)
    assert len(record.stages[0].output["input"]) == int(box.read("size")) == 500_000


TREE = "sh -c \"trap '' TERM; . ./child.sh\" & (setsid sh daemon.sh &); wait"


@pytest.fixture
def tree(box):
    box.write("child.sh", gate("child"))
    box.write("daemon.sh", gate("daemon"))


@pytest.mark.parametrize("year", [2001, 2099])
async def test_commands_start_time_out_and_end_whatever_year_a_hosts_clock_reads(box, tree, year):
    clock = ManualClock(datetime(year, 1, 1, tzinfo=UTC))
    async with Supervisor(clock=clock) as supervisor:
        handle = await supervisor.start_run({"stages": [{"name": "a", "run": TREE, "timeout": 90}]})
        clock.advance(await clock.next_timer(within=90) - 1)
        pids = [await asyncio.to_thread(box.pid_at, name) for name in ("child", "daemon")]
        clock.advance(1)
        assert "timed out" in (await handle.result()).reason
    assert not any(map(is_alive, pids))


@pytest.mark.slow
def test_cancel_ends_the_whole_tree_even_after_a_restart(box, tree):
    box.write("server.sh", gate("server"))
    earlier = {"name": "serve", "run": "sh server.sh &"}
    box.pipeline(earlier, {"name": "a", "run": TREE}, {"name": "b", "run": "touch b"})
    run_id = box.start()
    pids = box.pid_at("server"), box.pid_at("child"), box.pid_at("daemon")
    box.kill_supervisor()
    assert [s["status"] for s in box.cli("cancel", run_id)["stages"]] == ["completed", "cancelled"]
    assert not any(map(is_alive, pids))
    assert box.cli("wait", run_id, exits=130)["status"] == "cancelled"


async def test_a_time_out_ends_the_whole_tree(box, tree):
    clock = ManualClock()
    async with Supervisor(clock=clock) as supervisor:
        handle = await supervisor.start_run(
            {"stages": [{"name": "a", "run": TREE, "timeout": "1h"}]}
        )
        left = await clock.next_timer()
        pids = box.pid_at("child"), box.pid_at("daemon")
        clock.advance(left)
        assert (await handle.result()).reason == "a: it timed out after 1h"
    assert not any(map(is_alive, pids))


@pytest.mark.slow
def test_a_command_that_finished_while_the_supervisor_was_down_is_collected(box):
    box.pipeline({"name": "a", "run": f"echo once >> effects; {gate('go')}; echo 7"})
    run_id, pid = box.start(), box.pid_at("go")
    box.kill_supervisor()
    box.write("go", "")
    until(lambda: not is_alive(pid))
    assert box.cli("wait", run_id)["stages"][0]["output"] == 7
    assert box.read("effects") == "once\n"


@pytest.mark.slow
def test_a_pause_lets_running_work_finish_and_begins_none_until_resumed(box):
    box.pipeline({"name": "a", "run": gate("go")}, {"name": "b", "run": "echo b >> effects"})
    running = box.start()
    box.pid_at("go")
    box.cli("pause")
    waiting, cancelled = box.start(), box.start()
    box.write("go", "")
    until(lambda: [s["status"] for s in box.show(running)["stages"]] == ["completed", "queued"])
    box.kill_supervisor()
    assert box.cli("cancel", cancelled)["status"] == "cancelled"
    assert {box.cli("why", run)["held_because"] for run in (running, waiting)} == {
        "Cuelight is paused"
    }
    assert (box.show(waiting)["status"], box.read("effects")) == ("queued", "")
    box.cli("resume")
    assert [box.cli("wait", run)["status"] for run in (running, waiting)] == ["completed"] * 2
    assert box.read("effects") == "b\nb\n"


def lose_a_command(box, **settings):
    script = f"echo $CUELIGHT_ATTEMPT >> effects; [ $CUELIGHT_ATTEMPT = 2 ] || {{ {gate('go')}; }}"
    box.pipeline({"name": "a", "run": script, **settings})
    run_id, orphan = box.start(), box.pid_at("go")
    box.kill_supervisor()
    wrapper = psutil.Process(orphan).parent()
    assert wrapper.cwd() == str(box.project)  # An orphan's parent is not ours to kill.
    wrapper.kill()
    return run_id, orphan


@pytest.mark.slow
def test_a_lost_command_blocks_its_run_until_it_is_retried(box):
    run_id, orphan = lose_a_command(box, attempts=3)
    assert box.cli("wait", run_id, exits=3)["stages"][0]["status"] == "lost"
    box.kill_supervisor()
    assert box.shell("ps").stdout.startswith(f"NEEDS YOU\nrun {run_id}")
    assert not any(node["children"] for node in box.cli("ps", "--actors")["children"])
    assert box.read("effects") == "1\n"
    record = box.cli("retry", run_id, "--wait")
    assert [(n["seq"], n["state"]) for n in record["notices"]] == [(1, "blocked"), (2, "completed")]
    assert (box.read("effects"), is_alive(orphan)) == ("1\n2\n", False)


@pytest.mark.slow
def test_a_lost_command_can_be_cancelled(box):
    run_id, orphan = lose_a_command(box)
    box.cli("wait", run_id, exits=3)
    assert (box.cli("cancel", run_id)["status"], is_alive(orphan)) == ("cancelled", False)


@pytest.mark.slow
def test_a_lost_command_that_is_idempotent_runs_again(box):
    run_id, _ = lose_a_command(box, idempotent=True)
    assert len(box.cli("wait", run_id)["notices"]) == 1
    assert box.read("effects") == "1\n2\n"


def test_after_a_reboot_no_trace_of_a_command_does_not_mean_that_it_never_ran(tmp_path):
    def state(due_at):
        return jobs.Job(str(tmp_path / "job"), "mark", due_at).status().state

    assert (state(time.time()), state(psutil.boot_time() - 60)) == ("unstarted", "lost")


@pytest.mark.slow
def test_a_run_has_its_callers_folder_and_environment_and_stores_no_secret(box):
    box.cli("up", env=os.environ | {"SUPERVISORS": "1"})
    check = '[ "$TOKEN" = "hun""ter2" ] && [ -z "$SUPERVISORS$TMUX" ] && pwd'
    box.pipeline({"name": "a", "run": gate("go")}, {"name": "b", "run": check})
    (box.project / "sub").mkdir()
    env = os.environ | {"TOKEN": "hunter2", "TMUX": "x", "ODD": "\udcff"}
    run_id = box.cli("run", "p", "--detach", cwd="sub", env=env)["id"]
    assert (box.home.environments / run_id).stat().st_mode & 0o777 == 0o600
    box.kill_supervisor()
    box.write("sub/go", "")
    assert box.cli("wait", run_id)["stages"][1]["output"] == str(box.project / "sub")
    box.cli("down")
    assert not [p for p in box.home.path.rglob("*") if p.is_file() and b"hunter2" in p.read_bytes()]
