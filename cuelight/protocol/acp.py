"""The order that the runner carries out with an ACP agent."""

from pathlib import Path

from msgspec import Struct

from cuelight.protocol.definitions import AnswerKind


class AcpOrder(Struct, frozen=True, kw_only=True):
    command: tuple[str, ...]
    cwd: str
    prompt: str
    answer: AnswerKind
    tool_server: tuple[str, ...]
    """The command of the MCP server that has the stage's tools; empty if it has none."""
    files: str
    """The start of the names of the attempt's files."""


def cue_file(files: str, number: int) -> Path:
    """Where the stage leaves what the runner waits for. A file needs neither to be listening."""
    return Path(f"{files}.cue{number}")
