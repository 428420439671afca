"""Decides who gets a notice or an alert, and when one goes to the person's inbox."""

from cuelight.protocol.changes import RunMoved
from cuelight.protocol.landing import LANDING_PIPELINE
from cuelight.protocol.pools import REMOTE_PIPELINE
from cuelight.protocol.records import MessageState
from cuelight.protocol.stored import StoredNotice


def needs_notice(change: RunMoved, *, is_step: bool) -> bool:
    """Tell whether a run that has ended or blocked gets a notice.

    A child run or a workflow's step gets one only when it blocks, since a person must act. An
    attempt that a worker carries out gets none, since its run at home does. Nor does a landing's
    check that ends, since its task is told of the outcome.
    """
    if change.is_same_block or change.run.pipeline == REMOTE_PIPELINE:
        return False
    is_a_part = is_step or change.lineage or change.run.pipeline == LANDING_PIPELINE
    return change.run.status == "blocked" or not is_a_part


def is_told_by_parent(change: RunMoved) -> bool:
    """Tell whether the parent run blocks too, so that its own notice covers this one."""
    return change.lineage is not None and not change.lineage.by_agent


def starts_in_inbox(*, collected: bool, is_reachable: bool) -> bool:
    """Tell whether a new notice goes to the person, because no owner is there to take it."""
    return not collected and not is_reachable


def alert_recipient(owner: str | None, topic: str | None, *, is_reachable: bool) -> str | None:
    """Return the owner that gets an alert, or None for the inbox. A topic is for the person."""
    return owner if is_reachable and not topic else None


def can_collect(message: MessageState | None) -> bool:
    """Tell whether a notice whose message is in this state can still be kept from being typed."""
    return message in (None, "queued")


def can_redirect(message: MessageState | None) -> bool:
    """Tell whether a notice whose message is in this state can go to a new owner instead."""
    return message not in ("sending", "delivered")


def is_outdated(notice: StoredNotice) -> bool:
    return notice.run_status != notice.state or notice.latest_seq > notice.seq
