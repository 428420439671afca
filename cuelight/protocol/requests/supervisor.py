"""Requests about the supervisor as a whole."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from cuelight.protocol.costs import Grouping
from cuelight.protocol.records import ActorNode, InboxItem, Overview, Report, Status, Why
from cuelight.protocol.requests import Origin, Request


class Up(Request[Status], frozen=True, tag="up"):
    pass


class Down(Request[Status], frozen=True, tag="down"):
    pass


class HandOver(Request[Status], frozen=True, tag="hand_over"):
    """Stop, since the caller is about to start another supervisor. Waiting clients reconnect."""


class Pause(Request[Status], frozen=True, tag="pause"):
    paused: bool


class Explain(Request[Why], frozen=True, tag="explain"):
    id: str


class Inbox(Request[list[InboxItem]], frozen=True, tag="inbox"):
    alerts_only: bool = False
    without_needs: bool = False
    """Whether to leave out the alerts that `Ps` lists as needs."""


class ClearInbox(Request[list[InboxItem]], frozen=True, tag="clear_inbox"):
    pass


class Ps(Request[Overview], frozen=True, tag="ps"):
    origin: Origin | None = None
    """If given, the workers of the project's pools are listed too."""


class ShowReport(Request[Report], frozen=True, tag="show_report"):
    since: Annotated[datetime, Meta(tz=True)]
    by: Grouping | None = None


class Actors(Request[ActorNode], frozen=True, tag="actors"):
    pass
