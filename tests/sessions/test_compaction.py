"""The compaction cycle on the manual clock, through the real session actor and store.

The stand-in agent supplies receipts and the record of compaction. Where a test names a frame, the
supervisor sees that capture of Claude Code in place of the stand-in's screen and status file.
"""

import asyncio
import json
from pathlib import Path

import msgspec
import pytest

from cuelight.protocol.evidence import Frame
from cuelight.sessions.panes.tmux import TmuxBackend
from tests.rig.sandbox import gate
from tests.rig.scene import CYCLE
from tests.sessions.conftest import showing

_CAPTURES = (Path(__file__).parents[1] / "data" / "claude_frames.jsonl").read_text().split("\n")
FRAMES = {
    row["name"]: msgspec.convert(row, Frame) for row in map(json.loads, filter(None, _CAPTURES))
}
RULE = "─" * 60


def framed(*above):
    return Frame(
        agent="claude", screen="\n".join([*above, RULE, "❯\xa0", RULE, "  ⏸ manual mode on"])
    )


BUSY = FRAMES["working_retry_429"]
COMPACTING = FRAMES["compacting_120"]
DONE = FRAMES["idle_after_compact_120"]
START = framed("✻ Compacting conversation…", "  ▰▰▱▱▱▱ 30%")
EMPTY = Frame(agent="claude", screen="")


async def test_c1_exactly_the_threshold_prepares_and_then_compacts(scene):
    await scene.start({"match": "almost", "tokens": 159_999}, {"match": "READY", "run": gate("go")})
    await scene.send("almost")
    await scene.told_all("almost")
    await scene.send("fill")
    await scene.until(lambda: scene.box.read("go.pid"))
    cycle = (await scene.session()).last_compaction
    prepare, command = scene.box.prompts()[2:4]
    assert "80% used" in prepare
    assert json.dumps(cycle.map) in prepare
    assert Path(cycle.map).read_text().strip().endswith(f"{cycle.id} -->")
    assert command.startswith("/compact ")


@pytest.mark.parametrize(
    ("frame", "state"),
    [
        (BUSY, "working"),
        (framed("⠋ Thinking… (esc to interrupt)"), "working"),
        (START, "compacting"),
        (framed("✻ Running PreCompact hooks…"), "compacting"),
        (DONE, "idle"),
        (framed("✻ Conversation compacted (ctrl+o for history)"), "idle"),
        (framed("✻ Crunched for 2s"), "idle"),
    ],
)
async def test_c2_c8_c9_a_compaction_under_way_is_told_from_one_that_is_over(scene, frame, state):
    await scene.start()
    scene.frame = frame
    await scene.wait(0)
    assert (await scene.session()).state == state


@pytest.mark.slow
@pytest.mark.parametrize(
    ("row", "age"),
    [
        ("", 1),
        ('{"type": "assistant", {\n', 30),
        ('{"type": "assistant", "message": {"usage": {"input_tokens": null}}}\n', 30),
    ],
)
async def test_c3_c4_with_unknown_use_an_owed_step_waits_for_the_live_pane(scene, row, age):
    await scene.owe("boundary", BUSY)
    with scene.transcript().open("a") as transcript:
        transcript.write(row)
    await scene.wait(age)
    session = await scene.session()
    assert (session.context_percent, session.compaction) == (None, "compacted")
    assert scene.told() == ["fill", "prepare", "compact"]
    scene.frame = None
    await scene.told_all("fill", *CYCLE)


@pytest.mark.slow
@pytest.mark.parametrize("purpose", ["boundary", "restore", "audit"])
async def test_c5_c6_c10_c13_no_stop_hook_releases_a_step_into_a_pane_not_idle(scene, purpose):
    step = await scene.owe(purpose, BUSY)
    await scene.send("other", lenient=True)
    for age in (1, 30):
        for scene.frame in (BUSY, START, COMPACTING, EMPTY):
            await scene.wait(age)
            assert (await scene.session()).compaction == step
            assert scene.told() == ["fill", *CYCLE[: CYCLE.index(purpose)]]
    scene.frame = None
    await scene.told_all("fill", *CYCLE, "other")
    sent = await scene.supervisor.messages.list("s")
    assert [message.purpose for message in sent if message.purpose] == CYCLE


@pytest.mark.slow
async def test_c6_c10_the_frame_after_a_compaction_releases_one_boundary(scene):
    await scene.owe("boundary", START)
    await scene.wait(30)
    scene.frame = DONE
    session = msgspec.to_builtins(await scene.session())
    await scene.until(lambda: "READY" in scene.box.screen(session))
    scene.frame = None
    await scene.told_all("fill", *CYCLE)


@pytest.mark.slow
async def test_c7_a_context_that_stays_full_is_latched_until_it_grows(scene):
    stays, grows = {"match": "Audit", "tokens": 160_000}, {"match": "grow", "tokens": 170_000}
    await scene.start(stays, {"match": "restore it", "tokens": 160_000}, grows)
    await scene.send("fill")
    await scene.told_all("fill", *CYCLE)
    await scene.down()
    await scene.up()
    await scene.wait(3600)
    assert scene.told() == ["fill", *CYCLE]
    await scene.send("grow")
    await scene.told_all("fill", *CYCLE, "grow", *CYCLE)


async def test_c8_c11_c14_a_lenient_send_trusts_a_hook_or_a_faint_spinner(scene):
    await scene.start()
    for text, frame in (("no hook yet", START), ("the hook wins", framed("⠋ Thinking… (2s)"))):
        scene.frame = frame
        strict = await scene.send("strict")
        await scene.wait(0)
        await scene.supervisor.messages.cancel(strict.id)
        await scene.send(text, lenient=True)
        session = msgspec.to_builtins(await scene.session())
        await scene.until(lambda: text in scene.box.screen(session))  # noqa: B023
        scene.frame = None
        await scene.until(lambda: text in scene.told())  # noqa: B023
        await scene.reach(state="idle")
    assert scene.told() == ["no hook yet", "the hook wins"]


async def test_c12_a_dialog_that_is_not_yet_drawn_holds_every_message(scene, monkeypatch):
    await scene.owe("boundary", BUSY)
    shown = TmuxBackend.view

    async def waiting(backend):
        return showing(backend, await shown(backend), DONE, "waiting")

    monkeypatch.setattr(TmuxBackend, "view", waiting)
    await scene.send("other", lenient=True)
    await scene.wait(1)
    session = await scene.session()
    assert (session.state, session.compaction) == ("blocked", "compacted")
    assert "cuelight m-" not in scene.box.screen(msgspec.to_builtins(session)).rpartition("❯")[2]
    assert scene.told() == ["fill", "prepare", "compact"]


@pytest.mark.slow
async def test_the_cool_down_outlasts_a_restart(scene):
    await scene.start(cooldown="10m")
    await scene.send("fill")
    await scene.told_all("fill", *CYCLE)
    await scene.down()
    await scene.up()
    await scene.send("fill")
    await scene.told_all("fill", *CYCLE, "fill")
    await scene.wait(600)
    await scene.told_all("fill", *CYCLE, "fill", *CYCLE)
    assert len(list((scene.box.project / ".cuelight-maps").glob("*.md"))) == 1


async def test_a_persons_own_prompt_is_followed_by_a_quiet_spell(scene):
    session = msgspec.to_builtins(await scene.start(quiet="2m"))
    scene.box.keys(session, "fill", "Enter")
    await scene.reach(context_percent=80, state="idle")
    await scene.wait(100)
    assert scene.told() == ["fill"]
    await scene.wait(20)
    await scene.told_all("fill", *CYCLE)


async def test_a_refused_command_is_not_repeated_and_lets_the_messages_go(scene):
    await scene.start({"match": "/compact", "error": True, "reply": "Not enough messages."})
    for text in ("fill", "one", "two"):
        await scene.send(text)
    await scene.told_all("fill", "prepare", "compact", "one", "two")
    await scene.wait(3600)
    assert len(scene.told()) == 5
    (alert,) = await scene.alerts()
    assert "Not enough messages." in alert


async def test_a_command_that_leaves_no_record_is_no_compaction(scene):
    await scene.start({"match": "/compact", "run": gate("go")})
    await scene.compact(skip_map=True)
    await scene.until(lambda: scene.box.read("go.pid"))
    await scene.reach(state="compacting")
    scene.frame = DONE
    await scene.wait(0)
    await scene.wait(15)
    cycle = await scene.ended()
    assert (cycle.outcome, cycle.reason) == ("failed", "nothing was compacted: the agent stopped")
    scene.frame = None
    scene.box.write("go", "")  # It did run after all, so the agent is briefed.
    await scene.told_all("compact", "restore")


@pytest.mark.parametrize(
    "reply", ["I would rather not.", "<!-- cuelight-map-complete c-00000000 -->"]
)
async def test_no_map_means_no_compaction(scene, reply):
    await scene.start({"match": "restore map", "reply": reply})
    await scene.compact()
    await scene.send("other")
    await scene.until(lambda: "other" in scene.told())
    await scene.reach(state="idle")
    await scene.wait(30)
    assert "no complete restore map" in (await scene.ended()).reason
    assert scene.told() == ["prepare", "other"]


async def test_a_deadline_tells_the_owner_and_still_owes_the_briefing(scene):
    await scene.owe("boundary", EMPTY)
    await scene.send("other")
    await scene.wait(900)
    (alert,) = await scene.alerts()
    assert "the boundary step was not over after 15m: the screen shows no input box" in alert
    scene.frame = None
    await scene.told_all("fill", "prepare", "compact", "restore", "other")


async def test_cancelling_types_nothing_more_and_is_not_tried_again(scene):
    await scene.start({"match": "restore map", "run": gate("go")})
    await scene.send("fill")
    await scene.until(lambda: scene.box.read("go.pid"))
    cancelled = await scene.supervisor.sessions.cancel_compaction("s")
    assert cancelled.last_compaction.outcome == "cancelled"
    scene.box.write("go", "")
    await scene.reach(state="idle")
    await scene.wait(3600)
    assert (scene.told(), await scene.alerts()) == (["fill", "prepare"], [])


async def test_switching_the_policy_off_stops_a_preparation(scene):
    await scene.start({"match": "restore map", "run": gate("go")})
    await scene.send("fill")
    await scene.until(lambda: scene.box.read("go.pid"))
    scene.configure(enabled=False)
    assert (await scene.ended()).reason == "compaction was switched off"


async def test_a_new_occupant_inherits_no_cycle(scene):
    await scene.owe("boundary", BUSY)
    await scene.supervisor.sessions.stop("s")
    assert (await scene.ended()).outcome == "cancelled"
    scene.frame = None
    starting = asyncio.create_task(scene.supervisor.sessions.start(name="s", agent="claude"))
    await scene.until(starting.done)
    await scene.send("hello")
    await scene.told_all("fill", "prepare", "compact", "hello")


async def test_the_restore_lists_open_runs_and_carries_the_operators_words(scene):
    texts = {step: f"{step}-words" for step in ("prepare", "summary", "restore", "audit")}
    await scene.start({"match": "Audit", "reply": "plan.md: FULL"}, **texts)
    run = await scene.supervisor.start_run({"stages": [{"name": "a", "run": gate("x")}]}, owner="s")
    await scene.compact()
    assert (await scene.ended()).audit == "plan.md: FULL"
    prepare, command, _, restore, audit = scene.box.prompts()
    assert f"You own the run {run.id} (pipeline pipeline), which is running at `a`" in restore
    for prompt, words in zip((prepare, command, restore, audit), texts.values(), strict=True):
        assert words in prompt


async def test_a_stage_is_compacted_between_its_iterations(scene):
    scene.configure({"match": "Build", "tokens": 160_000, "report": 1}, cooldown=0)
    check = {"name": "check", "run": "[ $CUELIGHT_ITERATION = 2 ]", "on_failure": "reject"}
    group = {"group": "g", "stages": [{"name": "b", "agent": "claude", "prompt": "Build"}, check]}
    run = await scene.supervisor.start_run({"stages": [group]})
    result = asyncio.create_task(run.result())
    await scene.until(result.done)
    assert [s.attempts for s in result.result().stages] == [1, 1, 1, 1]
    assert result.result().status == "completed"
    told = [text if text in CYCLE else "build" for text in scene.told()]
    assert told[:7] == ["build", *CYCLE, "build"]
    assert f"the stage `b` of the run {run.id}" in scene.box.prompts()[4]


async def test_a_report_counts_although_a_compact_command_is_waiting(scene):
    scene.configure({"match": "Build", "run": gate("go"), "report": 1})
    stages = [{"name": "b", "agent": "claude", "prompt": "Build"}]
    run = await scene.supervisor.start_run({"stages": stages})
    await scene.until(lambda: scene.box.read("go.pid"))
    await scene.supervisor.sessions.compact(name=f"{run.id}-b", key="k", skip_map=True)
    scene.box.write("go", "")
    result = asyncio.create_task(run.result())
    await scene.until(result.done)
    assert result.result().status == "completed"


async def test_an_agent_that_has_lost_its_context_is_briefed_despite_a_cancel(scene):
    await scene.owe("boundary", BUSY)
    await scene.supervisor.sessions.cancel_compaction("s")
    scene.frame = None
    await scene.told_all("fill", "prepare", "compact", "restore")
    assert "Read your restore map" in scene.box.prompts()[-1]


async def test_faulty_settings_are_told_once_and_change_nothing(scene):
    await scene.start()
    scene.configure(enabled=False, threshold="70%")
    assert (await scene.session()).auto_compact
    (alert,) = await scene.alerts()
    assert "`threshold` must be a whole number" in alert
    scene.configure(enabled=False)
    assert ((await scene.session()).auto_compact, await scene.alerts()) == (False, [])


async def test_a_limit_within_a_cycle_makes_the_briefing_the_nudge(scene):
    await scene.start({"match": "READY", "error": True, "reply": "Rate limit reached."})
    await scene.send("fill")
    await scene.reach(state="limited", compaction=None)
    await scene.wait(60)
    await scene.told_all("fill", "prepare", "compact", "boundary", "restore")
