"""One file for each model API. Its SDK is imported only when it is used."""

from collections.abc import Mapping
from importlib import import_module

from cuelight.protocol.models import ModelOrder
from cuelight.runner.providers.dialogue import Dialogue
from cuelight.runner.tools import Offer

_MODULES = {
    "anthropic": "messages",
    "openai": "chat",
    "openai-responses": "responses",
    "mock": "mock",
}


def open_dialogue(order: ModelOrder, offers: Mapping[str, Offer]) -> Dialogue:
    kind: type[Dialogue] = import_module(f"{__name__}.{_MODULES[order.provider.api]}").DIALOGUE
    return kind(order, offers)
