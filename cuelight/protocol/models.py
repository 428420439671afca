"""Model providers, and what a stage passes to the runner for a model or an ACP agent."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.definitions import AnswerKind
from cuelight.protocol.tools import Grant

Api = Literal["anthropic", "openai", "openai-responses", "mock"]


class Provider(Struct, frozen=True, kw_only=True):
    name: str
    api: Api
    base_url: str | None = None
    key_variable: str | None = None
    """The variable that holds the API key; None if no key is needed."""
    key_source: str | None = None
    """Where the user sets the key, for error messages, if not in that variable."""
    json_mode: bool = False
    """Whether to turn on the API's JSON-only mode when JSON is wanted."""

    @property
    def missing_key_message(self) -> str:
        return f"there is no API key: {self.key_source or self.key_variable} is not set"


class MockCall(Struct, frozen=True):
    name: str
    arguments: Any


class MockAnswer(Struct, frozen=True):
    output: Any
    tool_calls: tuple[MockCall, ...] = ()


class Sampling(Struct, frozen=True, kw_only=True):
    temperature: float | None = None
    max_tokens: int | None = None
    max_rounds: int = 20
    """The most rounds of tool calls in one attempt."""


class ModelOrder(Struct, frozen=True, kw_only=True):
    provider: Provider
    model: str
    sampling: Sampling
    system: str
    prompt: str
    wants_json: bool
    mock: MockAnswer | None
    grant: Grant


class AcpOrder(Struct, frozen=True, kw_only=True):
    command: tuple[str, ...]
    cwd: str
    prompt: str
    answer: AnswerKind
    tool_server: tuple[str, ...]
    """The command of the MCP server that has the stage's tools; empty if it has none."""
    files: str
    """The path prefix of the attempt's files."""


def reply_file(files: str, number: int) -> Path:
    """Return the file in which a stage answers its runner. A file works even if either is down."""
    return Path(f"{files}.cue{number}")
