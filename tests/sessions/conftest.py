import pytest
from msgspec.structs import replace

from cuelight.sessions.panes.tmux import TmuxBackend
from tests.rig.sandbox import gate, until
from tests.rig.scene import Scene


@pytest.fixture
def session(panes):
    panes.stand_in({"match": "slowly", "run": gate("go")}, {"match": "risky", "dialog": "Proceed?"})
    return panes.cli("session", "start", "s", "--agent", "claude")


@pytest.fixture
async def scene(panes, monkeypatch):
    scene, real_view = Scene(panes), TmuxBackend.view

    async def view(backend):
        seen = await real_view(backend)
        return showing(backend, seen, scene.frame) if scene.frame else seen

    monkeypatch.setattr(TmuxBackend, "view", view)
    await scene.up()
    yield scene
    await scene.down()


def showing(backend, view, frame, status=None):
    """Return a back end's view as it would be with another frame and status."""
    screen = backend.product.read_screen(frame)
    return replace(view, frame=frame, evidence=replace(view.evidence, screen=screen, status=status))


def held(box, why):
    return until(lambda: why in (box.messages("s")[-1]["held_because"] or ""))


def delivered(box, name="s"):
    until(lambda: box.messages(name) and all(m["state"] == "delivered" for m in box.messages(name)))
    return until(lambda: len(box.prompts()) >= len(box.messages(name)) and box.prompts())
