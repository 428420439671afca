"""Stories of the landing queue."""

from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.landing import Land
from cuelight.protocol.requests.tasks import (
    ShowTask,
)
from tests.faults.stories.steps import effect, effects, insist, new_task
from tests.rig.landing import LandingShop
from tests.rig.shop import git


def _landed(shop, ordeal, names, checks):
    """Each of the tasks has one commit, which passed and is recorded, and nothing is left over."""

    def have_landed():
        tasks = [insist(ordeal, ShowTask(name)) for name in names]
        assert not any(t["landing"]["state"] in ("failed", "withdrawn") for t in tasks), tasks
        return all(task["status"] == "landed" for task in tasks) and tasks

    tasks = ordeal.until(have_landed)
    assert [task["landing"]["cause"] for task in tasks] == [None] * len(names)
    commits = git("rev-list", "--reverse", f"{shop.first}..main").split()
    assert (commits, shop.landed()) == ([task["landed_commit"] for task in tasks], names)
    assert (git("status", "--short"), len(shop.lines("begun"))) == ("", checks)
    shop.assert_all_passed()
    ordeal.until(lambda: not git("for-each-ref", "refs/cuelight/landing", "refs/heads/cuelight"))
    ordeal.until(lambda: len(git("worktree", "list").splitlines()) == 1)


def landing(box, ordeal):
    """A task passes a hook and its check, is pushed, and reaches the checkout."""
    (shop := LandingShop(box)).add_remote()
    shop.hook("commit-msg", f'{effect("hook")}; echo "Change-Id: 7" >> "$1"')
    ordeal.reaches(new_task(ordeal, "echo 1 > a", agent="sh")["run"], "completed")
    insist(ordeal, Land(tasks=("T-1",), accept=True, origin=Origin.here(), key=fresh_key()))
    _landed(shop, ordeal, ["T-1"], checks=1)
    assert git("rev-parse", "main", cwd=shop.remote) == git("rev-parse", "HEAD")
    assert (effects(box), git("log", "-1").count("Change-Id")) == (["hook"], 1)


def repairing(box, ordeal):
    """Of two tasks that fail together, the one that is accepted in advance is repaired."""
    (shop := LandingShop(box)).script("mend", f"{effect('mend')}; mv right other")
    ordeal.reaches(new_task(ordeal, "echo 1 > left", agent="sh")["run"], "completed")
    insist(ordeal, Land(tasks=("T-1",), accept=True, origin=Origin.here(), key=fresh_key()))
    new_task(ordeal, "echo 1 > right", agent="sh", land=True)
    _landed(shop, ordeal, ["T-1", "T-2"], checks=4)
    assert (effects(box), box.read("other")) == (["mend"], "1\n")
