"""Stories of tasks: applying, stacking, updating, commenting and contests."""

import os
import subprocess

from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.tasks import (
    AddComment,
    Apply,
    Decide,
    Discard,
    NewTask,
    Reseal,
    Revise,
    Sweep,
    Update,
)
from cuelight.protocol.tasks import Brief
from tests.faults.stories.steps import accept_and_apply, effect, effects, insist, new_task
from tests.rig.sandbox import gate, is_alive
from tests.rig.shop import Shop, git


def apply(box, ordeal):
    """A task in a worktree, from its making to its patch in the project.

    One of its changes is of a kind that would apply a second time, and backwards beforehand.
    """
    changes = "echo new > added; rm gone; echo x >> same; echo two >> kept"
    work = f"{effect('work')}; {changes}; echo {{}}"
    box.config(agents={"sh": {"command": ["sh", "-c", work]}}, worktree={"setup": effect("setup")})
    for name, text in {"kept": "one\n", "gone": "gone\n", "same": "x\n" * 9}.items():
        box.write(name, text)
    for args in (["init"], ["add", "."], ["commit", "-m."]):
        author = ["-c", "user.name=T", "-c", "user.email=t@t"]
        subprocess.run(["git", *author, *args], check=True, capture_output=True)
    brief = Brief(text="Change things.", agent="sh")
    task = insist(ordeal, NewTask(brief=brief, origin=Origin.here(), key=fresh_key()))
    ordeal.reaches(task["run"], "completed")
    insist(ordeal, Decide(task=task["id"], decision="accepted"))
    assert insist(ordeal, Apply(task["id"]))["status"] == "applied"
    files = {path.name: path.read_text() for path in box.project.glob("[!.]*")}
    assert files == {"added": "new\n", "kept": "one\ntwo\n", "same": "x\n" * 10}
    assert effects(box) == ["setup", "work"]
    assert len(box.api.tasks.list()) == 1


def stacking(box, ordeal):
    """A task stands on another, whose check is repeated. Both are torn down, applied and swept."""
    build = {"name": "build", "agent": "sh", "prompt": "{{ input }}"}
    check = {"name": "check", "run": effect("check"), "on_failure": "reject"}
    box.pipeline({"group": "g", "stages": [build, check, {"name": "late", "run": "echo 2 >> f"}]})
    (shop := Shop(box)).config(worktree={"copy": [".env"], "teardown": effect("teardown")})
    shop.commit({"f": "0\n"}), box.write(".env", "")
    under = new_task(ordeal, "echo 1 >> f", pipeline="p")
    above = new_task(ordeal, "echo 3 >> f", agent="sh", on="T-1")
    ordeal.reaches(above["run"], "completed")
    assert [check["name"] for check in shop.show(under)["result"]["checks"]] == ["check"]
    accept_and_apply(ordeal, under), accept_and_apply(ordeal, above), insist(ordeal, Sweep())
    assert box.read("f").split() == list("0123")
    assert (effects(box), len(shop.turns())) == (["check"] * 2 + ["teardown"] * 2, 2)
    assert (len(git("worktree", "list").splitlines()), git("branch")) == (1, "* main")


def updating(box, ordeal):
    """A task is updated through a conflict, and sealed again after an edit. Another is given up."""
    (shop := Shop(box)).commit({"f": "old\n"})
    box.write(box.root / "resolve", "grep -q '<<<<<<<' f && echo both > f")
    task = new_task(ordeal, "echo agent > f; echo new > added", agent="sh")
    ordeal.reaches(task["run"], "completed")
    main = shop.commit({"f": "person\n", "other": ""})
    for request in (Update, Reseal):
        task = insist(ordeal, request(task=task["id"], origin=Origin.here(), key=fresh_key()))
        ordeal.reaches(task["run"], "completed")
        box.write(f"{task['worktree']}/mine", "")
    result = shop.show(task)["result"]
    assert (result["revision"], result["base"]) == (3, main)
    accept_and_apply(ordeal, task)
    assert git("status", "--short").split() == ["M", "f", "??", "added", "??", "mine"]
    assert (box.read("f"), len(shop.turns())) == ("both\n", 2)
    insist(ordeal, Discard((task := new_task(ordeal, "touch a", agent="sh"))["id"]))
    assert task["run"] not in git("worktree", "list")


def commenting(box, ordeal):
    """Comments go with the next revision, and with no later one."""
    (shop := Shop(box)).commit({"f": "old\n"})
    task = new_task(ordeal, "echo new > f", agent="sh")
    ordeal.reaches(task["run"], "completed")
    for text, at in (("Why this line?", "f:1"), ("Add a test.", None)):
        insist(ordeal, AddComment("T-1", text, fresh_key(), at=at, origin=Origin.here()))
    for revision in (2, 3):
        keep = f"DO: cp ~/prompt ~/prompt{revision}"
        task = insist(ordeal, Revise(task="T-1", text=keep, origin=Origin.here(), key=fresh_key()))
        ordeal.reaches(task["run"], "completed")
    second, third = (box.read(box.root / f"prompt{revision}") for revision in (2, 3))
    for words in ("on f:1:\n> new\nWhy this line?", "Add a test."):
        assert (second.count(words), third.count(words)) == (1, 0), (second, third)
    task = shop.show(task)
    assert [comment["state"] for comment in task["comments"] if comment["state"]] == ["sent"] * 2
    assert (task["revision"], len(shop.turns())) == (3, 3)


def contest(box, ordeal):
    """Accepting one agent's task stops its rival, which is still at work, and removes its files."""
    slow = f"{effect('slow')}; cd; {gate('go')}"
    quick = f"{effect('quick')}; echo quick > f; echo {{}}"
    agents = {"slow": {"command": ["sh", "-c", slow]}, "quick": {"command": ["sh", "-c", quick]}}
    (shop := Shop(box)).config(agents=agents, worktree={"teardown": effect("teardown")})
    shop.commit({"f": "old\n"})
    request = NewTask(brief=Brief(text="Do it."), origin=Origin.here(), key=fresh_key())
    loser, winner = (insist(ordeal, each) for each in request.for_each(tuple(agents)))
    ordeal.reaches(winner["run"], "completed")
    at_work = ordeal.until(lambda: box.read(box.root / "go.pid"))
    accept_and_apply(ordeal, winner)
    ordeal.until(lambda: loser["run"] not in git("worktree", "list"))
    loser = shop.show(loser)
    assert (loser["status"], "T-2 was accepted" in loser["reason"]) == ("cancelled", True)
    assert (is_alive(at_work), os.path.exists(loser["worktree"])) == (False, False)
    ordeal.until(lambda: effects(box).count("teardown") >= 2)
    assert sorted(effects(box)) == ["quick", "slow", "teardown", "teardown"]
    assert (box.read("f"), len(box.api.tasks.list())) == ("quick\n", 2)
