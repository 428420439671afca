"""Asks a host which kind of forge it is. No token is sent."""

from collections.abc import Mapping

import httpx2

from cuelight.forges.network import client_for
from cuelight.forges.seam import Unavailable
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import ForgeKind


async def kind_at(site: str, env: Mapping[str, str]) -> ForgeKind:
    async with client_for(httpx2.URL(site), env) as client:
        of_gitea = await client.get(f"{site}/api/v1/version")
        if of_gitea.content.startswith(b'{"version":') or _asks_to_sign_in(of_gitea):
            return "gitea"
        of_github = await client.get(f"{site}/api/v3/meta")
        if "x-github-request-id" in of_github.headers:
            return "github"
    if of_gitea.is_server_error or of_github.is_server_error:
        raise Unavailable(f"{site} is not working at the moment")
    hint = (
        "If it is GitHub or Gitea, set `forge.kind` to `github` or `gitea` in the config file. "
        "For an ssh remote, set `forge.url` too."
    )
    raise CuelightError("usage", f"{site} does not answer as GitHub or Gitea does", hint)


def _asks_to_sign_in(reply: httpx2.Response) -> bool:
    """Tell whether this is a Gitea that shows strangers nothing."""
    return reply.status_code == 403 and b"Only signed in user" in reply.content
