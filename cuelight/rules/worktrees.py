"""Where worktrees lie: in one folder inside the project."""

import re

FOLDER = ".cuelight-worktrees"

_WITHIN = re.compile(rf"/{re.escape(FOLDER)}/[^/]+")


def in_the_project(path: str) -> str:
    """The place that answers to `path` in the project itself, if that is in a worktree."""
    return _WITHIN.sub("", path) or "/"
