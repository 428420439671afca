"""The web server's settings, and the rows of the table of requests that switch it."""

import re
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from cuelight.protocol.requests import Origin, Request

Port = Annotated[int, Meta(ge=0, le=65535)]
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]+)?")


def host_name(host: str) -> str | None:
    """What a `Host` header names, without its port."""
    found = _HOST.fullmatch(host.lower())
    return (found[1] or found[2]) if found else None


class WebSettings(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    port: int | None = None
    allowed_hosts: tuple[str, ...] = ()
    hooks: tuple[str, int] | None = None
    """Where webhooks, and nothing else, are served as well."""
    cwd: str
    user_config: str


class WebLink(Struct, frozen=True, kw_only=True):
    url: str
    token: str
    host: str
    """The address on which it listens."""
    hooks_url: str | None = None


class OpenWeb(Request[WebLink], frozen=True, kw_only=True, tag="open_web"):
    """What is left out stays as it is."""

    origin: Origin
    key: str
    host: str | UnsetType = UNSET
    port: Port | UnsetType = UNSET
    allowed_hosts: tuple[str, ...] | UnsetType = UNSET
    hooks: tuple[str, Port] | UnsetType | None = UNSET
    new_token: bool = False


class CloseWeb(Request[None], frozen=True, tag="close_web"):
    pass
