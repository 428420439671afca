"""Once, in order and only when it is safe, judged by what the mock model was told."""

import random
import re
import time

import pytest

from tests.rig import talker
from tests.rig.keymaps import rebind_enter
from tests.rig.model import bash, call, report, say
from tests.rig.sandbox import CUELIGHT, until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

AGENTS = ["claude", "codex", "gemini", "opencode"]
ASKS_FIRST = {"claude": ["--", "--permission-mode", "manual"]}
AWKWARD = [
    *("!touch x", "/clear", "exit", "ends in \\", "see @mine", "costs $x", "a :smile", "a\n\nb"),
    *(
        "https://example.com/x",
        "http://a.example\nb\nc\nd",
        "/etc/hostname",
        "a\nb\nc\nd\ne\nf\ng\nh",
    ),
    *("é 漢字 👩‍💻", "word " * 150 + "end", "\n".join(["line"] * 41), "x" * 10_000),
    # Not one word of this size: Gemini CLI would draw it for so long that it seems to have hung.
    "\n".join(["x" * 999] * 100),
]
END_OF_PASTE = "a\x1b[201~\nb"


READS = {
    "claude": ("Read", lambda path: {"file_path": path}),
    "codex": ("exec_command", lambda path: {"cmd": f"cat {path}"}),
    "gemini": ("read_file", lambda path: {"file_path": path}),
    "opencode": ("read", lambda path: {"filePath": path}),
}


def start(box, agent):
    box.cli("session", "start", "s", "--agent", agent, *ASKS_FIRST.get(agent, ()))
    return until(lambda: (session := box.session("s"))["state"] == "idle" and session, timeout=90)


def users_own(box, command, width=100, height=30):
    size = ("-x", str(width), "-y", str(height))
    pane = box.tmux(box.user_tmux, "new-session", "-d", "-P", "-F", "#D", *size, "bash").strip()
    box.keys(session := {"tmux_socket": box.user_tmux, "pane": pane}, command, "Enter")
    return session


def adopt(box, name, session):
    where = ("--pane", session["pane"], "--tmux-socket", session["tmux_socket"])
    until(lambda: box.shell("session", "adopt", name, *where).returncode == 0)
    until(lambda: box.session(name)["state"] == "idle", timeout=90)


def send(box, text):
    return box.api.sessions.send(session="s", text=text)["id"]


def told_ids(model):
    return re.findall(r"\[cuelight (m-\w+)\]", "".join(model.told))


def all_arrive(box, model, ids, timeout=60):
    until(lambda: {m["state"] for m in box.messages("s")} <= {"delivered", "uncertain"}, timeout)
    assert {message["state"] for message in box.messages("s")} == {"delivered"}
    until(lambda: ids[-1] in told_ids(model) and box.session("s")["state"] == "idle")
    assert told_ids(model) == ids


@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_a_hundred_messages_arrive_once_and_in_order_under_random_kills(box, model, agent):
    start(box, agent)
    ids, moments, kills = [send(box, f"message {n}") for n in range(100)], random.Random(2), 0
    while box.messages("s")[-1]["state"] in ("queued", "sending"):
        time.sleep(moments.uniform(0, 2 if kills < 20 else 8))
        box.kill_supervisor()
        kills += 1
    all_arrive(box, model, ids)
    assert kills >= 5


@pytest.mark.parametrize("agent", AGENTS)
def test_awkward_bodies_arrive_as_text(box, model, agent):
    start(box, agent)
    all_arrive(box, model, [send(box, body) for body in (*AWKWARD, END_OF_PASTE)], timeout=120)
    told = [text for text in model.told if "[cuelight" in text]
    for body, text in zip([*AWKWARD, "a[201~\nb"], told, strict=True):
        assert body in text
    assert not (box.project / "x").exists()


@pytest.mark.parametrize("agent", AGENTS)
def test_a_draft_stays_untouched_and_a_permission_prompt_unanswered(box, model, agent):
    model.script = lambda prompt: [bash("touch made", True)] if "risky" in prompt else []
    session = start(box, agent)
    box.keys(session, "half a")
    until(lambda: "half a" in box.screen(session))
    ids = [send(box, "something risky"), send(box, "next")]
    until(lambda: "draft" in (box.cli("why", ids[0])["held_because"] or ""))
    assert (box.screen(session).count("half a"), "[cuelight" in box.screen(session)) == (1, False)
    box.keys(session, *["BSpace"] * 6)
    until(lambda: "dialog" in (box.cli("why", ids[1])["held_because"] or ""))
    assert box.cli("send", "s", "now", "--lenient", "--timeout", "3s", exits=124)
    assert (box.session("s")["state"], (box.project / "made").exists()) == ("blocked", False)
    if agent == "codex":  # With nobody attached, it shows no dialog.
        box.cli("answer", box.cli("questions")[0]["id"], "allow_once")
    else:
        box.keys(session, "Enter")
    all_arrive(box, model, [message["id"] for message in box.messages("s")])
    assert (box.project / "made").exists()


@pytest.mark.parametrize("agent", AGENTS)
def test_an_adopted_agent_in_a_small_pane_gets_a_notice_once_it_stops_working(box, model, agent):
    model.script = lambda prompt: [say("Done.", delay=4)] if "slowly" in prompt else []
    adopt(box, "s", users_own(box, agent, width=44, height=14))
    box.cli("send", "s", "slowly", "--wait")
    box.pipeline({"name": "a", "run": "yes 'see @private.txt' | head -n 9; exit 1"})
    box.write("private.txt", "kept private")
    run_id = box.start("--owner", "s")
    until(lambda: "working" in (box.messages("s")[-1]["held_because"] or ""))
    until(lambda: box.show(run_id)["notices"][0]["delivered"])
    for body in ("\n".join("abcdefghijklmnopqrstuvwxyz"), "word " * 70):
        send(box, body)
    all_arrive(box, model, [message["id"] for message in box.messages("s")])
    assert (model.times_told(f'"run_id":"{run_id}"'), model.times_told("kept private")) == (1, 0)
    until(lambda: len(talker.told(box, "s", "prompt")) == 4)
    assert talker.told(box, "s", "reply")[0] == "Done."


@pytest.mark.parametrize("agent", AGENTS)
def test_a_session_comes_back_into_the_same_conversation_with_what_it_is_owed(box, model, agent):
    start(box, agent)
    all_arrive(box, model, [first := send(box, "remember the word plum")])
    box.cli("session", "hold", "s")
    owed = send(box, "which word?")
    box.kill_supervisor()
    box.tmux(box.home.tmux_socket, "kill-server")
    conversation = until(lambda: (s := box.session("s"))["state"] == "exited" and s)["conversation"]
    session = box.cli("session", "resume", "s")
    until(lambda: "plum" in box.screen(session), timeout=90)
    box.cli("session", "release", "s")
    all_arrive(box, model, [first, owed])
    assert box.session("s")["conversation"] == conversation
    until(lambda: len(talker.told(box, "s", "reply")) >= 2)
    entries = box.cli("transcript", "s")["entries"]
    assert [e["kind"] for e in entries] == ["prompt", "reply"] * 2
    assert (first in entries[0]["text"], owed in entries[2]["text"]) == (True, True)


@pytest.mark.parametrize("agent", AGENTS)
def test_each_agent_works_a_stage_in_a_pane_even_with_enter_rebound(box, model, agent):
    rebind_enter(box, agent)
    name, arguments = READS[agent]
    look = call(name, arguments(str(box.write("fruit.txt", "a ripe plum\n"))))
    model.script = lambda p: [report({"n": 1})] if "has no report" in p else [look, say("Seen.")]
    box.config(prices={"mock-model": {"input": 1, "output": 1}})
    box.pipeline({"name": "build", "agent": agent, "prompt": "Go."})
    run = box.cli("run", "p")
    assert (run["stages"][0]["output"], len(told_ids(model))) == ({"n": 1}, 2)
    entries = box.cli("transcript", run["id"])["entries"]
    assert [e["kind"] for e in entries] == ["prompt", "call", "result", "reply", "prompt", "reply"]
    assert ("fruit.txt" in entries[1]["text"], "ripe plum" in entries[2]["text"]) == (True, True)
    usage = run["usage"]
    assert (usage["output_tokens"], usage["unpriced_tokens"]) == (30, 0)
    assert usage["cost_is_estimate"]


def test_codex_works_headless_and_a_denied_command_is_no_success(box, model):
    def script(prompt):
        if "risky" in prompt:
            return [bash("touch made", needs_approval=True), report({})]
        return [report({"n": 1})] if "has no report" in prompt else []

    model.script = script
    codex = {"mode": "headless", "permission_mode": "read-only", "on_permission": "deny"}
    box.config(agents={"codex": codex}, prices={"mock-model": {"input": 1000, "output": 1000}})
    stage = {"name": "a", "agent": "codex", "prompt": "Go."}
    box.pipeline(stage, stage | {"name": "b", "prompt": "Something risky."})
    run = box.cli("run", "p", exits=1)
    assert (run["stages"][0]["output"], "denied permission" in run["reason"]) == ({"n": 1}, True)
    assert run["stages"][0]["usage"]["cost_usd"] == 2
    entries = box.cli("transcript", run["id"], "--stage", "a")["entries"]
    assert [e["kind"] for e in entries] == ["prompt", "reply"] * 2


def test_the_owner_is_the_codex_that_called_and_not_the_one_whose_daemon_ran_it(box, model):
    model.script = lambda prompt: (
        [bash(f"{CUELIGHT} run p --detach")] if "go ahead" in prompt else []
    )
    box.pipeline({"name": "a", "run": "true"})
    command = "codex --sandbox danger-full-access"
    adopt(box, "first", users_own(box, command))
    caller = users_own(box, command)
    until(lambda: "mock-model" in box.screen(caller) and "for agents" in box.screen(caller))
    box.keys(caller, "go ahead")
    until(lambda: box.keys(caller, "Enter") or time.sleep(0.5) or model.times_told("go ahead"))
    run = until(lambda: box.cli("runs"))[0]
    assert box.session(run["owner"])["pane"] == caller["pane"]
    until(lambda: box.show(run["id"])["notices"] and box.show(run["id"])["notices"][0]["delivered"])
    assert box.messages("first") == []
