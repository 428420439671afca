"""`cuelight demo`: a task is built, reviewed and landed, by stand-in agents in a scratch folder."""

import json
import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, closing, contextmanager
from pathlib import Path
from textwrap import indent
from typing import Any
from unittest.mock import patch

import click

from cuelight.api.places import Place
from cuelight.api.top import Verbs
from cuelight.api.verbs import Blocking
from cuelight.commands import display, examples
from cuelight.commands.invocation import FAILED, Command, Invocation
from cuelight.commands.progress import progress
from cuelight.commands.supervisor import stop_supervisor
from cuelight.connection import SupervisorConnection
from cuelight.drivers.git import Git
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import MessageChanged, RunChanged
from cuelight.protocol.home import Home
from cuelight.protocol.records import Run
from cuelight.protocol.requests import deadline
from cuelight.protocol.requests.landing import WaitLanded
from cuelight.protocol.requests.runs import WaitRun
from cuelight.testing import stand_in

_TASK = "Add a FAQ page"
_START = ["task", "new", _TASK, "--pipeline", "build-review"]
_OBJECTION = "The home page does not link to the FAQ."
_TIMEOUT = 60.0

_RULES: list[dict[str, Any]] = [
    {"match": "Cuelight notice", "reply": "The run has ended. I will look at the change."},
    {"match": "in the background", "run": shlex.join([sys.executable, "-m", "cuelight", *_START])},
    {"match": "Review the", "when": "grep -q faq index.html", "report": {"verdict": "approved"}},
    {"match": "Review the", "report": {"verdict": "rejected", "reason": _OBJECTION}},
    {
        "match": _OBJECTION,
        "run": "echo '<a href=faq.html>FAQ</a>' >> index.html",
        "report": {"summary": "Linked the FAQ from the home page."},
    },
    {"run": "echo '<h1>FAQ</h1>' > faq.html", "report": {"summary": "Added faq.html."}},
]

_WHAT_NEXT = f"""
To do this with a real agent, in a project of yours:
  cuelight init
  cuelight doctor --try
  cuelight {shlex.join(_START)} --wait
  cuelight task accept TASK --land --wait
Or have your agent, running in tmux, make the task. Cuelight then tells it the result."""


@click.command(cls=Command)
def demo(invocation: Invocation) -> int:
    """Watch stand-in agents build, review and land a task. The demo is free and leaves no files."""
    in_panes = shutil.which("tmux") is not None
    _narrate("Stand-in agents will play this, in a scratch repository. No model is called.")
    with _scratch(in_panes) as connection:
        if in_panes:
            run = _play_in_panes(connection)
        else:
            _narrate(
                "tmux is not installed, so the agents run headless, and no pane gets a notice.\n"
            )
            task = Verbs[Blocking](connection, Place()).tasks.new(_TASK, pipeline="build-review")
            run = _follow(connection, task.run)
        has_landed = run.status == "completed" and _land(connection, run.task or "")
    if invocation.json or not has_landed:
        invocation.print(run, display.run_status)
    _narrate(_WHAT_NEXT)
    return 0 if has_landed else FAILED


def _narrate(text: str) -> None:
    display.say(text, err=True)


def _play_in_panes(connection: SupervisorConnection) -> Run:
    client = Verbs[Blocking](connection, Place())
    client.sessions.start("lead", "claude")
    _narrate(f"\nThe agent `lead`, in its tmux pane, runs:\n  cuelight {shlex.join(_START)}\n")
    asked = client.sessions.send("lead", "Build a FAQ, in the background.")
    with closing(client.events(timeout=_TIMEOUT)) as events:
        run_id = next((event.run_id for event in events if isinstance(event, RunChanged)), None)
        if run_id is None:
            hint = "Try `cuelight doctor`."
            raise CuelightError("unavailable", "the stand-in agent started no run", hint)
        run = _follow(connection, run_id)
        notices = (e for e in events if isinstance(e, MessageChanged) and e.message_id != asked.id)
        next((e for e in notices if e.session == "lead" and e.state == "delivered"), None)
    for message in client.messages.list("lead")[1:]:
        _narrate(f"\nOne notice for `lead`, {message.state} once its pane was idle:")
        _narrate(indent(message.text, "  ") + "\n")
    return client.runs.show(run.id)


def _land(connection: SupervisorConnection, name: str) -> bool:
    _narrate(f"You read the diff, and run:\n  cuelight task accept {name} --land --wait\n")
    Verbs[Blocking](connection, Place()).tasks.land(name, accept=True)
    (task,) = connection.call(WaitLanded(tasks=(name,), until=deadline(_TIMEOUT), attended=True))
    assert task.landing
    _narrate(f"{name} is merged onto main and tested there: {task.landing.reason}.\n")
    _narrate(indent(_git("log", "-1", "--stat", "--decorate", "--no-color", "main"), "  "))
    return task.status == "landed"


def _git(*args: str) -> str:
    return Git(os.getcwd(), os.environ).text(*args)


def _follow(connection: SupervisorConnection, run_id: str) -> Run:
    with progress() as show:
        return connection.call(WaitRun(run_id, until=deadline(_TIMEOUT)), show)


@contextmanager
def _scratch(in_panes: bool) -> Iterator[SupervisorConnection]:
    """Make a project and a home for the demo, out of reach of the user's settings and agents."""
    with tempfile.TemporaryDirectory(prefix="cuelight-demo-", ignore_cleanup_errors=True) as name:
        root = Path(name).resolve()
        _write_project(root / "site", in_panes)
        env = {name: os.environ[name] for name in ("PATH", "LANG", "TERM") if name in os.environ}
        env |= {"HOME": str(root), "CLAUDE_CONFIG_DIR": str(root / "agent")}
        env |= {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        with patch.dict(os.environ, env, clear=True), chdir(root / "site"):
            (root / ".gitconfig").write_text("[user]\nname = You\nemail = you@example.com\n")
            _git("init", "--initial-branch=main")
            _git("add", "--all")
            _git("commit", "--message=Open the shop")
            with SupervisorConnection(Home(root / "home")) as connection:
                try:
                    yield connection
                finally:
                    _clean_up(connection)


def _write_project(site: Path, in_panes: bool) -> None:
    examples.write(examples.files("build-review", tests="sh test.sh"), site)
    agent = stand_in([{**rule, "delay": 0.6} for rule in _RULES])
    agent["mode"] = "pane" if in_panes else "headless"
    settings = {"agents": {"claude": agent}, "land": {"check": "sh test.sh"}}
    (site / ".cuelight" / "config.yaml").write_text(json.dumps(settings))
    (site / "index.html").write_text("<h1>Shop</h1>\n")
    (site / "test.sh").write_text("grep -q '<h1>' faq.html && echo '1 passed'\n")


def _clean_up(connection: SupervisorConnection) -> None:
    connection.close()
    client = Verbs[Blocking](connection, Place())
    for run in client.runs.list():
        if not run.ended_at:
            client.runs.cancel(run.id)
    for session in client.sessions.list(exited=True):
        client.sessions.stop(session.name)
    stop_supervisor(connection)
    shutil.rmtree(connection.home.sockets, ignore_errors=True)
