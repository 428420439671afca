"""The pure rules of pull requests, with plain values."""

from datetime import UTC, datetime

import pytest

from cuelight.forges.rules import pulls, texts
from cuelight.forges.rules.pulls import Parent
from cuelight.forges.seam import Check, Comment
from cuelight.protocol.forges import Repository
from cuelight.protocol.pulls import Published, StoredPull
from cuelight.protocol.tasks import Dependency

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def pull(name, state="open", revision=1, stands_on=(), **more):
    repository = Repository(kind="gitea", site="s", api="a", owner="o", name="n", remote="origin")
    published = Published(commit="c", revision=revision, run="r", fork="f", stands_on=stands_on)
    return StoredPull(
        id=f"pr-{name}", task=name, branch=name, repository=repository, user_config="",
        environment="", poll=60, max_rounds=2, asked_at=NOW, changed_at=NOW, state=state,
        revision=revision, published=published, **more,
    )  # fmt: skip


def comment(body, number=1, **more):
    return Comment(kind="comment", id=number, author="will", body=body, url="", at=NOW, **more)


def stack(**parents):
    found = pulls.stack_of([Dependency(name, 2) for name in parents], parents)
    return [each.task for each in found.open], found.is_outdated, found.waits, found.lacking


@pytest.mark.parametrize(
    ("parent", "expected"),
    [
        (Parent("candidate", pull("a", revision=2)), (["a"], False, False, None)),
        (Parent("candidate", pull("a", revision=3)), (["a"], True, False, None)),
        (Parent("candidate", pull("a", revision=1)), (["a"], False, True, None)),
        (Parent("candidate", pull("a", "expected")), ([], False, True, None)),
        (Parent("landed", pull("a", "merged")), ([], True, False, None)),
        (Parent("landed", None), ([], True, False, None)),
        (Parent("rejected", pull("a", "closed")), ([], False, False, "a")),
        (Parent("rejected", pull("a", is_closing=True)), ([], False, False, "a")),
        (Parent("accepted", None), ([], False, False, "a")),
    ],
)
def test_a_child_follows_its_parent(parent, expected):
    assert stack(a=parent) == expected


def test_a_grandchild_leaves_its_grandparent_to_its_parent():
    merged, middle = pull("a", "merged"), pull("b", revision=2, stands_on=("a",))
    assert stack(a=Parent("landed", merged), b=Parent("candidate", middle))[:2] == (["b"], False)
    first, into_it = pull("a", revision=2), pull("b", "merged", base="a")
    assert stack(a=Parent("candidate", first), b=Parent("landed", into_it))[:2] == (["a"], False)


def test_a_check_is_sent_once_for_each_head_and_a_comment_once():
    red, rerun = (Check(kind="run", id=n, name="ci", state="failed") for n in (1, 2))
    others = [Check(kind="run", id=3, name=s, state=s) for s in ("pending", "passed", "skipped")]
    first = pulls.unsent((), "one", [red, *others], [said := comment("More")])
    assert (first.checks, first.comments) == ((red,), (said,))
    assert not pulls.unsent(first.keys, "one", [rerun], [said]).keys
    assert pulls.unsent(first.keys, "two", [rerun], [said])[:2] == ((rerun,), ())
    assert pulls.unsent(pulls.without_checks(first.keys), "one", [red], [said])[:2] == ((red,), ())


def test_our_comments_and_approvals_do_not_steer_but_a_reply_that_quotes_ours_does():
    ours = f"Done.\n\n{texts.mark(pull('a'), 'link')}"
    ignored = [comment(ours), comment(f"{ours}\r\n"), comment(" ")]
    assert not any(map(pulls.may_steer, [*ignored, comment("Good", verdict="approved")]))
    assert pulls.may_steer(comment("No.\n> " + ours.replace("\n", "\n> ")))
    assert not texts.is_ours(texts.defused(ours))


@pytest.mark.parametrize(
    "text",
    [
        *("Fixes #7", "closed: #7", "RESOLVE\n#7", "fix other/repo#7", "_closes_ **#7**"),
        *("Fixes GH-7", "fixes https://example.com/o/n/issues/7", "Closes !7", "reopens #7"),
        *("fixes [it](https://example.com/o/n/issues/7)", "fix <b>#7</b>", "fi\x00xes #7"),
    ],
)
def test_an_agents_words_close_no_issue(text):
    assert " (see)" in texts.defused(text)


def test_other_words_are_left_alone():
    text = "Fix the prefix #7 of a && b, and close the file. See #8."
    assert texts.defused(text) == text
    assert texts.defused("fixes &#35;7").endswith("&amp;#35;7")


@pytest.mark.parametrize("poll", [30, 60])
def test_fifty_quiet_pull_requests_take_turns_and_one_alone_is_seen_soon(poll):
    def pause(quiet_for, others, is_pending=False):
        return pulls.pause_between_looks(quiet_for, poll, others, is_pending=is_pending)

    for quiet_for in (3 * poll, 3600, 10**7):
        assert 3600 / poll + 50 * 3 * 3600 / pause(quiet_for, 49) < 500
        assert pause(quiet_for, 49) <= 1800
    assert pause(0, 49) == pause(3 * poll, 0) == pause(3 * poll, 49, is_pending=True) == poll
