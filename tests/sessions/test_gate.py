from datetime import UTC, datetime, timedelta

import pytest

from cuelight.protocol.evidence import Evidence, Reading
from cuelight.protocol.stored_sessions import LastLogged, StoredMessage
from cuelight.sessions.rules import gate, readiness
from cuelight.sessions.rules.gate import Enter, Hold, Paste, Requeue, Uncertain

T0 = datetime(2026, 1, 1, tzinfo=UTC)
IDLE = Reading("idle", box="")
OURS = "[cuelight m-1] Please handle this: hello"


def draft(text):
    return Reading("draft", "a draft", text)


def step(seconds=20.0, message=None, screens=None, signal=None, drafted_at=None, **evidence):
    """The gate's decision after it has seen the same evidence for `seconds`."""
    evidence = Evidence(**{"process": "running", "screen": IDLE, "status": "idle"} | evidence)
    seen = None
    for look in range(41):
        now = T0 + timedelta(seconds=seconds * look / 40)
        seen = readiness.track(seen, evidence, screens(look) if screens else "", signal, now)
    fields = {"id": "m-1", "session": "s", "text": "hello", "queued_at": T0, "touched_at": T0}
    return type(gate.next_step(StoredMessage(**fields | (message or {})), seen, drafted_at))


def test_an_idle_agent_with_an_empty_box_is_typed_to_once_that_has_held():
    assert (step(0.01), step(0.1)) == (Hold, Paste)


@pytest.mark.parametrize(
    "evidence",
    [
        {"process": "gone"},
        {"process": "suspended"},
        {"status": "busy"},
        {"status": "waiting"},
        {"screen": Reading("working", box="")},
        {"screen": Reading("compacting", box="")},
        {"screen": Reading("blocked")},
        {"screen": Reading("unknown")},
        {"screen": draft("half a")},
        {"obstacle": "copy mode"},
        {"person_typing": True},
        {"status": "a word from a later version"},
    ],
)
def test_any_one_sign_holds_a_message(evidence):
    assert step(**evidence) is Hold


def test_with_no_status_file_the_screen_must_hold_still():
    assert step(status=None, screens=str) is Hold
    assert step(1.0, status=None) is Hold
    assert step(status=None) is Paste


def test_a_screen_that_is_changing_is_not_idle_whatever_the_status_file_says():
    assert step(screens=str) is Hold


@pytest.mark.parametrize(
    ("is_new", "before", "after", "decision"),
    [
        (True, None, "idle", Paste),
        (False, None, "idle", Hold),
        (True, None, None, Hold),
        (True, None, "busy", Hold),
        (True, "waiting", "idle", Hold),
    ],
)
def test_only_a_new_agents_first_status_spares_it_the_warm_up(is_new, before, after, decision):
    seen = None
    for look, (screen, status) in enumerate([(Reading("unknown"), before), *[(IDLE, after)] * 3]):
        evidence = Evidence(process="running", screen=screen, status=status)
        now = T0 + timedelta(seconds=look * 0.03)
        seen = readiness.track(seen, evidence, str(look), None, now, is_new=is_new)
    message = StoredMessage(id="m-1", session="s", text="hello", queued_at=T0)
    assert type(gate.next_step(message, seen, None)) is decision


@pytest.mark.parametrize(("is_new", "decision"), [(True, Paste), (False, Hold)])
def test_one_idle_look_is_enough_only_for_an_agent_that_has_had_no_turn(is_new, decision):
    evidence = Evidence(process="running", screen=IDLE, status="idle")
    seen = readiness.track(None, evidence, "", None, T0, is_new=is_new)
    message = StoredMessage(id="m-1", session="s", text="hello", queued_at=T0)
    assert type(gate.next_step(message, seen, None)) is decision


def test_a_logged_turn_sets_how_still_it_must_be_but_that_evidence_expires():
    ended, begun = LastLogged(T0, "transcript", True), LastLogged(T0, "hook", False)
    assert (step(0.5, status=None, signal=ended), step(5, status=None, signal=begun)) == (
        Paste,
        Hold,
    )
    assert step(status=None, signal=ended, screens=str) is Hold
    assert step(status=None, signal=begun) is Paste


def test_a_pane_is_a_persons_for_a_few_seconds_after_their_draft_has_gone():
    assert (step(1, drafted_at=T0), step(4, drafted_at=T0)) == (Hold, Paste)


def test_with_no_screen_to_read_a_message_is_given_time_to_be_entered():
    unreadable = {"unreadable": True, "status": None, "signal": LastLogged(T0, "herdr", False)}
    assert (step(1, **unreadable), step(4, **unreadable)) == (Hold, Paste)


STOP = LastLogged(T0, "hook", True)
BUSY, TIMERLESS = Reading("working", box=""), Reading("compacting", box="", timerless=True)


@pytest.mark.parametrize(
    ("seconds", "evidence", "decision"),
    [
        (5, {"screen": TIMERLESS}, Paste),
        (1, {"screen": BUSY, "signal": STOP}, Paste),
        (30, {"screen": BUSY, "signal": STOP}, Hold),
        (1, {"screen": BUSY}, Hold),
        (1, {"screen": BUSY, "signal": STOP, "status": "busy"}, Hold),
        (1, {"screen": Reading("working", box="half a"), "signal": STOP}, Hold),
        (1, {"screen": draft("half a"), "signal": STOP}, Hold),
        (1, {"screen": Reading("blocked"), "signal": STOP}, Hold),
        (1, {"screen": Reading("unknown"), "signal": STOP}, Hold),
    ],
)
def test_lenient_overlooks_only_a_screen_that_looks_busy(seconds, evidence, decision):
    evidence = {"status": None} | evidence
    assert step(seconds, {"lenient": True}, **evidence) is decision
    assert step(seconds, **evidence) is Hold


PASTED = {"state": "sending", "pastes": 1}
ENTERED = PASTED | {"enters": 1}


@pytest.mark.parametrize(
    ("message", "seconds", "evidence", "decision"),
    [
        (PASTED, 0, {"screen": draft(OURS.replace(" hello", "\nhello"))}, Enter),
        (PASTED, 0, {"screen": draft(OURS.replace(": hello", "[Pasted text #1 +9 lines]"))}, Enter),
        (
            PASTED | {"text": "see @a.png now"},
            0,
            {"screen": draft(OURS[:-5] + "see [Image a.png] now")},
            Enter,
        ),
        (PASTED, 20, {"screen": draft(OURS + " [Image #1]")}, Uncertain),
        (PASTED, 1, {}, Hold),
        (PASTED, 20, {}, Requeue),
        (PASTED | {"pasted": True}, 20, {}, Hold),
        (PASTED | {"pasted": True}, 70, {}, Uncertain),
        (PASTED, 20, {"screen": draft(OURS + " and mine")}, Uncertain),
        (PASTED, 20, {"screen": draft("mine " + OURS)}, Uncertain),
        (PASTED, 20, {"screen": draft(OURS + " " + OURS)}, Uncertain),
        (PASTED, 20, {"screen": draft(OURS), "status": "waiting"}, Hold),
        (PASTED, 20, {"screen": draft(OURS), "obstacle": "copy mode"}, Hold),
        (PASTED, 20, {"process": "gone"}, Requeue),
        (ENTERED, 1, {"screen": draft(OURS)}, Hold),
        (ENTERED, 20, {"screen": draft(OURS)}, Enter),
        (ENTERED, 20, {"status": "busy"}, Hold),
        (ENTERED, 20, {}, Uncertain),
        (ENTERED, 20, {"process": "gone"}, Uncertain),
    ],
)
def test_a_send_in_flight_is_finished_or_doubted_but_never_guessed(
    message, seconds, evidence, decision
):
    assert step(seconds, message, **evidence) is decision
