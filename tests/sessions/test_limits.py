"""Usage limits and expired logins, on the manual clock."""

import asyncio
import re

import pytest

from cuelight.sessions.rules.limits import MAX_NUDGES, NUDGE
from cuelight.testing import stand_in

LIMIT = {"error": True, "reply": "Rate limit reached. Try again in 2 hours."}
LIFTED = {"when": "[ -e lifted ]", "report": 1}


async def test_a_limited_session_holds_its_messages_and_is_nudged_once_after_the_reset(scene):
    await scene.start({"match": "work", **LIMIT})
    await scene.send("work")
    await scene.reach(state="limited")
    later = await scene.send("later", lenient=True)
    assert "reached a limit" in later.held_because
    await scene.down()
    await scene.up()
    await scene.wait(7100)
    assert scene.told() == ["work"]
    await scene.wait(120)
    await scene.told_all("work", NUDGE, "later")


@pytest.mark.slow
async def test_with_no_reset_time_the_waits_grow_and_then_a_person_is_told(scene):
    await scene.start({"error": True, "reply": "API Error: Request rejected (429)"})
    await scene.send("work")
    waits = []
    for turns in range(1, MAX_NUDGES + 2):
        await scene.until(lambda: len(scene.told()) == turns)  # noqa: B023
        if until := (await scene.reach(state="limited")).limited_until:
            waits.append(round((until - scene.clock.now()).total_seconds() / 60))
            scene.clock.advance(waits[-1] * 60)
    assert waits == [1, 2, 4, 8, 16, 32, 60, 60, 60, 60, 60, 60]
    await scene.wait(86400)
    assert len(scene.told()) == MAX_NUDGES + 1
    assert len(await scene.alerts()) == 1


async def test_a_person_who_goes_on_by_hand_makes_the_nudge_needless(scene):
    session = await scene.start({"match": "work", **LIMIT})
    await scene.send("work")
    await scene.reach(state="limited")
    scene.box.keys({"tmux_socket": session.tmux_socket, "pane": session.pane}, "hello", "Enter")
    await scene.reach(state="idle")
    await scene.wait(86400)
    assert scene.told() == ["work", "hello"]


async def test_an_expired_login_gives_one_alert_which_goes_once_it_is_mended(scene):
    await scene.start(LIFTED, {"error": True, "reply": "Login expired · Please run /login"})
    await scene.send("work")
    await scene.reach(state="limited")
    scene.clock.advance(60)
    await scene.until(lambda: len(scene.told()) == 2)
    await scene.reach(state="limited")
    (alert,) = await scene.alerts()
    assert "Login expired" in alert
    scene.box.write("lifted", "")
    await scene.supervisor.sessions.release("s")
    await scene.told_all("work", NUDGE, NUDGE)
    assert await scene.alerts() == []


async def start_run(scene, **stage):
    stages = [{"name": "a", "agent": "claude", "prompt": "work", "timeout": "10m", **stage}]
    run = await scene.supervisor.start_run({"stages": stages})
    return run.id, asyncio.create_task(run.result())


async def is_waiting(scene, run_id):
    stages = (await scene.supervisor.runs.show(run_id)).stages
    return stages and "limit" in (stages[0].reason or "")


async def test_a_stages_clock_stops_while_its_agent_is_limited(scene):
    scene.configure(LIFTED, LIMIT)
    run_id, result = await start_run(scene)
    await scene.until(lambda: is_waiting(scene, run_id))
    why = await scene.supervisor.why(run_id)
    assert re.search(r"nudged at \d{4}-\d\d-\d\d \d\d:\d\d", why.held_because)
    scene.box.write("lifted", "")
    scene.clock.advance(7300)
    await scene.until(result.done)
    assert [(s.status, s.attempts, s.faults) for s in result.result().stages] == [
        ("completed", 1, ())
    ]


async def test_a_headless_stage_is_tried_again_after_the_reset_at_no_cost_in_attempts(scene):
    scene.configure(LIFTED, LIMIT)
    run_id, result = await start_run(scene, mode="headless")
    await scene.until(lambda: is_waiting(scene, run_id))
    scene.box.write("lifted", "")
    scene.clock.advance(7300)
    await scene.until(result.done)
    assert (result.result().status, len(scene.told())) == ("completed", 2)


async def test_a_fallback_takes_over_and_the_limited_agent_is_let_go(scene):
    log = scene.box.prompt_log
    scene.box.agents(claude=stand_in([LIMIT], log=log), spare=stand_in([{"report": 2}], log=log))
    for mode in ("pane", "headless"):
        _, result = await start_run(scene, fallback="spare", mode=mode)
        await scene.until(result.done)
        (stage,) = result.result().stages
        assert (stage.status, stage.output, stage.fallback) == ("completed", 2, True)
        assert "Part of the work may be done" in scene.told()[-1]
    assert len(scene.told()) == 4


async def test_a_nudge_that_is_cancelled_leaves_the_limit_to_a_person(scene):
    await scene.start({"match": "work", **LIMIT})
    await scene.send("work")
    await scene.reach(state="limited")
    await scene.supervisor.sessions.hold("s")
    await scene.wait(7300)
    nudge = (await scene.supervisor.messages.list("s"))[-1]
    await scene.supervisor.messages.cancel(nudge.id)
    await scene.reach(limited_until=None)
    assert len(await scene.alerts()) == 1
