"""Identifies the exact state of a workspace's code, so that an approval can be tied to it."""

from collections.abc import Mapping
from pathlib import Path

from cuelight.drivers.git import Git
from cuelight.drivers.git.snapshots import fingerprint


def revision(
    cwd: str, env: Mapping[str, str], scratch: Path, *, new_files: bool = False
) -> str | None:
    """Return the commit that is checked out and, if the files differ from it, their tree's id."""
    top = Git(cwd, env).try_text("rev-parse", "--show-toplevel")
    if not (top and (head := (git := Git.in_checkout(top, env)).commit_of("HEAD"))):
        return None
    tree = fingerprint(git, scratch, new_files=new_files)
    return head if tree == git.tree_of(head) else f"{head}+{tree[:12]}"
