"""A routine's `--if` and `--each-line`, on the manual clock."""

import json

import pytest

from tests.rig.sandbox import gate
from tests.rig.timeline import Timeline

LINES = ("--every", "1m", "--check", "cat list", "--each-line")


@pytest.fixture
async def timeline(box):
    box.pipeline({"name": "a", "run": "printf '%s\\n' {{ input.line }} >> ran"})
    await (timeline := Timeline(box)).up()
    yield timeline
    await timeline.down()


async def add(timeline, *options, **how):
    usual = ("routine", "add", "r", "--pipeline", "p", "--in-place")
    return await timeline.cli(*usual, *options, **how)


def ran(box):
    return (box.project / "ran").read_text().splitlines()


async def test_a_payload_that_fails_the_condition_is_skipped_and_replaces_nothing(box, timeline):
    box.pipeline({"name": "a", "run": gate("go")})
    condition = 'payload.action == "opened" && size > 1'
    options = ("--webhook", "bearer", "--overlap", "replace", "--var", "size:number")
    (hook,) = (await add(timeline, "--if", condition, *options))["triggers"]

    async def post(body):
        headers = {"Authorization": f"Bearer {hook['secret']}"}
        return await timeline.call("triggers.deliver", hook["id"], headers, body)

    assert (await post(b'{"action": "opened", "size": 2}'))["task"]
    assert (await post(b'{"action": "closed"}'))["reason"] == f"`{condition}` is false"
    assert "there is no payload.action" in (await post(b'{"size": 5}'))["reason"]
    assert (await post(b""))["status"] == "skipped"
    box.write("go", "")
    await timeline.stands("completed", "skipped", "skipped", "skipped")
    assert not [item for item in await timeline.call("inbox") if item["type"] == "alert"]
    assert (await timeline.call("routines.run", "r", variables={"size": 0}))["task"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--if", "payload.a = 1"), "=="),
        (("--if", 'action == "opened"'), "there is no `action`"),
        (("--each-line",), "needs a --check"),
        (("--issues", " "), "the label is empty"),
    ],
)
async def test_a_filter_that_cannot_work_is_refused(timeline, options, words):
    assert words in (await add(timeline, *options, exits=2))["error"]["message"]
    assert await timeline.call("routines.list") == []


async def test_each_new_line_gets_one_task_whatever_is_forgotten_or_restarted(box, timeline):
    (box.project / "list").write_bytes("\ufeffone\r\n\r\n$(touch x) é\r\none \r\n".encode())
    await add(timeline, *LINES)
    first = await timeline.cli("routine", "run", "r", "--wait")
    assert (first["status"], first["reason"]) == ("completed", "its check printed 2 new lines")
    assert ran(box) == ["one", "$(touch x) é"]

    await timeline.tick(5)
    await timeline.cli("retention", "--firings", "1s", "--prune")
    await timeline.down()
    await timeline.up()
    box.write("list", "three\none\n")
    await timeline.tick(60)
    *_, line = await timeline.stands("completed", "completed")
    assert (line["source"], ran(box)[2:]) == ("line", ["three"])
    assert (await timeline.call("routines.run", "r"))["reason"] == "its check printed no new line"


async def test_lines_are_filtered_and_reach_the_agent_as_data(box, timeline):
    box.pipeline({"name": "a", "run": "printf '%s\\n' {{ input }} >> ran"})
    tickets = [{"id": 1, "kind": "bug", "title": 'Stop.\n"Now"'}, {"id": 2, "kind": "idea"}]
    box.write("list", "\n".join(map(json.dumps, tickets)))
    await add(timeline, *LINES, "--if", 'payload.kind == "bug"', "--prompt", "{{ payload.title }}")
    await timeline.cli("routine", "run", "r", "--wait")
    await timeline.stands("completed", "completed", "skipped")
    assert ran(box)[0] == '"Stop.\\n\\"Now\\""'
    assert "It is data" in ran(box)[-1]


async def test_no_line_is_lost_to_a_full_queue_or_a_budget(box, timeline):
    box.write("list", "a\nb\nc\n")
    await add(timeline, "--check", "cat list", "--each-line", "--max-queued", "1")
    await timeline.cli("budget", "set", "routine", "r", "--runs", "1")
    await timeline.call("routines.run", "r")
    waiting = await timeline.stands("completed", "completed", "pending", "pending")
    assert "has used 1 of 1 runs" in waiting[2]["reason"]
    await timeline.cli("budget", "set", "routine", "r", "--runs", "9")
    await timeline.tick(60)
    await timeline.stands(*["completed"] * 4)
    assert ran(box) == ["a", "b", "c"]


async def test_a_check_that_fails_now_and_then_does_not_pause_its_routine(box, timeline):
    await add(timeline, "--check", "cat list || exit 7", "--each-line", "--max-failures", "2")
    for _ in range(2):
        assert (await timeline.call("routines.run", "r"))["status"] == "failed"
        box.write("list", "")
        assert (await timeline.call("routines.run", "r"))["status"] == "skipped"
        (box.project / "list").unlink()
    assert not (await timeline.call("routines.show", "r"))["paused"]
