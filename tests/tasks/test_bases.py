"""A task's base moves, and its result stays its own work alone."""

from pathlib import Path

import pytest

from tests.rig.shop import changed, checks, git, numbered, refusal

BUILD = {"name": "build", "agent": "sh", "prompt": "{{ input }}"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "catching_up",
    [
        "git commit -qam mine; git merge -qm. main",
        "git commit -qam mine; git rebase -q main",
        "git commit -qam mine; git merge -q --no-commit main",
        "git stash -q; git merge -q main; git stash pop",
        "git reset -q --hard main; echo mine >> f",
        "git commit -qam mine; git merge -q --squash main",
    ],
)
def test_what_the_agent_takes_in_from_main_is_no_part_of_its_result(shop, catching_up):
    task = shop.new("echo mine >> f")
    main = shop.commit({"g": "others'\n", "h": "others'\n"})
    task = shop.revise(task, catching_up)
    assert (changed(task), task["result"]["base"]) == (["f"], main)
    shop.apply(task)
    assert git("status", "--short") == "M f"


def test_what_it_takes_from_another_branch_is_part_of_it(shop):
    shop.sh("git switch -qc side; touch side; git add side; git commit -qm.; git switch -q main")
    assert changed(shop.new("git merge -q side")) == ["side"]


@pytest.mark.slow
def test_a_clean_update_runs_the_checks_again_and_not_the_builder(shop):
    test = {"name": "test", "run": "cat g >> ~/seen", "on_failure": "reject"}
    shop.box.pipeline({"group": "work", "stages": [BUILD, test]})
    shop.commit({"g": "old\n"})
    task = shop.new("echo mine >> f", pipeline="p")
    assert "up to date" in shop.do("update", task)["warnings"][-1]
    main = shop.commit({"g": "new\n"})
    task = shop.update(task)
    assert (task["revision"], task["result"]["base"]) == (2, main)
    assert (changed(task), checks(task), len(shop.turns())) == (["f"], ["test"], 1)
    assert (shop.sh("cat ~/seen"), shop.diff(task, "--since", "1")) == ("old\nnew", "")


@pytest.mark.slow
def test_an_update_that_breaks_a_check_goes_back_to_the_builder(shop):
    test = {"name": "test", "run": "[ ! -e needs ] || [ -e met ]", "on_failure": "reject"}
    shop.box.pipeline({"group": "work", "stages": [BUILD, test]})
    shop.commit()
    task = shop.new("touch mine; [ ! -e needs ] || touch met", pipeline="p")
    shop.commit({"needs": ""})
    assert changed(shop.update(task)) == ["met", "mine"]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["true", "git add f", "git commit -qam merged"])
def test_conflicts_are_left_for_the_agent_as_git_leaves_them(shop, ending):
    task = shop.new("sed -i 3s/.*/agent/ f")
    main = shop.commit({"f": numbered().replace("line 3", "person"), "h": ""})
    assert "cuelight task update T-1" in refusal(shop.apply, task)
    look = "git status --short > ~/status; cp f ~/marked"
    resolve = f"{look}; git checkout -q --theirs f; sed -i s/person/both/ f; {ending}"
    shop.box.write(shop.box.root / "resolve", resolve)
    task = shop.update(task)
    assert ("UU f" in shop.sh("cat ~/status"), "<<<<<<< " in shop.sh("cat ~/marked")) == (True,) * 2
    assert (changed(task), task["result"]["base"]) == (["f"], main)
    shop.apply(task)
    assert Path("f").read_text() == numbered().replace("line 3", "both")


@pytest.mark.slow
def test_markers_that_the_agent_leaves_are_never_sealed(shop):
    task = shop.new("sed -i 3s/.*/agent/ f")
    shop.commit({"f": numbered().replace("line 3", "person")})
    shop.box.write(shop.box.root / "resolve", "git commit -qam 'as it is'")
    assert "conflict markers in f" in shop.update(task, "failed")["reason"]
    assert changed(shop.revise(task, "git checkout main f; echo x >> f")) == ["f"]


@pytest.mark.slow
def test_a_plain_folder_is_updated_from_its_files(shop):
    shop.sh("rm -rf .git")
    task = shop.new("sed -i 3s/.*/agent/ f")
    shop.sh("sed -i 9s/.*/person/ f; touch h")
    task = shop.update(task)
    assert (changed(task), Path(task["worktree"], "h").exists()) == (["f"], True)
    shop.apply(task)
    assert shop.sh("grep -c 'agent\\|person' f") == "2"


@pytest.mark.slow
def test_base_names_a_commit_or_a_remotes_branch_which_is_fetched(shop):
    first = git("rev-parse", "HEAD")
    shop.sh("git clone -q . ~/origin; git remote add origin ~/origin")
    far = "git switch -qc next; touch far; git add far; git commit -qm."
    shop.sh(far, cwd=shop.box.root / "origin"), shop.commit({"later": ""})
    assert shop.new("[ ! -e later ] && touch a", base="HEAD~")["result"]["base"] == first
    task = shop.new("[ -e far ] && touch a", base="origin/next")
    shop.sh("touch farther; git add .; git commit -qm.", cwd=shop.box.root / "origin")
    assert shop.update(task)["result"]["base"] == git("rev-parse", "origin/next")
    assert Path(task["worktree"], "farther").exists()
    assert "there is no commit `nope`" in refusal(shop.begin, "true", base="nope")
    assert "could not be fetched" in refusal(shop.begin, "true", base="origin/nope")


@pytest.mark.slow
@pytest.mark.parametrize(
    "going_back", ["git switch -qc fix HEAD~", "git reset -q --hard HEAD~", "git reset -q HEAD~"]
)
def test_an_agent_that_goes_back_in_history_undoes_nothing_of_the_persons(shop, going_back):
    shop.commit({"unpushed": "", "g": "newer\n"})
    shop.apply(task := shop.new(f"{going_back}; touch a"))
    assert (changed(task), git("status", "--short")) == (["a"], "?? a")


@pytest.mark.slow
def test_nor_does_one_that_takes_back_an_update_or_drops_what_it_stands_on(shop):
    task = shop.new("touch a; git add a; git commit -qm.")
    shop.commit({"newer": ""}), shop.update(task)
    assert changed(shop.revise(task, "git reset -q --hard HEAD~2; touch a")) == ["a"]
    assert changed(shop.new("git reset -q --hard main; touch b", on="T-1")) == ["b"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "resolve"), [("printf 'main\\0' > b", "git add b"), ("rm b", "rm b")]
)
def test_a_conflict_without_markers_must_be_seen_to(shop, ending, resolve):
    shop.commit({"b": "\0"})
    task = shop.new("printf 'task\\0' > b")
    shop.sh(ending), shop.commit(), shop.box.write(shop.box.root / "resolve", "true")
    assert "conflicts in b have not been resolved" in shop.update(task, "failed")["reason"]
    assert shop.revise(task, resolve)["result"]["base"] == git("rev-parse", "main")


@pytest.mark.slow
def test_a_rebase_that_is_half_done_is_not_sealed(shop):
    task = shop.new("echo 1 > f; git commit -qam.; touch two; git add two; git commit -qm.")
    shop.commit({"f": "main\n"})
    half = "git rebase main; git checkout --theirs f; git add f"
    assert "half done" in shop.revise(task, half, "failed")["reason"]
    assert changed(shop.revise(task, "GIT_EDITOR=true git rebase --continue")) == ["f", "two"]


@pytest.mark.slow
def test_a_task_follows_its_branch_into_the_one_that_took_it_in(shop):
    shop.sh("git switch -qc feature"), shop.commit({"feature": ""})
    task = shop.new("touch a")
    shop.sh("git switch -q main; git merge -q --squash feature; git branch -qD feature")
    main = shop.commit({"later": ""})
    task = shop.update(task)
    assert (changed(task), task["result"]["base"]) == (["a"], main)


def _remote_that_runs(shop, script):
    """Give the project a remote that is a commit ahead, and runs `script` for each connection."""
    shop.sh("git clone -q . ~/origin; git remote add origin ~/origin")
    shop.sh("touch far; git add far; git commit -qm.", cwd=shop.box.root / "origin")
    git("config", "remote.origin.uploadpack", f"echo >> ~/connections; {script}; git upload-pack")


@pytest.mark.slow
def test_a_base_is_fetched_while_another_worktree_is_being_made(shop):
    git("worktree", "add", "-q", "--detach", shop.box.root / "mine")
    head = Path(".git/worktrees/mine/HEAD").resolve()
    _remote_that_runs(shop, f"[ $(grep -c ^ ~/connections) -lt 3 ] || cp ~/whole {head}")
    shop.sh(f"cp {head} ~/whole; echo {'0' * 40} > {head}")  # As git first writes it.
    task = shop.new("[ -e far ] && touch a", base="origin/main")
    assert task["result"]["base"] == git("rev-parse", "origin/main")


@pytest.mark.slow
def test_a_remote_that_refuses_the_login_is_asked_once(shop):
    _remote_that_runs(shop, "echo Permission denied >&2; exit 1")
    assert "Permission denied" in refusal(shop.begin, "true", base="origin/main")
    assert shop.sh("grep -c ^ ~/connections") == "1"
