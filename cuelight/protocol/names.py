"""The names that are made from others, and that several floors must make alike."""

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
    """That of a stage's pane, which it keeps through all its executions."""
    return f"{run_id}-{stage}"


def prompt_key(attempt: str) -> str:
    """The idempotency key of the message that gives an attempt to its pane."""
    return f"prompt {attempt}"


def reminder_key(attempt: str) -> str:
    return f"reminder {attempt}"


def check_name(name: str) -> None:
    if not re.fullmatch(NAME, name):
        raise CuelightError("usage", f"`{name}` is no name: use letters, digits, `_` and `-`")


def pipeline_for(worker: str) -> str:
    """The name of the pipeline that does the part of a worker which the settings have bound."""
    return f"worker:{worker}"


_MESSAGE_TAG = re.compile(r"\[cuelight (m-[a-z0-9]+)\]")


def message_tag(message_id: str) -> str:
    return f"[cuelight {message_id}]"


def tagged_messages(prompt: str) -> list[str]:
    """The ids of the messages in a prompt that the agent took in."""
    return _MESSAGE_TAG.findall(prompt)
