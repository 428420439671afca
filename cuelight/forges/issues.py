"""Turns an issue into a task's brief, with the forge's default branch as its base."""

from collections.abc import Mapping

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import Git
from cuelight.forges.rules import issue_texts
from cuelight.forges.seam import Forge, Issue
from cuelight.protocol.tasks import Brief, IssueLink
from cuelight.tasks.results import bases


def quoting(brief: Brief, issue: Issue) -> Brief:
    """Return a brief for an issue. Its text so far becomes further instructions."""
    link = IssueLink(number=issue.number, url=issue.url)
    return replace(brief, text=issue_texts.brief_for(issue, brief.text), issue=link)


async def with_base(brief: Brief, forge: Forge, folder: str, env: Mapping[str, str]) -> Brief:
    """Fetch a brief's base with the forge's token. If it has none, give it the default branch."""
    remote = forge.repository.remote
    name = brief.base or f"refs/remotes/{remote}/{await forge.default_branch()}"
    await cancellably(bases.resolve, forge.authorize(Git(folder, env)), name)
    return replace(brief, base=name)
