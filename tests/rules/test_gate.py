from datetime import UTC, datetime, timedelta

import pytest

from cuelight.protocol.evidence import Evidence, Reading
from cuelight.protocol.stored import StoredMessage
from cuelight.rules import gate
from cuelight.rules.gate import Doubt, Enter, Hold, Paste, Requeue

T0 = datetime(2026, 1, 1, tzinfo=UTC)
IDLE = Reading("idle", box="")
OURS = "[cuelight m-1] Please handle this: hello"


def draft(text):
    return Reading("draft", "a draft", text)


def step(seconds=20.0, message=None, screens=None, **evidence):
    """The gate's decision after it has seen the same evidence for `seconds`."""
    evidence = Evidence(**{"process": "running", "screen": IDLE, "status": IDLE} | evidence)
    seen = None
    for look in range(41):
        now = T0 + timedelta(seconds=seconds * look / 40)
        seen = gate.watch(seen, evidence, screens(look) if screens else "", now)
    fields = {"id": "m-1", "session": "s", "text": "hello", "queued_at": T0, "touched_at": T0}
    return type(gate.next_step(StoredMessage(**fields | (message or {})), seen))


def test_an_idle_agent_with_an_empty_box_is_typed_to_once_that_has_held():
    assert (step(0.01), step(0.1)) == (Hold, Paste)


@pytest.mark.parametrize(
    "evidence",
    [
        {"process": "gone"},
        {"process": "suspended"},
        {"status": Reading("working")},
        {"status": Reading("blocked")},
        {"screen": Reading("working", box="")},
        {"screen": Reading("compacting", box="")},
        {"screen": Reading("blocked")},
        {"screen": Reading("unknown")},
        {"screen": draft("half a")},
        {"obstacle": "copy mode"},
    ],
)
def test_any_one_sign_holds_a_message(evidence):
    assert step(**evidence) is Hold


def test_with_no_status_file_the_screen_must_hold_still():
    assert step(status=None, screens=str) is Hold
    assert step(1.0, status=None) is Hold
    assert step(status=None) is Paste


PASTED = {"state": "sending", "pastes": 1}
ENTERED = PASTED | {"enters": 1}


@pytest.mark.parametrize(
    ("message", "seconds", "evidence", "decision"),
    [
        (PASTED, 0, {"screen": draft(OURS.replace(" hello", "\nhello"))}, Enter),
        (PASTED, 0, {"screen": draft(OURS.replace("hello", "[Pasted text #1 +9 lines]"))}, Enter),
        (PASTED, 1, {}, Hold),
        (PASTED, 20, {}, Requeue),
        (PASTED, 20, {"screen": draft(OURS + " and mine")}, Doubt),
        (PASTED, 20, {"screen": draft("mine " + OURS)}, Doubt),
        (PASTED, 20, {"screen": draft(OURS + " " + OURS)}, Doubt),
        (PASTED, 20, {"screen": draft(OURS), "status": Reading("blocked")}, Hold),
        (PASTED, 20, {"screen": draft(OURS), "obstacle": "copy mode"}, Hold),
        (PASTED, 20, {"process": "gone"}, Requeue),
        (ENTERED, 1, {"screen": draft(OURS)}, Hold),
        (ENTERED, 20, {"screen": draft(OURS)}, Enter),
        (ENTERED, 20, {"status": Reading("working")}, Hold),
        (ENTERED, 20, {}, Doubt),
        (ENTERED, 20, {"process": "gone"}, Doubt),
    ],
)
def test_a_send_in_flight_is_finished_or_doubted_but_never_guessed(
    message, seconds, evidence, decision
):
    assert step(seconds, message, **evidence) is decision
