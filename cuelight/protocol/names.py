"""Names that are made from other names, and that several packages must make alike."""

import re

from cuelight.protocol.definitions import NAME
from cuelight.protocol.errors import CuelightError

REBUILD = "CUELIGHT_REBUILD"
"""The variable with the command that brings a worktree's build up to date, before a check."""
STARTED_BY = "CUELIGHT_STARTED_BY"
"""The variable that names the agent which started a run, a session or a routine."""


def attempt_id(run_id: str, execution: int, number: int) -> str:
    return f"{run_id}.{execution}.{number}"


def session_name(run_id: str, stage: str) -> str:
    """Return the name of a stage's session, which it keeps through all its executions."""
    return f"{run_id}-{stage}"


def prompt_key(attempt: str) -> str:
    """Return the idempotency key of the message that gives an attempt to its pane."""
    return f"prompt {attempt}"


def reminder_key(attempt: str) -> str:
    return f"reminder {attempt}"


def check_name(name: str) -> None:
    if not re.fullmatch(NAME, name):
        message = f"`{name}` is not a valid name: use letters, digits, `_` and `-`"
        raise CuelightError("usage", message)


def pipeline_for(worker: str) -> str:
    """Return the name of the pipeline that stands in for a worker which the settings bind."""
    return f"worker:{worker}"


_MESSAGE_TAG = re.compile(r"\[cuelight (m-[a-z0-9]+)\]")


def message_tag(message_id: str) -> str:
    """Return the tag that opens a message when it is typed, and so proves its delivery."""
    return f"[cuelight {message_id}]"


def tagged_messages(prompt: str) -> list[str]:
    """Return the ids of the messages whose tags are in a prompt."""
    return _MESSAGE_TAG.findall(prompt)
