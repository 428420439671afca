"""What a person can do next about a run or a message that will not go on by itself."""

import shlex
from collections.abc import Sequence

from cuelight.protocol.records import Message, Session

ATTACH_WITH = "\nAttach with: "
"""Begins the last line of the reason of a stage that is blocked in a pane."""


def for_run(
    run_id: str,
    state: str,
    questions: Sequence[str],
    task: str | None = None,
    *,
    dialog_in: str | None = None,
    missing_input: Sequence[str] = (),
) -> str:
    """Return the next step for a run, given the ids of the questions that it waits for.

    `dialog_in` names a session of the run that is known to have a dialog open. `missing_input`
    has the paths, such as `input.a`, for want of which the run is known to have failed.
    """
    show, retry = f"`cuelight show {run_id}`", f"`cuelight retry {run_id}`"
    match state:
        case "blocked" if questions:
            return f"`cuelight answer {questions[0]} VALUE`"
        case "blocked" if dialog_in:  # A retry is refused while the dialog is open.
            return for_dialog(dialog_in)
        case "blocked":
            return f"{show}; if it cannot go on, {retry} or `cuelight cancel {run_id}`"
        case "failed" | "rejected" if task:  # A task's run is never retried.
            return f"{show}, then `cuelight task revise {task} TEXT` if it should run again"
        case "failed" if missing_input:
            return _for_missing_input(missing_input)
        case "failed":
            return (
                f"{show}, then {retry} to run it again with the same input, "
                "or `cuelight run PIPELINE --input TEXT` if its input was missing or wrong"
            )
        case "rejected":
            return f"{show}, then {retry} if it should run again"
    return show


def for_dialog(session: str) -> str:
    return f"answer the dialog in `cuelight session attach {session}`"


def _for_missing_input(paths: Sequence[str]) -> str:
    keys = [key for path in paths if (key := path.partition(".")[2])]
    if any("." in key or "=" in key for key in keys):  # `--set` cannot give these.
        options = "--input-file FILE.json"
    else:
        options = " ".join(f"--set {shlex.quote(key)}=VALUE" for key in keys) or "--input TEXT"
    rest, lacking = " with any other fields that it had" if keys else "", ", ".join(paths)
    return f"`cuelight run PIPELINE {options}`{rest}, since a retry would also lack {lacking}"


def for_message(message: Message, session: Session) -> str | None:
    attach = f"`cuelight session attach {session.name}`"
    match message.state:
        case "uncertain":
            resolve = f"`cuelight retry {message.id}` or `cuelight cancel {message.id}`"
            look = f"`cuelight transcript {session.name}`" if session.state == "exited" else attach
            return f"see whether it arrived with {look}, then {resolve}"
        case "delivered" | "cancelled":
            return None
    if session.state == "exited":
        resume = "" if session.adopted else f"`cuelight session resume {session.name}`, or "
        return f"{resume}`cuelight cancel {message.id}`"
    if session.held or session.state == "limited":
        return f"`cuelight session release {session.name}`"
    if session.compaction:
        return f"wait, or `cuelight compact {session.name} --cancel`"
    return None if session.state in ("working", "compacting", "starting") else attach


def attach_argv(session: Session) -> list[str]:
    return ["tmux", "-S", session.tmux_socket or "", "attach", "-t", session.pane or ""]


def attach_command(session: Session) -> str:
    if session.backend == "herdr":
        return f"Herdr, at its pane {session.pane}"
    return f"`cuelight session attach {session.name}` (or `{shlex.join(attach_argv(session))}`)"
