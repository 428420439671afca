"""The rules for when a task starts and when a workflow takes a step, with plain values."""

from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from cuelight.engine.rules.inputs import Admitted
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Cancel
from cuelight.protocol.tasks import Batch, Brief, StoredTask, Workflow, WorkflowStep
from cuelight.tasks import rules
from cuelight.tasks.rules import Waiting

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def task(name="T-1", **fields):
    ids = {"id": name, "identifier": name, "run": f"run of {name}"}
    return StoredTask(text="work", project="/p", origin="person", created_at=NOW, **ids, **fields)


def admit(waiting, **facts):
    usual = {"has_room": True, "paused_itself": False, "over_budget": None}
    return rules.admit(waiting, NOW, **usual | facts)


@pytest.mark.parametrize(
    ("status", "starts_after", "starts_on", "has_failed"),
    [
        ("running", False, False, False),
        ("blocked", False, False, False),
        ("candidate", False, True, False),
        ("accepted", True, True, False),
        ("applied", True, True, False),
        ("done", True, True, False),
        ("rejected", False, False, True),
        ("failed", False, False, True),
        ("cancelled", False, False, True),
    ],
)
def test_a_task_waits_for_the_tasks_that_it_names(status, starts_after, starts_on, has_failed):
    after = Waiting(task(after=("T-0",)), {"T-0": status})
    on = Waiting(task(on="T-0"), {"T-0": status})
    assert admit(after) == (Admitted() if starts_after else None)
    assert admit(on) == (Admitted() if starts_on else None)
    assert rules.why_queued(on) == (None if starts_on else f"it waits for T-0 ({status})")
    assert rules.has_failed_dependency(after) == has_failed


def test_a_task_waits_for_room_and_for_its_routines_earlier_task():
    assert admit(Waiting(task()), has_room=False) is None
    assert admit(Waiting(task(), earlier={"T-0": "running"})) is None


def test_a_task_that_may_no_longer_start_is_cancelled_even_while_it_waits():
    waiting = Waiting(task(), earlier={"T-0": "running"})
    assert admit(waiting, over_budget="no tokens are left") == Cancel("no tokens are left")
    assert isinstance(admit(waiting, paused_itself=True), Cancel)


def test_a_held_task_is_neither_started_nor_cancelled():
    held = Waiting(task(routine="nightly"), is_held=True)
    assert admit(held) is admit(held, paused_itself=True, over_budget="spent") is None
    assert "cuelight routine resume nightly" in rules.why_queued(held)


def test_the_time_to_stop_cancels_only_a_first_revision():
    batch = Batch(id="b", parallel=1, stop_at=NOW)
    assert isinstance(admit(Waiting(task(batch=batch))), Cancel)
    assert admit(Waiting(task(batch=batch, revision=2))) == Admitted()
    later = replace(batch, stop_at=NOW + timedelta(seconds=1))
    assert admit(Waiting(task(batch=later))) == Admitted()


def test_a_batch_gives_its_room_by_priority_and_then_by_age():
    batch, other = Batch(id="b", parallel=3), Batch(id="c", parallel=1)
    queue = [
        Waiting(task("old", batch=batch)),
        Waiting(task("new", batch=batch)),
        Waiting(task("held", batch=batch, priority="urgent"), is_held=True),
        Waiting(task("waits", batch=batch, priority="urgent", on="X"), {"X": "running"}),
        Waiting(task("high", batch=batch, priority="high")),
        Waiting(task("full", batch=other)),
        Waiting(task("alone", priority="low")),
    ]
    started = rules.next_to_start(queue, [batch, other])
    assert started == ["run of high", "run of old", "run of alone"]


@pytest.mark.parametrize(
    ("status", "steps", "known", "error"),
    [
        ("running", ["running", "candidate", "failed"], None, None),
        ("running", ["queued", "blocked"], None, "at_capacity"),
        ("running", ["queued", "blocked"], task(), None),
        ("running", [], task(agent="another"), "conflict"),
        ("blocked", [], None, "conflict"),
        ("completed", [], task(), "conflict"),
    ],
)
def test_which_steps_a_workflow_takes(status, steps, known, error):
    steps = tuple(WorkflowStep(step="s", task="T-1", status=each) for each in steps)
    run = {"id": "r-1", "pipeline": "workflow", "cwd": "/p", "started_at": NOW, "digest": ""}
    workflow = Workflow(**run, status=status, max_parallel=2, steps=steps)
    if error is None:
        rules.check_step(workflow, known, Brief(text="work"))
        return
    with pytest.raises(CuelightError) as raised:
        rules.check_step(workflow, known, Brief(text="work"))
    assert raised.value.code == error
