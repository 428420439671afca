"""Accepted work reaches its branch, checked as it will be merged."""

from pathlib import Path

import pytest

from tests.rig.landing import standing
from tests.rig.sandbox import until
from tests.rig.shop import git, refusal

LANDED = ("landed", "landed", None)


def test_a_morning_is_one_command(shop, box):
    text = "Add the file a.\n\nCustomers need it.\nDO: echo 1 > a; git add a; git commit -qm wip"
    shop.wait(box.api.tasks.new(text, agent="sh"))
    shop.adding("b", priority="high")
    Path("f").write_text("uncommitted\n")
    a, b = box.cli("task", "accept", "T-1", "T-2", "--land", "--wait")
    assert [standing(a), standing(b)] == [LANDED, LANDED]
    assert shop.landed() == ["T-2", "T-1"]
    assert git("rev-list", "main").split() == [a["landed_commit"], b["landed_commit"], shop.first]
    assert git("log", "-1", "--format=%an %ce %s") == "T t@example.com Add the file a"
    assert git("log", "-1", "--format=%b").startswith("Customers need it.")
    assert git("log", "-1", "--format=%(trailers)") == "Cuelight-Task: T-1\nCuelight-Agent: sh"
    assert (git("status", "--short"), box.read("a"), box.read("f")) == (
        "M f",
        "1\n",
        "uncommitted\n",
    )
    assert len(shop.lines("begun")) == 2
    shop.assert_all_passed()
    until(lambda: not shop.leftovers())
    assert "+1" in shop.diff(a)
    assert box.cli("task", "land", "T-1", "--wait")[0]["landed_commit"] == git("rev-parse", "main")
    assert [each["task"] for each in box.cli("report")["landings"]] == ["T-2", "T-1"]
    assert not box.api.inbox()


def test_entries_are_checked_at_once_and_those_behind_a_failure_again(shop):
    shop.settings(parallel=3, repairs=0)
    tasks = shop.adding("left", "right", "c", "d")
    shop.hold("left", "right", "c")
    shop.queue(*tasks)
    until(lambda: len(shop.lines("begun")) == 3)
    assert sorted(git("ls-tree", "--name-only", t).split()[1:] for t in shop.lines("begun")) == [
        ["c", "f", "left", "right"],
        ["f", "left"],
        ["f", "left", "right"],
    ]
    shop.release("right")
    until(lambda: len(shop.lines("begun")) == 5)  # Without `right`, while `left` is still checked.
    assert standing(shop.show(tasks[1])) == ("landing", "checking", None)
    shop.release("left", "c")
    _, right, *_ = shop.settled(*tasks)
    assert standing(right) == ("accepted", "failed", "red")
    assert "1 test FAILED" in right["landing"]["reason"]
    assert shop.landed() == ["T-1", "T-3", "T-4"]
    shop.assert_all_passed()


def test_a_branch_that_moves_is_merged_and_checked_again(shop, box):
    a, b = shop.adding("a", "b")
    shop.hold("a")
    shop.queue(a, b)
    until(lambda: shop.lines("begun"))
    assert [(e["task"], e["state"]) for e in box.cli("ps")["landings"]] == [
        ("T-1", "checking"),
        ("T-2", "queued"),
    ]
    assert "waits its turn" in box.cli("why", "T-2")["held_because"]
    assert "task withdraw T-2" in refusal(shop.do, "revise", b, "Again.")
    assert box.cli("task", "withdraw", "T-2")["status"] == "accepted"
    theirs = shop.commit({"theirs": "1"})
    shop.release("a")
    assert standing(*shop.settled(a)) == LANDED
    assert (git("rev-parse", "main^"), shop.landed()) == (theirs, ["T-1"])
    shop.assert_all_passed()
    assert "has landed on main" in until(box.api.inbox)[-1]["reason"]


def test_a_red_branch_blames_no_task_and_a_task_can_mend_it(shop, box):
    shop.commit({"bad": "1"})
    (a,), mend = shop.adding("a"), shop.new("rm bad")
    (a,) = box.cli("task", "accept", "T-1", "--land", "--wait", exits=1)
    assert (*standing(a), a["revision"]) == ("landing", "waiting", "branch_red", 1)
    assert "already fails on main, without this task" in box.cli("ps")["needs"][0]["reason"]
    shop.land(mend)
    shop.reaches(a, "landed")
    assert shop.landed() == ["T-2", "T-1"]


def test_stacked_tasks_land_in_order(shop):
    (a,) = shop.adding("a", priority="low")
    b = shop.new("cat a > b", on="T-1", priority="urgent")
    assert "stands on T-1, which has not landed" in refusal(shop.queue, b)
    assert shop.show(b)["status"] == "candidate"
    assert list(map(standing, shop.land(b, a))) == [LANDED, LANDED]
    assert shop.landed() == ["T-1", "T-2"]
    assert git("show", "--format=", "--name-only") == "b"


def test_the_check_is_found_or_the_person_says_that_there_is_none(shop, box):
    shop.config()
    a, b = shop.adding("a", "b")
    assert "--no-check" in refusal(shop.queue, a)
    assert "--no-check" in refusal(shop.begin, "true", land=True)
    assert "has not been accepted" in refusal(box.api.tasks.land, "T-1")
    assert "no branch `mian`" in refusal(shop.queue, a, onto="mian", check=False)
    assert standing(*shop.land(a, check=False)) == LANDED
    shop.lend("make")
    shop.commit({"Makefile": "test:\n\tsh ~/check\n"})
    assert standing(*shop.land(b)) == LANDED
    assert shop.lines("passed") == [git("rev-parse", "main^{tree}")]


@pytest.mark.slow
def test_work_that_the_branch_has_already_makes_no_commit(shop):
    a, twin = shop.adding("a", "a")
    _, twin = shop.land(a, twin)
    assert standing(twin) == ("landed", "landed", "already_there")
    assert shop.landed() == ["T-1"]


@pytest.mark.slow
def test_a_pause_holds_the_queue_and_a_cancelled_check_withdraws_its_entry(shop, box):
    (a,) = shop.adding("a")
    shop.hold("a")
    box.cli("pause")
    shop.queue(a)
    assert box.cli("why", "T-1")["held_because"] == "Cuelight is paused"
    box.cli("resume")
    box.cli("task", "land", "T-1", "--timeout", "0.3", exits=124)
    box.cli("cancel", shop.reaches(a, "checking")["landing"]["run"])
    assert standing(shop.show(a)) == ("accepted", "withdrawn", None)
    assert shop.landed() == []
