"""Words for what a reviewer reads first: checks, verdicts, changed files and comments."""

import re
from collections.abc import Sequence

from cuelight.language import check_output
from cuelight.protocol.changed_files import ChangedFile, Changes, DiffLine
from cuelight.protocol.tasks import (
    Comment,
    CommentedLine,
    ComparedTask,
    Result,
    ReviewVerdict,
    Task,
)
from cuelight.wording.narration import describe_cost

_MODES = {"100644": "a file", "100755": "executable", "120000": "a link", "160000": "a submodule"}
_UNSEEN = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def visible(text: str) -> str:
    """Show the control characters in a name or a line of code, which could hide what it says."""

    def picture(found: re.Match[str]) -> str:
        code = ord(found[0])
        return chr(0x2400 + code) if code < 0x20 else f"<U+{code:04X}>"

    return _UNSEEN.sub(picture, text)


def has_mixed_endings(lines: Sequence[DiffLine]) -> bool:
    """Tell whether some line lacks a carriage return, so that those which have one must show it."""
    return any(line.kind != "hunk" and not line.text.endswith("\r") for line in lines)


def summary(result: Result) -> object:
    """Return the builder's own words or, if none are known, the run's reply."""
    reply = result.reply
    if result.summary or (result.verdicts and isinstance(reply, dict) and "verdict" in reply):
        return result.summary
    if _is_from_tests(reply):
        return None
    said = reply.get("summary") if isinstance(reply, dict) else None
    return said if isinstance(said, str) else None if reply in ("", {}) else reply


def _is_from_tests(reply: object) -> bool:
    """Tell whether a reply is what a test runner printed, as when a check is the last stage."""
    return isinstance(reply, str) and check_output.summary(reply[-4000:]) is not None


def further_reply(result: Result) -> object:
    """Return a run's reply if it holds more than the summary, the verdicts and the checks say."""
    reply, said = result.reply, summary(result)
    if reply in ("", {}, said, {"summary": said}) or _is_from_tests(reply):
        return None
    known = {said, *(text for each in result.verdicts for text in (each.verdict, each.note))}
    is_told = isinstance(reply, dict) and all(
        v in (None, "", [], {}) or (isinstance(v, str) and v in known) for v in reply.values()
    )
    return None if is_told else reply


def tokens(task: Task) -> str:
    if (usage := task.usage) is None:
        return "no agent reported its tokens"
    cached = f" ({usage.cached_input_tokens:,} cached)" if usage.cached_input_tokens else ""
    revisions = f", over {task.revision} revisions" if task.revision > 1 else ""
    return f"{usage.total_tokens:,} tokens{cached}{revisions}"


def cost(task: Task) -> str:
    return f"{describe_cost(task.usage).removeprefix('cost ')}; {tokens(task)}"


def discard_warning(task: Task) -> str | None:
    others = ", ".join(task.rivals)
    return f"Accept {task.identifier}, and discard {others}?" if others else None


def by_path(tasks: Sequence[ComparedTask]) -> dict[str, list[ChangedFile | None]]:
    """Return each path that any of the tasks changes, with what each of them does to it."""
    own = [{file.path: file for file in t.changes.files} if t.changes else {} for t in tasks]
    return {path: [files.get(path) for files in own] for path in sorted(set().union(*own))}


def file_counts(file: ChangedFile) -> str:
    return f"+{file.added:,} -{file.removed:,}" if file.length else ", ".join(file_notes(file))


def reviewer(verdict: ReviewVerdict) -> str:
    return f"{verdict.stage} ({verdict.agent})" if verdict.agent else verdict.stage


def why_no_checks(task: Task, result: Result) -> str:
    if task.worktree is None:
        return "not recorded, since it worked in place"
    return "no check has passed on these files" if result.files else "none, and no file changed"


def totals(changes: Changes) -> str:
    return f"{counted(len(changes.files), 'file')}, +{changes.added:,} -{changes.removed:,}"


def file_notes(file: ChangedFile) -> list[str]:
    """Return what a file's lines do not show, such as its old name."""
    notes = [{"added": "new", "deleted": "deleted"}.get(file.status, "")]
    notes.append(f"renamed from {visible(file.old_path)}" if file.old_path else "")
    old, new = (_MODES.get(mode or "", mode) for mode in (file.old_mode, file.new_mode))
    if old and new:
        notes.append(
            "no longer executable" if (old, new) == ("executable", "a file") else f"now {new}"
        )
    elif new and new != "a file":
        notes.append(new)
    is_empty = file.status in ("added", "deleted") and not file.length
    notes.append("binary" if file.is_binary else "empty" if is_empty else "")
    return list(filter(None, notes))


def place(at: CommentedLine) -> str:
    return f"{visible(at.path)}:{at.line}{' (removed)' * at.removed}"


def comment_state(comment: Comment) -> str | None:
    if comment.state == "sent":
        return f"sent for revision {comment.sent_with}"
    return "not sent yet" if comment.state == "pending" else comment.state
