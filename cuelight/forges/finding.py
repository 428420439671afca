"""Works out a project's repository from its git remote, and opens its forge."""

from collections.abc import Mapping

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import Git
from cuelight.forges import remotes, tokens
from cuelight.forges.programs import output_of
from cuelight.forges.seam import Forge
from cuelight.protocol.clock import Clock
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import ForgeSettings, Repository


async def repository_of(folder: str, settings: ForgeSettings, env: Mapping[str, str]) -> Repository:
    """Return the repository behind the remote of the checkout at `folder`.

    If neither the host nor the settings give the forge's kind, the host is asked, with no token.
    """
    remote = await address_of(folder, settings, env)
    if (names := remotes.owner_and_name(remote)) is None:
        message = f"the URL of the remote `{settings.remote}` does not end in OWNER/NAME"
        raise CuelightError(
            "usage", message, f"Change it with `git remote set-url {settings.remote} URL`."
        )
    site = remotes.site_of(remote, settings.url)
    if (kind := remotes.known_kind(remote.host) or settings.kind) is None:
        from cuelight.forges.probing import kind_at

        kind = await kind_at(site, env)
    return remotes.repository_at(site, kind, *names, settings.remote)


async def address_of(
    folder: str, settings: ForgeSettings, env: Mapping[str, str]
) -> remotes.Address:
    """Return where the remote leads, after git's `insteadOf` and ssh's aliases."""
    name = settings.remote
    url = await cancellably(Git(folder, env).try_text, "remote", "get-url", "--", name)
    if url is None:
        hint = f"Add it with `git remote add {name} URL`, or name another in `forge.remote`."
        raise CuelightError("usage", f"{folder} has no git remote `{name}`", hint)
    if (remote := remotes.parse(url)) is None:
        hint = "Name a remote that is on GitHub or Gitea in `forge.remote`."
        raise CuelightError("usage", f"the remote `{name}` is not on a forge", hint)
    if "ssh" not in remote.scheme or remotes.known_kind(remote.host):
        return remote
    said = await output_of(["ssh", "-G", "--", remote.host], env) or ""
    options = dict(line.partition(" ")[::2] for line in said.splitlines())
    real = remotes.parse(f"ssh://{options.get('hostname', '')}")
    # A full name that ssh maps to some inner address is still the name on the certificate.
    if real and (remotes.known_kind(real.host) or "." not in remote.host):
        return replace(remote, host=real.host)
    return remote


async def open_forge(
    repository: Repository, env: Mapping[str, str], clock: Clock | None = None
) -> Forge:
    """Return the forge, with the token, proxies and certificates that `env` leads to.

    Raises `Unauthorized` if there is no token. In the supervisor, use `access`, which keeps ETags.
    """
    from cuelight.forges.gitea import Gitea
    from cuelight.forges.github import GitHub

    kind = {"github": GitHub, "gitea": Gitea}[repository.kind]
    return kind(repository, await tokens.find(repository, env), env, clock)
