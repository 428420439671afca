"""The requests with which a result is reviewed: its changes by file, and comments on them."""

import mmap
import posixpath
from contextlib import suppress
from pathlib import Path

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.engine.identity import identify
from cuelight.language import patch_text
from cuelight.protocol.changed_files import Changes
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.requests.review import ShowChanges, WithdrawComment
from cuelight.protocol.requests.tasks import AddComment, ShowPatch, WritePatch
from cuelight.protocol.tasks import CommentedLine, Task
from cuelight.services import Caller, Services
from cuelight.store.transaction import Transaction
from cuelight.tasks import access
from cuelight.tasks.handlers import showing
from cuelight.tasks.results import diffs
from cuelight.tasks.store import comments, tasks


async def changes(request: ShowChanges, services: Services, caller: Caller) -> Changes:
    which = (request.revision, request.live, request.since, request.origin)
    wanted = WritePatch(ShowPatch(request.task, *which, preview=True))
    file = Path(await showing.write_patch(wanted, services, caller))
    try:
        found = await in_thread(_read, file, request)
    finally:
        file.unlink()
    if request.path is not None and not found.files:
        raise CuelightError("not_found", f"`{request.path}` is not among these changes")
    return found


def _read(file: Path, request: ShowChanges) -> Changes:
    if not file.stat().st_size:
        return Changes()
    with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, prot=mmap.PROT_READ) as patch:
        return patch_text.changes(patch, request.limit, request.path, request.offset)


async def line_for(request: AddComment, task: Task, services: Services) -> CommentedLine | None:
    """Return the line that a comment names, with its code. Raise if there is no such line."""
    if request.at is None:
        if request.removed:
            raise CuelightError("usage", "--removed goes with --at PATH:LINE")
        return None
    path, _, digits = request.at.rpartition(":")
    is_a_number = digits.isascii() and digits.isdigit() and len(digits) < 10 and int(digits)
    if not (path and is_a_number) or "\0" in path:
        raise CuelightError("usage", f"a line is named as in `src/cart.py:12`, not `{request.at}`")
    path, number, revision = posixpath.normpath(path), int(digits), request.revision
    if posixpath.isabs(path) or path.split("/")[0] == "..":
        raise CuelightError("usage", f"give `{path}` from the top of the project, as the diff does")
    content = await _content(request, task, path, services)
    if content is None:
        known = task.results[-1].files if task.results else ()
        hint = f"Name it as `cuelight task diff {task.identifier}` does."
        hint += "" if request.removed else " For a line that the task removed, add --removed."
        message = f"{task.identifier} has no file `{path}`{suggest(path, known)}"
        raise CuelightError("usage", message, hint)
    if b"\0" in content[:8000]:
        raise CuelightError("usage", f"`{path}` is binary, and has no lines", "Leave out --at.")
    lines = content.removesuffix(b"\n").split(b"\n") if content else []
    if number > len(lines):
        raise CuelightError("usage", f"`{path}` has no line {number}: it ends at {len(lines):,}")
    code = patch_text.shortened(lines[number - 1].decode(errors="replace").removesuffix("\r"))
    return CommentedLine(
        path=path, line=number, code=code, revision=revision or task.revision,
        removed=request.removed, since=request.since if request.removed else None,
    )  # fmt: skip


async def _content(request: AddComment, task: Task, path: str, services: Services) -> bytes | None:
    """Return a file as a revision has it. One with no result has it in its worktree."""
    revision = request.revision or task.revision
    is_live = revision == task.revision and not task.result
    result = None if is_live else showing.result_of(task, revision)
    if task.worktree is None:
        with suppress(OSError):
            file = Path(task.project, path).resolve()
            if file.is_relative_to(task.project) and file.is_file() and not request.removed:
                return await in_thread(file.read_bytes)
        return None
    worktree = await access.worktree_of(services, task, request.origin)
    worktree = worktree if worktree and result else access.require_worktree(task, worktree)
    since = showing.result_of(task, request.since) if request.since else None
    return await cancellably(diffs.content, worktree, result, since, path, before=request.removed)


async def withdraw(request: WithdrawComment, services: Services, caller: Caller) -> Task:
    """Keep a comment from going to the task's agent."""
    who = await identify(services, caller)

    def record(tx: Transaction) -> Task:
        task = tasks.show(tx.db, request.task)
        comment = next((each for each in task.comments if each.id == request.comment), None)
        if comment is None:
            hint = f"`cuelight task show {task.identifier}` numbers them."
            message = f"{task.identifier} has no comment {request.comment}"
            raise CuelightError("not_found", message, hint)
        if not who.is_person and comment.author != who.name:
            raise CuelightError("forbidden", "an agent may withdraw only its own comments")
        if comment.state not in ("pending", "withdrawn"):
            raise CuelightError("conflict", f"comment {comment.id} is not waiting to be sent")
        comments.withdraw(tx, comment.id)
        tasks.log(tx, task, "comment", who.name)
        return tasks.show(tx.db, task.id)

    return await services.store.write(record)
