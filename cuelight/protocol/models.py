"""Model providers, and what a stage passes to the runner that calls one."""

from typing import Any, Literal

from msgspec import Struct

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
