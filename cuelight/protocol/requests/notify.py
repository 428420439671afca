"""Requests about the channels on which a person is told of things."""

from typing import Literal

from msgspec import Struct

from cuelight.protocol.requests import Origin, Request


class ChannelReport(Struct, frozen=True, kw_only=True):
    """How one of `notify.urls`, or `notify.command`, has fared."""

    channel: str
    """Where the config names the channel."""
    state: Literal["sent", "failed", "allowed", "not_allowed"]
    reason: str | None = None
    url: str | None = None
    """If it is a project's and is up to the person: the URL as it is written, to judge it by."""


class TryChannels(Request[list[ChannelReport]], frozen=True, kw_only=True, tag="try_channels"):
    origin: Origin
    key: str = ""


class AllowChannels(Request[list[ChannelReport]], frozen=True, kw_only=True, tag="allow_channels"):
    origin: Origin
    allowed: bool = True
