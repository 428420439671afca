"""Git's three-way merge, of any three trees."""

import os
from dataclasses import replace
from typing import NamedTuple

from cuelight.drivers.git import Git, GitError
from cuelight.drivers.git.scratch import Scratch
from cuelight.drivers.git.trees import Change

_GITS_DEFAULTS = {
    "core.attributesFile": os.devnull,
    "diff.algorithm": "histogram",
    "merge.conflictStyle": "merge",
    "merge.default": "text",
    "merge.directoryRenames": "conflict",
    "merge.renameLimit": "7000",
    "merge.renames": "true",
    "merge.renormalize": "false",
}


class Merged(NamedTuple):
    tree: str
    """The merged tree. A file that conflicts has git's markers in it."""
    conflicts: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()
    """The sides of each conflict, as `update-index --index-info` takes them."""


def merge(scratch: Scratch, ours: str, change: Change, checkout: Git | None = None) -> Merged:
    """Merge a change into `ours`. With `checkout`, its .gitattributes may name merge drivers."""
    before, after = change.before, change.after
    trees = scratch.git.text("rev-parse", *(f"{each}^{{tree}}" for each in (before, ours, after)))
    base_tree, our_tree, their_tree = trees.split()
    if base_tree == our_tree or our_tree == their_tree:
        return Merged(their_tree)
    if base_tree == their_tree:
        return Merged(our_tree)
    base = scratch.commit(base_tree)
    # A marker quotes the name of its side, and git reads `NAME-0-gID` as the commit ID.
    sides = [
        f"{name}-0-g{scratch.commit(tree, base)[:16]}"
        for name, tree in (("ours", our_tree), ("theirs", their_tree))
    ]
    git = scratch.git.using(_GITS_DEFAULTS)
    if checkout:
        git = replace(git, folder=checkout.folder).using(GIT_WORK_TREE=checkout.folder)
    if change.is_partial:  # Every folder of a partial tree looks as if all of it had moved.
        git = git.using({"merge.directoryRenames": "false"})
    said = os.fsdecode(git.run("merge-tree", "--write-tree", "-z", *sides, accept=(0, 1)))
    tree, *records = said.split("\0")
    if not tree:
        raise GitError("conflict", "git could not read the trees to merge")
    stages = tuple(records[: records.index("")])
    conflicts = tuple(dict.fromkeys(stage.partition("\t")[2] for stage in stages))
    # Git prints messages only for conflicts. A split folder gives a message but no conflicted file.
    messages = records[len(stages) + 1 :]
    if len(messages) > 1 and not conflicts:
        conflicts = (messages[1],)
    return Merged(tree, conflicts, stages)
