"""Each kind of actor is crashed in the middle of real work."""

import asyncio

import pytest

from cuelight import Supervisor
from cuelight.actors.stage import StageActor
from tests.actors.tree import find
from tests.rig.sandbox import gate, until


def flatten(node, above=()):
    for child in node["children"]:
        yield (path := (*above, child["name"])), child
        yield from flatten(child, path)


def tree(box):
    return dict(flatten(box.cli("ps", "--actors")))


def set_the_scene(box):
    """Two runs wait in a command, and a notice waits behind a draft in each of two panes."""
    box.stand_in()
    box.pipeline({"name": "quick", "run": "true"})
    for name in ("one", "two"):
        box.keys(box.cli("session", "start", name, "--agent", "claude"), "draft")
        until(lambda name=name: box.session(name)["state"] == "draft")
        box.start("--owner", name)
    box.pipeline({"name": "slow", "run": f"echo $CUELIGHT_RUN >> effects; {gate('go')}"})
    runs = [box.start(), box.start()]
    until(lambda: len(box.read("effects").split()) == 2 and box.messages("one"))
    until(lambda: box.messages("two"))
    return runs


def play_it_out(box, runs, victim, before):
    after = until(lambda: (now := tree(box))[victim]["restarts"] and now)
    assert {path: node["restarts"] for path, node in after.items() if node["restarts"]} == {
        victim: 1
    }
    assert until(lambda: tree(box).keys() == before.keys())
    box.write("go", "")
    for name in ("one", "two"):
        box.keys(box.session(name), "C-c")
        until(lambda name=name: [m["state"] for m in box.messages(name)] == ["delivered"])
    assert [box.cli("wait", run)["status"] for run in runs] == ["completed"] * 2
    assert sorted(box.read("effects").split()) == sorted(runs)
    assert until(lambda: len(box.prompts()) == 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [
        "store",
        "control",
        "scheduler",
        "web",
        "runs",
        "runs/{run}",
        "runs/{run}/slow#1",
        "sessions",
        "sessions/one",
        "notifiers",
        "notifiers/one",
    ],
)
async def test_an_actor_restarts_alone_and_all_the_work_goes_on(panes, path):
    async with Supervisor(serve=True) as supervisor:
        runs = await asyncio.to_thread(set_the_scene, panes)
        before = await asyncio.to_thread(tree, panes)
        victim = tuple(path.format(run=runs[0]).split("/"))
        find(supervisor._root, *victim).crash(RuntimeError("boom"))
        await asyncio.to_thread(play_it_out, panes, runs, victim, before)


async def test_a_run_whose_stage_keeps_crashing_blocks_alone_until_retried(box, monkeypatch):
    async def crash_if_bad(self, attempt):
        if attempt.stage.name == "bad":
            raise RuntimeError("boom")
        return await carry_out(self, attempt)

    carry_out = StageActor._carry_out
    monkeypatch.setattr(StageActor, "_carry_out", crash_if_bad)
    async with Supervisor(serve=True) as supervisor:
        bad = await supervisor.start_run({"stages": [{"name": "bad", "run": "true"}]})
        good = await supervisor.start_run({"stages": [{"name": "good", "run": "true"}]})
        assert (await good.result()).status == "completed"
        assert "given up: RuntimeError: boom" in (await bad.result()).reason
        needs = (await asyncio.to_thread(box.cli, "ps"))["needs"]
        assert [need["id"] for need in needs] == [bad.id]
        monkeypatch.undo()
        await asyncio.to_thread(box.cli, "retry", bad.id)
        assert (await bad.result()).status == "completed"
