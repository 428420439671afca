"""What a headless Codex has used."""

import sys

import pytest

from tests.rig.sandbox import CUELIGHT, until

# Asks in its first turn and reports in its second, each time with the whole thread's count.
CODEX = """
import json, subprocess, sys
turn = 1 + ("resume" in sys.argv)
if turn == 1:
    subprocess.run([sys.argv[1], "ask", "Which?"], stdout=sys.stderr)
said = {"type": "agent_message", "id": "a", "text": "{}"}
for row in (
    {"type": "thread.started", "thread_id": "t"},
    {"type": "item.completed", "item": said},
    {"type": "turn.completed", "usage": {"input_tokens": 1000 * turn, "output_tokens": 0}},
):
    print(json.dumps(row))
"""


@pytest.mark.slow
def test_a_conversation_that_is_resumed_after_a_question_is_counted_once(box):
    box.agents(codex={"command": [sys.executable, "-c", CODEX, CUELIGHT], "mode": "headless"})
    box.pipeline({"name": "a", "agent": "codex", "prompt": "Go."})
    run_id = box.cli("run", "p", exits=3)["id"]
    box.cli("answer", until(lambda: box.cli("questions"))[0]["id"], "This.")
    assert box.cli("wait", run_id)["usage"]["input_tokens"] == 2000
