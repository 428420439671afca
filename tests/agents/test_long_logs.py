"""Reading on in a long log takes only a few of its earlier rows, and counts as reading all does."""

import json
from datetime import datetime
from itertools import accumulate

import pytest

from cuelight.agents.claude.output import ClaudeActivity
from cuelight.agents.codex.activity import CodexActivity
from cuelight.protocol.activity import Metered
from tests.rig.talker import says

LONG = "x" * 3 * 2**20


def codex(kind, **payload):
    return {"type": kind, "payload": payload}


def count(total):
    last = {"input_tokens": total, "output_tokens": 1}
    return codex("event_msg", info={"last_token_usage": last, "total_token_usage": {"n": total}})


def result(**fields):
    return {"type": "user", "message": {"content": [{"type": "tool_result"}]}, **fields}


CLAUDE = [
    *(says("Old.", f"old {number}", input_tokens=9) for number in range(8)),
    says("One.", "a", input_tokens=200, output_tokens=1),
    result(toolUseResult={"usage": {"input_tokens": 7}, "text": LONG}),
    says("Two.", "a", input_tokens=200, output_tokens=5),
    says("Three.", "b", input_tokens=300),
]
CODEX = [
    codex("session_meta", history_base={}),
    codex("event_msg", thread_settings={"model": "first", "model_provider_id": "ollama"}),
    codex("response_item", role="user"),
    count(1),  # The parent's last.
    codex("turn_context", model="second", cwd="/"),
    codex("response_item", role="assistant", content=LONG),
    count(2),
    codex("event_msg", info=None, last_token_usage=None),
    codex("turn_context", model="third", cwd="/"),
    count(2),  # Repeated, as the rate limits have changed.
    codex("response_item", role="assistant"),
    count(3),
    codex("event_msg", thread_settings={"model": "fourth", "model_provider_id": "openai"}),
    count(4),
]


def write(path, rows):
    """Write a log, and return the offset of each row."""
    lines = [json.dumps(row) + "\n" for row in rows]
    path.write_text("".join(lines))
    return [0, *accumulate(map(len, lines))]


def charges(reader, before, after):
    """Return each request in the rows `after`, with what it had come to `before`."""

    def requests(rows):
        return [each for row in rows for each in reader.read(row) if isinstance(each, Metered)]

    paid = {request.key: request.usage for request in requests(before)}
    return [(r.model, r.provider, r.usage, paid.get(r.key)) for r in requests(after)]


@pytest.mark.parametrize(("reader", "rows"), [(ClaudeActivity, CLAUDE), (CodexActivity, CODEX)])
def test_a_few_earlier_rows_are_enough_wherever_reading_goes_on(tmp_path, reader, rows):
    offsets = write(log := tmp_path / "log.jsonl", rows)
    for at in range(len(rows)):
        few = list(reader().lead_up(str(log), 0, offsets[at]))
        assert len(few) <= 5
        assert charges(reader(), few, rows[at:]) == charges(reader(), rows[:at], rows[at:]) != []


@pytest.mark.parametrize("last", [{"text": "\ud83d"}, {"n": float("nan")}, {"text": LONG}])
def test_history_ends_after_its_last_row_whatever_that_holds(tmp_path, last):
    old, new = ({"timestamp": f"2026-01-0{day}T00:00:00Z"} for day in (1, 3))
    rows = [old, [], {"timestamp": 1}, old | last, {"snapshot": old}, new | last, old]
    offsets = write(log := tmp_path / "log.jsonl", rows)
    since = datetime.fromisoformat("2026-01-02T00:00:00Z").timestamp()
    assert ClaudeActivity().end_of_history(str(log), since) == offsets[4]
