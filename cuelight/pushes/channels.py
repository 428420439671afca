"""Finds the channels that a project's items go to, and keeps the person's consent to them.

The user's own config is trusted. The URLs in the config of a cloned repository are someone else's
choice, so each is used only once the person has allowed it, exactly as it is written.
"""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.drivers.git import Git
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.protocol.errors import CuelightError, invalid_file
from cuelight.services import Services
from cuelight.sessions.store import alerts
from cuelight.store import settings
from cuelight.store.transaction import Transaction

_COMMAND = "notify.command"


class Channel(Struct, frozen=True, kw_only=True):
    name: str
    """Where the config names the channel. A push goes to whatever is there when it is sent."""
    url: str | None = None
    """As it is written, with each `${NAME}` still in it."""
    command: tuple[str, ...] = ()
    cwd: str = "/"
    cloned_in: str | None = None
    """The project whose config names it, if that needs the person's consent."""
    is_allowed: bool = True

    def __repr__(self) -> str:
        return f"Channel({self.name!r})"


class Configured(NamedTuple):
    channels: list[Channel]
    fault: CuelightError | None
    """What is wrong with the config. The channels are then those that could still be read."""


class _Consent(Struct, frozen=True):
    """Digests of URLs, by project."""

    allowed: dict[str, list[str]] = {}
    alerted: dict[str, list[str]] = {}


def takes_batches(channel: str) -> bool:
    """Tell whether a channel is a URL. A command is promised one item at a time."""
    return channel.split()[0] != _COMMAND


async def configured(services: Services, cwd: str, user_config: str) -> Configured:
    channels, fault = await in_thread(_read, cwd, user_config)
    if any(channel.cloned_in for channel in channels):
        allowed = (await services.store.read(_consent)).allowed
        channels = [
            replace(c, is_allowed=_digest(c) in allowed.get(c.cloned_in, ())) if c.cloned_in else c
            for c in channels
        ]
    return Configured(channels, fault)


def _read(cwd: str, user_config: str) -> Configured:
    project = Project(cwd, user_config, TRAITS)
    try:
        config, faults = project.config_and_faults()
    except CuelightError as error:
        return Configured([], error)
    by_url: dict[str, Channel] = {}
    for file, urls in config.notify_urls.items():
        is_foreign = file.parent != Path(user_config).parent and is_in_a_clone(file.parent.parent)
        for number, url in enumerate(urls, 1):
            name, cloned_in = (
                f"notify.urls {number} of {file}",
                project.root if is_foreign else None,
            )
            by_url.setdefault(url, Channel(name=name, url=url, cloned_in=cloned_in))
    channels = list(by_url.values())
    if command := config.notify_command:
        folder = str(project.folder.parent) if project.folder else "/"
        channels.append(Channel(name=f"{_COMMAND} in {folder}", command=command, cwd=folder))
    return Configured(channels, invalid_file(faults) if faults else None)


def is_in_a_clone(folder: Path) -> bool:
    """Tell whether a folder is in a repository that has a remote, or that git cannot read."""
    if not any(os.path.lexists(place / ".git") for place in (folder, *folder.parents)):
        return False
    try:
        return bool(Git(str(folder), os.environ).run("remote"))
    except (CuelightError, OSError):
        return True


def _digest(channel: Channel) -> str:
    return sha256((channel.url or "").encode(errors="replace")).hexdigest()


def _consent(db: Connection) -> _Consent:
    return settings.find(db, "notify", _Consent) or _Consent()


def set_allowed(tx: Transaction, project: str, channels: Sequence[Channel]) -> None:
    """Allow exactly these of a project's URLs."""
    consent = _consent(tx.db)
    allowed = consent.allowed | {project: list(map(_digest, channels))}
    settings.save(tx, "notify", replace(consent, allowed=allowed))
    alerts.resolve(tx, f"urls {project}")


def alert_to_unallowed(
    tx: Transaction, channels: Sequence[Channel], cwd: str, user_config: str
) -> None:
    """Tell the person, once, that a project's URLs are passed over."""
    consent, project, digests = _consent(tx.db), channels[0].cloned_in or "", map(_digest, channels)
    known = consent.alerted.get(project, [])
    if fresh := [digest for digest in digests if digest not in known]:
        alerted = consent.alerted | {project: known + fresh}
        settings.save(tx, "notify", replace(consent, alerted=alerted))
        words = (
            f"nothing is pushed to the `notify.urls` that came with {project}. If they are "
            "yours, run `cuelight notify allow` there."
        )
        alerts.to_person(tx, words, cwd, user_config, f"urls {project}")
