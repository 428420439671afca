"""`recover` and `retry` after a reboot, with the stand-in agent."""

import json
import os
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from cuelight.drivers import processes
from cuelight.protocol.stored_sessions import Process
from tests.rig import acp_agent
from tests.rig.sandbox import fates, gate, is_alive, until
from tests.rig.web import Web

CUT_OFF, HALF_DONE = "Your process was ended", "Part of the work may be done"


def work(name, mode, **more):
    return {"name": name, "agent": "claude", "mode": mode, "prompt": f"Do {name}.", **more}


def stuck_at(*names):
    return [
        {"match": f"Do {name}.", "when": f"! [ -e {name}.pid ]", "run": gate(name)}
        for name in names
    ]


def told_with(box, words):
    """All that was said in the conversation which was first told these words."""
    rows = [json.loads(line) for line in box.prompt_log.read_text().splitlines()]
    conversation = next(row["conversation"] for row in rows if words in row["prompt"])
    return [row["prompt"] for row in rows if row["conversation"] == conversation]


def actions(recovery):
    return {step["session"] or step["stage"]: step["action"] for step in recovery["steps"]}


def has_noted_an_exit(box):
    box.tmux(box.home.tmux_socket, "run-shell", "true")  # tmux may have missed the signal.
    return any(file.read_text() for file in box.home.sessions.glob("*/exit-status"))


def at_work(box, name, session=None):
    pid = box.pid_at(name)
    if session:
        until(lambda: (s := box.session(session))["conversation"] and s["state"] == "working")
    return pid


@pytest.mark.slow
def test_one_command_brings_back_the_lead_and_the_agents_and_leaves_the_rest(panes):
    box = panes
    box.stand_in(*stuck_at("a", "b", "lead"), {"report": "done"})
    for name in ("lead", "stopped", "quitter"):
        box.api.sessions.start(name, "claude")
    box.api.sessions.send("lead", "Do lead.")
    command = {"name": "c", "run": f"echo ran >> effects; {gate('c')}"}
    members = [work("a", "pane"), work("b", "headless"), command]
    box.pipeline({"group": "all", "mode": "parallel", "stages": members})
    run_id = box.start("--owner", "lead")
    at_work(box, "a", f"{run_id}-a"), at_work(box, "lead", "lead"), box.pid_at("b"), box.pid_at("c")
    box.api.sessions.send("lead", "This waits for the end of its turn.")
    box.api.sessions.stop("stopped")
    quitter = box.session("quitter")
    box.kill_supervisor()
    box.keys(quitter, "C-d")  # No supervisor sees this exit.
    until(lambda: has_noted_an_exit(box))
    box.reboot()

    overview = box.cli("ps")
    advice = {need["id"]: need["next"] for need in overview["needs"]}
    assert advice == dict.fromkeys([run_id, "lead"], "`cuelight recover`")
    assert [(s["name"], s["state"]) for s in overview["sessions"]] == [("lead", "exited")]
    expected = {"a": "resume", "b": "resume", "c": "leave", "lead": "resume"}
    assert actions(box.cli("recover", "--dry-run")) == expected
    assert (len(box.prompts()), box.session("lead")["state"]) == (3, "exited")

    shown = box.shell("recover")
    assert shown.returncode == 0, shown.stderr
    assert shown.stdout.index("Leave to you: stage c") < shown.stdout.index("Brought back 3 of 3")
    done = [("a", "completed"), ("b", "completed"), ("c", "lost")]
    until(lambda: fates(box.show(run_id)) == done)
    for name in "ab":
        first, second = told_with(box, f"Do {name}.")
        assert (f"Do {name}." in first, CUT_OFF in second, "Do " in second) == (True, True, False)
    until(lambda: all(w in "".join(told_with(box, "Do lead.")) for w in (CUT_OFF, run_id)))
    assert (box.show(run_id)["owner"], box.read("effects")) == ("lead", "ran\n")
    assert actions(box.api.recover()) == {"c": "leave"}
    assert [box.session(name)["state"] for name in ("stopped", "quitter")] == ["exited"] * 2


def test_a_headless_agent_that_a_shutdown_ends_is_lost_and_retry_resumes_it(box):
    box.stand_in(*stuck_at("a"), {"report": "done"})
    box.pipeline(work("a", "headless", hooks={"before": ["echo once >> prepared"]}))
    run_id = box.start()
    command = box.pid_at("a")
    psutil.Process(command).parent().terminate()
    assert fates(box.cli("wait", run_id, exits=3)) == [("a", "lost")]
    box.api.runs.retry(run_id)
    assert box.cli("wait", run_id)["output"] == "done"
    assert [CUT_OFF in prompt for prompt in told_with(box, "Do a.")] == [False, True]
    assert (is_alive(command), box.read("prepared")) == (False, "once\n")


@pytest.mark.slow
def test_an_agent_that_is_lost_again_as_it_resumes_is_not_given_its_task_again(panes):
    box = panes
    box.stand_in(*stuck_at("a"), {"report": "done"})
    entry = json.loads(box.read(".cuelight/config.yaml"))["agents"]["claude"]
    slow = f'case "$*" in *--resume*) [ -e back.pid ] || {{ {gate("back")}; }};; esac; exec "$@"'
    box.agents(claude=entry | {"command": ["sh", "-c", slow, "sh", *entry["command"]]})
    box.pipeline(work("a", "pane"))
    run_id = box.start()
    at_work(box, "a", f"{run_id}-a")
    box.reboot()
    box.api.recover()
    box.pid_at("back")
    box.reboot()
    box.api.recover()
    assert box.cli("wait", run_id)["output"] == "done"
    _, second = told_with(box, "Do a.")
    assert (CUT_OFF in second, "Do a." in second) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["pane", "headless"])
def test_an_agent_whose_conversation_has_gone_starts_afresh_and_is_told(panes, mode):
    box = panes
    box.stand_in(*stuck_at("a"), {"report": "done"})
    entry = json.loads(box.read(".cuelight/config.yaml"))["agents"]["claude"]
    forgetful = ["sh", "-c", 'case "$*" in *--resume*) exit 1;; esac; exec "$@"', "sh"]
    box.agents(claude=entry | {"command": forgetful + entry["command"]})
    box.pipeline(work("a", mode))
    run_id = box.start()
    at_work(box, "a", mode == "pane" and f"{run_id}-a")
    box.reboot()
    assert actions(box.api.recover()) == {"a": "resume"}
    assert box.cli("wait", run_id)["output"] == "done"
    (told,) = told_with(box, HALF_DONE)
    assert "Do a." in told


@pytest.mark.slow
def test_a_stage_whose_session_was_stopped_is_left_and_retry_starts_it_afresh(panes):
    box = panes
    box.stand_in(*stuck_at("a"), {"report": "done"})
    box.pipeline(work("a", "pane"))
    run_id = box.start()
    at_work(box, "a", f"{run_id}-a")
    box.api.sessions.stop(f"{run_id}-a")
    assert actions(box.api.recover()) == {"a": "leave"}
    box.api.runs.retry(run_id)
    assert box.cli("wait", run_id)["output"] == "done"
    assert len(told_with(box, HALF_DONE)) == 1


@pytest.mark.slow
def test_a_builder_that_was_idle_at_the_reboot_remembers_its_earlier_round(panes):
    box = panes
    box.stand_in({"report": "done"})
    script = f"[ -e second ] || {{ [ -e c.pid ] && touch second && exit 1; {gate('c')}; }}"
    check = {"name": "c", "run": script, "on_failure": "reject"}
    box.pipeline({"group": "g", "max_iterations": 2, "stages": [work("a", "pane"), check]})
    run_id = box.start()
    box.pid_at("c")
    box.reboot()
    assert actions(box.api.recover()) == {"c": "leave"}
    box.api.runs.retry(run_id)
    box.cli("wait", run_id)
    assert ["was rejected" in prompt for prompt in told_with(box, "Do a.")] == [False, True]


@pytest.mark.slow
def test_a_session_that_cannot_start_is_reported_and_keeps_no_other_from_returning(panes):
    box = panes
    box.stand_in()
    (folder := box.root / "gone").mkdir()
    box.cli("session", "start", "a", "--agent", "claude", "--cwd", str(folder))
    box.api.sessions.start("b", "claude")
    box.reboot()
    folder.rmdir()
    a, b = box.cli("recover", exits=1)["steps"]
    assert (a["error"], b["error"]) == (f"there is no folder {folder}", None)
    assert box.session("b")["state"] == "idle"
    box.api.sessions.stop("a")
    assert box.shell("recover").stdout == "Nothing was lost.\n"


@pytest.mark.slow
@pytest.mark.skipif(not processes.BOOT, reason="start times count from the epoch here")
def test_a_process_of_a_later_boot_is_not_the_agent_though_its_pid_and_start_are(panes):
    box = panes
    box.stand_in()
    box.api.sessions.start("s", "claude")
    box.kill_supervisor()
    with closing(sqlite3.connect(box.home.database)) as db, db:
        query = "UPDATE sessions SET process = json_set(process, '$.boot', 'earlier')"
        ((pid,),) = db.execute(f"{query} RETURNING pane_pid").fetchall()
    assert actions(box.api.recover(dry_run=True)) == {"s": "restart"}
    os.kill(pid, signal.SIGCONT)  # It is still there: nothing took it for ours.


@pytest.mark.slow
def test_an_acp_agent_that_was_waiting_for_permission_loads_its_conversation(panes):
    box = panes
    command = acp_agent.command([{"plead": ["make"]}], [acp_agent.reports("done")])
    box.agents(helper={"product": "acp", "command": command})
    box.pipeline({"name": "a", "agent": "helper", "prompt": "Do a."})
    run_id = box.start()
    until(box.api.questions)
    box.reboot()
    assert (actions(box.api.recover()), box.api.questions()) == ({"a": "resume"}, [])
    assert box.cli("wait", run_id)["output"] == "done"
    assert (box.read("loaded"), CUT_OFF in box.read("prompts").splitlines()[1]) == ("s\n", True)
    assert "long ago" not in box.shell("--json", "logs", run_id).stdout


@pytest.mark.slow
def test_the_page_shows_the_plan_and_its_button_carries_it_out(box):
    box.stand_in(*stuck_at("a"), {"report": "done"})
    box.pipeline(work("a", "headless"))
    web, run_id = Web(box), box.start()
    psutil.Process(box.pid_at("a")).parent().terminate()
    box.cli("wait", run_id, exits=3)
    page = web.send("GET", "/").text
    assert (f'id="lost-{run_id}-1"' in page, 'data-call="POST /recovery"' in page) == (True, True)
    assert web.api("GET /recovery")["steps"] == web.api("POST /recovery")["steps"] != []
    assert box.cli("wait", run_id)["output"] == "done"
    assert "POST /recovery" not in web.send("GET", "/").text


def test_a_process_that_was_stored_without_its_boot_is_still_known():
    own = processes.identify(os.getpid())
    stored = Process(own.pid, own.started)
    assert (processes.is_alive(stored), own in {stored}) == (True, True)
