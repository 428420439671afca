from datetime import UTC, datetime

import pytest

from cuelight.landing.rules.texts import commit_message, summary_of, whole_summary
from cuelight.protocol.tasks import Result, ReviewVerdict, StoredTask
from tests.rig.shop import git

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
    assert commit_message(task, [summary_of(result)], [], None).split("\n\n")[:2] == ["Round", body]


def test_later_revisions_are_listed_once_each_and_cannot_crowd_out_the_first():
    said = ["", "Built.", "Built.", "Fixed\na typo.", " "]
    assert whole_summary(said, 100) == "Built.\n\nLater revisions:\n\n- Fixed\n  a typo."
    long = whole_summary(["Built.", *(f"{number} " * 500 for number in range(30))], 1000)
    assert long.startswith("Built.\n\nLater revisions:\n\n- (20 left out)\n- 20 20")
    assert len(long) < 1200


def test_a_landed_commit_tells_of_every_revision_even_one_that_failed_its_check(shop, box):
    agent = {"command": ["sh", "-c", "cat ~/says; cp ~/says a"], "needs_report": False}
    box.write(box.root / ".config/cuelight/config.yaml", {"agents": {"sh": agent}})
    check = {"name": "test", "run": "! grep -q cart a"}
    box.pipeline({"name": "work", "agent": "sh", "prompt": "{{ input }}"}, check)
    box.write(box.root / "says", "Added a cart.")
    task = shop.new("", "failed", pipeline="p")
    for words in ("Mended the test.", "Fixed the typo."):
        box.write(box.root / "says", words)
        shop.revise(task, "")
    box.cli("task", "accept", "T-1", "--land", "--wait")
    later = "Later revisions:\n\n- Mended the test.\n- Fixed the typo."
    assert git("log", "-1", "--format=%b").startswith(f"Added a cart.\n\n{later}\n\nCuelight-Task")
