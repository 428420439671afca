import pytest
from msgspec.structs import replace

from cuelight.sessions.panes.tmux import TmuxOccupant
from tests.rig.sandbox import gate, until
from tests.rig.scene import Scene


@pytest.fixture
def session(panes):
    panes.stand_in({"match": "slowly", "run": gate("go")}, {"match": "risky", "dialog": "Proceed?"})
    return panes.cli("session", "start", "s", "--agent", "claude")


@pytest.fixture
async def scene(panes, monkeypatch):
    scene, real_view = Scene(panes), TmuxOccupant.view

    async def view(occupant):
        seen = await real_view(occupant)
        return replace(seen, frame=scene.frame, status=None) if scene.frame else seen

    monkeypatch.setattr(TmuxOccupant, "view", view)
    await scene.up()
    yield scene
    await scene.down()


def held(box, why):
    return until(lambda: why in (box.messages("s")[-1]["held_because"] or ""))


def delivered(box, name="s"):
    until(lambda: box.messages(name) and all(m["state"] == "delivered" for m in box.messages(name)))
    return until(lambda: len(box.prompts()) >= len(box.messages(name)) and box.prompts())
