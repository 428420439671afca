from datetime import UTC, datetime

import pytest

from cuelight.landing.rules.texts import commit_message
from cuelight.protocol.tasks import Result, ReviewVerdict, StoredTask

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


@pytest.mark.parametrize(
    ("built", "reply", "body"),
    [
        ("It rounds now.", {"verdict": "approved", "summary": "Looks fine."}, "It rounds now."),
        ("It rounds now.", {"verdict": "approved"}, "It rounds now."),
        ("It rounds now.", "3 passed in 0.1s", "It rounds now."),
        (None, {"verdict": "approved", "summary": "Looks fine."}, "Cuelight-Task: T-1"),
    ],
)
def test_a_commit_has_the_builders_summary_whichever_stage_came_last(built, reply, body):
    ids = {"id": "t", "identifier": "T-1", "project": "/", "origin": "person", "run": "r"}
    task = StoredTask(text="Round", created_at=(now := datetime.now(UTC)), **ids)
    verdict = ReviewVerdict(stage="review", agent="codex", verdict="approved", is_binding=True)
    said = {"summary": built, "reply": reply, "verdicts": (verdict,) * isinstance(reply, dict)}
    result = Result(revision=1, run="r", digest="d", files=(), sealed_at=now, **said)
    assert commit_message(task, [result], [], None).split("\n\n")[:2] == ["Round", body]
