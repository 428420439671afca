import json
import os
import shlex

import pytest

from tests.rig.sandbox import CUELIGHT, gate, is_alive, until
from tests.sessions.conftest import delivered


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
    command = f"{CUELIGHT} run p --detach; touch over"
    panes.keys(users_own_agent(panes, command), "go ahead", "Enter")
    until((panes.project / "over").exists)  # A command that is cut off starts another supervisor.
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


@pytest.mark.slow
def test_adopting_changes_nothing_and_gives_an_agent_one_writer(panes):
    pane = users_own_agent(panes, "true")
    facts = ("list-panes", "-t", "mine", "-F", "#{pane_pid} #{window_width} #{session_attached}")
    before, where = panes.tmux(panes.user_tmux, *facts), ("--tmux-socket", panes.user_tmux)
    adopted = panes.cli("session", "adopt", "s", "--pane", pane["pane"], *where)
    assert (adopted["state"], adopted["adopted"]) == ("idle", True)
    again = panes.cli("session", "adopt", "other", "--pane", pane["pane"], *where, exits=1)
    assert "already the session `s`" in again["error"]["message"]
    assert (
        "no pane"
        in panes.cli("session", "adopt", "t", "--pane", "%9", *where, exits=1)["error"]["message"]
    )
    assert panes.cli("send", "s", "hello", "--wait")["proof"] == "transcript"
    assert panes.tmux(panes.user_tmux, *facts) == before


@pytest.mark.slow
def test_nothing_is_typed_into_the_shell_that_an_agent_exited_to(panes):
    pane = users_own_agent(panes, "true")
    panes.cli("session", "adopt", "s", "--pane", pane["pane"], "--tmux-socket", panes.user_tmux)
    panes.cli("session", "hold", "s")
    message = panes.cli("send", "s", "touch typed")
    panes.keys(pane, "C-d")
    until(lambda: panes.session("s")["state"] == "exited")
    panes.cli("session", "release", "s")
    assert "exited" in panes.cli("why", message["id"])["held_because"]
    assert "typed" not in panes.screen(pane)


@pytest.mark.slow
def test_a_restarted_tmux_that_reuses_the_pane_id_is_not_typed_into(panes):
    pane = users_own_agent(panes, "true")
    panes.cli("session", "adopt", "s", "--pane", pane["pane"], "--tmux-socket", panes.user_tmux)
    panes.cli("session", "hold", "s")
    panes.cli("send", "s", "hello")
    panes.cli("down")
    server = panes.tmux(panes.user_tmux, "display-message", "-p", "#{pid}")
    panes.tmux(panes.user_tmux, "kill-server")
    until(lambda: not is_alive(server))
    users_own_agent(panes, "true")
    assert panes.cli("session", "release", "s")["state"] == "exited"
    assert "hello" not in panes.screen(pane)


def test_an_outdated_notice_is_marked(box, session):
    box.cli("session", "hold", "s")
    box.pipeline({"name": "a", "run": "[ $CUELIGHT_ATTEMPT = 2 ] || kill -9 $PPID"})
    run_id = box.start("--owner", "s")
    box.cli("wait", run_id, exits=3)
    assert "disappeared" in box.cli("why", run_id)["held_because"]
    box.cli("retry", run_id)
    until(lambda: '"seq":2' in box.messages("s")[0]["text"])
    box.cli("session", "release", "s")
    (notice,) = delivered(box)
    assert '"seq":1,"state":"blocked"} Outdated' in notice


@pytest.mark.slow
def test_the_notice_of_an_owner_that_has_gone_is_in_the_inbox_until_the_run_is_bound(box, session):
    box.cli("session", "start", "gone", "--agent", "claude")
    box.cli("session", "hold", "gone")
    box.pipeline({"name": "a", "run": "true"})
    run_id = box.start("--owner", "gone")
    until(lambda: box.messages("gone"))
    assert box.cli("inbox") == []
    box.cli("session", "stop", "gone")
    assert [(item["run_id"], item["state"]) for item in box.cli("inbox")] == [(run_id, "completed")]
    assert box.cli("bind", run_id, "s")["owner"] == "s"
    assert run_id in delivered(box)[0]
    assert box.cli("inbox") == []


@pytest.mark.slow
def test_a_notice_with_no_owner_is_pushed_once_even_across_a_crash(box):
    box.write(".cuelight/config.yaml", {"notify": {"command": f"cat >> pushed; {gate('go')}"}})
    box.pipeline({"name": "a", "run": "exit {{ input }}"})
    box.cli("run", "p", "--input", "0")
    first = box.start("--input", "1")
    box.pid_at("go")
    box.kill_supervisor()
    box.write("go", "")
    second = box.start("--input", "0")
    until(lambda: second in box.read("pushed"))
    pushed = [json.loads(line) for line in box.read("pushed").splitlines()]
    assert [(item["run_id"], item["state"]) for item in pushed] == [
        (first, "failed"),
        (second, "completed"),
    ]
    assert (box.cli("inbox", "--clear"), box.cli("inbox")) == (pushed, [])
