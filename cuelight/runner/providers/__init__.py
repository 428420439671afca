"""One file for each model API. Its SDK is imported only when it is used."""

from collections.abc import Mapping
from pkgutil import resolve_name

from cuelight.protocol.models import ModelOrder
from cuelight.runner.providers.dialogue import Dialogue
from cuelight.runner.tools import Offer

_CLASSES = {
    "anthropic": "messages:Messages",
    "openai": "chat:Chat",
    "openai-responses": "responses:Responses",
    "mock": "mock:Mock",
}


def open_dialogue(order: ModelOrder, offers: Mapping[str, Offer]) -> Dialogue:
    kind: type[Dialogue] = resolve_name(f"{__name__}.{_CLASSES[order.provider.api]}")
    return kind(order, offers)
