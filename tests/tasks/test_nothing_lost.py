"""Nothing is dropped in silence, nothing private gets in, and requests do not overlap."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cuelight import CuelightError
from cuelight.protocol import delegation
from tests.rig.sandbox import gate, is_alive, until
from tests.rig.shop import changed, git, refusal

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("pattern", ["conf/.env*", "conf", "**/.env*"])
def test_a_tracked_file_that_copy_matches_is_part_of_the_result(shop, pattern):
    shop.config(worktree={"copy": [pattern]})
    shop.commit({"conf/.env.example": "A=\n"})
    shop.sh("echo SECRET > conf/.env; echo uncommitted >> conf/.env.example")
    task = shop.new("echo B= >> conf/.env.example; echo more >> conf/.env; touch conf/new")
    assert changed(task) == ["conf/.env.example", "conf/new"]
    assert (task["result"]["left_out"], "uncommitted" in shop.diff(task)) == (["conf/.env"], False)


@pytest.mark.parametrize(
    "work",
    [
        "echo dist > .gitignore",
        "rm .gitignore; git add -A; git commit -qm.",
        "git add -f .env cache; touch a",
        "rm .gitignore; echo SECRET > cache/later",
    ],
)
def test_what_the_set_up_left_stays_out(shop, work):
    setup = "mkdir cache; for n in .env cache/a loose; do echo SECRET > $n; done; echo SECRET >> f"
    shop.config(worktree={"setup": setup})
    shop.commit({".gitignore": ".env\ncache\n"})
    task = shop.new(f"sed -i 1s/.*/one/ f; {work}")
    assert "SECRET" not in git("log", "-p", "--format=", task["result"]["commit"], ":!.cuelight")
    assert ("+one" in shop.diff(task), "SECRET" in shop.diff(task, "--live")) == (True, False)


def test_edits_after_the_seal_are_told_of_until_they_are_sealed(shop):
    box, task = shop.box, shop.new("touch a")
    Path(task["worktree"], "mine").write_text("by hand\n")
    for verb in ("show", "accept"):
        assert "from after the seal" in box.shell("task", verb, "T-1").stdout
    task = box.cli("task", "reseal", "T-1")
    assert (task["status"], changed(task), task["warnings"]) == ("candidate", ["a", "mine"], [])
    assert "no edits since" in refusal(shop.reseal, task)
    assert shop.diff(task, "--since", "1").count("diff --git") == len(shop.turns()) == 1
    Path(task["worktree"], "later").touch()
    assert (shop.apply(task)["unsealed"], shop.gc()) == (["later"], [])


def test_a_failed_tasks_work_can_be_read_sealed_or_discarded(shop):
    kept, dropped = (shop.new("echo half > a; false", "failed") for _ in range(2))
    assert "--live" in shop.box.shell("task", "diff", "T-1").stderr
    assert ("+half" in shop.diff(kept, "--live"), shop.gc()) == (True, [])
    assert changed(shop.reseal(kept)) == ["a"]
    shop.box.cli("task", "discard", "T-2")
    assert not os.path.exists(dropped["worktree"])
    assert dropped["run"] not in git("for-each-ref")


def test_discard_stops_work_under_way(shop):
    task = shop.begin(f"cd {shop.box.project}; {gate('go')}")
    agent = shop.box.pid_at("go")
    assert shop.discard(task)["status"] == "cancelled"
    assert (is_alive(agent), os.path.exists(task["worktree"])) == (False, False)


def test_notes_in_a_worktree_whose_set_up_failed_are_kept(shop):
    shop.config(worktree={"setup": "touch built; false"}), shop.commit()
    noted, bare = (shop.new("true", "failed") for _ in range(2))
    Path(noted["worktree"], "notes").touch()
    assert shop.gc() == [bare["worktree"]]
    shop.config(worktree={"setup": "touch built"})
    assert changed(shop.revise(noted, "true")) == ["notes"]


def slow_filter(shop, kind):
    """Make git wait for the file `go` whenever it filters a .slow file, once `armed` exists."""
    wait = f"cd {shop.box.project}; if [ -e armed ]; then {gate('go')}; fi; cat"
    git("config", f"filter.slow.{kind}", wait)
    shop.commit({".gitattributes": "*.slow filter=slow\n", ".gitignore": "go*\narmed\n"})


@pytest.mark.parametrize("rival", ["reject", "revise", "discard"])
def test_a_request_during_apply_waits_and_then_finds_the_task_applied(shop, rival):
    slow_filter(shop, "smudge")
    task = shop.new("echo x > a.slow")
    requests = {
        "reject": lambda: shop.decide(task, "rejected"),
        "revise": lambda: shop.again(delegation.Revise, task, text="DO: true"),
        "discard": lambda: shop.discard(task),
    }
    Path("armed").touch()
    with ThreadPoolExecutor() as pool:
        applying = pool.submit(shop.apply, task)
        shop.box.pid_at("go")
        other = pool.submit(requests[rival])
        shop.box.cli("ps"), Path("go").touch()
    assert isinstance(other.exception(), CuelightError) == (rival != "discard")
    assert applying.result()["status"] == shop.show(task)["status"] == "applied"


def test_gc_and_a_revision_never_both_succeed(shop):
    slow_filter(shop, "clean")
    shop.decide(task := shop.new("echo x > a.slow"), "rejected")
    Path("armed").touch()
    with ThreadPoolExecutor() as pool:
        sweeping = pool.submit(shop.gc)
        shop.box.pid_at("go")
        revising = pool.submit(shop.again, delegation.Revise, task, text="DO: touch b")
        shop.box.cli("ps"), Path("go").touch()
    assert (sweeping.result(), revising.exception().code) == ([task["worktree"]], "conflict")

    shop.decide(task := shop.new("true"), "rejected")
    shop.again(delegation.Revise, task, text=f"DO: touch b; cd {shop.box.project}; {gate('go2')}")
    until(lambda: os.path.exists("go2.pid"))
    assert shop.gc() == []
    Path("go2").touch()
    assert changed(shop.wait(task)) == ["b"]
