"""Words for what a reviewer reads first: checks, verdicts, changed files and comments."""

import re

from cuelight.protocol.changed_files import ChangedFile, Changes
from cuelight.protocol.tasks import Comment, CommentedLine, Result, ReviewVerdict, Task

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


def summary(result: Result) -> object:
    """Return the builder's own words or, if none are known, the run's reply."""
    reply = result.reply
    if result.summary or (result.verdicts and isinstance(reply, dict) and "verdict" in reply):
        return result.summary
    said = reply.get("summary") if isinstance(reply, dict) else None
    return said if isinstance(said, str) else None if reply in ("", {}) else reply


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
    return "goes with the next revise" if comment.state == "pending" else comment.state
