from datetime import UTC, datetime

import pytest

from cuelight.landing.rules.texts import commit_message
from cuelight.protocol.tasks import StoredTask

LONG = "Make " + "very " * 20 + "sure"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Fix the cart.", "Fix the cart"),
        ("# Fix the cart\r\n\r\nIt \x1b[1mleaks\0.", "Fix the cart\n\nIt leaks."),
        ("Fix the cart, which\nleaks. See the log.", "Fix the cart, which leaks\n\nSee the log."),
        (LONG, f"Make {' '.join(['very'] * 13)}…\n\n{LONG}"),
        ("x" * 80, f"{'x' * 71}…\n\n{'x' * 80}"),
        ("#", "T-1"),
    ],
)
def test_a_commit_has_a_short_subject_the_tasks_words_and_trailers(text, message):
    ids = {"id": "t", "identifier": "T-1", "project": "/", "origin": "person", "run": "r"}
    task = StoredTask(text=text, pipeline="night", created_at=datetime.now(UTC), **ids)
    trailers = "Cuelight-Task: T-1\nCuelight-Agent: codex\nCuelight-Pipeline: night"
    assert commit_message(task, [], ["codex", "codex"], None) == f"{message}\n\n{trailers}"
