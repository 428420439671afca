"""What the commands about tasks show of a pull request, and their wait for one."""

import os
from datetime import UTC, datetime

from cuelight.commands.invocation import FAILED, TIMED_OUT, Invocation
from cuelight.protocol.requests.pulls import WaitPublished
from cuelight.protocol.tasks import Task


def wait_for(invocation: Invocation, task: Task, until: datetime | None) -> int:
    """Wait until a task's result is in its pull request, if it is to have one."""
    shown = invocation.call(WaitPublished(task=task.id, until=until))
    pull, result = shown.pull_request, shown.result
    if pull:
        is_missing = pull.state == "open" and not (result and pull.revision == result.revision)
    else:
        is_missing = shown.pr and shown.status == "candidate" and bool(result and result.files)
    if not is_missing:
        return 0
    return TIMED_OUT if until and datetime.now(UTC) >= until else FAILED


def lines(shown: Task) -> list[str]:
    found = [f"Issue #{shown.issue.number}: {shown.issue.url}"] if shown.issue else []
    if pull := shown.pull_request:
        found.append(f"Pull request #{pull.number} into {pull.base}, {pull.state}: {pull.url}")
        found += [f"  {pull.reason}"] if pull.needs_person else []
    return found


def next_step(shown: Task) -> str | None:
    pull = shown.pull_request
    if pull and pull.state == "open" and (pull.next or shown.result):
        return pull.next or "review and merge it there"
    is_closed = pull and pull.state == "closed" and shown.status == "rejected"
    if is_closed and shown.worktree and os.path.isdir(shown.worktree):
        name = shown.identifier
        return (
            f"for a new pull request, `cuelight task revise {name} TEXT`, then "
            f"`cuelight task pr {name}`; a reopened one is not followed"
        )
    return None
