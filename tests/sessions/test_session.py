import asyncio
import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from cuelight import Supervisor
from cuelight.sessions.panes.tmux import TmuxBackend
from cuelight.sessions.store import sessions
from cuelight.testing import ManualClock
from tests.rig.sandbox import gate, is_alive, until
from tests.sessions.conftest import delivered, held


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


@pytest.mark.slow
def test_a_draft_is_left_alone(box, session):
    box.keys(session, "half a")
    until(lambda: "half a" in box.screen(session))
    box.cli("send", "s", "mine")
    held(box, "draft")
    box.keys(session, " sentence", "Enter")
    until(lambda: len(box.prompts()) == 2)
    assert box.prompts()[0] == "half a sentence"


@pytest.mark.slow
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


@pytest.mark.slow
def test_nothing_is_typed_into_another_program_in_the_same_pane(box, session):
    box.cli("send", "s", "slowly", "--wait")
    box.cli("send", "s", "touch typed")
    box.cli("down")
    box.tmux(session["tmux_socket"], "respawn-pane", "-k", "-t", session["pane"], "sh")
    held(box, "exited")
    assert "typed" not in box.screen(session)
    assert [need["kind"] for need in box.cli("ps")["needs"]] == ["session"]
    assert box.cli("send", "s", "more", exits=1)["error"]["code"] == "conflict"


@pytest.mark.slow
def test_a_name_passes_to_a_new_generation_only_after_an_exit(box, session):
    start = ("session", "start", "s", "--agent", "claude")
    assert box.cli(*start, exits=1)["error"]["code"] == "conflict"
    box.cli("session", "hold", "s")
    box.pipeline({"name": "a", "run": gate("end")})
    outbox, run_id = box.cli("send", "s", "for the first"), box.start("--owner", "s")
    os.kill(pane_pid(box, session), signal.SIGKILL)
    until(lambda: box.session("s")["state"] == "exited")
    again = box.cli(*start)
    assert [(item["id"], item["state"]) for item in box.cli("inbox")] == [
        (outbox["id"], "cancelled")
    ]
    assert box.show(run_id)["owner"] is None
    pid = pane_pid(box, again)
    assert (again["generation"], box.open_panes()) == (2, ["s-2"])
    assert box.cli("session", "stop", "s")["state"] == "exited"
    assert (is_alive(pid), box.open_panes()) == (False, [])


def test_an_agent_that_cannot_start_says_why(panes):
    panes.agents(claude={"command": ["sh", "-c", "echo no such flag; exit 2"]})
    failed = panes.cli("session", "start", "s", "--agent", "claude", exits=1)
    assert "no such flag" in failed["reason"]


@pytest.mark.slow
def test_a_person_at_the_keyboard_holds_a_message(box, session):
    attach = f"env -u TMUX tmux -S {session['tmux_socket']} attach -t {session['pane']}"
    box.tmux(box.user_tmux, "new-session", "-d", "sh", "-c", attach)
    terminal = {"tmux_socket": box.user_tmux, "pane": "%0"}
    until(lambda: "for shortcuts" in box.screen(terminal))
    box.keys(terminal, "Left")  # The stand-in redraws for its new size on a key.
    until(lambda: box.screen(session).count("─") < 200 and box.session("s")["state"] == "idle")
    box.cli("session", "hold", "s")
    message = box.cli("send", "s", "hello")
    box.keys(terminal, "Left")
    box.api.sessions.release("s")
    assert "a person is typing" in box.api.why(message["id"])["held_because"]
    assert len(delivered(box)) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stop", "go", "why"),
    [
        (["session", "hold", "s"], ["session", "release", "s"], "holds"),
        (["pause"], ["resume"], "paused"),
    ],
)
def test_hold_and_pause_stop_typing_through_a_restart(box, session, stop, go, why):
    box.cli(*stop)
    first, second = box.cli("send", "s", "one"), box.cli("send", "s", "two")
    box.kill_supervisor()
    assert why in box.cli("why", first["id"])["held_because"]
    assert f"behind {first['id']}" in box.cli("why", second["id"])["held_because"]
    assert box.cli("cancel", first["id"])["state"] == "cancelled"
    box.cli(*go)
    until(lambda: box.cli("why", second["id"])["proof"] and box.prompts())
    assert [prompt.split()[-1] for prompt in box.prompts()] == ["two"]
    assert box.cli("cancel", second["id"], exits=1)["error"]["code"] == "conflict"


@pytest.mark.slow
def test_a_screen_that_was_never_seen_is_unknown_and_can_be_captured(panes):
    panes.agents(
        claude={
            "command": [
                "sh",
                "-c",
                "echo 'esc to cancel'; read a; echo Strange; echo; echo new; echo screen; cat",
            ]
        }
    )
    panes.keys(panes.cli("session", "start", "s", "--agent", "claude"), "Enter")
    panes.cli("send", "s", "hello")
    held(panes, "no input box")
    frame = panes.cli("session", "capture", "s")
    assert ("Strange" in frame["screen"], "hello" in frame["screen"]) == (True, False)
    assert panes.cli("screen", "-", input=json.dumps(frame))[0]["state"] == "unknown"


@pytest.mark.parametrize("has_pipes", [True, False], ids=["shell", "relay"])
async def test_a_hook_wakes_a_resting_session(panes, monkeypatch, has_pipes):
    def refuse(*_):
        raise PermissionError

    if not has_pipes:
        monkeypatch.setattr(os, "mkfifo", refuse)
    panes.stand_in()
    async with Supervisor(serve=True):
        session = await asyncio.to_thread(panes.cli, "session", "start", "s", "--agent", "claude")
    (settings,) = panes.home.sessions.glob("*/settings.json")
    assert ("/wake" in str(json.loads(settings.read_text())["hooks"]["Stop"])) == has_pipes
    async with Supervisor(serve=True, clock=ManualClock()) as supervisor:  # No timer ever fires.
        await supervisor.sessions.show("s")
        panes.keys(session, "hello", "Enter")
        store = supervisor._services.store
        while not (await store.read(sessions.get, "s")).last_logged:
            await asyncio.sleep(0.02)


async def test_a_glance_notices_a_new_status_or_screen(box, session):
    box.cli("down")
    async with Supervisor(clock=ManualClock()) as supervisor:
        services = supervisor._services
        backend = TmuxBackend(await services.store.read(sessions.get, "s"), box.home, services.tmux)
        view = await backend.view()
        assert not await backend.has_changed(view.evidence, view.frame)
        assert await backend.has_changed(replace(view.evidence, status="busy"), view.frame)
        box.keys(session, "typed")
        until(lambda: "typed" in box.screen(session))
        assert await backend.has_changed(view.evidence, view.frame)


async def cut_off(box, monkeypatch, keystroke, *, made):
    """Send a message from a supervisor whose keystroke is committed, and then never returns."""
    reached, real = asyncio.Event(), getattr(TmuxBackend, keystroke)

    async def hang(self, *args):
        if made:
            await real(self, *args)
        reached.set()
        raise asyncio.CancelledError

    box.cli("down")
    with monkeypatch.context() as patched:
        patched.setattr(TmuxBackend, keystroke, hang)
        async with Supervisor() as supervisor:
            message = await supervisor.sessions.send(session="s", text="hello", key="k")
            await reached.wait()
    return message.id


@pytest.mark.slow
@pytest.mark.parametrize("made", [False, True], ids=["before", "after"])
@pytest.mark.parametrize("keystroke", ["paste", "press"])
async def test_a_send_that_was_cut_off_is_finished_once(box, session, monkeypatch, keystroke, made):
    await cut_off(box, monkeypatch, keystroke, made=made)
    assert [prompt.count("hello") for prompt in delivered(box)] == [1]


@pytest.mark.slow
async def test_a_dialog_that_opens_after_the_paste_gets_no_enter_and_shows_in_ps(
    box, session, monkeypatch
):
    await cut_off(box, monkeypatch, "paste", made=True)
    (status,) = (box.root / "claude" / "sessions").glob("*.json")
    until(lambda: "hello" in box.screen(session))
    idle = status.read_text()
    status.write_text(idle.replace("idle", "waiting"))
    held(box, "dialog")
    assert until(lambda: box.cli("inbox"))[0]["state"] == "sending"
    assert "message" in [need["kind"] for need in box.cli("ps")["needs"]]
    assert (box.messages("s")[0]["state"], box.prompts()) == ("sending", [])
    status.write_text(idle)
    assert (len(delivered(box)), box.cli("inbox")) == (1, [])


@pytest.mark.slow
async def test_text_that_a_person_has_joined_is_not_entered_and_is_resent_only_on_request(
    box, session, monkeypatch
):
    box.write(
        ".cuelight/config.yaml",
        json.loads(box.read(".cuelight/config.yaml")) | {"notify": {"command": "cat >> pushed"}},
    )
    message_id = await cut_off(box, monkeypatch, "paste", made=True)
    box.keys(session, "and mine")
    until(lambda: box.messages("s")[0]["state"] == "uncertain")
    assert ("hello and mine" in box.screen(session), box.prompts()) == (True, [])
    assert (
        [item["id"] for item in box.cli("inbox")]
        == [box.cli("ps")["needs"][0]["id"]]
        == [message_id]
    )
    assert json.loads(until(lambda: box.read("pushed")))["id"] == message_id
    box.keys(session, "C-c")
    box.cli("send", "s", "next", "--wait")
    assert f"cuelight retry {message_id}" in box.cli("why", message_id)["next"]
    box.cli("retry", message_id)
    assert [prompt.split()[-1] for prompt in delivered(box)] == ["next", "hello"]


@pytest.mark.slow
def test_lenient_gets_past_a_status_row_with_no_timer_and_a_plain_send_does_not(panes):
    rule = "─" * 40
    panes.write("frame", f"✻ Thinking…\n{rule}\n❯\xa0\n{rule}\033[3;3H")
    panes.agents(claude={"command": ["sh", "-c", "cat frame; exec cat > typed"]})
    panes.shell("up")
    with ThreadPoolExecutor(1) as pool:  # It never looks idle, so `start` would wait a long time.
        pool.submit(panes.shell, "session", "start", "s", "--agent", "claude")
        plain = until(
            lambda: json.loads(panes.shell("send", "s", "plain", "--json").stdout).get("id")
        )
        held(panes, "the agent is working")
        panes.cli("cancel", plain)
        lenient = panes.cli("send", "s", "hello", "--lenient")["id"]
        until(lambda: lenient in panes.read("typed"))
        assert plain not in panes.read("typed")
        panes.cli("session", "stop", "s")


def test_attach_opens_the_pane_even_from_inside_another_tmux(box, session):
    box.tmux(box.user_tmux, "new-session", "-d", "cuelight", "session", "attach", "s")
    terminal = {"tmux_socket": box.user_tmux, "pane": "%0"}
    until(lambda: "for shortcuts" in box.screen(terminal))
    box.keys(terminal, "hello", "Enter")
    assert until(box.prompts) == ["hello"]


@pytest.mark.slow
def test_the_step_offered_for_an_exited_session_brings_it_back(box, session):
    box.cli("session", "stop", "s")
    hint = box.cli("send", "s", "hello", exits=1)["error"]["hint"]
    box.cli(*hint.split("`")[1].split()[1:])
    assert box.cli("send", "s", "hello", "--wait")["state"] == "delivered"
