"""Decides who gets a notice."""

from cuelight.protocol.changes import RunMoved
from cuelight.protocol.pools import GUEST


def needs_notice(change: RunMoved, *, is_step: bool) -> bool:
    """Tell whether a run that has ended or blocked gets a notice.

    A child run or a workflow's step gets one only when it blocks, since a person must act. An
    attempt that a worker carries out gets none, since its run at home does.
    """
    if change.is_same_block or change.run.pipeline == GUEST:
        return False
    return change.run.status == "blocked" or not (is_step or change.lineage)


def is_told_by_parent(change: RunMoved) -> bool:
    """Tell whether the parent run blocks too, so that its own notice covers this one."""
    return change.lineage is not None and not change.lineage.by_agent
