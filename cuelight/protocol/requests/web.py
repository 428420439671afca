"""The web server's settings, and the requests that switch it on and off."""

import re
from collections.abc import Mapping
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from cuelight.protocol.requests import Origin, Request

Port = Annotated[int, Meta(ge=0, le=65535)]
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]+)?")


def host_name(host: str) -> str | None:
    """Return the name in a `Host` header, without its port."""
    found = _HOST.fullmatch(host.lower())
    return (found[1] or found[2]) if found else None


def webhook_key(headers: Mapping[str, str]) -> str | None:
    """Return the idempotency key in a webhook's headers, whose names are in lower case."""
    return headers.get("idempotency-key") or headers.get("x-github-delivery")


class WebSettings(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    port: int | None = None
    allowed_hosts: tuple[str, ...] = ()
    hooks: tuple[str, int] | None = None
    """A second address, which serves only webhooks."""
    cwd: str
    user_config: str


class WebLink(Struct, frozen=True, kw_only=True):
    url: str
    token: str
    host: str
    """The address on which the server listens."""
    hooks_url: str | None = None


class OpenWeb(Request[WebLink], frozen=True, kw_only=True, tag="open_web"):
    """Switch the web server on. A setting that is left out keeps its value."""

    origin: Origin
    key: str = ""
    host: str | UnsetType = UNSET
    port: Port | UnsetType = UNSET
    allowed_hosts: tuple[str, ...] | UnsetType = UNSET
    hooks: tuple[str, Port] | UnsetType | None = UNSET
    new_token: bool = False


class CloseWeb(Request[None], frozen=True, tag="close_web"):
    pass
