"""Several agents on one task: compared, and all but one discarded."""

import json
import os
import sqlite3
from contextlib import closing

import pytest

from tests.rig.reviewing import shop_with_reviewers
from tests.rig.sandbox import gate, is_alive, until
from tests.rig.shop import git, refusal

pytestmark = pytest.mark.slow

AGENTS = ("--agent", "ann", "--agent", "bob", "--agent", "cy")
WORK = f"DO: echo $WHO > made; echo x > $WHO; [ $WHO != cy ] || (cd ~/project; {gate('go')})"


@pytest.fixture
def shop(box):
    return shop_with_reviewers(box)


@pytest.mark.parametrize("road", ["accept", "land"])
def test_accepting_one_discards_the_rest_even_one_at_work(box, shop, road):
    made = box.cli("task", "new", WORK, *AGENTS, "--key", "k")
    assert [(task["agent"], len(task["rivals"])) for task in made] == [(a, 2) for a in AGENTS[1::2]]
    again = box.api.tasks.compete(WORK, AGENTS[1::2], key="k")
    assert [task["id"] for task in again] == [task["id"] for task in made]
    ann, bob, cy = made
    shop.wait(ann), shop.wait(bob)
    at_work = box.pid_at("go")
    compared = box.cli("task", "compare", "T-2")
    assert [(t["status"], t["changes"]["added"], t["seconds"] > 0) for t in compared] == [
        (status, 2, True) for status in ("candidate", "candidate", "running")
    ]
    rows = [line.split() for line in box.shell("task", "compare", "T-1", "T-2").stdout.splitlines()]
    assert (["By", "ann", "bob"] in rows, ["made", "+1", "-0", "+1", "-0"] in rows) == (True, True)

    lands = ("--land", "--no-check") if road == "land" else ()
    both = box.cli("task", "accept", "T-1", "T-2", *lands, exits=2)
    assert "are rivals" in both["error"]["message"]
    box.cli("task", "accept", "T-2", *lands)
    ann, cy = shop.show(ann), shop.show(cy)
    assert (ann["status"], cy["status"], is_alive(at_work)) == ("rejected", "cancelled", False)
    assert ann["result"]["reason"] == cy["reason"] == "It was discarded, since T-2 was accepted."
    assert not any(os.path.exists(task["worktree"]) for task in (ann, cy))
    assert "is rejected" in refusal(shop.decide, ann)
    assert "+ann" in shop.diff(ann)
    if lands:
        box.api.tasks.landed("T-2")
        assert git("show", "main:made") == "bob"
    else:
        assert (shop.do("apply", bob)["status"], box.read("made")) == ("applied", "bob\n")


@pytest.mark.parametrize(("end", "status"), [("true", "candidate"), ("false", "failed")])
def test_a_rivals_worktree_is_kept_if_the_person_has_edited_it(box, shop, end, status):
    work = f"DO: echo $WHO > made; [ $WHO = ann ] || {end}"
    ann, *rivals = box.api.tasks.compete(work, ["ann", "bob", "cy"])
    ann, (bob, cy) = shop.wait(ann), (shop.wait(task, status) for task in rivals)
    edited = box.write(f"{bob['worktree']}/made", "mine")
    shop.decide(ann)
    assert not os.path.exists(cy["worktree"])
    assert (shop.gc(), edited.read_text()) == ([], "mine")
    shop.discard(bob)
    assert not edited.exists()


def test_each_agent_builds_in_the_pipeline_and_is_judged_by_its_checks(box, shop):
    own = {"name": "build", "agent": "ann", "prompt": "{{ input }}", "args": ["hers"]}
    plan = {"name": "plan", "agent": "cy", "prompt": "DO: echo $WHO > planned"}
    plan["context"] = {"include": []}
    *_, test, review = json.loads(box.read(".cuelight/pipelines/p.yaml"))["stages"][0]["stages"]
    box.pipeline(plan, {"group": "implement", "stages": [own | {"fallback": "bob"}, test, review]})
    made = box.api.tasks.compete("DO: echo $WHO $1 > made", ["ann", "bob"], pipeline="p")
    ann, bob = map(shop.wait, made)
    for task, words in ((ann, "ann hers"), (bob, "bob")):
        result = task["result"]
        files = [git("show", f"{result['commit']}:{name}") for name in ("planned", "made")]
        assert files == ["cy", words]
        assert (result["checks"][0]["summary"], result["verdicts"][0]["agent"]) == (
            "2 passed",
            "critic",
        )
    assert "+bob again" in shop.diff(shop.revise(bob, "echo $WHO again > made"))

    box.pipeline({"name": "only", "run": "true"}, called="q")
    assert "no stage that an agent does" in refusal(
        box.api.tasks.new, "x", agent="ann", pipeline="q"
    )
    assert "unknown agent" in refusal(box.api.tasks.compete, "x", ["ann", "no"], pipeline="p")
    both = box.cli("routine", "add", "r", "--prompt", "x", *AGENTS[:2], "--pipeline", "p", exits=2)
    assert "not both" in both["error"]["message"]


def test_a_discard_that_a_crash_cut_short_is_finished(box, shop):
    ann, cy = box.api.tasks.compete(WORK, ["ann", "cy"])
    shop.wait(ann), box.pid_at("go"), box.kill_supervisor()
    with closing(sqlite3.connect(box.home.database)) as db, db:  # As the acceptance commits it.
        values = (cy["id"], cy["contest"], "T-1", "person")
        db.execute("INSERT INTO beaten VALUES (?, ?, ?, ?, 1)", values)
    until(lambda: shop.show(cy)["status"] == "cancelled" and not os.path.exists(cy["worktree"]))


def test_what_several_agents_cannot_do_is_refused_before_any_task_is_made(box, shop):
    for more, words in {
        ("--land",): "--land would accept the work of every agent",
        ("--pr",): "--pr would publish the work of every agent",
        ("--in-place",): "a worktree each",
        ("--each",): "--each takes one --agent",
        ("--agent", "nobody"): "unknown agent `nobody`",
    }.items():
        assert words in box.cli("task", "new", "f", *AGENTS, *more, exits=2)["error"]["message"]
    assert "codex" in refusal(box.api.tasks.compete, "x", ["ann", "codex"])  # It is not installed.
    assert box.api.tasks.list() == []
    for command in ("session start", "session adopt", "routine add", "routine edit"):
        refused = box.cli(*command.split(), "x", *AGENTS[:4], exits=2)
        assert "--agent takes one name here" in refused["error"]["message"]
