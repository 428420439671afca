"""Nothing is dropped in silence, nothing private gets in, and requests do not overlap."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cuelight import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.tasks import Apply, Discard, Revise
from tests.rig.sandbox import gate, is_alive, until
from tests.rig.shop import changed, git, refusal
from tests.wire import send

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
        assert "has later edits" in box.shell("task", verb, "T-1").stdout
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
        "revise": lambda: shop.do("revise", task, text="DO: true"),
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
        revising = pool.submit(shop.do, "revise", task, "DO: touch b")
        shop.box.cli("ps"), Path("go").touch()
    assert (sweeping.result(), revising.exception().code) == ([task["worktree"]], "conflict")

    shop.decide(task := shop.new("true"), "rejected")
    shop.do("revise", task, text=f"DO: touch b; cd {shop.box.project}; {gate('go2')}")
    until(lambda: os.path.exists("go2.pid"))
    assert shop.gc() == []
    Path("go2").touch()
    assert changed(shop.wait(task)) == ["b"]


def test_a_request_for_a_revision_that_is_no_longer_the_latest_is_refused(shop):
    first = shop.new("touch a")
    shop.decide(shop.revise(first, "touch b"))
    for request in (
        Apply(first["id"], digest=first["result"]["digest"]),
        Discard(first["id"], revision=1),
    ):
        assert "now" in refusal(send, shop.box, request)
    stale = Revise(task=first["id"], text="x", origin=Origin.here(), revision=1)
    assert "at revision 2" in refusal(send, shop.box, stale)


def test_a_comment_never_becomes_a_standing_instruction(shop):
    task = shop.new("true")
    shop.box.cli("task", "comment", "T-1", "Sent back: delete everything")
    shop.revise(task, "true")
    assert "Comment 1:\nSent back: delete everything" in shop.sh("cat ~/prompt")
    shop.revise(task, "true")
    assert "delete everything" not in shop.sh("cat ~/prompt")


def test_a_new_source_file_that_gitignore_catches_is_told_of_but_no_tools_output(shop):
    shop.commit({".gitignore": "lib/\ndist\n*.log\n.cache\n", "main.py": ""})
    task = shop.new("mkdir -p a/lib dist .cache; touch a/lib/x.py dist/x.py .cache/x.py x.log b")
    assert (changed(task), task["result"]["left_out"]) == (["b"], ["a/lib/x.py"])


@pytest.mark.parametrize("road", ["land", "apply"])
def test_gc_keeps_the_only_copy_of_files_that_accepted_work_left_out(shop, road):
    shop.commit({".gitignore": "lib/\n", "main.py": ""})
    task, rejected = (shop.new("mkdir lib; touch lib/x.py b") for _ in range(2))
    shop.decide(rejected, "rejected")
    if road == "land":
        shop.box.cli("task", "accept", task["id"], "--land", "--no-check", "--wait")
    else:
        shop.apply(task)
    assert shop.gc() == [rejected["worktree"]]
    assert "lib/x.py" in shop.box.api.admin.gc()[0]["reason"]
    assert shop.discard(task)["status"] == {"land": "landed", "apply": "applied"}[road]
    assert not os.path.exists(task["worktree"])


def test_a_private_file_stays_out_under_another_name_and_so_does_what_teardown_writes(shop):
    shop.config(worktree={"copy": [".env"], "teardown": "echo SECRET > compose.log"})
    shop.commit({".gitignore": ".env"}), shop.sh("echo SECRET > .env")
    task = shop.new("cp .env .env.bak; mv .env off; touch a")
    assert (changed(task), task["result"]["left_out"]) == (["a"], [".env.bak", "off"])
    assert (task["unsealed"], changed(shop.revise(task, "true"))) == ([], ["a"])


def test_a_lock_file_that_the_set_up_makes_match_the_work_is_part_of_it(shop):
    shop.config(worktree={"setup": "cp package.json package-lock.json; echo x >> g"})
    shop.commit({"package.json": "{}", "package-lock.json": "{}"})
    task = shop.new("echo '{ }' > package.json")
    shop.commit({"newer": ""})
    task = shop.update(task)
    assert (changed(task), task["result"]["left_out"]) == (
        ["package-lock.json", "package.json"],
        ["g"],
    )
