"""What a stage passes to the runner that talks to its ACP agent."""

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
    """The path prefix of the attempt's files."""
    resume: tuple[str, str] | None = None
    """A lost conversation, and what to say there in place of `prompt` if it can be loaded."""


def reply_file(files: str, number: int) -> Path:
    """Return the file in which a stage answers its runner. A file works even if either is down."""
    return Path(f"{files}.cue{number}")
