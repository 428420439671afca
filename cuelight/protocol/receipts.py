"""The receipt of `cuelight agent add`: which program passed the trial run, and when."""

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
    """The digest of the script, if the executable is an interpreter."""
    os: str
    architecture: str
    scratch_run: str
    scratch_result_digest: str
    added_at: datetime
