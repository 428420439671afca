"""The settings for a forge, and a repository on one as it is stored."""

from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct

ForgeKind = Literal["github", "gitea"]

GITHUB_TOKENS = ("GH_TOKEN", "GITHUB_TOKEN")
ENTERPRISE_TOKENS = ("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN")
TOKEN_VARIABLES = (*GITHUB_TOKENS, *ENTERPRISE_TOKENS, "GITEA_TOKEN")
"""Every variable that a token is read from."""


class ForgeSettings(Struct, frozen=True, kw_only=True):
    """`forge` in the config files."""

    kind: ForgeKind | None = None
    remote: str = "origin"
    url: str | None = None
    """The forge's web address, where an ssh remote does not show it. It is on the remote's host."""
    poll: float = 60.0
    rounds: int = 5
    """How many times a pull request may go back to its agent before the person is asked."""


class Repository(Struct, frozen=True, kw_only=True):
    """A repository on a forge. It holds no secret, so it may be stored."""

    kind: ForgeKind
    site: str
    """The forge's web address, with no slash at the end."""
    api: str
    owner: str
    name: str
    remote: str
    """The name of the project's git remote that leads to it."""

    @property
    def host(self) -> str:
        """The forge's host, with its port if that is not the usual one."""
        return urlsplit(self.site).netloc

    @property
    def url(self) -> str:
        """The repository's web page, which also tells it apart from all others."""
        return f"{self.site}/{self.owner}/{self.name}"
