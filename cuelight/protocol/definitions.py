"""A pipeline as the engine sees it, whatever file it was read from.

A run stores its pipeline whole, agents included, as its snapshot. Defaults are stored too, so a
later release with other defaults carries a run on as it began.
"""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.expressions import Expression

Mode = Literal["pane", "headless"]

NAME = r"\w[\w-]{0,63}"
"""What a stage, group, agent or session may be called: it becomes part of file and tmux names."""


class ScreenRules(Struct, frozen=True, kw_only=True):
    """A user's description of an agent's screens, as regular expressions over its last rows."""

    input: str
    placeholder: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    rows: int = 12


class CompactionPolicy(Struct, frozen=True, kw_only=True):
    """When a session is compacted, and what its operator adds to each step's words."""

    enabled: bool = True
    adopted: bool = False
    """Whether `enabled` holds for sessions that Cuelight did not start."""
    threshold: int = 80
    threshold_tokens: int | None = None
    window: int | None = None
    """For an agent that reports none."""
    cooldown: float = 600.0
    quiet: float = 60.0
    timeout: float = 900.0
    prepare: str | None = None
    summary: str | None = None
    restore: str | None = None
    audit: str | None = None


class Agent(Struct, frozen=True, kw_only=True):
    name: str
    product: str
    command: tuple[str, ...]
    args: tuple[str, ...] = ()
    model: str | None = None
    permission_mode: str | None = None
    mode: Mode = "pane"
    screen: ScreenRules | None = None


class Terms(Struct, frozen=True):
    """What may be asked of an agent product."""

    default: Agent
    modes: tuple[Mode, ...]
    settings: tuple[str, ...]
    threshold_tokens: int | None = None
    """When its context counts as full at the latest, unless the user says otherwise."""


class Command(Struct, frozen=True, tag="command"):
    script: str


class AgentWork(Struct, frozen=True):
    agent: Agent
    prompt: str


class Pane(AgentWork, frozen=True, tag="pane"):
    pass


class Headless(AgentWork, frozen=True, tag="headless"):
    pass


Work = Command | Pane | Headless


class Contract(Struct, frozen=True, kw_only=True):
    schema: dict[str, Any] | bool | None = None
    accept_if: Expression | None = None


class Stage(Struct, frozen=True, kw_only=True, tag="stage"):
    name: str
    work: Work
    fallback: Work | None = None
    """Takes over when the agent of `work` reaches a usage limit."""
    condition: Expression | None = None
    contract: Contract = Contract()
    attempts: int = 1
    backoff: float = 1.0
    timeout: float = 86400.0
    on_failure: Literal["fail", "reject"] = "fail"
    idempotent: bool = False


class Group(Struct, frozen=True, kw_only=True, tag="group"):
    name: str
    stages: "tuple[Stage | Group, ...]"
    condition: Expression | None = None
    max_iterations: int = 3


class Pipeline(Struct, frozen=True, kw_only=True):
    name: str
    description: str | None = None
    stages: tuple[Stage | Group, ...]


def stages_of(entry: Pipeline | Group | Stage) -> Iterator[Stage]:
    """Every stage in `entry`, in order, with groups flattened."""
    if isinstance(entry, Stage):
        yield entry
    else:
        for member in entry.stages:
            yield from stages_of(member)
