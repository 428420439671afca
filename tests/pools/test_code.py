"""How code goes to a worker, and how changes come back."""

import os
import random
import shutil

import pytest

from tests.rig.pool import Relay
from tests.rig.sandbox import gate, until

pytestmark = pytest.mark.slow


def test_the_worker_has_the_commit_and_the_changes_and_every_kind_of_change_returns(box, farm):
    farm.hire()
    box.write("old name.txt", "moved\n" * 20)
    box.write("src/doomed", "x")
    farm.commit()
    box.write("app.txt", "one\nuncommitted\n")
    box.write("src/új.txt", "untracked\n")
    farm.outside("secret").write_text("stays")
    script = """test ! -e ../ignored/secret && cat új.txt >> ../app.txt && rm doomed
        mv "../old name.txt" "new näme.txt" && printf '\\000\\377' > blob
        git add --all && git -c user.name=w -c user.email=w@example.com commit -qm theirs
        git rev-parse HEAD^"""
    box.pipeline(farm.stage(script))
    assert box.cli("run", "p", cwd="src")["output"] == farm.git("rev-parse", "HEAD")
    assert box.read("app.txt") == "one\nuncommitted\nuntracked\n"
    assert sorted(os.listdir("src")) == ["blob", "new näme.txt", "új.txt"]
    assert (box.project / "src/blob").read_bytes() == b"\0\xff"
    farm.commit()
    box.pipeline(farm.stage("git rev-list --count HEAD"))
    assert box.cli("run", "p")["output"] == 3


def test_what_is_too_large_for_temporal_travels_in_pieces_both_ways(box, farm):
    farm.hire()
    noise = random.Random(1).randbytes(12 * 2**20)
    (box.project / "noise").write_bytes(noise)
    farm.commit()
    box.pipeline(farm.stage("head -c 5000000 noise > copy; yes | head -c 9000000 >&2"))
    run = box.cli("run", "p")
    assert (box.project / "copy").read_bytes() == noise[:5_000_000]
    copied = (box.home.runs / run["id"] / "1.1.stderr").read_text()
    assert copied.startswith("y\n" * 2**22 + "\n[Cuelight copies no more")


def test_code_gets_there_and_back_over_a_slow_link(box, farm):
    farm.configure({"lost_after": "1s"})
    (box.project / "noise").write_bytes(noise := random.Random(1).randbytes(800_000))
    box.pipeline(farm.stage("cp noise copy; echo >> noise"))
    with Relay(farm.server) as link:
        farm.hire(address=link.address)
        link.bytes_a_second = 100_000
        box.cli("run", "p")
    assert (box.project / "copy").read_bytes() == noise


def test_a_remote_supplies_what_it_has_and_a_bundle_the_rest(box, farm):
    (worker,) = farm.hire()
    farm.git("init", "--quiet", "--bare", str(box.root / "origin.git"))
    farm.git("remote", "add", "origin", str(box.root / "origin.git"))
    farm.git("push", "--quiet", "origin", "main")
    box.write("app.txt", "unpushed\n")
    farm.commit()
    farm.configure({"git_remote": "origin"})
    box.pipeline(farm.stage("cat app.txt"))
    assert box.cli("run", "p")["output"] == "unpushed"
    (cache,) = worker.home.glob("caches/*")
    fetched = farm.git(f"--git-dir={cache}", "rev-parse", "refs/remotes/home/main")
    assert fetched == farm.git("rev-parse", "origin/main")
    farm.commit()
    farm.configure({"git_remote": "upstream"})
    assert "No such remote 'upstream'" in box.cli("run", "p", exits=1)["reason"]


def test_a_shallow_clone_a_repository_with_no_commit_and_a_plain_folder(box, farm):
    farm.hire()
    farm.commit()
    box.pipeline(farm.stage("ls; touch made"))
    cloned = box.cli("run", "p", "--repo-url", f"file://{box.project}")
    assert cloned["output"] == "app.txt"
    assert os.path.exists(f"{cloned['cwd']}/made")
    shutil.rmtree(".git")
    assert not box.cli("run", "p")["output"]
    assert not os.path.exists("made")
    until(lambda: list(farm.workers[0].home.glob("uncollected/*/made")))
    farm.git("init", "--quiet")
    assert box.cli("run", "p")["output"] == "app.txt"
    assert os.path.exists("made")


def test_a_task_is_set_up_on_the_worker_and_its_copied_secrets_stay_at_home(box, farm):
    farm.hire()
    box.write(".env", "KEY=1")
    farm.configure(worktree={"copy": [".env"], "setup": "mkdir -p ignored; echo $WHO > ignored/up"})
    box.pipeline(farm.stage("test ! -e .env && cat ignored/up > app.txt"))
    task = box.cli("task", "new", "Do it", "--pipeline", "p")
    box.cli("wait", task["run"])
    assert box.cli("task", "show", task["identifier"])["result"]["files"] == ["app.txt"]
    assert "+w0" in box.shell("task", "diff", task["identifier"]).stdout
    assert box.read("app.txt") == "one\n"


def test_a_patch_that_no_longer_applies_changes_nothing_and_is_kept(box, farm):
    farm.hire()
    box.pipeline(farm.stage(f"echo theirs > app.txt; touch new; {gate(farm.outside('go'))}"))
    run_id = box.start()
    box.pid_at("ignored/go")
    box.write("app.txt", "mine\n")
    farm.outside("go").touch()
    reason = box.cli("wait", run_id, exits=1)["reason"]
    patch = next(box.home.runs.glob("*/*.patch"))
    assert f"they are in {patch}" in reason
    assert "+theirs" in patch.read_text()
    assert (box.read("app.txt"), os.path.exists("new")) == ("mine\n", False)


def test_what_git_ignores_at_home_it_ignores_on_the_worker_and_nothing_else(box, farm):
    (worker,) = farm.hire()
    (theirs := worker.folder / ".config/git").mkdir(parents=True)
    (theirs / "ignore").write_text("wanted\n")
    (box.root / "excludes").write_text("*.pyc")
    farm.git("config", "core.excludesFile", str(box.root / "excludes"))
    box.write(".git/info/exclude", "built\n")
    box.write("built", "mine")
    box.pipeline(farm.stage("touch a.pyc built wanted"))
    box.cli("run", "p")
    assert (box.read("built"), farm.git("status", "--short")) == ("mine", "?? wanted")
    assert not os.path.exists("a.pyc")


def test_a_remote_whose_branches_have_changed_or_gone_stops_nothing(box, farm):
    farm.hire()
    farm.git("init", "--quiet", "--bare", origin := str(box.root / "origin.git"))
    farm.git("remote", "add", "origin", origin)
    farm.configure({"git_remote": "origin"})
    box.pipeline(farm.stage("git rev-parse HEAD"))
    for branch, is_there in (("a", True), ("a/b", True), ("merged", False)):
        farm.commit()
        farm.git("push", "--quiet", "origin", f"main:{branch}")
        if not is_there:
            farm.git(f"--git-dir={origin}", "branch", "-D", branch)
        run = box.cli("run", "p")
        assert run["output"] == farm.git("rev-parse", "HEAD")
        assert bool(box.events(run["id"], "warning")) != is_there
        if is_there:
            farm.git("push", "--quiet", "origin", f":{branch}")


def test_code_that_cannot_be_sent_holds_no_slot(box, farm):
    farm.hire()
    farm.configure({"git_remote": "upstream"})
    box.pipeline(farm.stage("true"))
    box.cli("run", "p", exits=1)
    until(lambda: farm.load() == [0], 15)


def test_a_landing_is_checked_on_its_pool(box, farm):
    farm.hire()
    farm.git("config", "user.name", "A"), farm.git("config", "user.email", "a@example.com")
    land = {"check": "! grep bad app.txt", "pool": farm.pool, "repairs": 0}
    agent = {
        "command": ["sh", "-c", "grep -o 'good\\|bad' | head -1 > app.txt; echo ok"],
        "needs_report": False,
    }
    farm.configure(land=land, agents={"sh": agent})
    for text, status, exits in (("good", "landed", 0), ("bad", "failed", 1)):
        task = box.cli("task", "new", text, "--agent", "sh", "--land", "--wait", exits=exits)
        assert task["landing"]["state"] == status, task["landing"]
        assert box.show(task["landing"]["run"])["stages"][-1]["machine"]
    assert box.read("app.txt") == "good\n"
