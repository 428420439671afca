"""What cannot land goes back to its agent, and only a person's word lets work land."""

from pathlib import Path

import pytest

from cuelight import CuelightError
from tests.rig.landing import standing
from tests.rig.sandbox import until
from tests.rig.shop import refusal


def test_a_conflict_is_resolved_by_its_agent_and_reviewed_again(shop, box):
    a, b = shop.new("sed -i 1s/.*/one/ f"), shop.new("sed -i 1s/.*/two/ f")
    shop.script("resolve", "grep -q '^<<<<<<< ' f; sed -i '/^[<=>]/d' f")
    _, b = shop.land(a, b)
    assert (*standing(b), b["revision"]) == ("candidate", "returned", None, 2)
    assert "`cuelight task diff T-2 --since 1`" in box.cli("ps")["needs"][0]["next"]
    assert "-=======" in shop.diff(b, "--since", "1")
    assert shop.landed() == ["T-1"]
    assert shop.land(b)[0]["status"] == "landed"
    assert box.read("f").startswith("two\none\nline 2\n")


def test_acceptance_in_advance_covers_repairs_and_chains(shop, box):
    shop.script("mend", "mv right elsewhere")
    shop.hold("left")
    first = shop.begin("echo 1 > left", land=True)
    shop.reaches(first, "checking")
    second = shop.begin("echo 1 > right", land=True)
    third = shop.begin("echo 1 > c", land=True, on="T-2")
    shop.reaches(third, "queued")
    shop.release("left")
    first, second, _ = shop.settled(first, second, third)
    assert shop.landed() == ["T-1", "T-2", "T-3"], first["landing"]["reason"]
    assert (second["revision"], second["result"]["decided_by"]) == (2, "person")
    assert "1 test FAILED" in box.read(shop.home / f"prompt-{second['run']}")
    shop.assert_all_passed()
    assert len(box.api.inbox()) == 3


@pytest.mark.slow
def test_repairs_run_out_and_markers_never_land(shop, box):
    shop.settings(repairs=1)
    shop.script("mend", "true")
    line = r"DO: printf '<<<<<<< ours\n1\n=======\n2\n>>>>>>> theirs\n' > g"
    task = box.cli("task", "new", line, "--agent", "sh", "--land", "--wait", exits=1)
    assert (*standing(task), task["revision"]) == ("accepted", "failed", "markers", 2)
    assert (task["landing"]["files"], shop.landed()) == (["g"], [])
    shop.commit({".gitattributes": "g conflict-marker-size=32\n"})
    assert box.cli("task", "land", "T-1", "--wait")[0]["status"] == "landed"


@pytest.mark.slow
def test_a_failed_repair_and_unsealed_edits_are_left_to_a_person(shop, box):
    a, b, c = (shop.new(f"sed -i 1s/.*/{word}/ f") for word in "abc")
    shop.script("resolve", "true")
    box.write(f"{c['worktree']}/mine", "1")
    _, b, c = shop.land(a, b, c)
    assert standing(b) == ("failed", "failed", "work_failed")
    assert "conflict markers" in b["landing"]["detail"]
    assert (*standing(c), c["revision"]) == ("accepted", "failed", "conflict", 1)
    assert shop.landed() == ["T-1"]


def test_an_agent_lands_only_what_a_person_has_accepted(shop, box):
    *_, withdrawn = shop.adding("a", "b", "c")
    box.cli("task", "accept", "T-2")
    shop.sh("git branch release"), shop.hold("b", "c")
    shop.queue(withdrawn), box.cli("task", "withdraw", "T-3")
    asks = [
        "task new x --agent sh --land",
        "routine add r --agent sh --prompt x --land",
        "task accept T-1 --land",
        "task accept T-1",
        "task land T-1",
        "task land T-2 --no-check",
        "task land T-2",
        "task land T-2 --onto release",
        "task land T-3",
    ]
    shop.script("asks", "\n".join(f"cuelight {a} 2>> ~/refusals; echo $? >> ~/exits" for a in asks))
    shop.new("sh ~/asks")
    assert shop.lines("exits") == ["1", "1", "1", "0", "1", "1", "0", "1", "1"]
    assert box.read(shop.home / "refusals").count("only what a person has accepted") == 4
    shop.release("b")
    shop.settled({"id": "T-2"})
    assert shop.landed() == ["T-2"]


@pytest.mark.slow
def test_a_routine_lands_its_work_and_passes_over_a_night_with_none(shop, box):
    add = box.api.routines.add
    assert "needs a worktree" in refusal(
        add, "r", agent="sh", instructions="x", land=True, in_place=True
    )
    box.cli("routine", "add", "r", "--agent", "sh", "--prompt", "DO: echo 1 > a", "--land")
    for name, status in (("T-1", "landed"), ("T-2", "done")):
        box.cli("routine", "run", "r", "--wait")
        assert shop.settled({"id": name})[0]["status"] == status
    assert shop.landed() == ["T-1"]


@pytest.mark.slow
def test_a_withdrawn_acceptance_in_advance_covers_no_repair(shop, box):
    shop.script("mend", "mv bad unread")
    task = shop.begin("until [ -e ~/go ]; do sleep 0.02; done; echo 1 > bad", land=True)
    with pytest.raises(CuelightError, match="is still at work, and will land on main"):
        box.api.tasks.land([task["id"]], onto="release")
    box.cli("task", "withdraw", "T-1")
    (shop.home / "go").touch()
    assert standing(*shop.land(shop.wait(task))) == ("candidate", "returned", None)


@pytest.mark.slow
def test_a_worktree_that_has_the_only_copy_of_a_source_file_outlives_the_landing(shop, box):
    shop.commit({".gitignore": ".cuelight\ngen_*\n", "main.py": ""})
    a, b = shop.new("echo 1 > gen_a.py; echo import gen_a > main.py"), shop.new("echo 1 > b")
    shop.land(a, b)
    until(lambda: not Path(b["worktree"]).exists())
    assert box.read(f"{a['worktree']}/gen_a.py") == "1\n"
