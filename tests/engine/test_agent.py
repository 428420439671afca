import json
import os

import pytest

from tests.rig.sandbox import gate, until

BUILD = {"name": "build", "agent": "claude", "prompt": "Build {{ input }}"}
REVIEW = {
    "name": "review",
    "agent": "claude",
    "prompt": "Review.",
    "contract": {"schema": {"required": ["ok"]}, "accept_if": "output.ok"},
}
REMINDER = "Cuelight has no report"


@pytest.fixture(params=["pane", "headless"])
def mode(request):
    request.getfixturevalue("panes" if request.param == "pane" else "box")
    return request.param


def test_the_builder_gets_the_reasons_and_keeps_its_session(box, mode):
    box.stand_in(
        {"match": "Review", "when": "[ -e fixed ]", "report": {"ok": True}},
        {"match": "Review", "report": {"ok": False, "why": "too plain"}},
        {"match": "too plain", "run": "touch fixed", "report": 2},
        {"report": 1},
        mode=mode,
    )
    box.pipeline({"group": "g", "stages": [BUILD, REVIEW]})
    run = box.cli("run", "p", "--input", "a page")
    assert [stage["output"] for stage in run["stages"][::2]] == [1, 2]
    assert ["too plain" in prompt for prompt in box.prompts()] == [False, False, True, False]
    pids = {json.loads(line)["pid"] for line in box.prompt_log.read_text().splitlines()}
    assert len(pids) == (2 if mode == "pane" else 4)
    assert mode == "headless" or not box.open_panes()


@pytest.mark.slow
def test_a_reminder_can_bring_the_report(box, mode):
    box.stand_in({"match": REMINDER, "report": 1}, mode=mode)
    box.pipeline(BUILD)
    assert box.cli("run", "p")["stages"][0]["output"] == 1


@pytest.mark.slow
def test_no_report_after_one_reminder_blocks_the_run_until_it_is_retried(box, mode):
    box.stand_in({"when": "[ -e ready ]", "report": 1}, mode=mode)
    box.pipeline(BUILD)
    run = box.cli("run", "p", exits=3)
    assert [REMINDER in prompt for prompt in box.prompts()] == [False, True]
    box.write("ready", "")
    assert box.cli("retry", run["id"], "--wait")["stages"][0]["attempts"] == 2


def test_a_contracts_faults_reach_the_next_attempt(box, mode):
    box.stand_in({"match": "required property", "report": {"ok": True}}, {"report": {}}, mode=mode)
    box.pipeline(REVIEW | {"attempts": 2, "backoff": 0})
    assert box.cli("run", "p")["stages"][0]["attempts"] == 2


@pytest.mark.slow
def test_a_dialog_blocks_the_run_which_goes_on_once_a_person_answers(panes):
    panes.stand_in({"dialog": "Delete it all?", "report": 1})
    panes.pipeline(BUILD)
    run = panes.cli("run", "p", exits=3)
    assert "Delete it all?" in run["reason"]
    assert f"cuelight session attach {run['id']}-build" in run["reason"]
    session = panes.session(f"{run['id']}-build")
    assert "waiting at a dialog" in panes.cli("retry", run["id"], exits=1)["error"]["message"]
    panes.kill_supervisor()
    panes.keys(session, "Enter")
    until(lambda: panes.show(run["id"])["status"] == "completed")
    assert [n["state"] for n in panes.show(run["id"])["notices"]] == ["blocked", "completed"]


@pytest.mark.slow
def test_a_run_that_is_blocked_for_a_report_follows_what_its_agent_does_next(panes):
    panes.stand_in({"match": "again", "run": gate("go")}, {"match": "risky", "dialog": "May I?"})
    panes.pipeline(BUILD)
    run_id = panes.cli("run", "p", exits=3)["id"]
    panes.cli("send", f"{run_id}-build", "try again")
    until(lambda: panes.show(run_id)["status"] == "running")
    panes.write("go", "")
    panes.cli("send", f"{run_id}-build", "something risky")
    assert until(lambda: "May I?" in (panes.show(run_id)["reason"] or ""))


@pytest.mark.slow
def test_an_api_error_costs_an_attempt_and_the_prompt_is_not_repeated(panes):
    panes.stand_in({"match": "Build", "error": True, "reply": "Overloaded"}, {"report": 1})
    panes.pipeline(BUILD | {"attempts": 2, "backoff": 0})
    assert panes.cli("run", "p")["stages"][0]["faults"] == ["Overloaded"]
    assert ["Build" in prompt for prompt in panes.prompts()] == [True, False]


def test_an_empty_prompt_starts_no_agent(box, mode):
    box.stand_in(mode=mode)
    box.pipeline(BUILD | {"prompt": "{{ input }}"})
    assert "--input" in box.cli("run", "p", exits=1)["reason"]
    assert box.cli("session", "list", "--all") == box.prompts() == []


@pytest.mark.slow
def test_a_retry_after_a_rejection_is_given_the_reasons(box):
    rules = {"match": "Review", "report": {"ok": False, "why": "too plain"}}, {"report": 1}
    box.stand_in(*rules, mode="headless")
    box.pipeline({"group": "g", "max_iterations": 1, "stages": [BUILD, REVIEW]})
    box.cli("retry", box.cli("run", "p", exits=1)["id"], "--wait", exits=1)
    assert ["too plain" in prompt for prompt in box.prompts()] == [False, False, True, False]


@pytest.mark.slow
def test_panes_are_kept_when_the_run_fails(panes):
    panes.stand_in({"report": 1})
    panes.pipeline(BUILD, {"name": "test", "run": "exit 1"})
    run = panes.cli("run", "p", exits=1)
    assert panes.session(f"{run['id']}-build")["state"] != "exited"
    assert panes.open_panes() == [f"{run['id']}-build-1"]


@pytest.mark.slow
def test_a_pane_has_its_callers_environment_but_not_its_identity(panes):
    panes.stand_in({"run": "env > seen", "report": 1})
    panes.pipeline(BUILD)
    panes.cli("run", "p", env=os.environ | {"TOKEN": "it's $x", "CLAUDECODE": "1"})
    assert "TOKEN=it's $x\n" in panes.read("seen")
    assert "CLAUDECODE" not in panes.read("seen")


@pytest.mark.slow
def test_an_agent_that_dies_in_mid_work_is_lost_and_a_retry_resumes_it(panes):
    panes.stand_in({"run": gate("go"), "report": 1})
    panes.pipeline(BUILD)
    run_id = panes.start()
    panes.pid_at("go")
    panes.tmux(panes.home.tmux_socket, "kill-server")
    assert panes.cli("wait", run_id, exits=3)["stages"][0]["status"] == "lost"
    panes.write("go", "")
    panes.cli("retry", run_id, "--wait")
    assert ["was ended" in prompt for prompt in panes.prompts()] == [False, True]


@pytest.mark.slow
def test_a_time_out_closes_the_pane(panes):
    panes.stand_in({"run": gate("go")})
    panes.pipeline(BUILD | {"timeout": "1s"})
    assert "timed out" in panes.cli("run", "p", exits=1)["reason"]
    assert not panes.open_panes()


def test_any_command_can_be_an_agent_but_must_report(box):
    box.write("scribe.sh", "cat > prompt; printf 'Done.\\n%s' \"$1\"")
    box.agents(scribe={"command": ["sh", "scribe.sh"]})
    scribe = BUILD | {"agent": "scribe"}
    box.pipeline(scribe | {"args": ["```json\n[1]\n```"]}, scribe | {"name": "mute"})
    run = box.cli("run", "p", "--input", "$(it)", exits=1)
    assert [(s["status"], s["output"]) for s in run["stages"]] == [
        ("completed", [1]),
        ("failed", None),
    ]
    assert box.read("prompt").startswith("Build $(it)\n")


def test_an_agent_that_is_not_installed_stops_the_run_before_it_starts(box):
    box.pipeline({"name": "first", "run": "touch began"}, BUILD)
    assert "`claude` was not found" in box.cli("run", "p", exits=1)["error"]["message"]
    assert box.cli("runs") == []
