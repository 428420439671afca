"""Stories of agents: stages, messages, compaction and requests for permission."""

from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.questions import Answer
from cuelight.protocol.requests.sessions import Send, StartSession
from tests.faults.stories.steps import effect, effects, insist, start
from tests.rig.scene import CYCLE, FILL, Scene


def open_session(ordeal):
    insist(ordeal, StartSession(name="s", agent="claude", origin=Origin.here(), key="s"))


def all_delivered(box, count):
    messages = box.messages("s")
    assert {m["state"] for m in messages} <= {"queued", "sending", "delivered"}, messages
    return [m["state"] for m in messages] == ["delivered"] * count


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
        insist(ordeal, Send(session="s", text=text, key=fresh_key()))
    ordeal.until(lambda: all_delivered(box, 3) and len(box.prompts()) >= 3)
    assert [prompt.partition("this: ")[2] for prompt in box.prompts()] == texts


def compaction(box, ordeal):
    (scene := Scene(box)).configure(FILL)
    open_session(ordeal)
    insist(ordeal, Send(session="s", text="fill", key=fresh_key()))
    ordeal.until(lambda: (s := box.session("s"))["last_compaction"] and not s["compaction"])
    insist(ordeal, Send(session="s", text="after", key=fresh_key()))
    ordeal.until(lambda: all_delivered(box, 7) and len(box.prompts()) >= 7)
    assert scene.told() == ["fill", *CYCLE, "after"]


def _permissions(box, ordeal, mode):
    """Of two calls that an agent asks to make, one is allowed and one is rejected."""
    box.stand_in({"match": "Go.", "asks": [effect("allowed"), effect("rejected")], "report": 1})
    box.pipeline({"name": "a", "agent": "claude", "prompt": "Go.", "mode": mode})
    run_id = start(ordeal)
    for call, answer in {
        "allowed": {"value": "allow_once"},
        "rejected": {"value": "reject_once", "reason": "Not that."},
    }.items():
        (question,) = ordeal.until(box.api.questions)
        assert effect(call) in question["detail"]
        assert call not in effects(box)
        insist(ordeal, Answer(id=question["id"], key=fresh_key(), **answer))
    run = ordeal.until(lambda: (run := box.show(run_id))["ended_at"] and run)
    assert (run["status"], run["stages"][0]["attempts"]) == ("completed", 1), run["reason"]
    assert effects(box) == ["allowed"]
    assert box.prompts()[1:] == ["The person rejected this. Reason: Not that."]
    assert len(box.events(run_id, "question")) == 4  # Each was asked once, and settled once.


def permission_in_pane(box, ordeal):
    _permissions(box, ordeal, "pane")


def permission_headless(box, ordeal):
    _permissions(box, ordeal, "headless")
