"""Opens forges for the supervisor, which must reach them again after a restart.

What a caller's environment gave for a repository is kept in a private file, as a routine's
environment is: its token's variable, and what `gh`, git and a proxy need. The file is no run's
environment, so no agent inherits it. A token from `gh` is not kept, but asked for again.
"""

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values

from cuelight.drivers.threads import in_thread
from cuelight.forges import tokens
from cuelight.forges.finding import open_forge
from cuelight.forges.seam import Forge, Unauthorized
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import TOKEN_VARIABLES, Repository
from cuelight.protocol.home import Home
from cuelight.protocol.requests import parse_environ
from cuelight.services import Services
from cuelight.store import secrets

_PREFIX = "forge-"
_GRACE = 3600.0
_ALSO_KEPT = (
    *("GH_CONFIG_DIR", "DBUS_SESSION_BUS_ADDRESS", "SSH_AUTH_SOCK", "GIT_SSH", "GIT_SSH_COMMAND"),
    *("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"),
)


class _Opened(NamedTuple):
    env: Mapping[str, str]
    forge: Forge


async def for_caller(
    services: Services, repository: Repository, user_config: str, env: Mapping[str, str]
) -> Forge:
    """Open a forge for a request, and keep the caller's way in for `in_background`.

    A token that the forge does not accept replaces none that is kept. A caller who has no token,
    such as the web page, gets the one that is kept.
    """
    try:
        await tokens.find(
            repository,
            await in_thread(environment_for, services.home, repository, user_config, env),
        )
    except Unauthorized:
        if await in_thread(secrets.environment, services.home, _file_of(repository)) is None:
            raise
        return await in_background(services, repository, user_config)
    kept = secrets.for_a_routine(env, (*_ALSO_KEPT, *tokens.TIES))
    kept |= tokens.variables_for(repository, env)
    used = await in_thread(environment_for, services.home, repository, user_config, kept)
    forge = await _open(services, repository, used)
    await forge.me()
    await in_thread(tokens.note_accepted, services.home, repository, used)
    await in_thread(secrets.save_environment, services.home, _file_of(repository), kept)
    return forge


async def in_background(services: Services, repository: Repository, user_config: str) -> Forge:
    """Open a forge as the last caller did, also after a restart. Call it anew for each poll.

    It returns the same `Forge`, with its ETags and its rate limit, until the token changes.
    """
    kept = await in_thread(kept_for, services.home, repository)
    used = await in_thread(environment_for, services.home, repository, user_config, kept)
    return await _open(services, repository, used)


def git_environment(home: Home, repository: Repository) -> dict[str, str]:
    """Return an environment, with no token, in which git works as the last caller's did."""
    return {k: v for k, v in kept_for(home, repository).items() if k not in TOKEN_VARIABLES}


def has_kept_any(home: Home) -> bool:
    return any(home.secrets.glob(f"{_PREFIX}*"))


def forget_all_but(home: Home, needed: Iterable[Repository]) -> float | None:
    """Remove what is kept for other repositories. Return the seconds until more can be removed.

    A new file is left for now, since the request that made it may not have stored its work yet.
    """
    keep, waits = {_file_of(repository) for repository in needed}, []
    for file in home.secrets.glob(f"{_PREFIX}*"):
        with suppress(FileNotFoundError):
            if file.name in keep:
                continue
            if (wait := file.stat().st_mtime + _GRACE - time.time()) > 0:
                waits.append(wait)
            else:
                file.unlink()
    return min(waits, default=None)


def environment_for(
    home: Home, repository: Repository, user_config: str, env: Mapping[str, str]
) -> dict[str, str]:
    """Return `env` with the token in the person's `secrets.env`, if any, in place of its own.

    A token that some host has accepted is tied to that host.
    """
    found = written_secrets(user_config)
    # A host that is named in either place limits the tokens of both.
    ties = {name: found[name] for name in tokens.TIES if name in found}
    given = tokens.variables_for(repository, {k: env[k] for k in tokens.TIES if k in env} | found)
    rest = {name: value for name, value in env.items() if not (given and name in TOKEN_VARIABLES)}
    return tokens.tied(home, repository, rest | ties | given)


def written_secrets(user_config: str) -> dict[str, str]:
    """Return the variables in `secrets.env`, beside the person's own config file."""
    try:
        found = dotenv_values(file := Path(user_config).parent / "secrets.env", interpolate=False)
    except (OSError, UnicodeError) as error:
        message = f"{file} cannot be read ({type(error).__name__})"
        raise CuelightError("unavailable", message) from None
    return {name: value for name, value in found.items() if value}


def _file_of(repository: Repository) -> str:
    return _PREFIX + sha256(f"{repository.kind} {repository.url}".encode()).hexdigest()[:24]


def kept_for(home: Home, repository: Repository) -> dict[str, str]:
    return parse_environ(secrets.environment(home, _file_of(repository)) or b"")


async def _open(services: Services, repository: Repository, env: Mapping[str, str]) -> Forge:
    key = f"{_file_of(repository)} {repository.remote}"
    known: _Opened | None = services.forges.get(key)
    way_in = {k: v for k, v in env.items() if k not in (*tokens.TIES, *TOKEN_VARIABLES)}
    way_in |= tokens.variables_for(repository, env)
    if known is None or known.env != way_in or known.forge.is_locked_out:
        known = _Opened(way_in, await open_forge(repository, env, services.clock))
        services.forges[key] = known
    return known.forge
