"""`python -m tests.compatibility.make_home`: stores a home with every kind of record in it.

Run it once for each new format, as that is released. It needs tmux and Temporal's CLI.
"""

import asyncio
import json
import os
import sqlite3
import subprocess
from contextlib import closing
from typing import get_args
from unittest.mock import patch

from cuelight import Supervisor
from cuelight.protocol.definitions import Teardown, Unrunnable, Work
from cuelight.protocol.events import Event
from cuelight.testing import stand_in
from tests.compatibility import homes
from tests.rig import acp_agent
from tests.rig.forge import repository_on
from tests.rig.pool import Server, Worker
from tests.rig.sandbox import Sandbox, until


def configure(box, **more):
    agents = {
        "claude": stand_in([{"match": "Build", "report": 1, "tokens": 1000}]),
        "mate": {"product": "acp", "command": acp_agent.command([acp_agent.reports(1)])},
        "model": {"provider": "mock", "tools": ["read_file"]},
        "editor": {"command": ["sh", "-c", "echo thé >> $CUELIGHT_RUN.txt; echo {}"]},
    }
    workers = {"lint": "echo {}", "build-test": {"build": "true", "test": "true"}}
    box.config(agents=agents, workers=workers, **more)


def git(*args):
    author = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
    subprocess.run(["git", *author, *args], check=True, capture_output=True)


def runs(box):
    calls = [{"name": "read_file", "arguments": {"path": "script.sh"}}]
    box.write(".cuelight/mock.yaml", {"stages": {"model": {"output": "Hi.", "tool_calls": calls}}})
    box.pipeline({"name": "a", "run": "echo {{ input }}"}, called="item")
    warns = {"after": [{"run": "exit 1", "on_failure": "warn"}]}
    box.pipeline(
        {"name": "pane", "agent": "claude", "prompt": "Build.", "context": {"include": ["input"]}},
        {"name": "headless", "agent": "claude", "prompt": "Build.", "mode": "headless"},
        {"name": "acp", "agent": "mate", "prompt": "Build."},
        {"name": "model", "agent": "model", "prompt": "Build."},
        {"name": "script", "script": "script.sh", "hooks": warns},
        {"name": "loop", "uses": ["lint", "build-test"], "until": "iterations >= 2"},
        {"group": "both", "mode": "parallel", "stages": [{"name": "call", "call": "item"}]},
        {"name": "map", "map": "item", "over": "input"},
        startup={"greeting": "echo hello"},
    )
    box.write("input.json", [1, "é"])
    box.cli("run", "p", "--input-file", "input.json", "--owner", "lead", "--meta", '{"a": 1}')
    box.pipeline({"name": "a", "run": "exit 3", "attempts": 2, "backoff": 0.01}, called="failing")
    box.cli("run", "failing", exits=1)
    ask = {"prompt": "For whom?", "options": ["staff", "public"], "persist": "project"}
    box.pipeline({"name": "a", "ask": ask}, called="remembering")
    run = box.cli("run", "remembering", exits=3)
    box.cli("answer", box.cli("questions", run["id"])[0]["id"], "staff")
    box.cli("wait", run["id"])
    stages = {"name": "a", "ask": "Why?"}, {"name": "b", "run": "echo {{ stages.a.output }}"}
    box.pipeline(*stages, called="waiting")
    box.cli("cancel", box.cli("run", "waiting", exits=3)["id"])
    box.cli("run", "waiting", exits=3)


def remote_run(box):
    server = Server(box.root, remembers=False).start()
    worker = Worker(box, "worker", server.address).start()
    try:
        configure(box, temporal=server.address)
        box.pipeline({"name": "a", "run": "echo far", "pool": "big"}, called="remote")
        box.cli("run", "remote")
        until(lambda: rows(box, "SELECT 1 FROM placements WHERE released"))
    finally:
        configure(box)
        worker.kill()
        server.kill()


def lost_run(box):
    async def cut_off():
        begun = asyncio.Event()

        async def hang(context):
            begun.set()
            await asyncio.Future()

        async with Supervisor(box.home.path) as host:
            host.register("quick", lambda context: {"a": 1})
            host.register("hang", hang)
            run = await host.start_run({"stages": [{"name": "a", "uses": ["quick", "hang"]}]})
            await begun.wait()
        return run.id

    box.cli("down")
    box.cli("wait", asyncio.run(cut_off()), exits=3)


def tasks(box):
    for text in ("Reject this.", "Accept this."):
        task = box.cli("task", "new", text, "--agent", "editor")
        box.cli("wait", task["run"])
        if "Reject" in text:
            box.cli("wait", box.cli("task", "revise", task["id"], "Again.")["run"])
            box.cli("task", "reject", task["id"], "--reason", "No.")
    box.cli("task", "comment", task["id"], "It looks right.")
    box.cli("task", "comment", task["id"], "This line.", "--at", "script.sh:1")
    rivals = box.cli("task", "new", "Compete.", *("--agent", "editor") * 2, "--wait")
    box.cli("task", "accept", rivals[0]["id"])
    box.cli("doc", "put", task["id"], "plan", "-", input="# One")
    box.cli("doc", "put", task["id"], "plan", "-", "--base", "1", input="# Two")
    workflow = box.cli("workflow", "create")["id"]
    step = ("--workflow", workflow, "--step", "one", "--in-place")
    box.cli("wait", box.cli("task", "new", "1", "--pipeline", "item", *step)["run"])
    box.cli("workflow", "set-state", workflow, "completed")
    box.cli("gc")


def landings(box):
    """Two tasks land, of which the second has waited for its turn."""
    git("config", "user.name", "A"), git("config", "user.email", "a@example.com")
    box.write(".git/hooks/commit-msg", "#!/bin/sh\n").chmod(0o755)
    configure(box, land={"check": "until [ -e ~/go ]; do sleep 0.02; done"})
    made = [box.cli("task", "new", "Land this.", "--agent", "editor", "--wait") for _ in range(2)]
    names = [task["id"] for task in made]
    box.cli("task", "accept", *names, "--land")
    until(lambda: len(rows(box, "SELECT 1 FROM landing_runs")) == 2)
    box.write(box.root / "go", "")
    box.cli("task", "land", *names, "--wait")
    until(lambda: not rows(box, "SELECT 1 FROM landings WHERE NOT is_cleaned_up"))
    configure(box)


def pull_requests(box):
    """A task goes back to its agent for a comment, and its pull request is merged."""
    with repository_on("github") as repo, patch.dict(os.environ, repo.env):
        repo.adopt(box.project)
        configure(box, forge={"poll": 0.2})
        task = box.cli("task", "new", "Publish this.", "--agent", "editor", "--pr", "--wait")
        repo.comment(number := task["pull_request"]["number"], "Once more.")
        until(lambda: rows(box, "SELECT 1 FROM pull_requests WHERE revision = 2"))
        repo.merge(number, "squash")
        until(lambda: rows(box, "SELECT 1 FROM pull_requests WHERE is_cleaned_up"))
    git("remote", "remove", "origin")
    configure(box)


def open_landings(box):
    """A task is queued to land while all is paused."""
    configure(box, land={"check": "true"})
    task = box.cli("task", "new", "Queue this.", "--agent", "editor", "--wait")
    box.cli("pause")
    box.cli("task", "accept", task["id"], "--land")
    configure(box)


def routines(box):
    box.cli("budget", "set", "agent", "editor", "--runs", "100")
    box.cli("retention", "--events", "3000d")
    for name, pipeline in (("morning", "item"), ("broken", "failing")):
        recipe = ("--pipeline", pipeline, "--in-place", "--max-failures", "1")
        box.cli("routine", "add", name, "--prompt", "1", *recipe, "--cron", "0 7 1 1 *")
        box.cli("routine", "run", name)
        until(lambda name=name: box.cli("routine", "history", name)[0]["finished_at"])
    lines = ("--check", "echo one", "--each-line", "--if", 'line == "two"')
    box.cli("routine", "add", "lines", "--pipeline", "item", "--in-place", *lines)
    box.cli("routine", "run", "lines")
    box.cli("routine", "edit", "morning", "--title", "Each new year")
    webhook = box.cli("trigger", "add", "morning", "--webhook", "bearer")
    box.write(homes.SECRET_FILE, webhook["secret"])


def conversation(box):
    box.cli("send", "lead", "Build.", "--wait")
    box.cli("compact", "lead", "--wait")
    box.cli("session", "hold", "lead")
    box.cli("send", "lead", "This one is held.")
    box.cli("session", "stop", "lead")


def restored(box):
    """Go on from a backup, since that alone carries results."""
    box.cli("backup", str(backup := box.root / "backup.db")), box.cli("down")
    for file in box.home.path.glob("cuelight.db*"):
        file.unlink()
    backup.rename(box.home.database)


def rows(box, query):
    with closing(sqlite3.connect(box.home.database)) as db:
        return db.execute(query).fetchall()


def readings(box):
    """A request for each record, as it goes on the socket."""
    yield from ({"type": name} for name in ("list_questions", "list_tasks", "list_budgets"))
    yield from ({"type": name} for name in ("list_runs", "list_routines", "inbox", "retain"))
    yield {"type": "list_landings"}
    yield {"type": "list_sessions", "exited": True}
    for kinds, field, query in (
        (("show_run", "show_snapshot", "logs"), "run", "SELECT id FROM runs"),
        (("show_workflow",), "run", "SELECT run_id FROM workflows"),
        (("show_task", "show_patch"), "task", "SELECT id FROM tasks WHERE worktree NOT NULL"),
        (("routine_revisions", "routine_history"), "name", "SELECT name FROM routines"),
        (("list_messages",), "session", "SELECT name FROM sessions"),
    ):
        yield from ({"type": kind, field: key} for (key,) in rows(box, query) for kind in kinds)
    for task, name in rows(box, "SELECT DISTINCT task, key FROM documents"):
        yield {"type": "document_history", "task": task, "name": name}


def lacking(box):
    with closing(sqlite3.connect(box.home.database)) as db:
        names = set(homes.tables(db)) - {"patches"}  # Only format 1 wrote there.
        names -= {"landing_runs", "pushes"}  # They have rows only while a check or a push is due.
    yield from (name for name in names if not rows(box, f"SELECT 1 FROM {name}"))
    logged = {json.loads(event)["type"] for (event,) in rows(box, "SELECT event FROM events")}
    yield from {kind.__struct_config__.tag for kind in get_args(Event)} - logged
    frozen = " ".join(text for (text,) in rows(box, "SELECT snapshot FROM snapshots"))
    tags = (kind.__struct_config__.tag for kind in set(get_args(Work)) - {Unrunnable, Teardown})
    yield from (tag for tag in tags if f'"type":"{tag}"' not in frozen)


def main():
    with Sandbox() as box:
        configure(box)
        box.write("script.sh", "echo 1")
        box.write(".gitignore", "config.yaml\n")  # It names paths, which no commit may depend on.
        git("init", "--initial-branch=main"), git("add", "."), git("commit", "--message=Begin")
        box.cli("session", "start", "lead", "--agent", "claude")
        for fill in (runs, tasks, landings, routines, conversation, remote_run, lost_run):
            fill(box)
        pull_requests(box)
        open_landings(box)
        restored(box)
        assert not (missing := list(lacking(box))), f"it has no {missing}"
        answers = [[each, homes.ask(box, each)] for each in readings(box)]
        box.cli("down")
        homes.keep(box, answers)


if __name__ == "__main__":
    main()
