"""The commands with which a person attaches to a session's pane."""

import shlex

from cuelight.protocol.records import Session


def attach_argv(session: Session) -> list[str]:
    return ["tmux", "-S", session.tmux_socket or "", "attach", "-t", session.pane or ""]


def attach_command(session: Session) -> str:
    if session.backend == "herdr":
        return f"Herdr, at its pane {session.pane}"
    return f"`cuelight session attach {session.name}` (or `{shlex.join(attach_argv(session))}`)"
