"""Compaction and limits on the real agents, judged by what the mock model was told."""

import json
import os
import re
import shlex
import time
from itertools import pairwise

import pytest

from cuelight.connection import SupervisorConnection
from cuelight.protocol.requests.sessions import ShowSession
from tests.real.lived_in import STATUS_LINE
from tests.real.test_delivery import adopt, send, start, users_own
from tests.rig.model import COMPACT, bash, refuse, report, say
from tests.rig.sandbox import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]
both = pytest.mark.parametrize("agent", ["claude", "codex"])

STEPS = {
    "write a restore map": "prepare",
    COMPACT: "compact",
    "one word READY": "boundary",
    "restore it now": "restore",
    "Audit your restore": "audit",
}
FULL = {"claude": 250_000, "codex": 65_000}


def configure(box, model, agent, **more):
    claude = {"args": ["--permission-mode", "manual", "--allowedTools", "Bash"]}
    policy = {"threshold": 20, "cooldown": 0, "quiet": 0} | more
    box.write(".cuelight/config.yaml", {"compaction": policy, "agents": {"claude": claude}})

    def script(prompt):
        if "fill" in prompt:
            model.tokens = FULL[agent]
        if asked := re.search(r'to the file (".+?").*?(<!--.+?-->)', prompt, re.S):
            text = shlex.quote(f"The plan.\n{asked[2]}")
            if agent == "codex":  # Its sandbox needs more than a test's namespace allows.
                return [say(f"The plan.\n{asked[2]}")]
            return [bash(f"echo {text} > {json.loads(asked[1])}")]
        return [say("plan.md: FULL")] if "Audit" in prompt else []

    model.script = script


def story(model):
    """Each thing that the model was told, as a step's name or a message's number."""
    steps = (next((STEPS[words] for words in STEPS if words in text), text) for text in model.told)
    return [found[1] if (found := re.search(r"#(\d+)", step)) else step for step in steps]


def type_in(box, pane, text):
    until(lambda: box.session("s")["state"] == "idle")
    box.keys(pane, "-l", text)
    until(lambda: box.session("s")["state"] != "idle")
    time.sleep(0.5)  # Both agents take an Enter that comes sooner for part of a paste.
    box.keys(pane, "Enter")


def three_cycles(box, model, between_looks=lambda session: None):
    texts = [f"#{n} {'fill' if n % 3 == 1 else 'work'}" for n in range(10)]
    unsent = list(texts)

    def is_over():
        between_looks(session := box.session("s"))
        waiting = [m for m in box.messages("s") if m["state"] in ("queued", "sending")]
        if unsent and len(waiting) < 3:
            send(box, unsent.pop(0))
        return "9" in story(model) and not session["compaction"]

    until(is_over, timeout=200)
    cycle = list(STEPS.values())
    assert story(model) == [
        *("0", "1", *cycle),
        *("2", "3", "4", *cycle),
        *("5", "6", "7", *cycle),
        *("8", "9"),
    ]
    assert box.session("s")["last_compaction"]["audit"] == "plan.md: FULL"
    assert box.cli("inbox") == []


@both
def test_three_cycles_with_messages_arriving_throughout(box, model, agent):
    configure(box, model, agent)
    start(box, agent)
    three_cycles(box, model)


@both
def test_three_cycles_with_the_supervisor_killed_at_each_step(box, model, agent):
    configure(box, model, agent)
    start(box, agent)
    answer, kills = model.answer, []

    def answer_after_a_kill(*request):
        box.kill_supervisor()  # The step has been typed, and the agent is at work on it.
        return answer(*request)

    def kill_once_for_each_state(session):
        latest = box.messages("s")[-1:]
        state = (session["compaction"], [(m["id"], m["state"]) for m in latest])
        if session["compaction"] and state not in kills:
            kills.append(state)
            box.kill_supervisor()

    model.answer = answer_after_a_kill
    three_cycles(box, model, kill_once_for_each_state)
    assert len(kills) >= 5


@both
def test_three_cycles_in_an_adopted_session(box, model, agent):
    configure(box, model, agent, adopted=True, window=1_000_000)
    flags = "--permission-mode manual --allowedTools Bash" * (agent == "claude")
    adopt(box, "s", users_own(box, f"{agent} {flags}"))
    three_cycles(box, model)


@both
def test_a_persons_own_work_is_measured_and_their_compaction_briefed(box, model, agent):
    configure(box, model, agent, enabled=False)
    pane = users_own(box, agent)
    adopt(box, "s", pane)
    type_in(box, pane, "fill")
    assert until(lambda: box.session("s")["context_tokens"]) == FULL[agent]
    box.pipeline({"name": "wait", "run": "sleep 100"})
    run_id = box.start("--owner", "s")
    type_in(box, pane, "/compact ")
    until(lambda: model.times_told(f"You own the run {run_id}"))
    assert story(model) == ["fill", "compact", "restore"]


@both
def test_a_failed_compaction_is_told_once_and_lets_the_messages_go(box, model, agent):
    configure(box, model, agent)
    start(box, agent)
    model.summary = refuse(400, {"type": "invalid_request_error", "message": "no summary today"})
    for text in ("#0", "#1", "#2 fill", "#3"):
        send(box, text)
    until(lambda: "3" in story(model), timeout=90)
    told = [step for step, after in pairwise([*story(model), ""]) if step != after]  # It retries.
    assert told == ["0", "1", "2", "prepare", "compact", "3"]
    assert [m["purpose"] for m in box.messages("s")].count("compact") == 1
    (alert,) = box.cli("inbox")
    assert "no summary today" in alert["reason"]


@both
def test_a_new_conversation_is_not_taken_for_the_full_one(box, model, agent):
    configure(box, model, agent, quiet="1h")
    pane = start(box, agent)
    send(box, "#0")
    until(lambda: "0" in story(model))
    type_in(box, pane, "fill")
    until(lambda: box.session("s")["context_tokens"] == FULL[agent])
    type_in(box, pane, {"claude": "/clear", "codex": "/new"}[agent])
    until(lambda: box.session("s")["context_tokens"] is None)


def test_the_users_status_line_stays(box, model):
    model.tokens = 250_000
    session = start(box, "claude")
    send(box, "hello")
    assert until(lambda: box.session("s")["context_percent"]) == 25
    until(lambda: STATUS_LINE in box.screen(session))


def usage_limit(agent, resets_at):
    headers = {"status": "rejected", "reset": resets_at, "representative-claim": "five_hour"}
    kind = "usage_limit_reached" if agent == "codex" else "rate_limit_error"
    return refuse(
        429,
        {"type": kind, "message": "", "resets_at": resets_at, "plan_type": "pro"},
        {f"anthropic-ratelimit-unified-{name}": str(value) for name, value in headers.items()},
    )


@both
def test_a_usage_limit_parks_the_stage_until_its_agent_is_nudged(box, model, agent):
    os.environ["CLAUDE_CODE_OAUTH_TOKEN"] = os.environ.pop("ANTHROPIC_API_KEY")
    os.environ["TZ"] = "Asia/Tokyo"
    resets_at = int(time.time()) + 7200
    model.script = lambda prompt: [
        report(1) if "Carry on" in prompt else usage_limit(agent, resets_at)
    ]
    box.pipeline({"name": "work", "agent": agent, "prompt": "Work."})
    name = f"{(run_id := box.start())}-work"
    until(lambda: box.show(run_id)["stages"] and box.show(run_id)["stages"][0]["reason"], 60)
    until(lambda: box.session(name)["state"] == "limited")
    with SupervisorConnection(box.home) as link:
        nudge_at = link.call(ShowSession(name)).limited_until.timestamp()
    assert resets_at < nudge_at < resets_at + 70
    box.cli("session", "release", name)
    assert box.cli("wait", run_id)["stages"][0]["attempts"] == 1
    assert model.times_told("Carry on") == 1
