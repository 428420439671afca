"""Sends messages in the loop's next turn, so that until then a sender can take its message back."""

import asyncio

from cuelight.actors.address import Address
from cuelight.actors.runtime import Actor


class DeferredMail:
    """Keeps at most one message for each sender. All of them share one callback of the loop."""

    def __init__(self) -> None:
        self._unsent: dict[Actor, tuple[Address, object]] = {}
        self._is_due = False

    def send(self, sender: Actor, to: Address, message: object) -> None:
        self._unsent[sender] = to, message
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self._deliver)

    def take_back(self, sender: Actor) -> None:
        self._unsent.pop(sender, None)

    def _deliver(self) -> None:
        unsent, self._unsent, self._is_due = self._unsent, {}, False
        for to, message in unsent.values():
            to.tell(message)
