"""Who gets a notice or an alert."""

from types import SimpleNamespace

import pytest

from cuelight.protocol.changes import RunMoved
from cuelight.protocol.stored import Lineage
from cuelight.sessions.rules import notices

CHILD = Lineage(parent="r-0", execution=1, attempt=1, stage="a")


@pytest.mark.parametrize(
    ("status", "lineage", "is_step", "is_same_block", "expected"),
    [
        ("completed", None, False, False, True),
        ("completed", CHILD, False, False, False),
        ("completed", None, True, False, False),
        ("blocked", CHILD, True, False, True),
        ("blocked", None, False, True, False),
    ],
)
def test_which_runs_get_a_notice(status, lineage, is_step, is_same_block, expected):
    change = RunMoved(SimpleNamespace(status=status, pipeline="p"), lineage, is_same_block)
    assert notices.needs_notice(change, is_step=is_step) is expected


def test_the_person_gets_what_no_owner_can():
    assert notices.starts_in_inbox(collected=False, is_reachable=False)
    assert not notices.starts_in_inbox(collected=False, is_reachable=True)
    assert not notices.starts_in_inbox(collected=True, is_reachable=False)
    assert notices.alert_recipient("lead", None, is_reachable=True) == "lead"
    assert notices.alert_recipient("lead", None, is_reachable=False) is None
    assert notices.alert_recipient("lead", "login", is_reachable=True) is None


def test_a_notice_that_is_on_its_way_is_left_alone():
    states = (None, "queued", "sending", "delivered", "uncertain", "cancelled")
    assert [s for s in states if notices.can_collect(s)] == [None, "queued"]
    assert [s for s in states if not notices.can_redirect(s)] == ["sending", "delivered"]


def test_a_notice_is_outdated_by_a_new_status_or_a_later_notice():
    def is_outdated(run_status, latest_seq):
        notice = SimpleNamespace(
            state="blocked", seq=1, run_status=run_status, latest_seq=latest_seq
        )
        return notices.is_outdated(notice)

    assert is_outdated("running", 1)
    assert is_outdated("blocked", 2)
    assert not is_outdated("blocked", 1)
