"""What the clients of all model APIs share."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, ClassVar, NamedTuple

from cuelight.agents.errors import ending_of
from cuelight.protocol.activity import Usage
from cuelight.protocol.models import ModelOrder
from cuelight.runner.toolbox import ToolResult
from cuelight.runner.tools import BoundTool

_CUT_OFF = "the stream ended before the reply did"


class ToolRequest(NamedTuple):
    """A model's call of a tool. The arguments are as the model wrote them, and may not be JSON."""

    id: str
    name: str
    arguments: str


class ModelReply(NamedTuple):
    text: str
    requests: Sequence[ToolRequest] = ()
    usage: Usage | None = None
    cut_short: str | None = None
    cache_writes: int = 0


class ProviderError(Exception):
    """The provider gave no complete reply. With no `status`, the connection or stream broke."""

    def __init__(
        self, cause: str = _CUT_OFF, status: int | None = None, retry_after: float | None = None
    ) -> None:
        super().__init__(cause)
        self.retry_after = retry_after
        # An error inside a stream comes with the status with which the stream began.
        self.is_transient = status is None or status in (200, 408, 409, 429) or status >= 500
        self.is_a_limit = ending_of(cause, str(status)) == "limit"


class ModelChat(ABC):
    """A conversation with a model. Only whole replies join the history, so `ask` can be retried."""

    client_class: ClassVar[Any] = None

    def __init__(self, order: ModelOrder, tools: Mapping[str, BoundTool]) -> None:
        self.order = order
        self.tools = tools
        self.history: list[dict[str, Any]] = [{"role": "user", "content": order.prompt}]
        self.client = self.client_class and self._connect()

    async def aclose(self) -> None:
        if self.client:
            await self.client.close()

    @abstractmethod
    async def ask(self, on_text: Callable[[str], None]) -> ModelReply: ...

    @abstractmethod
    def add_results(self, results: Sequence[tuple[ToolRequest, ToolResult]]) -> None: ...

    def _connect(self) -> Any:
        """Make the SDK's client. A keyless provider gets a dummy key, never another provider's."""
        provider = self.order.provider
        key = os.environ.get(provider.key_variable) if provider.key_variable else "none"
        if not key:
            raise ProviderError(provider.missing_key_message, 401)
        return self.client_class(api_key=key, base_url=provider.base_url, max_retries=0)


async def events_of(request: Awaitable[Any]) -> AsyncIterator[dict[str, Any]]:
    """Yield a streamed reply's events as plain dicts, and raise failures as `ProviderError`."""
    try:
        async with await request as stream:
            async for event in stream:
                yield event.to_dict(warnings=False)
    except Exception as error:  # The SDKs wrap some failures, and let those of HTTP and JSON pass.
        headers = getattr(getattr(error, "response", None), "headers", {})
        cause = f"{str(error) or type(error).__name__} {error.__cause__ or ''}".strip()
        status = getattr(error, "status_code", None)
        raise ProviderError(cause, status, _retry_after(headers)) from error


def _retry_after(headers: Mapping[str, str]) -> float | None:
    readings: tuple[Callable[[], float], ...] = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readings:
        with suppress(KeyError, ValueError):
            return min(max(0.0, read()), 7 * 86400)
    return None


def non_empty(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, "", [], {})}
