"""An agent as it is configured, and which settings its product allows."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from cuelight.protocol.models import Sampling

Mode = Literal["pane", "headless"]
OnPermission = Literal["ask", "deny"]


class ScreenRules(Struct, frozen=True, kw_only=True):
    """A user's description of an agent's screens, as regular expressions over its last rows."""

    input: str
    placeholder: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    rows: int = 12


class CompactionPolicy(Struct, frozen=True, kw_only=True):
    """When a session is compacted, and the words that the user adds to each step's message."""

    enabled: bool = True
    adopted: bool = False
    """Whether `enabled` holds for sessions that Cuelight did not start."""
    threshold: int = 80
    threshold_tokens: int | None = None
    window: int | None = None
    """The size of the context window, for an agent that does not report it."""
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
    allow: tuple[str, ...] = ()
    """Rules for the calls that need no permission, such as `Bash(make test *)`."""
    on_permission: OnPermission = "ask"
    mode: Mode = "pane"
    screen: ScreenRules | None = None
    provider: str | None = None
    sampling: Sampling = Sampling()
    system: str | None = None
    skills: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    anonymize: bool = False
    needs_report: bool = True
    """If false, a headless reply that has no report is itself the stage's output."""
    concurrency: int | None = None
    """How many stages the agent may work on at once."""


class ProductTraits(Struct, frozen=True):
    """The defaults, modes and settings of an agent product, for checking a config file."""

    default: Agent
    modes: tuple[Mode, ...]
    settings: tuple[str, ...]
    threshold_tokens: int | None = None
    """The size at which a context counts as full at the latest, unless the user sets another."""
    tool_modes: tuple[Mode, ...] = ()
    """The modes in which the agent can be given tools, and Cuelight can see its tool calls."""


class Candidate(Struct, frozen=True, kw_only=True):
    name: str
    product: Literal["command", "acp"]
    command: tuple[str, ...]

    @property
    def agent(self) -> Agent:
        # A command is done when it exits. An agent whose turn ends may only be pausing.
        return Agent(
            name=self.name,
            product=self.product,
            command=self.command,
            mode="headless",
            needs_report=self.product == "acp",
        )


class Receipt(Candidate, frozen=True, kw_only=True):
    executable_realpath: str
    executable_digest: str
    script_digest: str | None
    """The digest of the script, if the executable is an interpreter."""
    os: str
    architecture: str
    scratch_run: str
    scratch_result_digest: str
    added_at: datetime
