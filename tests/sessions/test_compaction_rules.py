"""The compaction cycle, with plain values."""

import pytest
from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.agents import CompactionPolicy
from cuelight.protocol.evidence import Compacted, NotCompacted
from cuelight.protocol.stored_sessions import Cycle, Turn
from cuelight.sessions.rules import Wait
from cuelight.sessions.rules import compactions as rules
from cuelight.sessions.rules.compaction_prompts import Briefing, briefing_text, end_line, is_map
from cuelight.sessions.rules.compactions import SendBriefing, Situation
from tests.sessions.values import T0, at, message, session

FULL = {"auto_compact": True, "context_tokens": 85, "context_window": 100}
DONE = Turn("Done.")


def cycle(step=None, **fields):
    known = {"id": "c-1", "trigger": "threshold", "started_at": T0, "since": T0}
    return Cycle(step=step, **known | fields)


def decide(current=None, seconds=0, sent="delivered", phase="free", situation=None, **fields):
    step = current and current.step
    known = {"has_queued_message": False, "on_hold": False} | (situation or {})
    return rules.next_step(
        Situation(
            session=session(cycle=current, **FULL | fields),
            now=at(seconds),
            message=message(state=sent, purpose=rules.PURPOSES[step]) if step else None,
            stage_phase=phase,
            **known,
        )
    )


@pytest.mark.parametrize(
    ("fields", "full", "nearly_out"),
    [
        ({"context_tokens": None}, False, False),
        ({"context_tokens": 79}, False, False),
        ({"context_tokens": 80}, True, False),
        ({"context_tokens": 90}, True, True),
        ({"context_window": None}, False, False),
        ({"context_window": None, "policy": CompactionPolicy(threshold_tokens=80)}, True, False),
    ],
)
def test_a_context_is_full_only_by_a_known_size(fields, full, nearly_out):
    known = session(**FULL | fields)
    assert (rules.is_full(known), rules.is_full(known, nearly_out=True)) == (full, nearly_out)


def test_a_full_idle_session_begins_a_cycle():
    assert (decide().step, decide().trigger) == ("preparing", "threshold")


@pytest.mark.parametrize(
    "given",
    [
        {"state": "working"},
        {"auto_compact": False},
        {"context_tokens": 50},
        {"phase": "over"},
        {"phase": "mid-stage"},
        {"situation": {"on_hold": True}},
    ],
)
def test_any_one_thing_keeps_a_cycle_from_beginning(given):
    assert decide(**given) == Wait()


def test_a_cycle_waits_for_a_person_the_cooldown_and_a_stage_at_rest():
    assert decide(seconds=20, attended_at=T0) == Wait(40)
    assert decide(cycle(ended_at=T0), 100) == Wait(500)
    assert decide(seconds=4, phase="mid-stage", context_tokens=95) == Wait(6)
    assert decide(seconds=10, phase="mid-stage", context_tokens=95).step == "preparing"


def test_a_context_that_a_cycle_left_full_must_grow_before_the_next():
    last = cycle(outcome="completed", tokens_at_end=85)
    assert decide(last) == Wait()
    assert decide(last, context_tokens=90).step == "preparing"
    assert decide(replace(last, outcome="cancelled"), context_tokens=99) == Wait()
    assert decide(last, context_tokens=10).tokens_at_end is None


def test_each_step_follows_from_the_answer_to_the_one_before():
    assert decide(cycle("preparing", answer=DONE), situation={"has_map": True}).step == "compacting"
    assert decide(cycle("compacting", compacted=True)).step == "compacted"
    assert decide(cycle("compacted", answer=DONE)).step == "restoring"
    assert decide(cycle("restoring", answer=DONE)).step == "auditing"
    ended = decide(cycle("auditing", answer=DONE, compacted=True))
    assert (ended.outcome, ended.audit, ended.needs_briefing) == ("completed", "Done.", False)


@pytest.mark.parametrize(
    ("current", "given", "outcome", "words"),
    [
        (cycle("preparing", answer=DONE), {"seconds": 30}, "failed", "no complete restore map"),
        (cycle("compacting", answer=DONE), {}, "failed", "took the command for a prompt"),
        (cycle("compacting"), {"seconds": 10, "state": "draft"}, "failed", "back in its input box"),
        (cycle("restoring", answer=Turn("500", "error")), {}, "failed", "got no answer"),
        (cycle("restoring"), {"sent": "uncertain"}, "failed", "may not have arrived"),
        (cycle("restoring"), {"seconds": 10}, "failed", "was interrupted"),
        (cycle("auditing"), {"seconds": 900, "state": "working"}, "failed", "was not over"),
        (cycle("preparing"), {"sent": "cancelled"}, "cancelled", "m-1 was cancelled"),
        (cycle("preparing"), {"auto_compact": False}, "cancelled", "switched off"),
    ],
)
def test_a_cycle_that_cannot_go_on_ends_and_says_why(current, given, outcome, words):
    ended = decide(current, **given)
    assert (ended.step, ended.outcome, words in ended.reason) == (None, outcome, True)


def test_switching_off_does_not_leave_a_compacted_agent_unrestored():
    compacted = cycle("compacted", answer=DONE, compacted=True)
    assert decide(compacted, auto_compact=False).step == "restoring"


def test_a_cycle_that_fails_after_the_compaction_leads_to_a_briefing():
    failed = decide(cycle("restoring", compacted=True), sent="uncertain")
    assert decide(failed) == SendBriefing()
    assert decide(failed, phase="between") == Wait()
    assert decide(failed, 4, phase="mid-stage") == Wait(6)
    assert decide(failed, phase="between", situation={"has_queued_message": True}) == SendBriefing()


def test_a_restore_that_is_on_its_way_takes_the_place_of_a_briefing():
    ended = cycle(outcome="failed", needs_briefing=True)
    assert not rules.after_leaving(
        ended, message(purpose="restore", state="sending")
    ).needs_briefing
    assert rules.after_leaving(ended, message(purpose="restore")).needs_briefing
    assert rules.after_leaving(ended, message(purpose="boundary", state="sending")).needs_briefing


def test_only_what_follows_the_steps_message_answers_it():
    def answer(step, fact, **fields):
        return rules.after_fact(session(cycle=cycle(step)), message(**fields), fact, T0).answer

    assert answer("restoring", DONE) is None
    assert answer("restoring", DONE, state="delivered") == DONE
    assert answer("compacting", NotCompacted("no")) is None
    assert answer("compacting", NotCompacted("no"), enters=1) == Turn("no", "error")


def test_an_agent_that_compacts_by_itself_is_briefed_if_there_is_something_to_say():
    own = rules.after_fact(session(), None, Compacted(), T0)
    assert (own.trigger, own.outcome, own.needs_briefing) == ("agent", "completed", True)
    nothing = Briefing(None, [], [])
    assert briefing_text(session(cycle=own), nothing) is None
    assert "restore it now" in briefing_text(session(cycle=own, auto_compact=True), nothing)


def test_other_messages_wait_unless_the_map_has_been_asked_for_and_answered():
    assert rules.holds_back(cycle("preparing"))
    assert rules.holds_back(cycle("restoring", answer=DONE))
    assert not rules.holds_back(cycle("preparing", answer=DONE))
    assert not rules.holds_back(cycle())


def test_a_map_says_something_and_ends_with_its_own_cycles_line():
    line = end_line(cycle())
    assert is_map(f"Goal.\n{line}\n```", cycle())
    assert not is_map(line, cycle())
    assert not is_map(f"Goal.\n{line}\nMore.", cycle())
    assert not is_map(f"Goal.\n{line}", cycle(id="c-2"))


def test_a_cycle_keeps_its_stored_field_names():
    stored = codec.encode(cycle(needs_briefing=True, tokens_at_end=5))
    assert b'"owes_briefing":true,"latch":5' in stored
