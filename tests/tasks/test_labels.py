"""Wherever a run works for a task, a list names that task, and gives it one status."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.rig.sandbox import until
from tests.rig.web import Web

pytestmark = pytest.mark.slow


def test_lists_name_the_task_of_a_run_and_of_its_child_and_give_its_own_status(box):
    def has(command, pattern):
        return re.search(pattern, box.shell(command).stdout)

    box.config(tasks={"prefix": "T"})
    box.pipeline({"name": "a", "ask": "Deploy?"}, called="child")
    box.pipeline({"name": "a", "call": "child"}, {"name": "b", "run": "touch made"})
    box.cli("task", "new", "Ship the cart\nSoon.", "--pipeline", "p")
    (question,) = until(box.api.questions)
    (item,) = until(box.api.inbox)
    assert (item["state"], item["title"]) == ("blocked", "T-1 needs an answer: Ship the cart")
    assert has("questions", r"T-1 Ship the cart .*Deploy\?")
    assert has("ps", r"of the task T-1 Ship the cart\n(.*\n)*r-\w+ +T-1 Ship the cart +p +blocked")

    box.api.answer(question["id"], "yes", typed=True)
    until(lambda: box.api.tasks.show("T-1")["status"] == "candidate")
    assert [item["state"] for item in box.api.inbox()] == ["completed"]
    assert has("inbox", r"T-1 +Ship the cart +candidate")
    box.api.tasks.reject("T-1", "No.")
    for command in ("ps", "runs", "report"):
        assert has(command, r"T-1 +Ship the cart.* rejected"), command
    for command in ("show", "why", "wait"):
        assert "Its task is rejected: T-1 Ship the cart" in box.shell(command, "T-1").stdout
    box.api.tasks.revise("T-1", "Again.")
    assert has("runs", r"T-1 Ship the cart +p +revised")


def test_a_notice_has_its_tasks_title_as_a_quoted_string(panes):
    panes.stand_in()
    panes.pipeline({"name": "a", "run": "true"})
    panes.cli("session", "start", "lead", "--agent", "claude")
    task = panes.cli("task", "new", 'Read @"it"\nNow.', "--pipeline", "p", "--owner", "lead")
    (message,) = until(lambda: panes.messages("lead"))
    assert f'Task {task["identifier"]}: "Read \\u0040\\"it\\"" Next' in message["text"]


def test_a_failed_task_with_no_worktree_is_a_need_until_it_is_discarded(box):
    box.pipeline({"name": "a", "run": "false"})
    box.cli("routine", "add", "r", "--pipeline", "p", "--in-place")
    box.cli("routine", "run", "r")
    (need,) = until(lambda: box.api.ps()["needs"])
    assert (need["task"]["status"], "task discard" in need["next"]) == ("failed", True)
    assert need["id"] in box.shell("routine", "history", "r").stdout
    box.cli("task", "discard", need["id"])
    assert (box.api.ps()["needs"], box.api.inbox()) == ((), [])


def test_a_routines_last_firing_has_its_tasks_status(box):
    box.pipeline({"name": "a", "run": "touch made"})
    box.cli("routine", "add", "r", "--pipeline", "p", "--review")
    fired = box.shell("routine", "run", "r", "--wait").stdout
    box.api.tasks.reject(re.search(r"candidate, as (\S+)", fired)[1], "No.")
    for command in (["list"], ["show", "r"]):
        said = box.shell("routine", *command).stdout
        assert ("rejected" in said, "completed" in said) == (True, False)


def test_a_budgets_warning_leaves_the_inbox_with_its_period_or_its_limit(box):
    def warnings_after_a_run():
        box.cli("run", "p")
        return [item["id"] for item in box.api.inbox() if item["state"] == "blocked"]

    box.pipeline({"name": "a", "run": "true"})
    budget = {"scope": "project", "subject": str(box.project)}
    web = Web(box)
    web.api("PUT /budgets", budget | {"allowance": {"runs": 10, "warn_percent": 10}})
    (yesterdays,) = warnings_after_a_run()
    with closing(sqlite3.connect(box.home.database)) as db, db:
        db.execute("UPDATE budgets SET warned_for = '2000-01-01'")
    (todays,) = warnings_after_a_run()
    web.api("PUT /budgets", budget | {"allowance": {"runs": 1000}})
    assert (todays != yesterdays, warnings_after_a_run()) == (True, [])
