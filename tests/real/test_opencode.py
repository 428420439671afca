"""What the real opencode does that the other agents do not."""

import pytest

from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(240)]


def test_a_conversation_that_a_person_begins_is_the_one_to_resume(box, model):
    session = box.cli("session", "start", "s", "--agent", "opencode")
    box.cli("send", "s", "the first", "--wait")
    first = until(lambda: (s := box.session("s"))["state"] == "idle" and s["conversation"])
    model.title = "Another conversation, with a name that is too long for a title"
    box.keys(session, "C-x", "n")
    until(lambda: "Ask anything" in box.screen(session))
    box.keys(session, "the second")
    until(lambda: "the second" in box.screen(session))
    box.keys(session, "Enter")
    assert until(lambda: box.cli("session", "show", "s")["conversation"] not in (first, None))
