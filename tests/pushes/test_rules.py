"""When pushes go, what goes together, and what they say."""

from datetime import UTC, datetime, timedelta

import pytest

from cuelight import InboxItem
from cuelight.protocol.stored import Unpushed
from cuelight.pushes import rules, sender, texts
from tests.rig.phones import Webhook

START = datetime(2030, 1, 1, tzinfo=UTC)


def at(seconds):
    return START + timedelta(seconds=seconds)


def item(name, kind=InboxItem, **fields):
    usual = {"type": "run", "state": "blocked", "reason": None, "time": START}
    return kind(id=name, **usual | fields)


def unpushed(name, **fields):
    return item(name, Unpushed, cwd="/", user_config="/c", **fields)


def pushes(*seconds, first=0, **fields):
    where = {"channel": "c", "cwd": "/", "user_config": "/c"}
    return [
        rules.Push(position=n, item=item(str(n), **fields), due_at=at(second), **where)
        for n, second in enumerate(seconds, first)
    ]


def batch(waiting, now, gathers=True):
    chosen, due_at = rules.next_batch(waiting, at(now), gathers=gathers)
    return [push.position for push in chosen], (due_at - START).total_seconds()


def test_a_burst_goes_as_one_after_a_lull_or_ten_seconds():
    assert batch(pushes(0, 1), 1) == ([0], 3)
    assert batch(pushes(*range(6)), 5) == ([0, 1, 2, 3, 4, 5], 7)
    assert batch(pushes(*range(11)), 10) == (list(range(11)), 10)
    assert batch(pushes(*range(6)), 5, gathers=False) == ([0], 0)


def test_a_question_goes_first_and_is_not_buried_in_a_burst():
    assert batch(pushes(*[0] * 9) + pushes(1, first=9, question="q-1"), 5)[0] == [9]


def test_a_clock_that_is_set_back_delays_nothing():
    assert batch(pushes(0), -3600) == ([0], -3600)
    assert rules.held_until(unpushed("s", type="session"), at(-3600), is_attended=False) is None


def test_a_failed_push_is_tried_for_a_day():
    now, failures = START, 1
    while again := rules.retry_at(failures, now):
        now, failures = again, failures + 1
    assert timedelta(hours=23) < now - START < timedelta(hours=25)


def test_each_question_is_told_once_whatever_notices_its_run_writes():
    asked = [unpushed(name, type="question") for name in ("q-1", "q-2")]
    notices = [unpushed(name) for name in ("r.1", "r.2", "old.1", "lost.1")]
    awaited = {"r.1": ["q-1"], "r.2": ["q-1", "q-2"], "old.1": ["q-pushed"], "lost.1": []}
    told = rules.one_for_each_question(asked + notices, awaited)
    assert [(each.id, each.question) for each in told if not each.is_silent] == [
        ("q-2", None),
        ("r.2", "q-1"),
        ("lost.1", None),
    ]


def test_a_waiting_caller_holds_back_an_end_but_not_a_block():
    assert rules.held_until(unpushed("r.1"), START, is_attended=True) == at(2)
    ended = unpushed("r.1", state="failed")
    assert rules.held_until(ended, START, is_attended=True) == rules.UNTIL_COLLECTED
    assert rules.held_until(ended, START, is_attended=False) is None


@pytest.mark.parametrize("page", ["https://desk.example/", None])
def test_a_digest_fits_any_service_and_keeps_the_failure(page):
    ends = [item("r.1", task=f"SHOP-{n}", state="completed") for n in range(99)]
    ends.append(item("r.1", task="SHOP-99", state="failed"))
    told = [texts.described(end, texts.Subject("é" * 500), page) for end in ends]
    title, text, link = texts.words_for(told)
    assert (title, link, len(text.encode()) < 2000) == ("100 updates", page, True)
    assert text.startswith("SHOP-99 failed: é")
    assert text.endswith(f"more\n{page or 'Next: `cuelight ps`'}")


def test_a_push_with_a_link_does_not_say_how_to_attach():
    blocked = item("r.1", run_id="r", reason="a dialog is open\nAttach with: `tmux`")
    assert texts.described(blocked, texts.Subject(), "http://desk/").text == "a dialog is open"
    assert "Attach with" in texts.described(blocked, texts.Subject(), None).text


def test_a_text_that_is_too_long_for_its_service_keeps_its_link():
    link = "https://desk.example/questions/q-1"
    order = {"title": "T", "text": f"{'x' * 40_000}\n{link}", "link": link, "secrets": []}
    with Webhook() as hook:
        assert sender.main(order | {"url": hook.url}) is None
    (text,) = (push["message"] for push in hook.pushes)
    assert (len(text) <= 32_768, text.endswith(f"x…\n{link}")) == (True, True)


def test_a_push_about_a_sessions_dialog_says_where_to_answer_it():
    dialog = item("lead", type="session", session="lead", reason="a dialog is open")
    text = texts.described(dialog, texts.Subject(), None).text
    assert text.endswith("Next: answer the dialog in `cuelight session attach lead`")
