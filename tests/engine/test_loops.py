"""Stages that repeat, and the workers that stages use."""

import asyncio
import threading

import pytest

from cuelight import CuelightError, StageChanged, Supervisor
from tests.rig.sandbox import gate


async def only_stage(host, **stage):
    run = await host.start_run({"stages": [{"name": "a", "backoff": 0, **stage}]})
    return (await run.result()).stages[0]


def test_each_iteration_gets_the_critique_before_it_and_show_has_the_trend(box):
    reply = '{\\"score\\": $CUELIGHT_ITERATION, \\"critique\\": \\"fix $CUELIGHT_ITERATION\\"}'
    box.agents(w={"command": ["sh", "-c", f'cat > prompt; echo "{reply}"']})
    box.pipeline({"name": "a", "agent": "w", "prompt": "Polish.", "until": "output.score >= 3"})
    run = box.cli("run", "p")
    (stage,) = run["stages"]
    assert (stage["iterations"], stage["attempts"], stage["termination"]) == (
        3,
        1,
        "until-satisfied",
    )
    assert ("fix 2" in box.read("prompt"), "fix 1" in box.read("prompt")) == (True, False)
    assert "critique.score: 1 → 2 → 3" in box.shell("show", run["id"]).stdout


def test_a_pane_is_given_its_whole_prompt_in_each_iteration(panes):
    panes.stand_in({"match": "fell short", "report": {"score": 5}}, {"report": {"score": 1}})
    panes.pipeline(
        {"name": "a", "agent": "claude", "prompt": "Polish.", "until": "critique.score > 4"}
    )
    assert panes.cli("run", "p")["stages"][0]["iterations"] == 2
    assert ["Polish." in prompt for prompt in panes.prompts()] == [True, True]


async def test_attempts_are_counted_afresh_in_each_iteration(host):
    script = "[ $CUELIGHT_ATTEMPT = 2 ] && echo $CUELIGHT_ITERATION"
    stage = await only_stage(host, run=script, attempts=2, until="output == 2")
    assert (stage.status, stage.attempts, stage.total_attempts) == ("completed", 2, 4)


@pytest.mark.parametrize(("on_cap", "status"), [("reject", "rejected"), ("accept", "completed")])
async def test_the_cap_rejects_unless_the_stage_allows_it(host, on_cap, status):
    stage = await only_stage(
        host, run="echo 1", until="output > 1", max_iterations=2, on_cap=on_cap
    )
    assert (stage.status, stage.termination, stage.output) == (status, "iteration-cap", 1)
    assert [row.verdict for row in stage.audit] == ["again", "capped"]


async def test_a_loop_that_stops_improving_is_stopped(host):
    host.register("w", lambda context: {"score": [1, 3, 2, 3, 9][context["iteration"] - 1]})
    stage = await only_stage(host, uses="w", until="critique.score > 4", progress="critique.score")
    assert (stage.status, stage.termination, stage.iterations) == ("rejected", "no-progress", 4)


async def test_a_person_at_the_cap_can_grant_more_and_then_accept(host):
    stage = {"name": "a", "run": "echo 1", "until": "false", "max_iterations": 2, "on_cap": "ask"}
    run = await host.start_run({"stages": [stage]})
    for choice in ("continue", "accept"):
        assert (await run.result()).status == "blocked"
        await host.answer((await host.questions())[0].id, choice)
    (done,) = (await run.result()).stages
    assert (done.status, done.iterations, done.output, len(done.audit)) == ("completed", 4, 1, 4)


@pytest.mark.slow
def test_a_loop_outlasts_a_kill_and_can_be_ended_by_hand(box):
    script = f"echo x >> ran; [ $CUELIGHT_ITERATION = 1 ] || {{ {gate('go')}; }}"
    box.pipeline({"name": "a", "run": script, "until": "false"})
    run_id, _ = box.start(), box.pid_at("go")
    box.cli("end-loop", run_id)
    box.kill_supervisor()
    box.write("go", "")
    (stage,) = box.cli("wait", run_id)["stages"]
    assert (stage["termination"], stage["iterations"], box.read("ran")) == (
        "ended-by-hand",
        2,
        "x\nx\n",
    )


async def test_workers_signals_merge_pessimistically(host):
    async def strict(context):
        return {"score": 2, "note": "thin", "signals": {"tests.passing": True, "odd": 1}}

    host.register("strict", strict)
    host.register(
        "kind",
        lambda c: {
            "score": 5,
            "signals": {"tests.passing": False, "odd": True},
            "saw": list(c["workers"]),
        },
    )
    stage = await only_stage(host, uses=["strict", "kind"])
    assert stage.audit[0].signals == {"critique.score": 2, "tests.passing": False}
    assert (stage.output["score"], stage.output["saw"], stage.audit[0].critique) == (
        2,
        ["strict"],
        "[strict] thin",
    )


def leave(context):
    raise SystemExit


async def give_up(context):
    raise asyncio.CancelledError


@pytest.mark.parametrize("worker", [lambda c: c["nothing"], lambda c: object(), leave, give_up])
async def test_a_workers_crash_is_a_fault(host, worker):
    host.register("w", worker)
    stage = await only_stage(host, uses="w", attempts=2)
    assert (stage.status, len(stage.faults)) == ("failed", 2)


async def test_a_blocking_worker_holds_up_no_other_run(host):
    released = threading.Event()
    host.register("waits", lambda context: released.wait(30))
    host.register("frees", lambda context: released.set())
    waited, _ = await asyncio.gather(only_stage(host, uses="waits"), only_stage(host, uses="frees"))
    assert waited.output is True


async def test_an_unknown_worker_is_refused_before_the_run_begins(host):
    host.register("critic", print)
    with pytest.raises(CuelightError, match="did you mean `critic`"):
        await only_stage(host, uses="critik")


@pytest.mark.parametrize("uses", ["slow", ["quick", "slow"]])
@pytest.mark.parametrize("idempotent", [False, True])
async def test_a_worker_that_is_cut_off_is_lost_unless_it_is_idempotent(box, uses, idempotent):
    began = asyncio.Event()

    async def slow(context):
        began.set()
        await asyncio.Event().wait()

    async with Supervisor(box.home.path) as first:
        first.register("slow", slow), first.register("quick", bool)
        stages = [{"name": "a", "uses": uses, "idempotent": idempotent}]
        run_id = (await first.start_run({"stages": stages})).id
        await began.wait()
    async with Supervisor(box.home.path) as second:
        if not idempotent:
            assert (await second.run(run_id).result()).stages[0].status == "lost"
            return
        while "has not been registered" not in (await second.why(run_id)).held_because:
            await asyncio.sleep(0.01)
        second.register("slow", bool), second.register("quick", bool)
        assert (await second.run(run_id).result()).status == "completed"


async def test_an_entry_point_is_a_worker(box, monkeypatch):
    box.write("site/plugin-1.dist-info/METADATA", "Name: plugin\nVersion: 1\n")
    box.write(
        "site/plugin-1.dist-info/entry_points.txt", "[cuelight.workers]\nsize = builtins:len\n"
    )
    monkeypatch.syspath_prepend(box.project / "site")
    async with Supervisor(box.home.path) as host:
        assert (await only_stage(host, uses="size")).output > 5


@pytest.mark.parametrize(
    ("until", "score", "verdict"),
    [
        ("build.passing && (critique.score >= 4 || iterations >= 2)", 1, "gave-up"),
        ("critique.score >= 4 || (iterations >= 2 && critique.score < 4)", 1, "gave-up"),
        ("(iterations >= 2 && critique.score >= 4) || iterations >= 8", 5, "satisfied"),
        ("iterations >= 2", 1, "satisfied"),
    ],
)
async def test_giving_up_is_told_from_succeeding_however_until_is_nested(
    host, until, score, verdict
):
    host.register("w", lambda context: {"score": score, "build.passing": True})
    stage = await only_stage(host, uses="w", until=until, progress="build.passing", patience=5)
    assert (stage.iterations, stage.audit[-1].verdict) == (2, verdict)


async def test_one_workers_garbled_signal_is_not_outvoted(host):
    host.register("sound", lambda context: {"tests.passing": True})
    host.register("garbled", lambda context: {"tests": {"passing": "false"}})
    assert (await only_stage(host, uses=["sound", "garbled"])).audit[0].signals == {}


async def test_a_function_that_the_token_limit_stops_has_its_usage_in_its_event(host):
    host.register("spend", lambda _: {"usage": {"total_tokens": 50}})
    stages = [{"name": "a", "uses": "spend"}, {"name": "b", "uses": "spend"}]
    run = await host.start_run({"limits": {"tokens": 10}, "stages": stages})
    record = await run.result()
    last = [e async for e in run.events() if isinstance(e, StageChanged) and e.stage == "a"][-1]
    assert record.status == "failed"
    assert last.usage == record.stages[0].usage
    assert last.usage.total_tokens == 50
