import json
import re
import sys
from pathlib import Path

import pytest

from cuelight.agents import TRAITS, product_of
from cuelight.agents.codex import Codex
from cuelight.protocol.evidence import Evidence, Frame
from cuelight.sessions.rules.readiness import assess
from cuelight.testing import stand_in
from tests.rig.sandbox import until

DATA = Path(__file__).parent.parent / "data"
AGENTS = ["claude", "codex", "gemini", "opencode"]
# Text streams with no sign of work on these. Only the live gate can tell, as they keep changing.
SILENT = {"working_streaming_auto_mode_40", "working_streaming_vim"}


def as_captured(frame):
    return frame


def without_styles(frame):
    return frame | {"screen": re.sub(r"\x1b\[[\d;]*m", "", frame["screen"])}


def with_the_screen_alone(frame):
    return {key: frame[key] for key in ("name", "state", "agent", "screen")}


def with_bare_text_alone(frame):
    return with_the_screen_alone(without_styles(frame))


def read(box, agent, degrade):
    frames = [
        degrade(json.loads(line))
        for line in (DATA / f"{agent}_frames.jsonl").read_bytes().splitlines()
    ]
    readings = box.cli("screen", "-", input="\n".join(map(json.dumps, frames)))
    return [(frame, reading["state"]) for frame, reading in zip(frames, readings, strict=True)]


@pytest.mark.parametrize(
    "degrade", [as_captured, without_styles, with_the_screen_alone, with_bare_text_alone]
)
def test_only_idle_frames_read_as_idle_and_nine_in_ten_of_them_do(box, degrade):
    results = [result for agent in AGENTS for result in read(box, agent, degrade)]
    unsafe = {frame["name"] for frame, state in results if state == "idle" != frame["state"]}
    assert unsafe <= (set() if degrade in (as_captured, without_styles) else SILENT)
    idle = [state for frame, state in results if frame["state"] == "idle"]
    assert idle.count("idle") >= 0.9 * len(idle)


@pytest.mark.parametrize("agent", AGENTS)
def test_dialogs_drafts_and_compaction_are_told_apart(box, agent):
    results = read(box, agent, as_captured)
    wrong = {f["name"] for f, state in results if state != f["state"]}
    assert wrong <= {"blocked_starting_80"}  # Which is `unknown`.


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize(
    "piece", ["", "\n", "$ ", "─", "──\n", "┃\n", " ", "\x1b]", "\x1b[1;", "(1 ", "╹\n", "❯ \n"]
)
def test_a_huge_screen_of_nonsense_is_unknown(agent, piece):
    """Anything worse than linear would run into the tests' time-out."""
    frame = Frame(agent=agent, screen=piece * 60_000, cursor=(0, 99))
    assert product_of(TRAITS[agent].default).read_screen(frame).state == "unknown"


def test_a_file_that_is_not_frames_is_refused_by_line(box):
    lines = '{"agent": "claude", "screen": ""}\n{"agent": "clod", "screen": ""}\n{"agent": 1}'
    faults = box.cli("screen", "-", input=lines, exits=2)["error"]["faults"]
    assert [fault["line"] for fault in faults] == [2, 3]


@pytest.mark.parametrize(
    ("name", "words"), [("escalation", "denied permission"), ("http400", "mock error 400")]
)
def test_codex_headless_is_judged_by_its_last_event_and_its_refusals(name, words):
    assert words in Codex.read_reply((DATA / f"codex_exec_{name}.jsonl").read_text()).fault
    assert Codex.read_reply((DATA / "codex_exec_tool.jsonl").read_text()).text.startswith("Done")


HOME_MADE = r"""
import readline
while True:
    line = input("ask> ")
    print(line, file=open("heard", "a"), flush=True)
    if "risky" in line:
        input("Sure? [y/n] ")
    print("Done.")
"""


@pytest.fixture
def described(panes):
    panes.write("agent.py", HOME_MADE)
    screen = {"input": "ask> ", "blocked": r"\[y/n\]$"}
    panes.agents(mine={"command": [sys.executable, "agent.py"], "screen": screen})
    return panes


@pytest.mark.slow
def test_an_agent_described_in_the_config_has_the_same_gate(described):
    box = described
    session = box.cli("session", "start", "s", "--agent", "mine")
    assert box.cli("send", "s", "risky", "--wait")["proof"] == "screen"
    message = box.cli("send", "s", "next")
    until(lambda: "Sure?" in box.cli("why", message["id"])["held_because"])
    box.keys(session, "y", "Enter", "half a")
    until(lambda: "draft" in box.cli("why", message["id"])["held_because"])
    box.keys(session, "C-u")
    until(lambda: box.cli("why", message["id"])["proof"])
    assert until(lambda: box.read("heard").split()[-1] == "next")


@pytest.mark.slow
def test_an_agent_whose_replies_cannot_be_read_reports_in_a_file(panes):
    write = "echo '[1]' > $(grep -o '/[^ ]*results/[^ ]*json' ../prompts.jsonl)"
    command = stand_in([{"run": write}], log=panes.prompt_log)["command"]
    screen = {"input": "❯\\s", "working": "esc to interrupt"}
    panes.agents(mine={"command": command, "screen": screen})
    panes.pipeline({"name": "a", "agent": "mine", "prompt": "Go."})
    assert panes.cli("run", "p")["stages"][0]["output"] == [1]


RULE = "─" * 60
CLAUDE_BOX = f"\n{RULE}\n❯\xa0\n{RULE}\n  ⏵⏵ accept edits on"
CODEX_MENU = "\n\n› 1. Switch\n  2. Keep current model\n\n  enter select · esc back"


@pytest.mark.parametrize(
    ("agent", "screen", "status", "state", "is_a_side_menu"),
    [
        (
            "claude",
            "✻ Waiting for 1 dynamic workflow to finish" + CLAUDE_BOX,
            None,
            "working",
            False,
        ),
        (
            "claude",
            "✻ Waiting for 1 background agent to finish" + CLAUDE_BOX,
            "idle",
            "idle",
            False,
        ),
        ("claude", "● Hmm…" + CLAUDE_BOX, "idle", "idle", False),
        (
            "claude",
            "⏺ May we look?\n  y: Yes   n: No   d: Never" + CLAUDE_BOX,
            "idle",
            "blocked",
            True,
        ),
        ("claude", "● Which?\n  1: a 2: b 0: c\n✻ Worked for 4s" + CLAUDE_BOX, None, "idle", False),
        ("claude", "manual mode on\n$ ls\nfile\nuser@host:~$", None, "unknown", False),
        ("codex", "• Done.\n\n  Approaching rate limits" + CODEX_MENU, None, "blocked", True),
        (
            "codex",
            "  Usage limit reached\n\n• Ran it\n\n  Pick" + CODEX_MENU,
            None,
            "blocked",
            False,
        ),
        ("codex", "• Done.\n\n› an earlier prompt\n\n$ ", None, "unknown", False),
        ("codex", "› \n\n  below an empty line\n\n  mock-model · ~/shop", None, "draft", False),
    ],
)
def test_what_only_looks_like_work_a_menu_or_a_box(agent, screen, status, state, is_a_side_menu):
    reading = product_of(TRAITS[agent].default).read_screen(Frame(agent=agent, screen=screen))
    reading = assess(Evidence(process="running", screen=reading, status=status))
    assert (reading.state, reading.detail == "side_menu") == (state, is_a_side_menu)
