"""How far Claude Code and Codex carry a person's trust in a folder."""

from collections.abc import Mapping
from pathlib import Path

from cuelight.drivers.git import Git


def trusted_with(cwd: Path, env: Mapping[str, str]) -> list[str]:
    """Return the folders of which any one, if trusted, makes `cwd` trusted.

    Trust reaches down from a folder, but not into a repository below it. A linked worktree shares
    the trust of its repository, wherever it lies.
    """
    folders = [cwd, *cwd.parents]
    if top := Git(str(cwd), env).try_text("rev-parse", "--show-toplevel"):
        common = Path(
            top, Git(top, env).try_text("rev-parse", "--git-common-dir") or ".git"
        ).resolve()
        folders = [folder for folder in folders if folder.is_relative_to(top)]
        if common.name == ".git":
            folders.append(common.parent)
    return [str(folder) for folder in folders]
