"""Pieces of real work, each with a check that all of it happened, and happened once."""

import json
import subprocess

from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.landing import Land
from cuelight.protocol.requests.questions import Answer
from cuelight.protocol.requests.routines import (
    AddRoutine,
    EditTrigger,
    Fire,
)
from cuelight.protocol.requests.runs import CancelRun, StartRun
from cuelight.protocol.requests.sessions import Send, StartSession
from cuelight.protocol.requests.tasks import (
    Apply,
    Decide,
    Discard,
    NewTask,
    Reseal,
    ShowTask,
    Sweep,
    Update,
)
from cuelight.protocol.routines import Recipe, When
from cuelight.protocol.tasks import Brief
from tests.rig.landing import LandingShop
from tests.rig.sandbox import gate, is_alive
from tests.rig.scene import CYCLE, FILL, Scene
from tests.rig.shop import Shop, git
from tests.wire import send


def _insist(ordeal, request):
    """Send one request, with one key, as often as it takes."""
    return ordeal.insist(lambda: send(ordeal.box, request))


def effect(name):
    return f"echo {name} >> ~/effects"


def effects(box):
    return box.read(box.root / "effects").split()


def start(ordeal, **options):
    return _insist(
        ordeal, StartRun(pipeline="p", origin=Origin.here(), key=fresh_key(), **options)
    )["id"]


def open_session(ordeal):
    _insist(ordeal, StartSession(name="s", agent="claude", origin=Origin.here(), key="s"))


def all_delivered(box, count):
    messages = box.messages("s")
    assert {m["state"] for m in messages} <= {"queued", "sending", "delivered"}, messages
    return [m["state"] for m in messages] == ["delivered"] * count


def commands(box, ordeal):
    """Hooks, a second attempt, a parallel group, child runs, and the push of a notice."""
    box.config(notify={"command": "cat >> pushed"})
    box.pipeline({"name": "item", "run": effect("item{{ input }}")}, called="item")
    flaky = f"{effect('try$CUELIGHT_ATTEMPT')}; [ $CUELIGHT_ATTEMPT = 2 ]"
    members = [{"name": name, "run": effect(name)} for name in ("left", "right")]
    box.pipeline(
        {"name": "first", "run": effect("first"), "hooks": {"after": [effect("hook")]}},
        {"name": "flaky", "run": flaky, "attempts": 2, "backoff": 0.01},
        {"group": "both", "mode": "parallel", "stages": members},
        {"name": "each", "map": "item", "over": "input", "concurrency": 2},
    )
    run = ordeal.reaches(start(ordeal, input=[1, 2]), "completed")
    ordeal.until(lambda: box.read("pushed").endswith("\n"))
    assert effects(box)[:4] == ["first", "hook", "try1", "try2"]
    assert sorted(effects(box)[4:]) == ["item1", "item2", "left", "right"]
    assert json.loads(box.read("pushed"))["run_id"] == run["id"]
    assert len(box.api.runs.list()) == 1


def cancelling(box, ordeal):
    box.pipeline(
        {"name": "long", "run": f"{effect('long')}; {gate('go')}"},
        {"name": "never", "run": effect("never")},
    )
    run_id = start(ordeal)
    command = ordeal.until(lambda: box.read("go.pid"))
    assert _insist(ordeal, CancelRun(run_id))["status"] == "cancelled"
    assert (is_alive(command), effects(box)) == (False, ["long"])


def agents(box, ordeal):
    """An agent in a pane is sent back once by a headless one, and the run's owner is told."""
    box.stand_in(
        {"match": "Review", "when": "[ -e fixed ]", "run": effect("approve"), "report": True},
        {"match": "Review", "run": effect("reject"), "reply": "It is too plain.", "report": False},
        {"match": "too plain", "run": f"touch fixed; {effect('fix')}", "report": 2},
        {"match": "Build", "run": effect("build"), "report": 1},
    )
    review = {"name": "review", "agent": "claude", "prompt": "Review.", "mode": "headless"}
    members = [
        {"name": "build", "agent": "claude", "prompt": "Build."},
        review | {"contract": {"accept_if": "output"}},
    ]
    box.pipeline({"group": "g", "stages": members})
    open_session(ordeal)
    run = ordeal.reaches(start(ordeal, owner="s"), "completed")
    ordeal.until(lambda: all_delivered(box, 1) and "Cuelight notice" in box.prompts()[-1])
    ordeal.until(lambda: box.open_panes() == ["s-1"])
    assert effects(box) == ["build", "reject", "fix", "approve"]
    assert {stage["attempts"] for stage in run["stages"]} == {1}
    assert len(box.prompts()) == 5


def messages(box, ordeal):
    box.stand_in()
    open_session(ordeal)
    texts = ["one", "two\nlines", "three " * 200 + "long"]
    for text in texts:
        _insist(ordeal, Send(session="s", text=text, key=fresh_key()))
    ordeal.until(lambda: all_delivered(box, 3) and len(box.prompts()) >= 3)
    assert [prompt.partition("this: ")[2] for prompt in box.prompts()] == texts


def compaction(box, ordeal):
    (scene := Scene(box)).configure(FILL)
    open_session(ordeal)
    _insist(ordeal, Send(session="s", text="fill", key=fresh_key()))
    ordeal.until(lambda: (s := box.session("s"))["last_compaction"] and not s["compaction"])
    _insist(ordeal, Send(session="s", text="after", key=fresh_key()))
    ordeal.until(lambda: all_delivered(box, 7) and len(box.prompts()) >= 7)
    assert scene.told() == ["fill", *CYCLE, "after"]


def questions(box, ordeal):
    """An answer is kept, and remembered for a second run."""
    ask = {"prompt": "For whom?", "kind": "choice", "options": ["staff", "public"]}
    box.pipeline(
        {"name": "a", "ask": ask | {"persist": "project"}},
        {"name": "b", "run": effect("{{ stages.a.output }}")},
    )
    run_id = ordeal.reaches(start(ordeal), "blocked")["id"]
    (question,) = box.api.questions()
    _insist(ordeal, Answer(id=question["id"], value="public", key=fresh_key()))
    run = ordeal.until(lambda: (run := box.show(run_id))["ended_at"] and run)
    ordeal.reaches(start(ordeal), "completed")
    assert [notice["state"] for notice in run["notices"]] == ["blocked", "completed"]
    assert (effects(box), box.api.questions()) == (["public"] * 2, [])


def firings(box, ordeal):
    """A routine with a check is fired by hand, and by its schedule."""
    box.pipeline({"name": "a", "run": effect("$CUELIGHT_RUN")})
    check = effect("$CUELIGHT_MARK")  # That is its firing's id.
    recipe = Recipe(pipeline="p", in_place=True, overlap="enqueue", check=check)
    secondly, origin = When(kind="interval", every=1), Origin.here()
    _insist(
        ordeal, AddRoutine(name="r", recipe=recipe, triggers=(secondly,), origin=origin, key="r")
    )
    by_hand = _insist(ordeal, Fire(name="r", key=fresh_key()))

    def history():
        return box.api.routines.history("r", 1000)

    (trigger,) = box.api.routines.show("r")["triggers"]
    ordeal.until(lambda: any(f["source"] == "interval" and f["run"] for f in history()))
    _insist(ordeal, EditTrigger(trigger=trigger["id"], enabled=False))
    ordeal.until(lambda: all(firing["finished_at"] for firing in history()))
    ran = [firing for firing in history() if firing["status"] not in ("missed", "skipped")]
    assert {firing["status"] for firing in ran} == {"completed"}, ran
    assert [firing["id"] for firing in ran if firing["source"] == "manual"] == [by_hand["id"]]
    # Disabling the trigger skips its pending firings, of which one may have begun its check.
    skipped = {firing["id"] for firing in history() if firing["status"] == "skipped"}
    expected = [firing[key] for firing in ran for key in ("id", "run")]
    assert sorted(done := effects(box)) == sorted([*expected, *skipped.intersection(done)]), done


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
    task = _insist(ordeal, NewTask(brief=brief, origin=Origin.here(), key=fresh_key()))
    ordeal.reaches(task["run"], "completed")
    _insist(ordeal, Decide(task=task["id"], decision="accepted"))
    assert _insist(ordeal, Apply(task["id"]))["status"] == "applied"
    files = {path.name: path.read_text() for path in box.project.glob("[!.]*")}
    assert files == {"added": "new\n", "kept": "one\ntwo\n", "same": "x\n" * 10}
    assert effects(box) == ["setup", "work"]
    assert len(box.api.tasks.list()) == 1


def _task(ordeal, line, **brief):
    brief = Brief(text=f"DO: {line}", **brief)
    return _insist(ordeal, NewTask(brief=brief, origin=Origin.here(), key=fresh_key()))


def _applied(ordeal, task):
    _insist(ordeal, Decide(task=task["id"], decision="accepted"))
    assert _insist(ordeal, Apply(task["id"]))["status"] == "applied"


def stacking(box, ordeal):
    """A task stands on another, whose check is repeated. Both are torn down, applied and swept."""
    build = {"name": "build", "agent": "sh", "prompt": "{{ input }}"}
    check = {"name": "check", "run": effect("check"), "on_failure": "reject"}
    box.pipeline({"group": "g", "stages": [build, check, {"name": "late", "run": "echo 2 >> f"}]})
    (shop := Shop(box)).config(worktree={"copy": [".env"], "teardown": effect("teardown")})
    shop.commit({"f": "0\n"}), box.write(".env", "")
    under = _task(ordeal, "echo 1 >> f", pipeline="p")
    above = _task(ordeal, "echo 3 >> f", agent="sh", on="T-1")
    ordeal.reaches(above["run"], "completed")
    assert [check["name"] for check in shop.show(under)["result"]["checks"]] == ["check"]
    _applied(ordeal, under), _applied(ordeal, above), _insist(ordeal, Sweep())
    assert box.read("f").split() == list("0123")
    assert (effects(box), len(shop.turns())) == (["check"] * 2 + ["teardown"] * 2, 2)
    assert (len(git("worktree", "list").splitlines()), git("branch")) == (1, "* main")


def updating(box, ordeal):
    """A task is updated through a conflict, and sealed again after an edit. Another is given up."""
    (shop := Shop(box)).commit({"f": "old\n"})
    box.write(box.root / "resolve", "grep -q '<<<<<<<' f && echo both > f")
    task = _task(ordeal, "echo agent > f; echo new > added", agent="sh")
    ordeal.reaches(task["run"], "completed")
    main = shop.commit({"f": "person\n", "other": ""})
    for request in (Update, Reseal):
        task = _insist(ordeal, request(task=task["id"], origin=Origin.here(), key=fresh_key()))
        ordeal.reaches(task["run"], "completed")
        box.write(f"{task['worktree']}/mine", "")
    result = shop.show(task)["result"]
    assert (result["revision"], result["base"]) == (3, main)
    _applied(ordeal, task)
    assert git("status", "--short").split() == ["M", "f", "??", "added", "??", "mine"]
    assert (box.read("f"), len(shop.turns())) == ("both\n", 2)
    _insist(ordeal, Discard((task := _task(ordeal, "touch a", agent="sh"))["id"]))
    assert task["run"] not in git("worktree", "list")


def _landed(shop, ordeal, names, checks):
    """Each of the tasks has one commit, which passed and is recorded, and nothing is left over."""

    def have_landed():
        tasks = [_insist(ordeal, ShowTask(name)) for name in names]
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
    ordeal.reaches(_task(ordeal, "echo 1 > a", agent="sh")["run"], "completed")
    _insist(ordeal, Land(tasks=("T-1",), accept=True, origin=Origin.here(), key=fresh_key()))
    _landed(shop, ordeal, ["T-1"], checks=1)
    assert git("rev-parse", "main", cwd=shop.remote) == git("rev-parse", "HEAD")
    assert (effects(box), git("log", "-1").count("Change-Id")) == (["hook"], 1)


def repairing(box, ordeal):
    """Of two tasks that fail together, the one that is accepted in advance is repaired."""
    (shop := LandingShop(box)).script("mend", f"{effect('mend')}; mv right other")
    ordeal.reaches(_task(ordeal, "echo 1 > left", agent="sh")["run"], "completed")
    _insist(ordeal, Land(tasks=("T-1",), accept=True, origin=Origin.here(), key=fresh_key()))
    _task(ordeal, "echo 1 > right", agent="sh", land=True)
    _landed(shop, ordeal, ["T-1", "T-2"], checks=4)
    assert (effects(box), box.read("other")) == (["mend"], "1\n")


STORIES = (
    *(commands, cancelling, agents, messages, compaction, questions, firings),
    *(apply, stacking, updating, landing, repairing),
)
