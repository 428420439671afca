"""A session that belongs to no run pays for each of its own requests, once."""

import json
import os
import shlex
import signal
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from cuelight.testing import stand_in
from tests.rig.sandbox import gate, is_alive, until
from tests.rig.talker import says, told
from tests.rig.web import Web

pytestmark = pytest.mark.slow

A_DOLLAR_A_THOUSAND = {"mine": {"input": 1000, "output": 1000}}
AGENT = stand_in([{"match": "Build", "report": 1, "tokens": 50}, {"tokens": 1000}])


@pytest.fixture
def box(box):
    box.config(agents={"claude": AGENT | {"model": "mine"}}, prices=A_DOLLAR_A_THOUSAND)
    return box


def start(box, name="s", *args):
    box.cli("session", "start", name, "--agent", "claude", "--", *args)


def talk(box, name="s"):
    """Have one turn, of 1,000 tokens."""
    before = used(box, name)
    box.cli("send", name, "Hi.", "--wait")
    until(lambda: used(box, name) > before and box.session(name)["state"] == "idle")


def used(box, name="s"):
    return (box.api.sessions.show(name)["usage"] or {}).get("total_tokens", 0)


def conversation(box):
    (path,) = box.root.glob("claude/projects/*/*.jsonl")
    return path


def subagents(box, name):
    return conversation(box).with_suffix("") / "subagents" / f"agent-{name}.jsonl"


def log(path, *rows, ago=timedelta()):
    path.parent.mkdir(parents=True, exist_ok=True)
    stamp = {"timestamp": (datetime.now(UTC) - ago).isoformat()}
    with path.open("a") as file:
        file.writelines(json.dumps(row | stamp) + "\n" for row in rows)


def end_agent(box, session):
    wanted = ("display-message", "-p", "-t", session["pane"], "#{pane_pid}")
    os.kill(pid := int(box.tmux(session["tmux_socket"], *wanted)), signal.SIGKILL)
    until(lambda: not is_alive(pid))


def totals(box):
    """The tokens of the whole report, and of its lines in each grouping."""
    reports = [box.api.report(10**6, by=by) for by in ("task", "agent", "day")]
    sums = {sum(cost["usage"]["total_tokens"] for cost in each["costs"]) for each in reports}
    return sums | {each["usage"]["total_tokens"] for each in reports}


def test_a_session_is_in_the_report_beside_runs_and_a_runs_own_session_counts_once(panes):
    box = panes
    start(box)
    talk(box)
    box.pipeline({"name": "a", "agent": "claude", "prompt": "Build."})
    run = box.cli("run", "p")
    assert (totals(box), box.api.sessions.show(f"{run['id']}-a")["usage"]) == ({1050}, None)
    lines = [(c["kind"], c["name"], c["runs"]) for c in box.cli("report", "--by", "task")["costs"]]
    assert lines == [("session", "s", 0), ("run", run["id"], 1)]
    assert "Used: 1,000 tokens, about $1.00" in box.shell("session", "show", "s").stdout
    printed = box.shell("report").stdout
    assert "a session of claude  1,000 tokens, about $1.00" in printed
    assert "Cost: 1,050 tokens, about $1.05" in printed
    web = Web(box)
    costs = web.send("GET", "/costs").text
    assert '<a href="/sessions/s">s</a>' in costs
    assert "about $1.05" in costs
    assert '<dd id="used">1,000 tokens, about $1.00</dd>' in web.send("GET", "/sessions/s").text


def test_a_budget_that_a_session_uses_up_refuses_runs_and_leaves_sessions_alone(panes):
    box = panes
    box.cli("budget", "set", "project", "--usd", "1")
    box.cli("budget", "set", "agent", "claude", "--tokens", "9000")
    start(box)
    talk(box)
    assert [(b["used"]["usd"], b["used"]["runs"]) for b in box.cli("budget", "list")] == [
        (1, 0)
    ] * 2
    assert ["$1.00 of $1.00" in item["reason"] for item in box.api.inbox()] == [True]
    box.pipeline({"name": "a", "run": "true"})
    assert json.loads(box.shell("--json", "run", "p").stdout)["error"]["code"] == "over_budget"
    talk(box)
    start(box, "another")
    talk(box, "another")
    assert [message["text"] for message in box.messages("s")] == ["Hi.", "Hi."]


def test_a_request_whose_rows_lie_on_both_sides_of_a_crash_counts_once(panes):
    box = panes
    start(box)
    talk(box)
    long_result = {"type": "user", "message": {"content": [{"filler": "x" * 2**20}]}}
    log(conversation(box), says("One.", "a", input_tokens=200, output_tokens=1), long_result)
    log(subagents(box, "one"), says("Looking.", "b", input_tokens=30))
    assert used(box) == 1231
    box.kill_supervisor()
    log(conversation(box), says("Two.", "a", input_tokens=200, output_tokens=5))
    log(subagents(box, "one"), says("Seen.", "b", input_tokens=30))
    log(subagents(box, "two"), says("Seen.", "c", input_tokens=4000))
    for _ in range(2):
        usage = box.cli("session", "show", "s")["usage"]
        until(lambda: used(box) == 5235)
        box.kill_supervisor()
    assert (usage["cost_usd"], totals(box)) == (pytest.approx(5.235), {5235})


@pytest.mark.parametrize("failing", ["INSERT ON costs", "UPDATE ON transcripts"])
def test_an_agents_last_request_counts_once_if_a_commit_about_it_is_lost(panes, failing):
    box = panes
    start(box)
    talk(box)
    session = box.session("s")
    box.kill_supervisor()
    log(conversation(box), says("Last.", "last", input_tokens=7))
    end_agent(box, session)
    with closing(sqlite3.connect(box.home.database)) as db:
        db.execute(f"CREATE TRIGGER fault BEFORE {failing} BEGIN SELECT raise(ABORT, 'lost'); END")
        box.shell("session", "show", "s")
        box.kill_supervisor()
        db.execute("DROP TRIGGER fault")
    until(lambda: box.cli("session", "show", "s")["state"] == "exited")
    assert totals(box) == {1007}


def test_a_resumed_session_keeps_its_cost_and_does_not_pay_for_turns_taken_elsewhere(panes):
    box = panes
    start(box)
    talk(box)
    session = box.session("s")
    box.kill_supervisor()
    end_agent(box, session)
    prompt = {"type": "user", "message": {"content": "My private question."}}
    log(conversation(box), prompt, says("Mine.", "private", input_tokens=70_000))
    log(subagents(box, "private"), says("Mine too.", "sub", input_tokens=70_000))
    assert box.cli("session", "resume", "s")["usage"]["total_tokens"] == 1000
    talk(box)
    assert (used(box), totals(box)) == (2000, {2000})

    box.cli("session", "stop", "s")
    start(box, "s", "--resume", session["conversation"])  # Another agent takes the name.
    talk(box)
    assert (used(box), totals(box)) == (1000, {3000})


def test_two_sessions_with_one_conversation_pay_for_each_request_once_between_them(panes):
    box = panes
    start(box)
    talk(box)
    start(box, "twin", "--resume", box.session("s")["conversation"])
    for number in range(10):
        log(conversation(box), says("More.", f"m{number}", input_tokens=1))
        assert totals(box) == {1001 + number}
    assert used(box) + used(box, "twin") == 1010


def test_an_adopted_pane_pays_from_its_adoption_until_it_is_let_go(panes):
    box = panes
    command = shlex.join(AGENT["command"])
    pane = box.tmux(box.user_tmux, "new-session", "-d", "-P", "-F", "#D", command).strip()
    mine = {"tmux_socket": box.user_tmux, "pane": pane}

    def type_a_turn(count):
        until(
            lambda: any('"idle"' in p.read_text() for p in box.root.glob("claude/sessions/*.json"))
        )
        box.keys(mine, "Mine.")
        until(lambda: "Mine." in box.screen(mine))
        box.keys(mine, "Enter")
        logs = lambda: "".join(p.read_text() for p in box.root.glob("claude/projects/*/*.jsonl"))  # noqa: E731
        until(lambda: logs().count('"assistant"') == count)

    for turns in (1, 3):
        type_a_turn(turns)
        log(subagents(box, "old"), says("Old.", f"old {turns}", input_tokens=77))
        box.cli("session", "adopt", "s", "--pane", pane, "--tmux-socket", box.user_tmux)
        assert used(box) == 0
        type_a_turn(turns + 1)
        assert "Used since it was adopted: 1,000 tokens" in box.shell("session", "show", "s").stdout
        box.cli("session", "stop", "s")
    assert totals(box) == {2000}


def test_a_request_counts_for_its_own_day_and_at_the_price_when_it_was_first_counted(panes):
    box = panes
    box.cli("budget", "set", "project", "--usd", "100")
    start(box)
    talk(box)
    box.cli("down")
    box.config(agents={"claude": AGENT}, prices={"mine": {"input": 2000, "output": 0}})
    log(conversation(box), says("Late.", "late", input_tokens=3000), ago=timedelta(days=2))
    log(conversation(box), says("Odd.", "odd", "nobody-knows", input_tokens=5))
    days = [cost["usage"] for cost in box.cli("report", "--since", "7d", "--by", "day")["costs"]]
    assert [(day["cost_usd"], day["unpriced_tokens"]) for day in days] == [(6, 0), (1, 5)]
    assert box.cli("report")["usage"]["total_tokens"] == 1005
    assert box.cli("budget", "list")[0]["used"]["usd"] == 1


def test_history_that_a_fork_copies_into_its_log_late_is_not_the_sessions(panes):
    box = panes
    fork = box.root / "claude/projects/p/fork.jsonl"
    box.write(fork, json.dumps({"type": "mode"}) + "\n")
    start(box, "s", "--resume", "fork")
    for number in range(2):
        assert used(box) == 0
        log(fork, says("Copied.", f"old {number}", input_tokens=70_000), ago=timedelta(hours=1))
    log(fork, says("New.", "new", input_tokens=5))
    assert (used(box), totals(box)) == (5, {5})
    assert "Copied." not in box.shell("transcript", "s").stdout
    assert "New." in box.shell("transcript", "s").stdout


def test_history_that_is_copied_into_a_log_late_is_not_a_stages_either(panes):
    box = panes
    box.stand_in({"run": gate(go := box.root / "go"), "report": 1, "tokens": 50})
    box.pipeline({"name": "a", "agent": "claude", "prompt": "Build."})
    run_id = box.cli("run", "p", "--detach")["id"]
    until(lambda: told(box, run_id, "prompt"))
    log(conversation(box), says("Copied.", "old", input_tokens=70_000), ago=timedelta(hours=1))
    go.touch()
    assert box.cli("wait", run_id)["usage"]["total_tokens"] == 50
