"""The headless products that are no one vendor's program: a command, an ACP agent, a model API."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from cuelight.agents.product import ActivityReader, Product
from cuelight.protocol.activity import Activity


class PlainCommand(Product):
    """Any command. The prompt goes to its stdin, and its stdout is the reply."""

    name = "command"
    modes = ("headless",)


class RunnerActivity(ActivityReader):
    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        with suppress(msgspec.ValidationError):
            yield msgspec.convert(row, Activity)


class AcpAgent(Product):
    """Any agent that speaks the Agent Client Protocol. Cuelight's runner is its client."""

    name = "acp"
    modes = ("headless",)
    activity_reader = RunnerActivity


class ModelApi(Product):
    """A model behind an API. Cuelight's runner is its program, and needs no flag for the model."""

    name = "api"
    modes = ("headless",)
    flags = {"model": ""}
    activity_reader = RunnerActivity
