import json
from pathlib import Path

import pytest

from cuelight.agents.claude import Claude
from cuelight.agents.product import Reply
from cuelight.protocol.evidence import Frame, Heard
from cuelight.protocol.stored import Process

DATA = Path(__file__).parent.parent / "data"
FRAMES = [json.loads(line) for line in (DATA / "claude_frames.jsonl").read_bytes().splitlines()]


def misread():
    for frame in FRAMES:
        state = Claude.read_screen(Frame(screen=frame["screen"], cursor=frame["cursor"])).state
        if state != frame["state"] and frame["alive"]:
            yield frame, state


def test_no_screen_reads_as_idle_unless_it_is_or_the_status_file_says_otherwise():
    unsafe = [f["name"] for f, state in misread() if state == "idle" and f.get("status") != "busy"]
    assert unsafe == []


def test_every_idle_screen_with_colour_reads_as_idle():
    missed = [frame["name"] for frame, _ in misread() if frame["state"] == "idle"]
    assert [name for name in missed if "no_color" not in name] == []


def test_dialogs_drafts_and_compaction_are_told_apart():
    wrong = [f["name"] for f, _ in misread() if f["state"] in ("blocked", "draft", "compacting")]
    assert wrong == []


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("denied", "denied permission to use Bash"),
        ("error_401", "401"),
        ("max_turns", "turns"),
        ("resume_unknown", "No conversation found"),
    ],
)
def test_a_headless_result_that_only_looks_like_success_is_a_fault(name, fault):
    assert fault in Claude.read_reply((DATA / f"claude_headless_{name}.jsonl").read_text()).fault


def test_a_headless_success_names_its_conversation():
    reply = Claude.read_reply((DATA / "claude_headless_tool.jsonl").read_text())
    assert isinstance(reply, Reply)
    assert reply.conversation


def test_only_a_prompt_in_a_transcript_is_a_receipt(tmp_path):
    def user(content, **more):
        return {"type": "user", "message": {"content": content}, **more}

    rows = [
        {"type": "queue-operation", "content": "[cuelight m-1]"},
        user([{"type": "tool_result", "content": "[cuelight m-2]"}]),
        user("[cuelight m-3]", isCompactSummary=True),
        user("[cuelight m-4] \ud83d"),
    ]
    path = tmp_path / "t.jsonl"
    whole = "".join(json.dumps(row) + "\n" for row in rows)
    path.write_text(whole + json.dumps(user("[cuelight m-5]")))
    signals, offsets = Claude.read_signals(Process(1, 0), tmp_path, None, {str(path): 0})
    assert [signal for _, signal in signals if signal.text] == [Heard("[cuelight m-4] ?")]
    assert offsets == {str(path): len(whole)}
