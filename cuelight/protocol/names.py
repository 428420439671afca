"""The names that are made from others, and that several floors must make alike."""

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
