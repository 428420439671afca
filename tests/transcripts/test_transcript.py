"""`cuelight transcript`."""

import os
import shutil
import subprocess
from datetime import UTC, datetime
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuelight.agents.transcriber import Transcriber
from cuelight.language.redaction import Redactor
from cuelight.protocol.activity import Said
from cuelight.testing import stand_in
from tests.rig.sandbox import CUELIGHT, gate, until
from tests.rig.talker import calls, ends, says, talker, told

SECRET = "sk-made up-sesames"


@given(st.lists(st.integers(0, 90)))
def test_a_secret_or_a_style_is_removed_wherever_a_stream_is_cut(cuts):
    text = f"a {SECRET}{SECRET} \x1b[31msk-made\x1b[0m up-sesames\r\nyes"
    transcriber, redactor, pieces = Transcriber("a"), Redactor({"A_TOKEN": SECRET}), []
    cuts = sorted([0, *cuts, len(text)])
    for start, end in pairwise(cuts):
        transcriber.note(Said("tokens", text[start:end]))
        pieces += transcriber.take(redactor, datetime.now(UTC))
    pieces += transcriber.take(redactor, datetime.now(UTC), is_last=True)
    assert "".join(piece.text for piece in pieces) == "a ****** ***\nyes"
    assert [piece.continues for piece in pieces] == [False] + [True] * (len(pieces) - 1)


@pytest.mark.slow
def test_it_is_live_masked_whole_and_once_through_a_crash_until_retention(box):
    os.environ["A_TOKEN"] = SECRET
    long = "".join(f"line {n} é\n" for n in range(40_000)) + "end"
    rows = [says(f"\x1b]0;title\x07Hello {SECRET}"), *calls("1", "make", long)]
    rows += [*calls("2", f"echo {SECRET}", "no", failed=True), says("Done."), ends()]
    box.agents(a=talker(box, "a", rows, then=gate("go")))
    box.pipeline({"name": "build", "agent": "a", "prompt": "Do it."})
    run = box.start()
    until(lambda: "Done." in told(box, run, "reply"))
    box.kill_supervisor()
    box.write("go", "")
    box.cli("wait", run)

    whole = box.shell("transcript", run, "--all", "--full").stdout
    assert "\n  ".join(long.splitlines()) in whole
    assert [whole.count(text) for text in ("Do it.", "Hello ***", "echo ***", "Done.")] == [1] * 4
    assert "\x1b" not in whole
    assert SECRET not in box.home.transcript(run, 1).read_text()
    folded = box.shell("transcript", run)
    assert "Bash failed" in folded.stdout
    assert ("--all" in folded.stderr, "--full" in folded.stderr) == (True, True)
    assert len(folded.stdout) < 1000

    page, texts = {"earlier": None}, []
    while (page := box.api.transcript(run, before=page["earlier"], limit=50))["entries"]:
        texts[:0] = [e["text"] for e in page["entries"] if e["call_id"] == "1"]
        if not page["earlier"]:
            break
    assert "".join(texts) == f"command: make{long}"

    assert "build" in box.cli("transcript", run, "--stage", "b", exits=1)["error"]["hint"]
    assert box.cli("transcript", "nothing", exits=1)["error"]["code"] == "not_found"
    box.api.admin.retention(logs=0, prune=True)
    assert (box.cli("transcript", run)["removed"], told(box, run, "reply")) == (True, [])
    assert not box.home.transcript(run, 1).exists()


@pytest.mark.slow
def test_following_misses_nothing_of_plain_commands_that_print_at_once(box):
    def prints(name):
        return {"command": ["sh", "-c", f"echo {name}1; {gate(name)}; echo {name}2"]}

    box.agents(**{name: prints(name) | {"needs_report": False} for name in "xy"})
    members = [{"name": name, "agent": name, "prompt": "Print."} for name in "xy"]
    box.pipeline({"group": "both", "mode": "parallel", "stages": members})
    run = box.start()
    with subprocess.Popen([CUELIGHT, "transcript", run, "-f"], stdout=subprocess.PIPE) as reader:
        lines, seen = (line.decode().strip() for line in reader.stdout), []
        for wanted, then in (({"x1", "y1"}, "y"), ({"y2"}, "x")):
            while not wanted <= set(seen):
                seen.append(next(lines))
            box.write(then, "")
        seen += lines
    assert [seen.count(line) for line in ("x1", "x2", "y1", "y2", "Print.")] == [1, 1, 1, 1, 2]
    assert told(box, run, "output", stage="x") == ["x1\nx2\n"]


@pytest.mark.slow
def test_a_task_has_all_its_revisions_after_its_pane_and_the_agents_history_have_gone(panes):
    box = panes
    box.config(
        agents={"claude": stand_in([{"reply": "Made.\n```json\n1\n```"}]) | {"model": "mine"}},
        prices={"mi*": {"input": 1000, "output": 0}},
    )
    box.cli("budget", "set", "project", "--usd", "2")
    task = box.cli("task", "new", "Make it.", "--agent", "claude", "--in-place", "--wait")["id"]
    box.cli("task", "revise", task, "Once more.", "--wait")
    until(lambda: not box.open_panes())
    shutil.rmtree(box.root / "claude")
    entries = box.cli("transcript", task)["entries"]
    assert [(e["revision"], e["kind"]) for e in entries] == [
        (revision, kind) for revision in (1, 2) for kind in ("prompt", "reply")
    ]
    assert "Once more." in entries[2]["text"]

    usage = box.cli("task", "show", task)["usage"]
    assert (usage["cost_usd"], usage["cost_is_estimate"]) == (2.0, True)
    (cost,) = box.cli("report", "--by", "task")["costs"]
    assert (cost["runs"], cost["usage"]) == (2, usage)
    refused = box.cli("task", "new", "More.", "--agent", "claude", "--in-place", exits=1)
    assert refused["error"]["code"] == "over_budget"


@pytest.mark.slow
def test_a_sessions_transcript_goes_on_when_it_resumes_and_not_with_its_name(panes):
    box = panes
    os.environ["A_TOKEN"] = SECRET
    box.stand_in({"reply": f"It is {SECRET}."})

    def say(text, replies):
        box.cli("send", "s", text, "--wait")
        until(lambda: told(box, "s", "reply") == ["It is ***."] * replies)
        box.cli("session", "stop", "s")
        return [prompt.split()[-1] for prompt in told(box, "s", "prompt")]

    box.cli("session", "start", "s", "--agent", "claude")
    assert say("one", 1) == ["one"]
    box.kill_supervisor()
    box.cli("session", "resume", "s")
    assert say("two", 2) == ["one", "two"]
    box.cli("session", "start", "s", "--agent", "claude")
    assert say("three", 1) == ["three"]
    box.api.admin.retention(logs=0, prune=True)
    assert list(box.home.transcripts.iterdir()) == []


@pytest.mark.slow
def test_an_agent_with_no_log_shows_its_messages_and_its_screen(panes):
    loop = "while printf 'ask> '; read line; do echo heard it; done"
    panes.agents(mine={"command": ["sh", "-c", loop], "screen": {"input": "ask> "}})
    panes.cli("session", "start", "s", "--agent", "mine")
    panes.cli("send", "s", "Hello.", "--wait")
    assert "heard it" in until(lambda: told(panes, "s", "output"))[0]
    assert told(panes, "s", "prompt") == ["Hello."]
