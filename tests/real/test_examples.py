"""Each example, started by the commands that `init` prints for it."""

import json
import re
import shlex
import threading
from datetime import datetime

import pytest

from tests.rig.model import bash, call, refuse, report, say
from tests.rig.sandbox import until
from tests.rig.shop import git
from tests.rig.timeline import Timeline

pytestmark = [pytest.mark.slow, pytest.mark.timeout(240)]

DAY = 86400


@pytest.fixture(autouse=True)
def _shop(box, model):
    box.config(tasks={"prefix": "SHOP"})
    box.write("Makefile", "test:\n")
    box.write(box.root / "bin" / "make", "#!/bin/sh\n! grep -rs BROKEN *.txt").chmod(0o755)
    git("init", "-q"), git("config", "user.name", "T"), git("config", "user.email", "t@t")
    git("add", "."), git("commit", "-qm", "Open the shop")


def init(box, example):
    return [shlex.split(line, comments=True)[1:] for line in box.cli("init", example)["next"]]


def statuses(box):
    return {task["identifier"]: task["status"] for task in box.api.tasks.list()}


def test_a_folder_of_tasks_is_built_and_reviewed_two_at_a_time(box, model):
    began, go_on = set(), threading.Event()

    def write(name, text):
        return call("Write", {"file_path": f"{name}.txt", "content": f"{text}\n"})

    def script(prompt):
        if "Review the" in prompt:
            return [report({"verdict": "approved", "summary": "It is as asked."})]
        if "BROKEN" in prompt:
            return [
                write("spelling", "mended"),
                bash("make test"),
                bash("make test -s"),
                report("Mended."),
            ]
        began.add(name := re.search("spelling|function|comment", prompt)[0])
        go_on.wait(120)
        return [write(name, "BROKEN" if name == "spelling" else "done"), report("Built.")]

    model.script = script
    doctor, start = init(box, "overnight")
    box.cli(*doctor), box.cli(*start)
    until(lambda: len(began) == 2, 60)
    assert statuses(box) == {"SHOP-1": "running", "SHOP-2": "running", "SHOP-3": "queued"}
    assert box.cli("why", "SHOP-3")["held_because"]

    go_on.set()
    until(lambda: not {"running", "queued"} & set(statuses(box).values()), 120)
    morning = box.cli("report", "--since", "12h")
    assert sorted(need["id"] for need in morning["waiting"]) == ["SHOP-1", "SHOP-2", "SHOP-3"]
    for name in statuses(box):
        assert "It is as asked." in box.shell("task", "show", name).stdout
    box.cli("task", "accept", *statuses(box), "--land", "--wait")
    assert git("log", "--format=%(trailers:key=Cuelight-Task)").count("SHOP-") == 3
    made = [box.read(f"{name}.txt") for name in ("comment", "spelling", "function")]
    assert made == ["done\n", "mended\n", "done\n"]
    until(lambda: len(git("worktree", "list").splitlines()) == 1)
    assert (box.cli(*start), box.open_panes()) == ([], [])


def test_a_lead_hears_of_its_task_once_and_not_in_the_middle_of_a_persons_sentence(box, model):
    def tool(name, **arguments):
        return call(f"mcp__cuelight__{name}", arguments)

    def script(prompt):
        if "have Codex" in prompt:
            return [tool("delegate", text="Make it steady.", agent="codex"), say("Delegated.")]
        if "Cuelight notice" in prompt:
            return [tool("result", task="SHOP-1"), say("Shall I apply it?")]
        if "Make it steady." in prompt:
            wait = f"until [ -e {box.root}/typing ]; do sleep 0.05; done"
            return [bash(f"{wait}; echo steady > flaky.py"), report("Fixed.")]
        if "yes, apply it" in prompt:
            return [tool("accept", task="SHOP-1"), tool("apply", task="SHOP-1")]
        return [say("Soup.")]

    def type_in(words, *, enter):
        box.keys(lead, "-l", words)
        until(lambda: words in box.screen(lead))
        if enter:
            box.keys(lead, "Enter")

    model.script = script
    start, _attach = init(box, "lead")
    lead = box.cli(*start)
    type_in("have Codex fix the flaky test", enter=True)
    until(lambda: "Delegated." in box.screen(lead), 60)
    type_in("meanwhile, what is", enter=False)
    (box.root / "typing").touch()
    until(lambda: any("draft" in (m["held_because"] or "") for m in box.messages("lead")), 90)
    type_in(" for lunch?", enter=True)
    until(lambda: "Shall I apply it?" in box.screen(lead), 60)
    type_in("yes, apply it", enter=True)
    until(lambda: box.read("flaky.py") == "steady\n", 60)

    question, notice, consent = model.told[-3:]
    assert (question, consent) == ("meanwhile, what is for lunch?", "yes, apply it")
    assert ("SHOP-1" in notice, model.times_told("Cuelight notice")) == (True, 1)
    assert "You lead other agents" in json.dumps([r.get("system") for r in model.requests])


async def test_a_morning_routine_fires_once_when_the_machine_wakes(box, model):
    online, offline = report("The shop has opened."), refuse(400, {"message": "no network"})
    model.script = lambda prompt: [online]
    add, try_it, _install = init(box, "morning")
    await (timeline := Timeline(box, "2031-03-03T22:00:00Z")).up()  # A Monday.
    try:
        warning = (await timeline.cli(*add, "--tz", "UTC"))["warnings"][0]
        await timeline.cli(*shlex.split(re.search("`cuelight (.+)`", warning)[1]))
        assert (await timeline.cli(*try_it))["status"] == "completed"

        model.script = lambda prompt: [offline]
        await timeline.tick(60, asleep=2.5 * DAY)

        async def waits_to_try_again():
            why = await timeline.cli("why", "SHOP-2")
            return "no network" in why["held_because"]

        await timeline.until(waits_to_try_again)
        model.script = lambda prompt: [online]
        await timeline.tick(30)
        fates = ("completed", "missed", "missed", "completed")
        *_, thursday = await timeline.stands(*fates, name="morning")
        assert datetime.fromisoformat(thursday["scheduled_for"]).ctime().startswith("Thu Mar  6 07")
        digest = await timeline.cli("task", "show", thursday["task"])
        assert (digest["status"], digest["result"]["reply"]) == ("done", "The shop has opened.")
        assert [item["task"] for item in await timeline.cli("inbox")] == ["SHOP-2"]
        assert "Open the shop" in model.told[-1]
    finally:
        await timeline.down()
