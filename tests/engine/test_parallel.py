"""Parallel groups, and the caps on agents."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from cuelight import Supervisor
from cuelight.testing import ManualClock
from tests.rig.sandbox import fates, gate, is_alive, until


def parallel(*stages, **more):
    return {"group": "g", "mode": "parallel", "stages": stages, **more}


def held(name):
    return {"name": name, "run": f"echo {name} >> began; {gate(name)}; cat"}


@pytest.mark.slow
def test_members_work_at_once_and_see_nothing_of_each_other(box):
    again = f"[ $CUELIGHT_ATTEMPT = 2 ] && cat || {{ {gate('b')}; exit 1; }}"
    members = held("a"), {"name": "b", "run": again, "attempts": 2, "backoff": 0}
    box.pipeline({"name": "seed", "run": "echo 1"}, parallel(*members), {"name": "z", "run": "cat"})
    run_id = box.start()
    box.pid_at("a"), box.pid_at("b")
    box.write("a", "")
    until(lambda: ("a", "completed") in fates(box.show(run_id)))
    box.write("b", "")
    _, a, b, z = (stage["output"] for stage in box.cli("wait", run_id)["stages"])
    assert (list(a["stages"]), list(b["stages"])) == (["seed"], ["seed"])
    assert list(z["stages"]) == ["seed", "a", "b"]


def test_no_more_work_at_once_than_the_bound(box):
    box.pipeline(parallel(*map(held, "abc"), concurrency=2))
    run_id = box.start()
    box.pid_at("a"), box.pid_at("b")
    assert fates(box.show(run_id)) == [("a", "running"), ("b", "running")]
    box.write("b", "")
    box.pid_at("c")


def test_fail_fast_ends_the_siblings_and_begins_no_more(box):
    bad = {"name": "bad", "run": "until [ -e a.pid ]; do sleep 0.02; done; exit 1"}
    box.pipeline(parallel(held("a"), bad, held("c"), concurrency=2))
    run = box.cli("run", "p", exits=1)
    assert fates(run) == [("a", "cancelled"), ("bad", "failed")]
    assert (run["status"], run["stage"], is_alive(box.pid_at("a"))) == ("failed", "bad", False)


def test_collect_all_lets_the_siblings_finish_and_still_fails(box):
    box.pipeline(parallel({"name": "bad", "run": "exit 1"}, held("a"), on_failure="collect-all"))
    run_id = box.start()
    until(lambda: ("bad", "failed") in fates(box.show(run_id)))
    box.write("a", "")
    assert fates(box.cli("wait", run_id, exits=1)) == [("bad", "failed"), ("a", "completed")]


def test_all_the_reviewers_reasons_reach_the_next_iteration(box):
    def reviewer(name):
        script = f"echo {name}-objects; [ $CUELIGHT_ITERATION = 2 ]"
        return {"name": name, "run": script, "on_failure": "reject"}

    reviews = parallel(reviewer("x"), reviewer("y"), on_failure="collect-all")
    box.pipeline({"group": "loop", "stages": [{"name": "build", "run": "cat"}, reviews]})
    run = box.cli("run", "p")
    reason = run["stages"][3]["output"]["feedback"]["reason"]
    assert ("x-objects" in reason, "y-objects" in reason) == (True, True)
    steps = [
        (e["step"], e["iteration"]) for e in box.events(run["id"], "group") if e["group"] == "loop"
    ]
    assert steps == [
        ("started", 1),
        ("iteration", 1),
        ("feedback", 1),
        ("iteration", 2),
        ("ended", 2),
    ]


def test_two_loops_side_by_side_each_keep_their_own_count(box):
    def loop(name, rounds):
        check = {"name": name, "run": f"[ $CUELIGHT_ITERATION = {rounds} ]", "on_failure": "reject"}
        return {"group": f"{name}-loop", "stages": [{"name": f"{name}0", "run": "true"}, check]}

    box.pipeline(parallel(loop("a", 1), loop("b", 3)))
    names = [name for name, _ in fates(box.cli("run", "p"))]
    assert (names.count("a"), names.count("b")) == (1, 3)


@pytest.mark.slow
def test_a_kill_within_a_group_repeats_no_member(box):
    box.pipeline(parallel(*map(held, "abcd"), concurrency=3))
    box.write("a", "")
    run_id = box.start()
    box.pid_at("d")
    box.kill_supervisor()
    for name in "bcd":
        box.write(name, "")
    assert box.cli("wait", run_id)["status"] == "completed"
    assert sorted(box.read("began").split()) == list("abcd")


def test_a_member_may_not_refer_to_its_sibling(box):
    box.pipeline(parallel(held("a"), {"name": "b", "run": "echo {{ stages.a.output }}"}))
    assert "`a` has not run by then" in box.cli("check", "p", exits=2)["error"]["message"]


WORKER = {"command": ["sh", "-c", f"read n; echo $n >> began; {gate('$n')}; echo {{}}"]}


def by_agent(name, agent="w"):
    return {"name": name, "agent": agent, "prompt": name}


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{"limits": {"agents": 1}}, {"concurrency": 1}])
def test_agents_wait_for_a_seat_across_runs_and_restarts(box, settings):
    own = {key: value for key, value in settings.items() if key == "concurrency"}
    box.config(agents={"w": WORKER | own}, limits=settings.get("limits"))
    box.pipeline(by_agent("a"))
    box.pipeline(by_agent("b"), called="q")
    box.start(), box.pid_at("a")
    waiting = box.cli("run", "q", "--detach")["id"]
    box.kill_supervisor()
    assert "its turn" in until(
        lambda: "b:" in (why := box.cli("why", waiting)["held_because"]) and why
    )
    assert box.read("began") == "a\n"
    box.write("a", ""), box.write("b", "")
    assert box.cli("wait", waiting)["status"] == "completed"


async def test_why_tells_a_wait_for_a_seat_by_the_supervisors_own_clock(box):
    box.config(agents={"w": WORKER}, limits={"agents": 1})
    clock = ManualClock(datetime.now(UTC) + timedelta(days=1))
    async with Supervisor(box.home.path, clock=clock) as supervisor:
        run = await supervisor.start_run({"stages": [parallel(*map(by_agent, "ab"))]})
        await asyncio.to_thread(box.pid_at, "a")
        why = await supervisor.why(run.id)
        await run.cancel()
    assert "b: it waits its turn" in why.held_because


def test_a_free_seat_goes_to_the_run_that_has_fewest(box):
    box.config(agents={"w": WORKER}, limits={"agents": 2})
    box.pipeline(parallel(*map(by_agent, "abcd")))
    box.pipeline(by_agent("late"), called="q")
    box.start(), box.pid_at("a"), box.pid_at("b")
    late = box.cli("run", "q", "--detach")["id"]
    until(lambda: box.show(late)["stages"])
    box.write("a", "")
    box.pid_at("late")
    assert sorted(box.read("began").split()) == ["a", "b", "late"]


def test_a_run_that_is_out_of_time_is_stopped_whole(box):
    box.pipeline(parallel(*map(held, "ab")), limits={"time": "1s"})
    run = box.cli("run", "p", exits=1)
    assert fates(run) == [("a", "failed"), ("b", "failed")]
    assert "time limit of 1s" in run["reason"]
