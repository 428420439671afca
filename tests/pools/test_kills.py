"""Each part is killed in mid-stage. No effect is repeated, and no result is lost."""

import signal

import pytest

from tests.rig.pool import Relay, Server
from tests.rig.sandbox import gate, is_alive, until

pytestmark = pytest.mark.slow


def in_mid_stage(box, farm, **more):
    effect = f"echo $WHO >> {farm.outside('effects')}; echo two >> app.txt"
    box.pipeline(farm.stage(f"{effect}; {gate(farm.outside('go'))}; echo result", **more))
    run_id = box.start()
    return run_id, box.pid_at("ignored/go")


def let_it_end(farm, pid):
    farm.outside("go").touch()
    until(lambda: not is_alive(pid))


def has_its_result_once(box, farm, run_id):
    run = until(lambda: (run := box.show(run_id))["ended_at"] and run, 90)
    assert (run["status"], run["output"]) == ("completed", "result")
    assert (len(farm.lines("effects")), box.read("app.txt")) == (1, "one\ntwo\n")
    assert run["stages"][0]["attempts"] == 1
    return run


def stage_of(box, run_id):
    return box.show(run_id)["stages"][0]


def is_unknown(box, run_id):
    stage = stage_of(box, run_id)
    return stage["status"] == "running" and "is unknown" in (stage["reason"] or "")


def test_the_supervisor(box, farm):
    farm.hire(2)
    run_id, pid = in_mid_stage(box, farm)
    box.kill_supervisor()
    let_it_end(farm, pid)
    has_its_result_once(box, farm, run_id)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_worker(box, farm, how):
    (worker,) = farm.hire()
    run_id, pid = in_mid_stage(box, farm)
    farm.hire()
    machine = worker.machine
    worker.process.send_signal(how)
    assert worker.process.wait() == (0 if how == signal.SIGTERM else -how)
    until(lambda: is_unknown(box, run_id))
    box.cli("ps", "--home", str(worker.home))  # Which leaves a plain supervisor in its way.
    assert worker.start().machine == machine
    until(lambda: not is_unknown(box, run_id))
    let_it_end(farm, pid)
    has_its_result_once(box, farm, run_id)


@pytest.mark.parametrize("remembers", [True, False])
def test_the_temporal_server(box, farm_on, remembers):
    farm = farm_on(Server(box.root, remembers=remembers).start())
    farm.configure({"lost_after": "30s"})
    farm.hire(2)
    run_id, pid = in_mid_stage(box, farm)
    farm.server.kill()
    until(lambda: is_unknown(box, run_id))
    assert "cannot be reached" in box.shell("ps").stdout
    let_it_end(farm, pid)
    farm.server.start()
    assert len(has_its_result_once(box, farm, run_id)["notices"]) == 1
    farm.server.kill()


def test_a_workers_link(box, farm):
    with Relay(farm.server) as link:
        farm.hire(address=link.address)
        run_id, pid = in_mid_stage(box, farm)
        link.cut()
        until(lambda: is_unknown(box, run_id))
        let_it_end(farm, pid)
        link.mend()
        has_its_result_once(box, farm, run_id)


def test_an_attempt_whose_machine_is_gone_is_lost_until_that_comes_back(box, farm):
    farm.configure({"lost_after": "1s"})
    (worker,) = farm.hire()
    run_id, pid = in_mid_stage(box, farm)
    farm.hire()
    worker.kill()
    lost = box.cli("wait", run_id, exits=3)
    assert lost["stages"][0]["status"] == "lost"
    assert f"its machine, {worker.machine}, has not answered" in lost["reason"]
    box.kill_supervisor()
    let_it_end(farm, pid)
    worker.start()
    run = has_its_result_once(box, farm, run_id)
    assert [notice["state"] for notice in run["notices"]] == ["blocked", "completed"]


def test_an_idempotent_one_moves_and_its_old_machine_ends_it_on_returning(box, farm):
    farm.configure({"lost_after": "1s"})
    (first,) = farm.hire()
    run_id, pid = in_mid_stage(box, farm, idempotent=True)
    (second,) = farm.hire()
    first.kill()
    until(lambda: farm.lines("effects") == ["w0", "w1"], 60)
    first.start()
    until(lambda: not is_alive(pid))
    farm.outside("go").touch()
    assert box.cli("wait", run_id)["stages"][0]["machine"] == second.machine
    assert box.read("app.txt") == "one\ntwo\n"
