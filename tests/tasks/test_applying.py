"""`task apply` is a three-way merge into the person's files: all of it, or nothing."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cuelight.drivers.git import Git
from cuelight.drivers.git.scratch import scratch_for
from cuelight.drivers.git.trees import Change
from cuelight.tasks.results.applying import MergeConflict, merge_into
from cuelight.tasks.results.journal import Journal
from tests.rig.shop import Shop, changed, git, numbered, refusal

BLOCK = "  db:\n    adapter: pg\n    pool: 5\n    timeout: 30\n    reset: false\n    ssl: true\n"


@pytest.mark.parametrize("saving", ["git commit -qam mine", "git add db.yml", "true"])
def test_a_change_lands_in_its_own_block_beside_the_persons(shop, saving):
    shop.commit({"db.yml": f"staging:\n{BLOCK}production:\n{BLOCK}"})
    task = shop.new("sed -i 6s/false/true/ db.yml")
    shop.sh(f"sed -i 4s/5/10/ db.yml; {saving}")
    before = git("ls-files", "--stage"), git("rev-parse", "HEAD")
    shop.apply(task)
    staging = BLOCK.replace("pool: 5", "pool: 10").replace("false", "true")
    assert Path("db.yml").read_text() == f"staging:\n{staging}production:\n{BLOCK}"
    assert (git("ls-files", "--stage"), git("rev-parse", "HEAD")) == before


def test_a_change_follows_a_file_that_the_person_has_renamed(shop):
    task = shop.new("sed -i 's/line 3$/three/' f")
    shop.sh("git mv f h; sed -i 's/line 18/eighteen/' h")
    shop.apply(task)
    text = Path("h").read_text()
    assert ("three" in text, "eighteen" in text, os.path.exists("f")) == (True, True, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("work", "meanwhile", "named"),
    [
        ("sed -i 3s/.*/theirs/ f", "sed -i 3s/.*/mine/ f", "conflicts in f"),
        ("rm f", "echo mine >> f", "conflicts in f"),
        ("echo theirs >> f", "rm f", "conflicts in f"),
        ("echo theirs > new", "echo mine > new", "conflicts in new"),
        ("echo theirs > new", "echo new > .git/info/exclude; echo mine > new", "conflicts in new"),
        ("mkdir new; echo theirs > new/a", "echo mine > new", "in the way of new/a"),
        ("echo theirs > new", "mkdir new; echo mine > new/a", "in the way of new"),
        ("mkdir new; echo theirs > new/a", "mkdir ~/far; ln -s ~/far new", "in the way of new/a"),
    ],
)
def test_a_conflict_changes_nothing_and_names_its_file(shop, work, meanwhile, named):
    task = shop.new(f"echo more >> g; {work}")
    shop.sh(meanwhile)
    before = shop.files()
    assert named in refusal(shop.apply, task)
    assert (shop.files(), shop.show(task)["status"]) == (before, "accepted")


def test_modes_links_and_odd_names_arrive_and_a_private_file_stays_private(shop):
    shop.commit({"d/a": "a", "tool": "#!/bin/sh\n"})
    odd = r"""for n in -rf ':(top)x' '*' "$(printf 'a\nb')" "$(printf '\377')"; do echo x > "./$n"; done"""  # noqa: E501
    task = shop.new(f"chmod +x tool; ln -s f link; rm -r d; echo d > d; echo x >> g; {odd}")
    os.chmod("g", 0o600)
    shop.apply(task)
    assert (os.readlink("link"), os.access("tool", os.X_OK)) == ("f", True)
    assert (Path("d").read_text(), os.stat("g").st_mode & 0o777) == ("d\n", 0o600)
    assert {b"-rf", b":(top)x", b"*", b"a\nb", b"\xff"} <= set(os.listdir(b"."))


def test_a_result_outlives_its_worktree_and_its_branch(shop):
    task = shop.new("echo x >> f")
    patch = shop.diff(task)
    shop.sh(f"rm -rf {task['worktree']}; git worktree prune; git branch -D cuelight/{task['run']}")
    shop.sh("git reflog expire --expire=now --all; git gc -q --prune=now")
    assert (shop.diff(task), shop.apply(task)["status"]) == (patch, "applied")
    assert Path("f").read_text() == numbered() + "x\n"


def test_a_result_is_one_commit_on_its_base_and_is_not_in_the_database(shop):
    task = shop.new("head -c 3000000 /dev/urandom > big; git add big; git commit -qm.; touch new")
    result = task["result"]
    assert git("rev-parse", f"{result['commit']}^") == result["base"] == git("rev-parse", "HEAD")
    assert git("for-each-ref", "--points-at", result["commit"], "refs/cuelight")
    assert sum(p.stat().st_size for p in shop.box.home.path.glob("cuelight.db*")) < 3_000_000
    assert changed(task) == ["big", "new"]


@pytest.mark.slow
def test_applying_again_restores_only_work_that_has_gone(shop):
    task = shop.new("echo x >> f")
    shop.apply(task)
    for between in ("true", "git checkout f"):
        shop.sh(between), shop.box.cli("task", "apply", task["id"])
        assert Path("f").read_text() == numbered() + "x\n"


@pytest.mark.slow
@pytest.mark.parametrize("loss", ["refs", "clone", "repository"])
def test_a_backup_carries_an_undecided_result(shop, loss):
    box, task = shop.box, shop.new("sed -i 3s/.*/three/ f; printf '\\0\\377' > new")
    patch = shop.diff(task)
    box.cli("backup", str(box.root / "backup.db")), box.cli("down")
    shop.sh(f"rm -rf {box.home.path}; mkdir -m 700 {box.home.path}")
    shop.sh(f"cp ~/backup.db {box.home.database}; git worktree prune")
    losses = {
        "refs": "git for-each-ref --format='delete %(refname)' refs/cuelight refs/heads/cuelight"
        " | git update-ref --stdin; git reflog expire --expire=now --all; git gc -q --prune=now",
        "clone": "git clone -q --no-local --single-branch . ~/new; rm -rf .git; mv ~/new/.git .",
        "repository": "rm -rf .git",
    }
    shop.sh(f"{losses[loss]}; sed -i 9s/.*/nine/ f")
    assert shop.diff(task) == patch
    shop.apply(task)
    assert Path("f").read_text() == numbered().replace("line 3", "three").replace("line 9", "nine")
    assert Path("new").read_bytes() == b"\0\xff"


LINES = st.lists(st.sampled_from(["a:\n", "  x: 1\n", "  y: 2\n", "}\n", "\n"]), max_size=4)
EDITS = st.lists(st.tuples(st.integers(0, 40), st.integers(0, 2), LINES), min_size=1, max_size=3)


def edited(lines, edits):
    lines = list(lines)
    for at, length, new in edits:
        lines[at : at + length] = new
    return "".join(lines)


@pytest.fixture
def clean_git(box):
    Shop(box)


@pytest.mark.usefixtures("clean_git")
@settings(max_examples=30, deadline=None, suppress_health_check=list(HealthCheck))
@given(block=LINES.filter(bool), theirs=EDITS, ours=EDITS)
def test_apply_does_what_gits_own_merge_does(block, theirs, ours):
    lines = (block * 40)[:40]
    with tempfile.TemporaryDirectory() as folder:
        (top := Path(folder, "top")).mkdir()
        git("init", "-q", top)

        def commit(text):
            (top / "f").write_text(text)
            git("add", "f", cwd=top), git("commit", "-qm.", "--allow-empty", cwd=top)
            return git("rev-parse", "HEAD", cwd=top)

        base, work = commit("".join(lines)), commit(edited(lines, theirs))
        git("reset", "--hard", base, cwd=top)
        (top / "f").write_text(mine := edited(lines, ours))
        checkout = Git.in_checkout(str(top), os.environ)
        with scratch_for(checkout, Path(folder)) as scratch:
            try:
                merge_into(scratch, checkout, Change(base, work), Journal(Path(folder, "journal")))
                applied = (top / "f").read_text()
            except MergeConflict:
                assert (top / "f").read_text() == mine
                applied = None
        commit(mine)
        merged = subprocess.run(["git", "merge", "-qm.", work], cwd=top, capture_output=True)
        assert applied == (None if merged.returncode else (top / "f").read_text())
