"""Questions: as a pipeline defines one, and as it is put and answered."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

Kind = Literal["form", "choice", "confirmation", "connect"]
Persist = Literal["none", "run", "conversation", "project"]
Audience = Literal["person", "anyone"]


class Ask(Struct, frozen=True, kw_only=True, tag="ask"):
    """A question as a pipeline defines it."""

    name: str
    kind: Kind
    prompt: str
    """A template."""
    options: Any = None
    """A value with templates in it, which must come to a list."""
    schema: dict[str, Any] | None = None
    connector: str | None = None
    persist: Persist = "none"
    audience: Audience = "anyone"
    covers_new_files: bool = False
    """Whether an approval also covers the files that git does not track."""
    on_no: Literal["reject", "continue"] = "reject"
    timeout: float | None = None
    on_timeout: Literal["fail", "default", "skip"] = "fail"
    default: Any = None


class Question(Struct, frozen=True, kw_only=True):
    """A question that was asked. `runs` lists each waiting run; `run` and `stage` the earliest."""

    id: str
    run: str | None = None
    stage: str | None = None
    session: str | None = None
    """The agent that asked, if one did."""
    kind: Kind
    prompt: str
    name: str
    pipeline: str | None = None
    schema: dict[str, Any]
    detail: str | None = None
    audience: Audience
    persist: Persist
    scope: str
    """The run, conversation or project for which its answer is kept."""
    commit: str | None = None
    """The commit that an approval is for."""
    state: Literal["pending", "answered", "withdrawn", "revoked"] = "pending"
    value: Any = None
    answered_by: str | None = None
    asked_at: datetime
    answered_at: datetime | None = None
    expires_at: datetime | None = None
    runs: tuple[str, ...] = ()


class StoredQuestion(Question, frozen=True, kw_only=True):
    project: str
    key: str
    """A digest of all that makes two questions the same one."""
    template_key: str
    """The same digest before the templates were filled in, by which a prefill matches."""
    prefilled: bool = False


class Asking(Struct, frozen=True, kw_only=True):
    """One place that waits for a question's answer."""

    slot: str
    question: str
    run_id: str | None = None
    execution: int | None = None
    attempt: int | None = None
    stage: str | None = None
    session: str | None = None
    by_agent: bool = False
    is_permission: bool = False
    """Whether an agent waits for the answer in the middle of a turn."""
    state: Literal["open", "answered", "taken", "timed_out", "withdrawn"] = "open"
    """An answer is `taken` once the work has gone on with it. After that, nothing voids it."""
    deadline: datetime | None = None


def is_approval(ask: Ask) -> bool:
    return ask.kind == "confirmation" or (ask.kind == "choice" and ask.audience == "person")


def is_no(ask: Ask, value: Any) -> bool:
    """Tell whether an answer withholds an approval."""
    decision = value.get("decision") if isinstance(value, dict) else None
    return (ask.kind == "confirmation" and value is not True) or (
        is_approval(ask) and decision == "reject"
    )
