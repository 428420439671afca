"""Stories of runs: commands, cancelling, questions and routines."""

import json

from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.questions import Answer
from cuelight.protocol.requests.routines import (
    AddRoutine,
    EditTrigger,
    Fire,
)
from cuelight.protocol.requests.runs import CancelRun
from cuelight.protocol.routines import Recipe, When
from tests.faults.stories.steps import effect, effects, insist, start
from tests.rig.sandbox import gate, is_alive


def commands(box, ordeal):
    """Hooks, a second attempt, a parallel group, child runs, and the push of a notice."""
    box.config(notify={"command": "cat >> pushed"})
    box.pipeline({"name": "item", "run": effect("item{{ input }}")}, called="item")
    flaky = f"{effect('try$CUELIGHT_ATTEMPT')}; [ $CUELIGHT_ATTEMPT = 2 ]"
    members = [{"name": name, "run": effect(name)} for name in ("left", "right")]
    box.pipeline(
        {"name": "first", "run": effect("first"), "hooks": {"after": [effect("hook")]}},
        {"name": "flaky", "run": flaky, "attempts": 2, "backoff": 0.01},
        {"group": "both", "mode": "parallel", "stages": members},
        {"name": "each", "map": "item", "over": "input", "concurrency": 2},
    )
    run = ordeal.reaches(start(ordeal, input=[1, 2]), "completed")
    ordeal.until(lambda: box.read("pushed").endswith("\n"))
    assert effects(box)[:4] == ["first", "hook", "try1", "try2"]
    assert sorted(effects(box)[4:]) == ["item1", "item2", "left", "right"]
    assert json.loads(box.read("pushed"))["run_id"] == run["id"]
    assert len(box.api.runs.list()) == 1


def cancelling(box, ordeal):
    box.pipeline(
        {"name": "long", "run": f"{effect('long')}; {gate('go')}"},
        {"name": "never", "run": effect("never")},
    )
    run_id = start(ordeal)
    command = ordeal.until(lambda: box.read("go.pid"))
    assert insist(ordeal, CancelRun(run_id))["status"] == "cancelled"
    assert (is_alive(command), effects(box)) == (False, ["long"])


def questions(box, ordeal):
    """An answer is kept, and remembered for a second run."""
    ask = {"prompt": "For whom?", "kind": "choice", "options": ["staff", "public"]}
    box.pipeline(
        {"name": "a", "ask": ask | {"persist": "project"}},
        {"name": "b", "run": effect("{{ stages.a.output }}")},
    )
    run_id = ordeal.reaches(start(ordeal), "blocked")["id"]
    (question,) = box.api.questions()
    insist(ordeal, Answer(id=question["id"], value="public", key=fresh_key()))
    run = ordeal.until(lambda: (run := box.show(run_id))["ended_at"] and run)
    ordeal.reaches(start(ordeal), "completed")
    assert [notice["state"] for notice in run["notices"]] == ["blocked", "completed"]
    assert (effects(box), box.api.questions()) == (["public"] * 2, [])


def firings(box, ordeal):
    """A routine with a check is fired by hand, and by its schedule."""
    box.pipeline({"name": "a", "run": effect("$CUELIGHT_RUN")})
    check = effect("$CUELIGHT_MARK")  # That is its firing's id.
    recipe = Recipe(pipeline="p", in_place=True, overlap="enqueue", check=check)
    secondly, origin = When(kind="interval", every=1), Origin.here()
    insist(
        ordeal, AddRoutine(name="r", recipe=recipe, triggers=(secondly,), origin=origin, key="r")
    )
    by_hand = insist(ordeal, Fire(name="r", key=fresh_key()))

    def history():
        return box.api.routines.history("r", 1000)

    (trigger,) = box.api.routines.show("r")["triggers"]
    ordeal.until(lambda: any(f["source"] == "interval" and f["run"] for f in history()))
    insist(ordeal, EditTrigger(trigger=trigger["id"], enabled=False))
    ordeal.until(lambda: all(firing["finished_at"] for firing in history()))
    ran = [firing for firing in history() if firing["status"] not in ("missed", "skipped")]
    assert {firing["status"] for firing in ran} == {"completed"}, ran
    assert [firing["id"] for firing in ran if firing["source"] == "manual"] == [by_hand["id"]]
    # Disabling the trigger skips its pending firings, of which one may have begun its check.
    skipped = {firing["id"] for firing in history() if firing["status"] == "skipped"}
    expected = [firing[key] for firing in ran for key in ("id", "run")]
    assert sorted(done := effects(box)) == sorted([*expected, *skipped.intersection(done)]), done
