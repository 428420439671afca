"""Reads a git remote's URL, and decides which web address its forge may have."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import ForgeKind, Repository

_SCP_LIKE = re.compile(r"(?:[^/@]+@)?(\[[0-9a-fA-F:]+\]|[^/:@\[]+):(?!:)(.+)")
_SCHEMES = {"http", "https", "ssh", "git", "git+ssh", "ssh+git"}
_USUAL_PORTS = {"http": 80, "https": 443}
_OTHER_NAMES = {"ssh.github.com": "github.com", "www.github.com": "github.com"}
_GITEAS = {"gitea.com", "codeberg.org"}


class Address(Struct, frozen=True):
    """A URL without its user and password."""

    scheme: str
    host: str
    port: int | None
    path: tuple[str, ...]

    @property
    def is_web(self) -> bool:
        return self.scheme in _USUAL_PORTS

    @property
    def origin(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}" + (f":{self.port}" if self.port else "")


def parse(url: str) -> Address | None:
    """Return the address in a URL as git writes them, or None if it names no host."""
    if "://" not in url and (short := _SCP_LIKE.fullmatch(url)):
        url = f"ssh://{short[1]}/{short[2]}"
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return None
    if parts.scheme not in _SCHEMES or not re.fullmatch(r"[\w:][\w.:-]*", host) or "\\" in url:
        return None
    port = None if port == _USUAL_PORTS.get(parts.scheme) else port
    path = tuple(filter(None, parts.path.split("/")))
    return Address(parts.scheme, _OTHER_NAMES.get(host, host), port, path)


def owner_and_name(remote: Address) -> tuple[str, str] | None:
    names = [unquote(name) for name in "/".join(remote.path).removesuffix(".git").split("/")[-2:]]
    if len(names) == 2 and all(re.fullmatch(r"(?!\.+$)[\w.-]+", name) for name in names):
        return names[0], names[1]
    return None


def is_run_by_github(host: str) -> bool:
    return host == "github.com" or host.endswith(".ghe.com")


def known_kind(host: str) -> ForgeKind | None:
    """Return the kind of a public forge. No setting changes it."""
    return "github" if is_run_by_github(host) else "gitea" if host in _GITEAS else None


def site_of(remote: Address, configured: str | None) -> str:
    """Return the forge's web address. A setting cannot move it off the remote's host."""
    if known_kind(remote.host):
        return f"https://{remote.host}"
    if remote.is_web:
        return "/".join([remote.origin, *remote.path[:-2]])
    if configured is None:
        return Address("https", remote.host, None, ()).origin
    given = parse(configured)
    if given is None or given.host != remote.host:
        message = f"`forge.url` must be on {remote.host}, the host of the remote"
        raise CuelightError("usage", message, "Change it, or give the remote an https URL.")
    if given.scheme != "https" and not _is_loopback(given.host):
        message = "`forge.url` would send the token over plain http"
        raise CuelightError("usage", message, "Use https, or give the remote itself an http URL.")
    return "/".join([given.origin, *given.path])


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def repository_at(site: str, kind: ForgeKind, owner: str, name: str, remote: str) -> Repository:
    if is_run_by_github(host := urlsplit(site).netloc):
        api = f"https://api.{host}"
    else:
        api = f"{site}/api/{'v3' if kind == 'github' else 'v1'}"
    return Repository(kind=kind, site=site, api=api, owner=owner, name=name, remote=remote)
