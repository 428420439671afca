"""What is kept of an agent that `agent add` has proved."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from cuelight.protocol.agents import Agent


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
    """Where the executable is an interpreter, that of the script which it is given."""
    os: str
    architecture: str
    scratch_run: str
    scratch_result_digest: str
    added_at: datetime
