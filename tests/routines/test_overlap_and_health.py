"""The rules for overlapping firings and for a routine that fares badly, with plain values."""

from datetime import UTC, datetime, timedelta

import pytest

from cuelight.protocol.routines import StoredFiring, StoredRoutine
from cuelight.routines.rules import health, overlap
from cuelight.routines.rules.overlap import Arrival

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def routine(**fields):
    names = dict.fromkeys(["id", "name", "project", "cwd", "creator", "user_config", "zone"], "x")
    return overlap.with_defaults(StoredRoutine(**names, created_at=NOW, updated_at=NOW, **fields))


def firing(name="new", **fields):
    usual = {"source": "cron", "scheduled_for": NOW, "fired_at": NOW, "zone": "UTC"}
    return StoredFiring(id=name, routine="x", revision=1, **usual | fields)


RUNNING = firing("a", status="running", task="T-1", started_at=NOW)
UNDECIDED = firing("b", status="completed", task="T-2", started_at=NOW, finished_at=NOW)
QUEUED = firing("c", status="queued", task="T-3")
PENDING = firing("d")


@pytest.mark.parametrize("policy", ["skip", "coalesce", "enqueue", "replace"])
def test_a_firing_with_no_earlier_work_waits_only_for_a_check(policy):
    assert overlap.on_arrival(routine(overlap=policy), firing(), []) == Arrival()
    assert overlap.on_arrival(routine(overlap=policy, check="true"), firing(), []).waits


def test_by_default_a_slot_is_skipped_and_an_event_is_queued():
    assert overlap.on_arrival(routine(), firing(), [RUNNING]) == Arrival("T-1 is still running")
    skipped = overlap.on_arrival(routine(), firing(), [UNDECIDED])
    assert skipped == Arrival("T-2 is still waiting for a decision")
    event = firing(source="webhook")
    assert overlap.on_arrival(routine(), event, [RUNNING]) == Arrival()
    assert overlap.on_arrival(routine(overlap="skip"), event, [RUNNING]).skipped_because


def test_coalescing_keeps_one_follow_up_which_begins_after_the_earlier_work():
    coalescing = routine(overlap="coalesce")
    arrival = overlap.on_arrival(coalescing, firing(), [RUNNING, PENDING])
    assert arrival == Arrival(waits=True, supersedes=[PENDING])
    assert overlap.next_in_turn(coalescing, [RUNNING, PENDING]) is None
    assert overlap.next_in_turn(coalescing, [PENDING]) == PENDING


def test_a_queued_firing_does_not_pass_a_pending_firing():
    queueing = routine(overlap="enqueue")
    assert overlap.on_arrival(queueing, firing(), [RUNNING, PENDING]) == Arrival(waits=True)
    assert overlap.next_in_turn(queueing, [RUNNING, PENDING, firing()]) == PENDING


def test_a_full_queue_skips_a_slot_and_refuses_an_event():
    short, event = routine(overlap="enqueue", max_queued=1), firing(source="webhook")
    why = "the queue already holds 1, and T-1 is still running"
    assert overlap.on_arrival(short, firing(), [RUNNING, QUEUED]) == Arrival(why)
    assert overlap.on_arrival(short, event, [RUNNING, QUEUED]) == Arrival(why, is_refused=True)
    assert overlap.on_arrival(short, firing(), [UNDECIDED, QUEUED]).skipped_because
    assert overlap.on_arrival(short, event, [UNDECIDED, QUEUED]) == Arrival()


def test_only_firings_with_a_task_are_replaced():
    active = [UNDECIDED, RUNNING, PENDING]
    assert overlap.to_replace(routine(overlap="replace"), firing(), active) == active[:2]
    assert overlap.to_replace(routine(overlap="enqueue"), firing(), active) == []


def test_slots_that_catch_up_together_neither_skip_nor_replace_each_other():
    second = firing(lines_up=True)
    assert overlap.on_arrival(routine(), second, [QUEUED]) == Arrival()
    assert overlap.to_replace(routine(overlap="replace"), second, [QUEUED]) == []
    later = firing(lines_up=True, fired_at=NOW + timedelta(hours=1))
    assert overlap.on_arrival(routine(), later, [QUEUED]).skipped_because


def test_a_routine_pauses_itself_at_its_limit_of_failures():
    assert health.why_pause(routine(failures=2), "boom") is None
    assert health.why_pause(routine(failures=3), "boom") == "it has failed 3 times in a row: boom"
    assert health.why_pause(routine(failures=1, max_failures=1), "boom") == "it has failed: boom"
    assert health.why_pause(routine(failures=3, paused=True), "boom") is None


def test_a_streak_of_skips_gives_one_alert():
    assert [n for n in range(1, 9) if health.skip_alert(routine(skips=n), "busy")] == [3]


def test_what_a_pause_holds():
    event = firing("e", status="queued", task="T-4", source="webhook")

    def held(**fields):
        unfinished = [RUNNING, QUEUED, PENDING, event]
        return [each for each in unfinished if health.is_held(routine(**fields), each)]

    assert held() == []
    assert held(paused=True) == [QUEUED, PENDING, event]
    assert held(paused=True, paused_because="it has failed") == [PENDING, event]
