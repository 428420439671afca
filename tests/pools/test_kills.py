"""Each part is killed in mid-stage. No effect is repeated, and no result is lost."""

import shutil
import signal
import time

import psutil
import pytest

from tests.rig.pool import Relay, Server, free_port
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


def test_a_machine_that_returns_without_its_process_has_its_changes_landed_once(box, farm):
    farm.configure({"lost_after": "1s"})
    (worker,) = farm.hire()
    run_id, pid = in_mid_stage(box, farm)
    worker.kill()
    psutil.Process(pid).parent().kill()
    psutil.Process(pid).kill()
    box.cli("wait", run_id, exits=3)
    worker.start()
    until(lambda: "disappeared" in (box.show(run_id)["reason"] or ""), 60)
    assert box.read("app.txt") == "one\ntwo\n"
    box.write("app.txt", "one\n")
    box.kill_supervisor()
    box.pipeline(farm.stage("true"), called="other")
    box.cli("run", "other")
    assert (box.read("app.txt"), stage_of(box, run_id)["status"]) == ("one\n", "lost")


def test_a_home_that_is_put_back_from_a_copy_does_not_begin_an_attempt_again(box, farm):
    farm.configure({"lost_after": "1s"})
    (worker,) = farm.hire()
    worker.kill()
    shutil.copytree(worker.home, copy := box.root / "copy", ignore=shutil.ignore_patterns("*.sock"))
    worker.start()
    run_id, _ = in_mid_stage(box, farm)
    worker.kill()
    worker.home.rename(box.root / "original")
    copy.rename(worker.home)
    worker.start()
    until(lambda: farm.lines("effects")[1:] or "no record" in str(box.show(run_id)["reason"]), 60)
    assert (farm.lines("effects"), stage_of(box, run_id)["status"]) == (["w0"], "lost")


def test_an_outage_is_told_plainly_and_what_never_left_is_cancelled_at_once(box, farm):
    farm.configure({"namespace": "nope"})
    box.pipeline(farm.stage("true"))
    run_id = box.start()
    assert until(lambda: stage_of(box, run_id)["reason"]).startswith("it has not begun, since")
    farm.configure({"address": f"127.0.0.1:{free_port()}"})
    assert any(n["reason"].endswith(": Connection refused") for n in box.cli("ps")["needs"])
    began = time.monotonic()
    box.cli("cancel", run_id)
    assert time.monotonic() - began < 9
    assert "Traceback" not in box.home.log.read_text()
