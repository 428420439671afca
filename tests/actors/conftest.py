import pytest

from tests.rig.sandbox import gate, until


@pytest.fixture
def session(panes):
    panes.stand_in({"match": "slowly", "run": gate("go")}, {"match": "risky", "dialog": "Proceed?"})
    return panes.cli("session", "start", "s", "--agent", "claude")


def held(box, why):
    return until(lambda: why in (box.messages("s")[-1]["held_because"] or ""))


def delivered(box, name="s"):
    until(lambda: box.messages(name) and all(m["state"] == "delivered" for m in box.messages(name)))
    return until(lambda: len(box.prompts()) >= len(box.messages(name)) and box.prompts())
