"""What Cuelight needs to know about an agent product."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, Protocol

from msgspec import Struct

from cuelight.protocol.attempts import Misfired
from cuelight.protocol.definitions import Agent
from cuelight.protocol.evidence import Frame, Heard, Reading
from cuelight.protocol.stored import Process, Turn

Signal = tuple[Literal["hook", "transcript"], Heard | Turn]


class Reply(Struct, frozen=True):
    """What a headless agent said."""

    text: str
    conversation: str | None = None
    """How to speak to it again, where that is possible."""


class Finding(Struct, frozen=True):
    """One line of `cuelight doctor`."""

    check: str
    status: Literal["ok", "warning", "problem"]
    detail: str
    hint: str | None = None


class Product(Protocol):
    default: Agent

    caller_variables: frozenset[str]
    """What the agent sets for its own tools, and work started from there must not inherit."""

    def headless(
        self, agent: Agent, prompt: str, conversation: str | None
    ) -> tuple[list[str], str]:
        """The command line and the stdin for one turn."""

    def read_reply(self, stdout: str) -> Reply | Misfired | None:
        """What a headless turn came to; None if its output does not say."""

    def examine(self, agent: Agent, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
        """Whether an agent that is installed is ready to work in `cwd`."""


class PaneProduct(Product, Protocol):
    def launch(self, agent: Agent, cwd: str, folder: Path, relay: Sequence[str]) -> list[str]:
        """The command line for a pane whose hooks call `relay`. Settings may go in `folder`."""

    def state_dir(self, env: Mapping[str, str]) -> Path: ...

    def recognises(self, process: Process, state_dir: Path) -> bool: ...

    def read_status(self, process: Process, state_dir: Path) -> Reading | None: ...

    def read_screen(self, frame: Frame) -> Reading: ...

    def read_signals(
        self, process: Process, state_dir: Path, journal: Path | None, offsets: Mapping[str, int]
    ) -> tuple[list[Signal], dict[str, int]]:
        """What the agent has logged since `offsets`, and the offsets to use next time."""
