"""The names that are made from others, and that several floors must make alike."""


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
