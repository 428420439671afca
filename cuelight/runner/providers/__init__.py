"""One file for each model API. Its SDK is imported only when it is used."""

from collections.abc import Mapping
from pkgutil import resolve_name

from cuelight.protocol.models import ModelOrder
from cuelight.runner.providers.base import ModelChat
from cuelight.runner.tools import BoundTool

_CLASSES = {
    "anthropic": "messages:Messages",
    "openai": "chat:ChatCompletions",
    "openai-responses": "responses:Responses",
    "mock": "mock:Mock",
}


def open_chat(order: ModelOrder, tools: Mapping[str, BoundTool]) -> ModelChat:
    kind: type[ModelChat] = resolve_name(f"{__name__}.{_CLASSES[order.provider.api]}")
    return kind(order, tools)
