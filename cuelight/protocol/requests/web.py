"""The web server's settings, and the requests that switch it on and off."""

import re
from collections.abc import Mapping
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, Request

Port = Annotated[int, Meta(ge=0, le=65535)]
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]+)?")
_PAGE_URL = re.compile(
    r"(?P<scheme>https?)://(?P<host>\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(?::(?P<port>[1-9][0-9]{0,4}))?/?"
)


def host_name(host: str) -> str | None:
    """Return the name in a `Host` header, without its port."""
    found = _HOST.fullmatch(host.lower())
    return (found[1] or found[2]) if found else None


def page_url(given: str) -> str:
    """Return the page's public address as a browser writes it, with a slash at the end."""
    found = _PAGE_URL.fullmatch(given.strip().lower())
    if not found or int(found["port"] or 0) > 65535:
        message = "the page's URL must be a scheme, a host and an optional port, with no path"
        raise CuelightError("usage", message, "For example: https://desk.example.ts.net")
    is_usual = found["port"] in (None, {"http": "80", "https": "443"}[found["scheme"]])
    return f"{found['scheme']}://{found['host']}{'' if is_usual else ':' + found['port']}/"


def listener_url(host: str, port: int | None) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def webhook_key(headers: Mapping[str, str]) -> str | None:
    """Return the idempotency key in a webhook's headers, whose names are in lower case."""
    return headers.get("idempotency-key") or headers.get("x-github-delivery")


class WebSettings(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    port: int | None = None
    allowed_hosts: tuple[str, ...] = ()
    hooks: tuple[str, int] | None = None
    """A second address, which serves only webhooks."""
    url: str | None = None
    """The address by which a phone reaches the page, and with which the links in pushes begin."""
    cwd: str
    user_config: str

    @property
    def local_url(self) -> str:
        return listener_url(self.host, self.port)


class WebLink(Struct, frozen=True, kw_only=True):
    url: str
    token: str
    host: str
    """The address on which the server listens."""
    hooks_url: str | None = None
    phone_url: str | None = None
    """The link that signs a phone in, if the page has been given an address for one."""
    warnings: tuple[str, ...] = ()


class OpenWeb(Request[WebLink], frozen=True, kw_only=True, tag="open_web"):
    """Switch the web server on. A setting that is left out keeps its value."""

    origin: Origin
    key: str = ""
    host: str | UnsetType = UNSET
    port: Port | UnsetType = UNSET
    allowed_hosts: tuple[str, ...] | UnsetType = UNSET
    hooks: tuple[str, Port] | UnsetType | None = UNSET
    new_token: bool = False
    url: str | UnsetType | None = UNSET


class CloseWeb(Request[None], frozen=True, tag="close_web"):
    pass
