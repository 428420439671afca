"""The verbs about pushes and their channels."""

from typing import Unpack

from cuelight.api.places import Where
from cuelight.api.verbs import Group, L, verb
from cuelight.protocol.requests import Request
from cuelight.protocol.requests.notify import AllowChannels, ChannelReport, TryChannels


class Notify(Group[L]):
    @verb
    def test(self, **where: Unpack[Where]) -> Request[list[ChannelReport]]:
        """Send a push on each of this project's channels, and return each outcome."""
        return TryChannels(origin=self._origin(where))

    @verb
    def allow(self, allowed: bool = True, **where: Unpack[Where]) -> Request[list[ChannelReport]]:
        """Let pushes go to the URLs in this cloned project's config, or take that back."""
        return AllowChannels(origin=self._origin(where), allowed=allowed)
