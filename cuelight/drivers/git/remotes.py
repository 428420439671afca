"""Fetches one branch of a remote, while other git commands are at work in the repository."""

from cuelight.drivers.git import Git
from cuelight.drivers.git.scratch import retrying

_OPTIONS = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")


def fetch_branch(git: Git, remote: str, branch: str, into: str) -> str | None:
    """Bring the ref `into` up to date with a remote's branch, and return its commit.

    Return None if the remote has no such branch. A refused login is not tried again, since a server
    may ban a machine for that. The fetch is, since it fails if another fetch moves the same ref, or
    if it meets a worktree that is half made.
    """
    ref = f"refs/heads/{branch}"
    listed = git.text("ls-remote", "--", remote, ref).splitlines()
    commit = next((line.split()[0] for line in listed if line.endswith(f"\t{ref}")), None)
    if commit is None or git.commit_of(into) == commit:
        return commit
    retrying(git.run)("fetch", *_OPTIONS, "--", remote, f"+{ref}:{into}")
    return git.commit_of(into)
