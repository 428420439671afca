"""Checks the token for the project's forge, for `cuelight doctor`."""

import asyncio
from collections.abc import Mapping

from cuelight.agents.product import Finding
from cuelight.forges import access, remotes, tokens
from cuelight.forges.finding import address_of, open_forge, repository_of
from cuelight.forges.seam import Refused, Unauthorized, Unavailable
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import ForgeSettings, Repository
from cuelight.protocol.home import Home

_TIMEOUT = 15.0
_NOBODY = "cuelight-doctor"


async def examine(
    home: Home, folder: str, settings: ForgeSettings, user_config: str, env: Mapping[str, str]
) -> list[Finding]:
    """Check the caller's token and the one kept for the background. With no forge, say nothing."""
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
    own = access.with_secrets_file(repository, user_config, env)
    kept = access.with_secrets_file(repository, user_config, access.kept_for(home, repository))
    findings = [await _examined("forge", repository, own)]
    if tokens.variables_for(repository, kept) not in ({}, tokens.variables_for(repository, own)):
        findings.append(await _examined("forge, kept token", repository, kept))
    return findings


async def _examined(check: str, repository: Repository, env: Mapping[str, str]) -> Finding:
    try:
        source = (await tokens.find(repository, env)).source
    except Unauthorized as error:
        detail = f"{error.message}, which only issues and pull requests need"
        return Finding(check, "warning", detail, error.hint)
    try:
        async with asyncio.timeout(_TIMEOUT):
            forge = await open_forge(repository, env)
            detail = f"{repository.url} as {await forge.me()}, by {source}"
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
