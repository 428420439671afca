"""Whatever a release stored opens whole, and its work goes on."""

import asyncio
from datetime import datetime
from functools import partial

import pytest

from cuelight import Supervisor
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.questions import ListAnswers
from cuelight.protocol.requests.routines import ShowRoutine, Webhook
from cuelight.protocol.requests.supervisor import Pause, Up
from cuelight.protocol.requests.tasks import Apply, Decide, ListTasks
from cuelight.store import schema
from cuelight.testing import ManualClock
from tests.compatibility import homes
from tests.wire import send


def as_far_as(old, new):
    """`new`, less the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in new if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def test_each_format_has_its_home():
    formats = sorted(int(folder.name) for folder in homes.FOLDER.iterdir())
    assert formats == list(range(1, len(schema.migrations()) + 1))


@pytest.fixture(params=sorted(homes.FOLDER.iterdir()), ids=lambda folder: folder.name)
async def opened(request, box):
    """A supervisor in that home, on the day that it was left; and what was answered then."""
    answers = homes.lay_down(box, request.param)
    times = (event["time"] for _, (_, events) in answers for event in events)
    clock = ManualClock(max(map(datetime.fromisoformat, times)))
    async with Supervisor(box.home.path, clock=clock, serve=True) as supervisor:
        yield supervisor, answers


async def test_every_record_reads_as_it_did(box, opened):
    _, answers = opened
    for request, then in answers:
        assert as_far_as(then, await asyncio.to_thread(homes.ask, box, request)) == then, request


async def test_what_was_spent_is_in_the_report_by_task_agent_and_day(box, opened):
    for by in ("task", "agent", "day"):
        report = await asyncio.to_thread(box.api.report, 10**8, by=by)
        whole, parts = report["usage"], [cost["usage"] for cost in report["costs"]]
        assert sum(part["total_tokens"] for part in parts) == whole["total_tokens"] > 0
        assert sum(part["cost_usd"] or 0 for part in parts) == pytest.approx(whole["cost_usd"] or 0)
        assert not {"(no agent)", "None"} & {cost["name"] for cost in report["costs"]}


async def test_what_was_open_can_be_finished(box, opened):
    supervisor, _ = opened
    call = partial(asyncio.to_thread, send, box)
    assert (await call(Up()))["paused"]
    box.write(box.root / ".gitconfig", "[user]\nname = A\nemail = a@example.com\n")
    queued = await supervisor.tasks.queue(everywhere=True)
    await call(Pause(False))
    for entry in queued:
        assert (await supervisor.tasks.landed(entry.task))[0].status == "landed"

    (question,) = await supervisor.questions()
    await supervisor.answer(question.id, "because")
    assert (await supervisor.run(question.run).result()).output == "because"
    remembered = await call(ListAnswers(Origin.here()))
    assert [answer["value"] for answer in remembered] == ["staff"]

    (task,) = await call(ListTasks(search="Accept th"))
    await call(Decide(task=task["id"], decision="accepted"))
    await call(Apply(task["id"]))
    assert box.read(f"{task['run']}.txt") == "thé\n"

    _, hook = (await call(ShowRoutine("morning")))["triggers"]
    signed = {"authorization": f"Bearer {box.read(homes.SECRET_FILE)}"}
    firing = await call(Webhook(trigger=hook["id"], headers=signed, body=b"{}"))
    run = await supervisor.run(firing["run"]).result()
    assert run.status == "completed", run.reason
