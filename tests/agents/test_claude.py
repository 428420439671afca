import json
import os
from pathlib import Path

import pytest

from cuelight.agents.claude import Claude
from cuelight.agents.product import LogSource, Reply
from cuelight.drivers import processes
from cuelight.protocol.evidence import PromptReceived

DATA = Path(__file__).parent.parent / "data"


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
        return json.dumps({"type": "user", "message": {"content": content}, **more}) + "\n"

    def heard():
        source = LogSource(
            process=None,
            state_dir=tmp_path,
            cwd="/",
            journal=None,
            offsets={},
            awaited="[cuelight m-1]",
            awaited_since=0,
        )
        return [fact for _, fact in Claude.read_logs(source).facts]

    (path := tmp_path / "projects" / "p" / "t.jsonl").parent.mkdir(parents=True)
    quotes = json.dumps({"type": "queue-operation", "content": "[cuelight m-1]"}) + "\n"
    quotes += user([{"type": "tool_result", "content": "[cuelight m-1]"}])
    quotes += user("[cuelight m-1]", isCompactSummary=True)
    path.write_text(quotes + user("[cuelight m-1] half written").rstrip())
    assert heard() == []
    path.write_text(quotes + user("[cuelight m-1] \ud83d"))
    assert heard() == [PromptReceived("[cuelight m-1] ?")]


def test_the_status_of_a_conversation_that_moved_to_the_background_is_followed(tmp_path):
    (folder := tmp_path / "sessions").mkdir()
    process = processes.identify(os.getpid())
    (folder / f"{process.pid}.json").write_text('{"status": "idle", "parkedJobId": "j"}')
    assert Claude.read_status(process, tmp_path) is None
    (folder / "1.json").write_text('{"status": "busy", "jobId": "j"}')
    assert Claude.read_status(process, tmp_path) == "busy"
