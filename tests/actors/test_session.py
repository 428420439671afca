import json
import os
import shlex
import signal

import pytest

from tests.rig.sandbox import CUELIGHT, gate, is_alive, until


@pytest.fixture
def session(panes):
    panes.stand_in({"match": "slowly", "run": gate("go")}, {"match": "risky", "dialog": "Proceed?"})
    return panes.cli("session", "start", "s", "--agent", "claude")


def held(box, why):
    return until(lambda: why in (box.messages("s")[-1]["held_because"] or ""))


def delivered(box, name="s"):
    until(lambda: box.messages(name) and all(m["state"] == "delivered" for m in box.messages(name)))
    return until(lambda: len(box.prompts()) >= len(box.messages(name)) and box.prompts())


def pane_pid(box, session):
    target = ("-t", session["pane"])
    return int(box.tmux(session["tmux_socket"], "display-message", "-p", *target, "#{pane_pid}"))


def test_a_message_is_delivered_once_per_key_and_stays_text(box, session):
    text = '!rm #{pane_id} ; "$x" \'\\ %end\n\x1b[201~é;'
    first = box.cli("send", "s", text, "--key", "k", "--wait")
    assert (session["state"], first["state"], first["proof"]) == ("idle", "delivered", "hook")
    assert box.cli("send", "s", text, "--key", "k")["id"] == first["id"]
    assert delivered(box) == [
        f"[cuelight {first['id']}] Please handle this: {text}".replace("\x1b", "")
    ]


def test_messages_wait_for_a_working_agent_and_go_in_order(box, session):
    for text in ("slowly", "two"):
        box.cli("send", "s", text)
    held(box, "working")
    assert box.cli("send", "s", "three", "--timeout", "50ms", exits=124)["state"] == "queued"
    box.write("go", "")
    assert [prompt.split()[-1] for prompt in delivered(box)] == ["slowly", "two", "three"]


def test_a_draft_is_left_alone(box, session):
    box.keys(session, "half a")
    until(lambda: "half a" in box.screen(session))
    box.cli("send", "s", "mine")
    held(box, "draft")
    box.keys(session, " sentence", "Enter")
    until(lambda: len(box.prompts()) == 2)
    assert box.prompts()[0] == "half a sentence"


def test_a_dialog_is_not_answered(box, session):
    box.cli("send", "s", "risky", "--wait")
    box.cli("send", "s", "next")
    held(box, "Proceed?")
    assert [need["id"] for need in box.cli("ps")["needs"]] == ["s"]
    box.keys(session, "Enter")
    assert len(delivered(box)) == 2


def test_copy_mode_holds_a_message(box, session):
    box.tmux(session["tmux_socket"], "copy-mode", "-t", session["pane"])
    box.cli("send", "s", "hello")
    held(box, "copy mode")
    box.keys(session, "q")
    assert len(delivered(box)) == 1


def test_nothing_is_typed_into_another_program_in_the_same_pane(box, session):
    box.cli("send", "s", "slowly", "--wait")
    box.cli("send", "s", "touch typed")
    box.cli("down")
    box.tmux(session["tmux_socket"], "respawn-pane", "-k", "-t", session["pane"], "sh")
    held(box, "exited")
    assert "typed" not in box.screen(session)
    assert [need["kind"] for need in box.cli("ps")["needs"]] == ["message"]
    assert box.cli("send", "s", "more", exits=1)["error"]["code"] == "conflict"


def test_a_name_passes_to_a_new_generation_only_after_an_exit(box, session):
    start = ("session", "start", "s", "--agent", "claude")
    assert box.cli(*start, exits=1)["error"]["code"] == "conflict"
    os.kill(pane_pid(box, session), signal.SIGKILL)
    until(lambda: box.session("s")["state"] == "exited")
    again = box.cli(*start)
    pid = pane_pid(box, again)
    assert (again["generation"], box.open_panes()) == (2, ["s-2"])
    assert box.cli("session", "stop", "s")["state"] == "exited"
    assert (is_alive(pid), box.open_panes()) == (False, [])


def test_an_agent_that_cannot_start_says_why(panes):
    panes.agents(claude={"command": ["sh", "-c", "echo no such flag; exit 2"]})
    failed = panes.cli("session", "start", "s", "--agent", "claude", exits=1)
    assert "no such flag" in failed["reason"]


def test_pending_notices_go_as_one_message_when_the_owner_is_idle(box, session):
    box.cli("send", "s", "slowly", "--wait")
    box.pipeline({"name": "a", "run": "exit {{ input }}"})
    runs = [box.start("--owner", "s", "--input", status) for status in "01"]
    until(lambda: all(run in box.messages("s")[-1]["text"] for run in runs))
    assert [n["delivered"] for n in box.cli("wait", runs[0])["notices"]] == [False]
    box.write("go", "")
    _, notice = delivered(box)
    for run, state in zip(runs, ("completed", "failed"), strict=True):
        assert f'{{"type":"run","run_id":"{run}","seq":1,"state":"{state}"}}' in notice
        assert f"cuelight show {run}" in notice
        assert box.show(run)["notices"][0]["delivered"]
    assert "accepts nothing" in notice


def test_a_result_that_the_caller_collected_is_not_typed(box, session):
    box.pipeline({"name": "a", "run": "true"})
    notices = box.cli("run", "p", "--owner", "s")["notices"]
    assert notices == [{"seq": 1, "state": "completed", "delivered": False, "collected": True}]
    box.cli("send", "s", "after", "--wait")
    assert len(delivered(box)) == 1


def users_own_agent(box, command):
    """An agent that a person started, under a shell, on their own tmux server."""
    box.stand_in({"match": "go ahead", "run": command})
    box.pipeline({"name": "a", "run": "true"})
    argv = json.loads(box.read(".cuelight/config.yaml"))["agents"]["claude"]["command"]
    box.tmux(
        box.user_tmux, "new-session", "-d", "-s", "mine", "sh", "-c", f"{shlex.join(argv)}; sh"
    )
    pane = {"tmux_socket": box.user_tmux, "pane": "%0"}
    until(lambda: "for shortcuts" in box.screen(pane))
    return pane


def test_the_owner_is_the_agent_in_the_callers_pane(panes):
    panes.keys(users_own_agent(panes, f"{CUELIGHT} run p --detach"), "go ahead", "Enter")
    owner = until(lambda: panes.cli("runs"))[0]["owner"]
    until(lambda: len(panes.prompts()) == 2)
    assert "Cuelight notice" in delivered(panes, owner)[-1]
    assert panes.messages(owner)[0]["proof"] == "transcript"
    panes.cli("session", "stop", owner)
    panes.cli("down")
    assert until(lambda: panes.tmux(panes.user_tmux, "list-sessions", "-F", "#S") == "mine\n")


def test_an_owner_that_waits_for_its_run_gets_no_notice(panes):
    command = (
        f"{CUELIGHT} run p --detach; {CUELIGHT} wait $({CUELIGHT} runs | grep -o 'r-[a-z0-9]*')"
    )
    panes.keys(users_own_agent(panes, f"{command}; touch over"), "go ahead", "Enter")
    until((panes.project / "over").exists)
    assert panes.show(panes.cli("runs")[0]["id"])["notices"][0]["collected"]


def test_a_killed_supervisor_leaves_nothing_on_the_users_server(panes):
    panes.keys(users_own_agent(panes, f"{CUELIGHT} run p --detach"), "go ahead", "Enter")
    panes.session(until(lambda: panes.cli("runs"))[0]["owner"])
    server = panes.tmux(panes.user_tmux, "display-message", "-p", "#{pid}")
    panes.kill_supervisor()
    until(lambda: panes.tmux(panes.user_tmux, "list-sessions", "-F", "#S") == "mine\n")
    panes.tmux(panes.user_tmux, "kill-server")
    assert until(lambda: not is_alive(server))


def test_a_panes_variables_alone_make_no_owner(panes):
    users_own_agent(panes, "true")
    stale = os.environ | {"TMUX": f"{panes.user_tmux},1,0", "TMUX_PANE": "%0"}
    assert panes.cli("run", "p", env=stale)["owner"] is None
