"""Holds messages until the loop's next turn, so that a sender can still take its message back."""

import asyncio

from cuelight.actors.runtime import Actor, Address


class HeldMail:
    """Has at most one message for each sender. All that are held share one callback of the loop."""

    def __init__(self) -> None:
        self._held: dict[Actor, tuple[Address, object]] = {}
        self._is_due = False

    def hold(self, sender: Actor, to: Address, message: object) -> None:
        self._held[sender] = to, message
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self._send)

    def take_back(self, sender: Actor) -> None:
        self._held.pop(sender, None)

    def _send(self) -> None:
        held, self._held, self._is_due = self._held, {}, False
        for to, message in held.values():
            to.tell(message)
