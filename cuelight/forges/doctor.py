"""Checks the token for the project's forge, for `cuelight doctor`."""

import asyncio
import re
from collections.abc import Mapping

from cuelight.agents.product import Finding
from cuelight.drivers.git import Git
from cuelight.forges import access, remotes, tokens
from cuelight.forges.finding import address_of, open_forge, repository_of
from cuelight.forges.seam import Refused, Unauthorized, Unavailable
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import ForgeSettings, Repository
from cuelight.protocol.home import Home

_TIMEOUT = 15.0
_NOBODY = "cuelight-doctor"


async def examine(
    home: Home,
    folder: str,
    settings: ForgeSettings,
    user_config: str,
    env: Mapping[str, str],
    *,
    tries: bool,
) -> list[Finding]:
    """Check the caller's token and the one kept for the background. With no forge, say nothing.

    Unless it `tries`, it is not the first to send a token to what may be a stranger's server.
    """
    is_configured = settings != ForgeSettings()
    try:
        remote = await address_of(folder, settings, env)
        given = {**env, **access.written_secrets(user_config)}
        has_a_token = any(given.get(name) for name in tokens.OF_OWN_SERVERS)
        if not (is_configured or has_a_token or remotes.known_kind(remote.host)):
            return []
        repository = await repository_of(folder, settings, env)
    except CuelightError as error:
        return [_finding_of("forge", error)] if is_configured else []
    own = access.environment_for(home, repository, user_config, env)
    tie = None if tries else tokens.missing_tie(repository, own)
    if tie and _is_only_fetched_from(Git(folder, env), repository.remote):
        detail = f"your token was not sent to {repository.host}, which you have never pushed to"
        hint = f"If the token is for that host, set {tie}={repository.host}, or add --try."
        return [Finding("forge", "warning", detail, hint)]
    kept = access.environment_for(home, repository, user_config, access.kept_for(home, repository))
    findings = [await _examined("forge", home, repository, own)]
    if tokens.variables_for(repository, kept) not in ({}, tokens.variables_for(repository, own)):
        findings.append(await _examined("forge, kept token", home, repository, kept))
    return findings


def _is_only_fetched_from(git: Git, remote: str) -> bool:
    """Tell whether git's logs show that code came from elsewhere, and none went to this remote."""
    log = git.try_text("log", "--walk-reflogs", "--all", "--no-show-signature", "--format=%gD %gs")
    pushed = rf"^refs/remotes/{re.escape(remote)}/\S+ update by push"
    fetched = r"^\S+ (clone|fetch|pull)\b"
    return bool(log and re.search(fetched, log, re.M) and not re.search(pushed, log, re.M))


async def _examined(
    check: str, home: Home, repository: Repository, env: Mapping[str, str]
) -> Finding:
    try:
        source = (await tokens.find(repository, env)).source
    except Unauthorized as error:
        detail = f"{error.message}, which only issues and pull requests need"
        return Finding(check, "warning", detail, error.hint)
    try:
        async with asyncio.timeout(_TIMEOUT):
            forge = await open_forge(repository, env)
            detail = f"{repository.url} as {await forge.me()}, by {source}"
            if source in tokens.OF_OWN_SERVERS:
                home.create()
                tokens.note_accepted(home, repository, env)
            if not await forge.can_push():
                hint = "Pull requests need a token with write access."
                return Finding(check, "warning", f"{detail}, who may only read it", hint)
            try:
                await forge.can_write(_NOBODY)
            except Refused as error:
                return Finding(check, "warning", f"{detail}, but {error.message}", error.hint)
    except TimeoutError:
        return Finding(check, "warning", f"{repository.host} does not answer")
    except CuelightError as error:
        return _finding_of(check, error)
    return Finding(check, "ok", detail)


def _finding_of(check: str, error: CuelightError) -> Finding:
    is_unknown = isinstance(error, Unavailable)
    return Finding(check, "warning" if is_unknown else "problem", error.message, error.hint)
