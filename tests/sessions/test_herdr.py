import asyncio
import json
import os
import sys
from pathlib import Path

import jsonschema
import pytest

from cuelight.drivers.herdr import Herdr
from cuelight.testing import stand_in
from tests.rig.sandbox import until

STAND_IN = Path(__file__).parent.parent / "rig" / "herdr.py"
SCHEMA = Path(os.environ.get("HERDR_API_SCHEMA", "absent"))
COMPLETES, BLOCKS = {"name": "a", "run": "true"}, {"name": "a", "run": "kill -9 $PPID"}


class Rig:
    def __init__(self, box, **state):
        self.box, self.state = box, {}
        self.set(**state)
        program = box.write(
            box.root / "herdr", f'#!/bin/sh\nexec {sys.executable} -IS {STAND_IN} "$@"'
        )
        program.chmod(0o755)
        os.environ.update(HERDR_ENV="1", HERDR_SESSION="main", HERDR_BIN_PATH=str(program))
        os.environ.update(HERDR_RIG=str(box.root))

    def set(self, **changes):
        self.state |= changes
        self.box.write(self.box.root / "next.json", self.state).replace(
            self.box.root / "herdr.json"
        )

    def calls(self, method=None):
        lines = self.box.read(self.box.root / "herdr.jsonl").split("\n")[:-1]
        return [call for call in map(json.loads, lines) if method in (None, call["method"])]

    def prompts(self):
        return [call["params"]["text"] for call in self.calls("agent.prompt")]


@pytest.fixture
def minimal(box):
    """The caller is a Codex in a Herdr that answers only `agent get` and `agent prompt`."""
    os.environ.update(HERDR_PANE_ID="w1:p1", CODEX_THREAD_ID="session-a")
    box.pipeline(COMPLETES)
    return Rig(box, status="idle", threads={"w1:p1": "session-a"})


def outbox(box, run_id):
    return until(lambda: box.messages(box.show(run_id)["owner"]))[0]


@pytest.mark.slow
def test_an_idle_owner_is_prompted_once_even_by_a_restarted_supervisor(box, minimal):
    run_id = box.start()
    (prompt,) = until(minimal.prompts)
    assert all(
        words in prompt
        for words in ("Cuelight", '"type":"run"', '"state":"completed"', "accepts nothing")
    )
    assert prompt.count(f'"run_id":"{run_id}"') == 1
    until(lambda: outbox(box, run_id)["proof"] == "herdr")
    box.kill_supervisor()
    run = box.cli("show", run_id)
    assert "cannot read the screen" in box.shell("session", "show", run["owner"]).stdout
    assert [(n["state"], n["delivered"]) for n in run["notices"]] == [("completed", True)]
    assert minimal.prompts() == [prompt]


@pytest.mark.slow
def test_a_working_owner_is_prompted_when_it_turns_idle_with_no_command_given(box, minimal):
    minimal.set(status="working")
    box.pipeline(BLOCKS)
    run_id = box.start()
    until(lambda: "working" in (outbox(box, run_id)["held_because"] or ""))
    assert [(n["seq"], n["state"], n["delivered"]) for n in box.show(run_id)["notices"]] == [
        (1, "blocked", False)
    ]
    assert minimal.prompts() == []
    minimal.set(status="done")
    (prompt,) = until(minimal.prompts)
    assert f'"run_id":"{run_id}","seq":1,"state":"blocked"' in prompt
    assert until(lambda: box.show(run_id)["notices"][0]["delivered"])


def test_a_read_that_fails_is_no_reason_to_send_unseen(box, minimal):
    minimal.set(read_error="agent_not_idle")
    run_id = box.start()
    until(lambda: "agent_not_idle" in (outbox(box, run_id)["held_because"] or ""))
    assert minimal.prompts() == []


@pytest.mark.slow
@pytest.mark.parametrize("how", ["killed", "agent_prompt_failed"])
def test_a_send_that_is_cut_off_is_uncertain(box, minimal, how):
    minimal.set(**({"hang": 3} if how == "killed" else {"refuse": how}))
    run_id = box.start()
    until(lambda: minimal.prompts() or minimal.calls("refused"))
    box.kill_supervisor()
    until(lambda: outbox(box, run_id)["state"] == "uncertain")
    assert len(minimal.prompts() + minimal.calls("refused")) == 1


@pytest.mark.slow
def test_a_refusal_that_typed_nothing_is_tried_again(box, minimal):
    minimal.set(refuse="agent_blocked")
    run_id = box.start()
    until(lambda: "agent_blocked" in (outbox(box, run_id)["held_because"] or ""))
    minimal.set(refuse=None)
    assert len(until(minimal.prompts)) == 1


@pytest.mark.slow
def test_the_owner_is_found_by_its_thread_when_the_variables_are_another_panes(box, minimal):
    minimal.set(threads={"w1:p1": "session-b"})
    assert box.show(box.start())["owner"] is None
    minimal.set(threads={"w1:p1": "session-b", "w1:p2": "session-a"})
    box.start()
    assert until(lambda: minimal.calls("agent.prompt"))[0]["params"]["target"] == "w1:p2"


@pytest.mark.slow
def test_a_new_occupant_gets_nothing_that_the_old_one_was_owed(box, minimal):
    minimal.set(status="working")
    run_id = box.start()
    outbox(box, run_id)
    minimal.set(status="idle", threads={"w1:p1": "session-b"})
    assert until(lambda: box.cli("inbox"))[0]["run_id"] == run_id
    assert minimal.prompts() == []


@pytest.fixture
def whole(panes):
    command = stand_in(log=panes.prompt_log)["command"]
    panes.tmux(panes.user_tmux, "new-session", "-d", *command)
    until(lambda: "for shortcuts" in panes.screen({"tmux_socket": panes.user_tmux, "pane": "%0"}))
    os.environ["HERDR_PANE_ID"] = "w1:p0"
    return Rig(panes, tmux=panes.user_tmux, command=command)


def use_every_call(box, whole):
    assert box.cli("session", "start", "new", "--agent", "claude", "--herdr")["pane"] == "w1:p1"
    whole.set(lose_enter=True)
    assert box.cli("send", "new", "hello", "--wait")["proof"] == "hook"
    box.cli("session", "stop", "new")


@pytest.mark.slow
def test_an_adopted_pane_has_its_draft_guarded(box, whole):
    assert box.cli("session", "adopt", "s", "--pane", "w1:p0")["drafts_guarded"]
    box.keys(pane := {"tmux_socket": box.user_tmux, "pane": "%0"}, "half a")
    until(lambda: "half a" in box.screen(pane))
    message = box.cli("send", "s", "hello")
    until(lambda: "draft" in (box.cli("why", message["id"])["held_because"] or ""))
    box.keys(pane, "C-c")
    assert until(lambda: box.cli("why", message["id"])["proof"]) in ("transcript", "screen")
    assert len(whole.prompts()) == 1


@pytest.mark.slow
def test_a_session_is_started_and_stopped_and_a_lost_enter_is_pressed_again(box, whole):
    use_every_call(box, whole)
    assert (len(whole.prompts()), len(until(box.prompts))) == (1, 1)
    assert box.tmux(box.user_tmux, "list-panes", "-a", "-F", "#D") == "%0\n"


def start(box):
    return json.loads(
        box.shell("--json", "session", "start", "new", "--agent", "claude", "--herdr").stdout
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "herdr",
    [
        {"fail_once_started": "agent_not_ready"},
        {"fail_once_started": "timeout"},
        {"refuse_starts": ["agent_pane_busy"] * 2},
        {"names": ["new"]},
    ],
    ids=str,
)
def test_an_agent_that_is_slow_or_at_a_dialog_or_a_namesake_is_started_once(box, whole, herdr):
    whole.set(**herdr)
    assert start(box)["state"] == "idle"
    assert box.cli("send", "new", "hello", "--wait")["proof"] == "hook"
    assert box.tmux(box.user_tmux, "list-panes", "-a", "-F", "#D").split() == ["%0", "%1"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "vacant"),
    [
        ("agent_name_taken", []),
        ("invalid_agent_argument", []),
        ("agent_pane_not_found", []),
        ("a_code_of_a_later_herdr", ["w1:p1"]),
    ],
)
def test_a_refused_start_says_why_and_leaves_no_pane(box, whole, code, vacant):
    whole.set(refuse_starts=[code] * 2, vacant=vacant)
    start(box)
    session = box.session("new")
    assert (session["state"], session["reason"]) == ("exited", f"it never began: Herdr: {code}")
    assert box.tmux(box.user_tmux, "list-panes", "-a", "-F", "#D") == "%0\n"


async def subscribe(folder):
    """What was asked of a Herdr that sends one event, and how many changes were reported."""
    asked, changes = [], []
    data = {"pane_id": "w1:p1", "workspace_id": "w1", "agent_status": "idle"}

    async def serve(reader, writer):
        asked.append(json.loads(await reader.readline()))
        started = {"id": "1", "result": {"type": "subscription_started"}}
        for line in (started, {"event": "pane.agent_status_changed", "data": data}):
            writer.write(json.dumps(line).encode() + b"\n")
        writer.close()

    (path := folder / ".config/herdr/sessions/main/herdr.sock").parent.mkdir(parents=True)
    async with await asyncio.start_unix_server(serve, path):
        herdr = Herdr({"HOME": str(folder), "HERDR_SESSION": "main"})
        await herdr.follow("w1:p1", lambda: changes.append(1))
    return asked[0], len(changes)


async def test_events_come_from_the_sessions_socket(box):
    assert (await subscribe(box.root))[1] == 1


@pytest.mark.slow
@pytest.mark.skipif(not SCHEMA.exists(), reason="HERDR_API_SCHEMA names no copy of Herdr's schema")
async def test_requests_and_the_stand_ins_replies_match_herdrs_schema(box, whole):
    schema = json.loads(SCHEMA.read_text())

    def check(kind, value):
        jsonschema.Draft202012Validator(schema | {"$ref": f"#/schemas/{kind}"}).validate(value)

    use_every_call(box, whole)
    check("request", (await subscribe(box.root))[0])
    assert len({call["method"] for call in whole.calls()}) == 9
    for call in whole.calls():
        check("request", {"id": "1", "method": call["method"], "params": call["params"]})
        if call["result"]:
            check("success_response", {"id": "1", "result": call["result"]})
