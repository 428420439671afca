"""The person's checkout, hooks, signature and remote."""

import os
from pathlib import Path

import pytest

from cuelight import CuelightError
from cuelight.drivers.git import Git
from cuelight.landing.branches import Branch
from tests.rig.landing import standing
from tests.rig.sandbox import until
from tests.rig.shop import git

LANDED = ("landed", "landed", None)
slow = pytest.mark.slow


@pytest.mark.parametrize(
    ("work", "mine", "undo", "file"),
    [
        ("echo 1 >> f", "sed -i 1s/.*/mine/ f", "git stash -q", "f"),
        pytest.param("echo 1 >> f", "rm f", "git checkout -q f", "f", marks=slow),
        pytest.param("mkdir d; echo 1 > d/g", "echo mine > d", "rm d", "d", marks=slow),
        pytest.param(
            "echo 1 > x.log; rm .gitignore", "echo m > x.log", "rm x.log", "x.log", marks=slow
        ),
    ],
)
def test_uncommitted_work_in_the_way_holds_up_that_entry_alone(shop, work, mine, undo, file):
    a, (b,) = shop.new(work), shop.adding("b")
    shop.sh(mine)
    before = shop.files()
    a, b = shop.land(a, b)
    assert (standing(a), standing(b)) == (("landing", "waiting", "in_the_way"), LANDED)
    assert a["landing"]["files"] == [file]
    assert {name: each for name, each in shop.files().items() if name != "b"} == before
    shop.sh(undo)
    shop.reaches(a, "landed")
    shop.assert_all_passed()


def test_it_lands_on_the_named_branch_wherever_that_is_checked_out(shop, box):
    a, b = shop.adding("a", "b")
    git("switch", "-qc", "mine")
    assert standing(*shop.land(a)) == LANDED
    git("worktree", "add", "-q", elsewhere := shop.home / "elsewhere", "main")
    assert standing(*shop.land(b)) == LANDED
    assert (shop.landed(), git("rev-parse", "HEAD")) == (["T-1", "T-2"], shop.first)
    assert (git("status", "--short", cwd=elsewhere), box.read(elsewhere / "b")) == ("", "1\n")
    assert not Path("a").exists()


@slow
def test_a_branch_is_not_moved_under_a_rebase(shop):
    (a,) = shop.adding("a")
    shop.commit({"g": "1"})
    shop.sh("GIT_SEQUENCE_EDITOR='sed -i s/^pick/edit/' git rebase -qi HEAD^")
    assert standing(*shop.land(a)) == ("landing", "waiting", "checkout_busy")
    git("rebase", "--continue")
    shop.reaches(a, "landed")


@slow
def test_a_task_from_another_branch_brings_only_its_own_work(shop, box):
    git("switch", "-qc", "feature")
    shop.commit({"f": "feature\n", "unrelated": "1"})
    task = shop.new("echo task > f")
    shop.script("resolve", "echo resolved > f")
    assert standing(*shop.land(task, onto="main")) == ("candidate", "returned", None)
    assert standing(*shop.land(task)) == LANDED
    assert git("diff", "--name-only", shop.first, "main") == "f"
    assert shop.landed("feature") == []


def test_the_persons_hooks_and_signature_apply(shop, box):
    shop.settings(parallel=2, repairs=0)
    shop.hook("pre-commit", "! test -e no && if [ -e a ]; then echo tidy > a; git add a; fi")
    shop.hook("commit-msg", 'echo "Change-Id: 7" >> "$1"')
    shop.hook("post-merge", "echo ran >> ~/merged")
    signature = r"printf -- '-----BEGIN PGP SIGNATURE-----\n\nme\n-----END PGP SIGNATURE-----\n'"
    shop.script("gpg", f"cat > /dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; {signature}")
    tasks = shop.adding("a", "b", "no")
    shop.sh("git config gpg.program ~/gpg; git config commit.gpgsign true")
    assert standing(shop.land(*tasks)[2]) == ("accepted", "failed", "pre_commit")
    assert (shop.landed(), git("show", "main^:a")) == (["T-1", "T-2"], "tidy")
    commit = git("cat-file", "commit", "main")
    assert "gpgsig" in commit
    assert commit.endswith("Cuelight-Agent: sh\nChange-Id: 7")
    assert shop.lines("merged") == ["ran", "ran"]
    shop.assert_all_passed()


@slow
def test_a_message_that_a_hook_refuses_is_for_the_person(shop):
    shop.hook("commit-msg", 'grep -q ^feat: "$1" || { echo "no type" >&2; exit 1; }')
    (a,) = shop.land(*shop.adding("a"))
    assert (*standing(a), a["revision"]) == ("accepted", "failed", "commit_message", 1)
    assert standing(*shop.land(a, message="feat: a")) == LANDED
    assert git("log", "-1", "--format=%s") == "feat: a"


def test_with_push_it_lands_on_what_the_remote_has(shop, box):
    shop.add_remote()
    (a,) = shop.adding("a")
    shop.push_from_outside("before")
    shop.hold("a")
    shop.queue(a)
    until(lambda: shop.lines("begun"))
    shop.push_from_outside("meanwhile")
    shop.release("a")
    (a,) = shop.settled(a)
    assert (
        a["landed_commit"] == git("rev-parse", "main", cwd=shop.remote) == git("rev-parse", "HEAD")
    )
    assert (box.read("before"), box.read("meanwhile"), box.read("a")) == ("x\n", "x\n", "1\n")
    shop.assert_all_passed()


@pytest.mark.parametrize(
    ("hook", "script", "cause"),
    [
        ("pre-receive", "echo 'main is protected' >&2; exit 1", "protected"),
        ("post-receive", "read old new ref; git update-ref $ref $old", "push_failed"),
    ],
)
def test_a_push_that_does_not_arrive_is_no_landing(shop, hook, script, cause):
    shop.add_remote()
    shop.script(shop.remote / "hooks" / hook, script)
    (a,) = shop.land(*shop.adding("a"))
    assert (*standing(a), a["landed_commit"]) == ("accepted", "failed", cause, None)
    assert ("main is protected" in a["landing"]["reason"]) == (cause == "protected")
    assert git("rev-parse", "main") == shop.first
    assert Path(a["worktree"], "a").exists()


@slow
def test_it_waits_for_a_remote_that_is_away_has_diverged_or_was_rewound(shop):
    shop.add_remote()
    a, b = shop.adding("a", "b")
    shop.remote.rename(away := shop.home / "away")
    assert standing(*shop.land(a)) == ("landing", "waiting", "unreadable")
    shop.commit({"mine": "1"})
    git("remote", "set-url", "origin", away, cwd=shop.home / "other")
    shop.push_from_outside("theirs")
    away.rename(shop.remote)
    until(lambda: shop.show(a)["landing"]["cause"] == "diverged")
    git("pull", "-q", "--rebase", "origin", "main")
    shop.reaches(a, "landed")
    git("update-ref", "refs/heads/main", "main^", cwd=shop.remote)
    assert standing(*shop.land(b)) == ("landing", "waiting", "diverged")
    assert shop.landed(cwd=shop.remote) == []


@slow
def test_a_hook_lands_nothing_of_the_set_up_and_leaves_nothing_for_the_check(shop, box):
    box.write("creds.env", "secret")
    worktree = {"copy": ["creds.env"], "setup": "echo TOKEN >> f"}
    check = "grep -q TOKEN f && test -e creds.env && ! test -e made && sh ~/check"
    shop.config(worktree=worktree, land={"check": check, "repairs": 0})
    shop.hook("pre-commit", "echo tidy > a; git add -A; touch made")
    assert standing(*shop.land(*shop.adding("a"))) == LANDED
    assert (git("diff", "--name-only", shop.first, "main"), box.read("a")) == ("a", "tidy\n")


@slow
def test_a_second_try_keeps_the_branch_that_was_named(shop):
    git("branch", "release")
    shop.hook("commit-msg", 'grep -q ^feat: "$1"')
    (a,) = shop.land(*shop.adding("a"), onto="release")
    assert standing(*shop.land(a, message="feat: a")) == LANDED
    assert (shop.landed("release"), shop.landed()) == (["T-1"], [])
    with pytest.raises(CuelightError, match="has already landed on release"):
        shop.queue(a, onto="main")


@slow
def test_a_commit_that_is_taken_off_the_branch_lands_again(shop):
    (a,) = shop.adding("a")
    (b,) = shop.adding("b", on="T-1")
    shop.land(a)
    git("reset", "-q", "--hard", "HEAD^")
    with pytest.raises(CuelightError, match="stands on T-1, which has not landed"):
        shop.queue(b)
    shop.land(a)
    git("commit", "-q", "--amend", "--no-edit", "--date=2001-01-01T00:00:00")  # As a rebase does.
    shop.land(a, b)
    assert shop.landed() == ["T-1", "T-2"]


@slow
def test_a_hidden_edit_waits_and_so_does_a_branch_that_diverges_meanwhile(shop):
    a = shop.new("echo 1 >> f")
    shop.sh("git update-index --skip-worktree f; sed -i 1s/.*/mine/ f")
    assert standing(*shop.land(a)) == ("landing", "waiting", "in_the_way")
    shop.add_remote()
    shop.sh("git update-index --no-skip-worktree f")
    assert standing(*shop.land(a)) == ("landing", "waiting", "in_the_way")
    shop.push_from_outside("theirs")
    git("commit", "-qam", "Mine")
    until(lambda: shop.show(a)["landing"]["cause"] == "diverged")
    git("pull", "-q", "--rebase", "origin", "main")
    shop.reaches(a, "landed")


@slow
def test_a_push_is_read_back_where_it_went_and_its_hooks_are_heard_and_timed(shop):
    shop.add_remote(timeout="5s")
    git("clone", "-q", "--bare", ".", fork := shop.home / "fork.git")
    git("remote", "set-url", "--push", "origin", fork)
    shop.hook("pre-push", """test -e ~/go || { echo "2$GIT_DIR lint errors"; exit 1; }""")
    shop.hook("post-merge", "sleep 600")
    (a,) = shop.land(*shop.adding("a"))
    assert "2 lint errors" in a["landing"]["reason"]
    (shop.home / "go").touch()
    assert standing(*shop.land(a)) == LANDED
    assert (shop.landed(cwd=fork), shop.landed()) == (["T-1"], ["T-1"])


def test_a_worktree_that_goes_during_the_look_for_rebases_is_no_obstacle(shop, monkeypatch):
    git("worktree", "add", "-q", "--detach", shop.home / "spent")
    record, scandir = Path(".git/worktrees/spent").resolve(), os.scandir

    def scan_too_late(folder):
        if not isinstance(folder, int) and Path(folder) == record:
            git("worktree", "remove", shop.home / "spent")
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", scan_too_late)
    branch = Branch(Git.in_checkout(os.getcwd(), os.environ), "main")
    assert branch.obstacle([], []) is None
    assert not record.exists()
