"""Requests to bring back what a reboot has ended."""

from cuelight.protocol.recovery import Recovery
from cuelight.protocol.requests import Origin, Request


class PlanRecovery(Request[Recovery], frozen=True, tag="plan_recovery"):
    pass


class Recover(Request[Recovery], frozen=True, kw_only=True, tag="recover"):
    origin: Origin
    key: str = ""
