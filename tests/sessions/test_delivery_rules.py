"""What proves that a message was delivered, and how its record changes."""

import pytest

from cuelight.protocol.evidence import Cleared, Compacted, NotCompacted, PromptReceived, Reading
from cuelight.protocol.stored_sessions import LastLogged, Turn
from cuelight.sessions.rules import delivery
from tests.sessions.values import IDLE, T0, at, message, seen

TAG = "[cuelight m-1]"
ENTERED = {"state": "sending", "pastes": 1, "enters": 1}
WORKING = Reading("working", box="")


@pytest.mark.parametrize(
    ("fields", "is_proved"),
    [
        (ENTERED, True),
        (ENTERED | {"state": "uncertain"}, True),
        (ENTERED | {"state": "cancelled"}, True),
        (ENTERED | {"state": "delivered"}, False),
        (ENTERED | {"session": "other"}, False),
        ({}, False),
    ],
)
def test_a_tag_in_a_prompt_proves_only_what_was_pasted_into_that_session(fields, is_proved):
    assert (
        bool(delivery.proved_by(PromptReceived(TAG), "s", [message(**fields)], None)) is is_proved
    )


@pytest.mark.parametrize("fact", [Compacted(), NotCompacted("no"), Turn("")])
def test_a_compact_command_is_proved_by_its_effects_once_entered(fact):
    command = message(purpose="compact", **ENTERED)
    assert delivery.proved_by(fact, "s", [], command) == [command]
    assert not delivery.proved_by(fact, "s", [], message(purpose="compact"))
    assert not delivery.proved_by(fact, "s", [], message(purpose="restore", **ENTERED))
    assert not delivery.proved_by(Cleared(), "s", [], command)


def test_a_compact_command_is_proved_by_a_busy_agent_with_an_empty_box():
    command = message(purpose="compact", **ENTERED)
    assert delivery.shows_command_running(command, seen(WORKING))
    assert not delivery.shows_command_running(command, seen(IDLE))
    assert not delivery.shows_command_running(command, seen(Reading("working", box="/compact")))
    assert not delivery.shows_command_running(command, seen(WORKING, unreadable=True))
    assert not delivery.shows_command_running(message(**ENTERED), seen(WORKING))


@pytest.mark.parametrize(
    ("screen", "words", "keeps_records", "may_miss_logs", "is_proved"),
    [
        (IDLE, TAG, True, False, False),
        (IDLE, TAG, True, True, True),
        (WORKING, "", True, True, False),
        (Reading("unknown"), TAG, True, True, False),
        (IDLE, TAG, False, False, True),
        (WORKING, "", False, False, True),
        (IDLE, "", False, False, False),
        (Reading("draft", box=TAG), TAG, False, False, False),
        (Reading("exited"), TAG, False, False, False),
    ],
)
def test_the_screen_is_proof_only_for_want_of_records(
    screen, words, keeps_records, may_miss_logs, is_proved
):
    kind = {"keeps_records": keeps_records, "may_miss_logs": may_miss_logs}
    assert bool(delivery.screen_proof(message(**ENTERED), screen, words, **kind)) is is_proved
    assert not delivery.screen_proof(message(pastes=1), screen, words, **kind)


def test_herdrs_word_is_proof_only_where_it_cannot_read_the_screen():
    assert delivery.herdr_proof(message(), seen(unreadable=True)) == [
        ("herdr", PromptReceived(TAG))
    ]
    assert delivery.herdr_proof(message(), seen()) == []


def test_a_message_is_back_in_the_box_only_while_its_turn_is_open():
    draft = Reading("draft", box="[cuelight\n  m-1a2b3c4d] Please")
    assert delivery.back_in_box(seen(draft, LastLogged(T0, "hook", False))) == ["m-1a2b3c4d"]
    assert delivery.back_in_box(seen(draft, LastLogged(T0, "hook", True))) == []


def test_a_new_hold_or_state_restarts_the_wait():
    held = message(held_because="a draft", held_since=T0, stuck=True)

    def after(**changes):
        changed = delivery.changed(held, changes, at(5))
        return changed.held_since, changed.stuck

    assert after(pastes=1) == (T0, True)
    assert after(held_because="a dialog") == (at(5), False)
    assert after(state="sending", held_because=None) == (None, False)
    assert after(state="uncertain") == (at(5), True)
    assert after(state="cancelled", stuck=True) == (at(5), True)


def test_a_paste_that_is_no_longer_needed_is_finished_unless_it_is_a_command():
    assert delivery.reason_to_drop(message(), "why") == "why"
    assert delivery.reason_to_drop(message(state="delivered"), "why") is None
    assert delivery.reason_to_drop(message(state="sending"), "why") is None
    assert "input box" in delivery.reason_to_drop(
        message(state="sending", purpose="compact"), "why"
    )


def test_a_message_is_told_what_holds_the_first_in_line():
    first = message(id="m-0", held_because="a draft")
    assert delivery.in_line(message(), first).held_because == "it is behind m-0: a draft"
    assert delivery.in_line(first, first) == first
