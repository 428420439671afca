"""Prints a task for people: first what a reviewer reads, then its files, comments and next step."""

import os
from collections.abc import Collection, Iterator, Sequence
from textwrap import indent

from cuelight.commands import display, pulls
from cuelight.language.text import headline
from cuelight.protocol.tasks import Comment, Result, Task
from cuelight.wording import narration, review

_NEXT = {
    "candidate": "`cuelight task diff {0}`, then `task accept`, `task reject` or `task revise`",
    "accepted": "`cuelight task land {0}`, or `cuelight task apply {0}`",
    "landing": "`cuelight task wait {0}`",
    "failed": "`cuelight task diff {0} --live`, then `task revise` or `task discard`",
    "blocked": "`cuelight why {0}`",
    "queued": "`cuelight task wait {0}`",
    "running": "`cuelight task wait {0}`",
}
_LABEL_WIDTH = 9
MAX_FILES = 20
"""More would push what a reviewer reads first off the screen."""


def row(shown: Task) -> display.Row:
    return {
        "TASK": shown.identifier,
        "STATUS": shown.status,
        "BY": shown.agent or shown.pipeline,
        "MADE": display.ago(shown.created_at),
        "TEXT": headline(shown.text.lstrip().partition("\n")[0], 80),
    }


def in_full(shown: Task, warned: Collection[str] = (), questions: Sequence[str] = ()) -> None:
    """Print a task, without the warnings that have been printed already.

    `questions` has the ids of the questions that the task's run is known to wait for.
    """
    lines = list(opening(shown))
    has_worktree = bool(shown.worktree and os.path.isdir(shown.worktree))
    is_coming = shown.worktree and shown.status in ("queued", "running")
    place = f", in {shown.worktree}" if has_worktree or is_coming else ""
    lines.append(f"Run {shown.run}{place}")
    for base in shown.stands_on:
        lines.append(f"Stands on {base.task}, revision {base.revision}: {base.state}")
    if result := shown.result:
        lines += _result_lines(shown.identifier, result)
    lines += map(comment_text, shown.comments)
    if shown.documents:
        lines.append(f"Documents: {', '.join(shown.documents)}")
    lines += [f"Warning: {warning}" for warning in shown.warnings if warning not in warned]
    if entry := shown.landing:
        lines.append(f"Landing: {indent(entry.reason, '  ').lstrip()}")
    lines += pulls.lines(shown)
    advice = _NEXT.get(shown.status)
    if shown.status == "failed" and not has_worktree:
        advice = "`cuelight task revise {0} TEXT`, or a new task if you have removed its worktree"
    if shown.status == "candidate" and shown.rivals:
        advice = "`cuelight task compare {0}`, then `task accept` for the best"
    if shown.status == "candidate" and any(each.state == "pending" for each in shown.comments):
        advice = "`cuelight task revise {0}` sends the comments to the agent"
    if shown.status == "blocked" and questions:
        advice = f"`cuelight answer {questions[0]} VALUE`"
    if step := pulls.next_step(shown):
        lines.append(f"Next: {step}")
    elif entry and entry.next:
        lines.append(f"Next: {entry.next}")
    elif advice and (shown.status != "accepted" or (result and result.files)):
        lines.append(f"Next: {advice.format(shown.identifier)}")
    display.say("\n".join(lines))


def opening(shown: Task) -> Iterator[str]:
    """Yield a task's name and text, and its summary, verdicts, checks and cost."""
    revision = f", revision {shown.revision}" if shown.revision > 1 else ""
    yield f"{shown.identifier} ({shown.agent or shown.pipeline}{revision}): {shown.status}"
    yield from (indent(text, "  ") for text in (headline(shown.text, 400), shown.reason) if text)
    if result := shown.result:
        if (summary := review.summary(result)) is not None:
            yield _labelled("Summary", narration.as_text(summary))
        for each in result.verdicts:
            said = f"{each.verdict}, by {review.reviewer(each)}"
            yield _labelled("Verdict", "\n".join(filter(None, (said, each.note))))
        passed = (
            f"{check.name}: {check.summary or 'passed'} ({headline(check.command, 60)})"
            for check in result.checks
        )
        yield _labelled("Checks", "\n".join(passed) or review.why_no_checks(shown, result))
    if result or shown.usage:
        yield _labelled("Cost", review.cost(shown))
    if shown.rivals:
        yield _labelled("Rivals", ", ".join(shown.rivals))


def _labelled(label: str, text: str) -> str:
    return f"{label}:".ljust(_LABEL_WIDTH) + indent(text, " " * _LABEL_WIDTH)[_LABEL_WIDTH:]


def _result_lines(task: str, result: Result) -> Iterator[str]:
    decided = f", {result.decision} by {result.decided_by}" if result.decision else ""
    yield f"Result {result.digest[:12]}{decided}"
    if result.reason:
        yield indent(result.reason, "  ")
    if (reply := review.further_reply(result)) is not None:
        yield indent(narration.as_text(reply), "  ")
    yield from (f"  changes {review.visible(name)}" for name in result.files[:MAX_FILES])
    if more := len(result.files[MAX_FILES:]):
        yield f"  and {more:,} more, which `cuelight task show {task} --json` lists"
    if result.commit and result.base and result.files:
        yield f"  commit {result.commit[:12]}, on {result.base[:12]}"


def comment_text(comment: Comment) -> str:
    state = f" [comment {comment.id}, {review.comment_state(comment)}]" if comment.state else ""
    if (at := comment.at) is None:
        return f"{comment.author}: {comment.text}{state}"
    quoted = indent(f"> {review.visible(at.code)}\n{comment.text}", "  ")
    return f"{comment.author}, on {review.place(at)}:{state}\n{quoted}"
