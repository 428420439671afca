"""What one look at a pane leads to, and which agent a session is."""

import pytest

from cuelight.protocol.agents import CompactionPolicy
from cuelight.protocol.evidence import Compacted, PromptReceived, Reading
from cuelight.protocol.stored_sessions import HerdrPane, LastLogged, Limit, Process, Turn
from cuelight.sessions.rules import limits, sessions
from cuelight.sessions.rules.observations import (
    announces_changes,
    is_worth_glancing,
    pace,
    speaker_after,
    state_to_record,
    works_for_stage,
)
from tests.sessions.values import T0, at, message, seen, session


def limit(**fields):
    return Limit(**{"cause": "limit", "said": "429", "count": 1, "until": at(60)} | fields)


@pytest.mark.parametrize(
    ("before", "fact", "tagged", "expected"),
    [
        ("other", PromptReceived("Hello"), [], ("person", T0)),
        ("person", PromptReceived("<task-notification>"), [], ("other", None)),
        ("person", PromptReceived(""), [message()], ("other", None)),
        ("person", PromptReceived(""), [message(purpose="nudge")], ("other", None)),
        ("other", PromptReceived(""), [message(purpose="restore")], ("compaction", None)),
        ("person", Turn(""), [], ("other", T0)),
        ("compaction", Turn(""), [], ("other", None)),
        ("person", Compacted(), [], ("person", None)),
    ],
)
def test_who_spoke(before, fact, tagged, expected):
    assert speaker_after(session(speaker=before), fact, tagged, T0) == expected


def test_a_compactions_turns_are_not_the_stages():
    assert works_for_stage(session(run_id="r-1"), message(purpose="compact"))
    assert not works_for_stage(session(run_id="r-1"), message(purpose="compact", enters=1))
    assert not works_for_stage(session(run_id="r-1", speaker="compaction"), None)
    assert not works_for_stage(session(), None)


def test_the_state_that_is_recorded_leaves_out_flickers():
    starting, strange = session(state="starting"), Reading("unknown")
    assert state_to_record(starting, None, seen(strange), None).state == "starting"
    assert state_to_record(starting, None, seen(strange, seconds=31), None).state == "unknown"
    assert state_to_record(starting, None, seen(Reading("blocked")), None).state == "blocked"
    draft = seen(Reading("draft", box="hi"))
    assert state_to_record(session(), None, draft, None).state == "draft"
    assert state_to_record(session(), None, draft, message(state="sending")).state == "idle"
    assert state_to_record(session(), limit(), seen(), None).state == "limited"
    assert state_to_record(session(), limit(lifted=True), seen(), None).state == "idle"


@pytest.mark.parametrize(
    ("status", "detail"),
    [("waiting", "unread_dialog"), ("shell", "background_command"), (None, "screen_changing")],
)
def test_a_reading_has_a_typed_detail(status, detail):
    assert seen(status=status).reading.detail == detail


@pytest.mark.parametrize(
    ("fields", "has_message", "has_hooks", "expected"),
    [
        ({}, False, True, "resting"),
        ({"state": "working", "adopted": True}, False, False, "resting"),
        ({"state": "working"}, False, True, "seldom"),
        ({"state": "working"}, True, True, "regularly"),
        ({"state": "working"}, True, False, "closely"),
        ({"state": "starting"}, False, True, "closely"),
        ({"state": "starting"}, True, True, "closely"),
        ({"state": "limited"}, True, True, "seldom"),
        ({"run_id": "r-1"}, False, True, "seldom"),
        ({"run_id": "r-1", "state": "working"}, False, True, "regularly"),
    ],
)
def test_a_pane_is_looked_at_as_often_as_something_waits(fields, has_message, has_hooks, expected):
    waiting = message() if has_message else None
    assert pace(session(**fields), seen(), waiting, has_hooks=has_hooks) == expected


@pytest.mark.parametrize(("seconds", "is_eager"), [(0.05, True), (0.2, False), (-60, False)])
def test_a_pane_is_looked_at_eagerly_only_just_after_a_paste_or_a_turn(seconds, is_eager):
    def looks_eagerly(waiting=None, **look):
        history = seen(seconds=seconds, **look)
        return pace(session(), history, waiting, has_hooks=True) == "eagerly"

    ended = LastLogged(T0, "hook", ended_turn=True)
    assert looks_eagerly(message(state="sending", touched_at=T0)) == is_eager
    assert looks_eagerly(last_logged=ended, status="busy") == is_eager
    assert not looks_eagerly(message(state="sending", touched_at=T0, enters=1))
    assert not looks_eagerly(last_logged=ended)


@pytest.mark.parametrize(
    ("fields", "status", "waiting", "expected"),
    [
        ({"state": "starting"}, None, message(), True),
        ({"state": "starting"}, "idle", message(), False),
        ({"state": "working"}, "busy", message(), True),
        ({"state": "working"}, None, message(), False),
        ({"state": "working", "backend": "herdr"}, "busy", None, False),
        ({}, "idle", message(state="sending"), True),
        ({}, "idle", message(), False),
        ({}, "idle", None, False),
        ({"run_id": "r-1"}, "idle", None, True),
        ({"run_id": "r-1", "compaction": "preparing"}, "idle", None, False),
    ],
)
def test_looks_are_fewer_only_if_the_agent_will_show_a_change(fields, status, waiting, expected):
    look = session(**fields), seen(status=status), waiting
    assert announces_changes(*look, has_hooks=True) == expected
    assert not announces_changes(*look, has_hooks=False)


@pytest.mark.parametrize(("seconds", "expected"), [(0.3, True), (0.6, False), (-60, False)])
def test_a_pane_is_glanced_at_only_while_a_change_is_near(seconds, expected):
    def glances(waiting=None, has_just_started=False, **look):
        history = seen(seconds=seconds, **look)
        return is_worth_glancing(history, waiting, has_just_started=has_just_started)

    assert glances(message(state="sending", touched_at=T0)) == expected
    assert glances(last_logged=LastLogged(T0, "hook", ended_turn=True), status="busy") == expected
    assert glances(has_just_started=True, status=None)
    assert not glances(has_just_started=True)
    assert not glances(status="busy")


def test_a_limit_raises_an_alert_only_if_it_needs_a_person():
    assert limits.alert(session(), limit()) is None
    assert limits.alert(session(), limit(until=None))[1] is None
    assert limits.alert(session(), limit(until=None, lifted=True)) is None
    assert limits.alert(session(run_id="r-1"), limit(until=None)) is None
    assert limits.alert(session(), limit(cause="login"))[1] == limits.login_topic(session())


def test_an_agent_is_known_by_its_process_or_its_pane():
    found = session(adopted=True, process=Process(2, 0), pane_pid=1)
    assert sessions.is_same_agent(found, found)
    assert sessions.is_same_agent(session(process=Process(1, 0), pane_pid=1), found)
    assert not sessions.is_same_agent(
        session(adopted=True, process=Process(3, 0), pane_pid=1), found
    )
    old, new = (session(pane="w1:p1", herdr=HerdrPane({}, "claude", t)) for t in "ab")
    assert (sessions.is_same_agent(old, new), sessions.is_replaced(old, new)) == (False, True)
    assert not sessions.is_replaced(found, found)


def test_public_fields_follow_from_the_stored_ones():
    derived = sessions.with_derived(
        session(context_tokens=1, policy=CompactionPolicy(window=10**6))
    )
    assert (derived.context_percent, derived.auto_compact) == (0.1, True)
    assert not sessions.with_derived(session(adopted=True)).auto_compact
    assert sessions.with_derived(session(state="exited", detail="side_menu")).detail is None
