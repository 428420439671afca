"""Writes a change as a patch that no setting alters, and reads a patch back as a change."""

import os
from pathlib import Path

from cuelight.drivers.git import Git
from cuelight.drivers.git.scratch import Scratch
from cuelight.drivers.git.trees import Change

_GITS_DEFAULTS = {
    "core.abbrev": "7",
    "core.attributesFile": os.devnull,
    "core.bigFileThreshold": "512m",
    "core.looseCompression": "1",
    "core.quotePath": "true",
    "diff.suppressBlankEmpty": "false",
}
_OPTIONS = (
    *("-r", "--patch", "--unified=3", "--find-renames", "-l1000", "--indent-heuristic"),
    *("--diff-algorithm=myers", "--ignore-submodules=none", "--no-color", "--no-ext-diff"),
)
EXACT_WHITESPACE = {"apply.ignoreWhitespace": "no", "apply.whitespace": "nowarn"}


def write_patch(scratch: Scratch, change: Change, file: Path, *, binary: bool = True) -> None:
    """Write a patch to a file. Without `binary`, it only names the binary files."""
    options = [*_OPTIONS, "--binary"] if binary else _OPTIONS
    git = scratch.git.using(_GITS_DEFAULTS)
    git.run("diff-tree", *options, change.before, change.after, into=file)


def change_from(scratch: Scratch, patch: bytes, base: str) -> Change:
    """Apply a patch to `base`, the tree that it was made from, and return the change."""
    index = scratch.index_of(base).using(EXACT_WHITESPACE)
    index.run("apply", "--cached", stdin=patch)
    return Change(base, index.text("write-tree"))


def recover_change(scratch: Scratch, patch: bytes, files: Git) -> Change:
    """Rebuild a patch's change from the blob ids that it quotes, when its base tree has gone.

    `files` is an index in which to look up the files that the patch only renames.
    """
    ancestor = scratch.new_path()
    files.using(EXACT_WHITESPACE).run("apply", f"--build-fake-ancestor={ancestor}", stdin=patch)
    base = scratch.git.using(GIT_INDEX_FILE=str(ancestor)).text("write-tree")
    return change_from(scratch, patch, base)._replace(is_partial=True)
