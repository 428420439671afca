"""Finds the token for a forge's host, and hands it to git."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from cuelight.drivers.git import Git
from cuelight.drivers.journals import contents
from cuelight.drivers.private_files import open_privately
from cuelight.forges import remotes
from cuelight.forges.programs import output_of
from cuelight.forges.seam import Unauthorized
from cuelight.protocol.forges import ENTERPRISE_TOKENS, GITHUB_TOKENS, TOKEN_VARIABLES, Repository
from cuelight.protocol.home import Home

OF_OWN_SERVERS = (*ENTERPRISE_TOKENS, "GITEA_TOKEN")
TIES = ("GH_HOST", "GITEA_HOST")
"""The variables that keep a token to one host."""

_FOR_GIT = "CUELIGHT_FORGE_TOKEN"
_HELPER = (
    f'!f() {{ test "$1" != get || printf "username=x-access-token\\npassword=%s\\n" "${_FOR_GIT}"; '
    "}; f"
)


@dataclass(frozen=True)
class Token:
    text: str = field(repr=False)
    source: str
    """The variable or the command that gave it."""


def _sources(repository: Repository) -> tuple[tuple[str, ...], str | None]:
    """Return the variables for a forge's token, and the variable that ties them to one host."""
    if repository.kind == "gitea":
        return ("GITEA_TOKEN",), "GITEA_HOST"
    if repository.host == "github.com":
        return GITHUB_TOKENS, None
    return GITHUB_TOKENS if remotes.is_run_by_github(
        repository.host
    ) else ENTERPRISE_TOKENS, "GH_HOST"


def variables_for(repository: Repository, env: Mapping[str, str]) -> dict[str, str]:
    """Return those of the tokens in `env` that may go to a repository's host."""
    names, tie = _sources(repository)
    if tie and (named := env.get(tie, "").strip().lower()):
        site = urlsplit(repository.site)
        if named.split("://")[-1].split("/")[0] not in (site.netloc, site.hostname):
            return {}
    elif tie and names == GITHUB_TOKENS:  # Unless GH_HOST says otherwise, these are for github.com.
        return {}
    return {name: env[name].strip() for name in names if env.get(name, "").strip()}


def _hosts_file(home: Home, repository: Repository, env: Mapping[str, str]) -> Path | None:
    """Return the list of hosts that have accepted the token, if that could be for any server."""
    name, text = next(iter(variables_for(repository, env).items()), ("", ""))
    digest = sha256(text.encode(errors="replace")).hexdigest()
    return home.secrets / f"token-{digest}" if name in OF_OWN_SERVERS else None


def note_accepted(home: Home, repository: Repository, env: Mapping[str, str]) -> None:
    """Remember, by its digest, that the repository's host has accepted the token in `env`."""
    file = _hosts_file(home, repository, env)
    if file and repository.host not in contents(file).decode().split():
        with open(file, "a", encoding="utf-8", opener=open_privately) as hosts:
            hosts.write(f"{repository.host}\n")


def tied(home: Home, repository: Repository, env: Mapping[str, str]) -> dict[str, str]:
    """Return `env`, with its token tied to a host that has accepted it, unless `env` names one."""
    file, tie = _hosts_file(home, repository, env), _sources(repository)[1]
    if not (file and tie) or env.get(tie, "").strip():
        return dict(env)
    hosts = contents(file).decode().split()
    if not hosts:
        return dict(env)
    return {**env, tie: repository.host if repository.host in hosts else hosts[0]}


def missing_tie(repository: Repository, env: Mapping[str, str]) -> str | None:
    """Return the variable to set, if nothing says which host the token in `env` is for."""
    tie = _sources(repository)[1]
    return tie if tie and variables_for(repository, env) and not env.get(tie, "").strip() else None


async def find(repository: Repository, env: Mapping[str, str]) -> Token:
    found = variables_for(repository, env)
    if not found and repository.kind == "github":
        # Given a variable, `gh` would print that for any host.
        bare = {name: value for name, value in env.items() if name not in TOKEN_VARIABLES}
        if text := await output_of(["gh", "auth", "token", "--hostname", repository.host], bare):
            found = {"`gh auth token`": text}
    for source, text in found.items():
        if not re.fullmatch(r"[!-~]+", text):
            raise Unauthorized(f"{source} does not hold a token", advice(repository))
        return Token(text, source)
    names, tie = _sources(repository)
    message = f"there is no token for {repository.host}"
    if tie and any(env.get(name, "").strip() for name in names):
        message += f", since {tie} does not name that host"
        hint = f"If your token is for that host, set {tie}={repository.host}. If not, get another."
        raise Unauthorized(message, f"{hint} {advice(repository)}")
    raise Unauthorized(message, advice(repository))


def advice(repository: Repository) -> str:
    """Return the sentence that says how to give Cuelight a token."""
    name = _sources(repository)[0][0]
    where = f"Set {name}, in your shell or in secrets.env beside your own config file"
    if repository.kind == "gitea":
        return f"{where}. Tokens are made at {repository.site}/user/settings/applications."
    return f"{where}, or run `gh auth login --hostname {repository.host}`."


def give_to_git(git: Git, repository: Repository, token: Token) -> Git:
    """Return a git with a credential helper for the forge's address alone.

    Unlike an extra header, a helper's answer does not follow a redirect to another host. The empty
    helper takes the user's own off the list, so that none of them saves the token.
    """
    key = f"credential.{urlsplit(repository.site).scheme}://{repository.host}.helper"
    given = {**git.env, **git.variables}.get("GIT_CONFIG_COUNT", "")
    first = int(given) if given.isdecimal() else 0
    variables = {_FOR_GIT: token.text, "GIT_CONFIG_COUNT": str(first + 2)}
    for index, helper in enumerate(("", _HELPER), first):
        variables |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": helper}
    return git.using(None, GIT_TRACE_REDACT="1", **variables)
