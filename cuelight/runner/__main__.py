"""Reads a `ModelOrder` on stdin, talks to the model, and writes its activity to stdout."""

import asyncio
import os
import sys

import msgspec

from cuelight.protocol.activity import Answered
from cuelight.protocol.models import ModelOrder
from cuelight.runner.loop import converse
from cuelight.runner.stdout import emit
from cuelight.runner.toolbox import Toolbox
from cuelight.runner.tools import ToolError


async def main(order: ModelOrder) -> None:
    try:
        async with Toolbox(order.grant, dict(os.environ), emit) as toolbox:
            emit(await converse(order, toolbox))
    except ToolError as error:
        emit(Answered(str(error), "misfire"))


if __name__ == "__main__":
    asyncio.run(main(msgspec.json.decode(sys.stdin.buffer.read(), type=ModelOrder)))
