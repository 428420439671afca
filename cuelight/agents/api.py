"""A model API as an agent. Cuelight's own runner is its program."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from cuelight.agents.product import Meter, Product
from cuelight.protocol.activity import Activity


class RunnerMeter(Meter):
    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        with suppress(msgspec.ValidationError):
            yield msgspec.convert(row, Activity)


class ModelApi(Product):
    name = "api"
    modes = ("headless",)
    meter = RunnerMeter

    @classmethod
    def takes(cls) -> tuple[str, ...]:
        return ("model",)
