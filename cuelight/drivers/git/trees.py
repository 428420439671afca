"""Compares trees, and builds one from parts of others."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from cuelight.drivers.git import Git, nul_joined
from cuelight.drivers.git.scratch import Scratch

GITLINK = "160000"
"""The file mode of a submodule, or of any other nested repository."""


class Entry(NamedTuple):
    mode: str
    id: str


class Difference(NamedTuple):
    """One path that differs between two trees. An entry is None in a tree without the path."""

    path: str
    old: Entry | None
    new: Entry | None

    @property
    def has_gitlink(self) -> bool:
        return any(entry and entry.mode == GITLINK for entry in (self.old, self.new))


class Change(NamedTuple):
    """A change, given as the commit or tree before it and the one after it."""

    before: str
    after: str
    is_partial: bool = False
    """Whether `before` and `after` hold only the paths that differ."""


def differences(git: Git, before: str, after: str) -> list[Difference]:
    options = ("-r", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none")
    records = git.records("diff-tree", *options, before, after)
    found = []
    for header, path in zip(records[::2], records[1::2], strict=True):
        old_mode, new_mode, old_id, new_id, _ = header.removeprefix(":").split()
        old, new = Entry(old_mode, old_id), Entry(new_mode, new_id)
        found.append(Difference(path, *(e if int(e.mode) else None for e in (old, new))))
    return found


def entries(git: Git, tree: str) -> dict[str, Entry]:
    """Return every file of a tree, by its path."""
    found = {}
    for record in git.records("ls-tree", "-r", "-z", "--full-tree", tree):
        header, _, path = record.partition("\t")
        mode, _, object_id = header.split()
        found[path] = Entry(mode, object_id)
    return found


def set_entries(index: Git, wanted: Mapping[str, Entry | None]) -> None:
    """Put entries into an index, and take out the paths that are given None."""
    if gone := [path for path, entry in wanted.items() if entry is None]:
        index.run("update-index", "--force-remove", "-z", "--stdin", stdin=nul_joined(gone))
    if lines := [f"{e.mode} {e.id}\t{path}" for path, e in wanted.items() if e]:
        index.run("update-index", "-z", "--index-info", stdin=nul_joined(lines))


def tree_with(scratch: Scratch, start: str | None, wanted: Mapping[str, Entry | None]) -> str:
    set_entries(index := scratch.index_of(start), wanted)
    return index.text("write-tree")


def with_paths_from(scratch: Scratch, tree: str, paths: Collection[str], source: str) -> str:
    """Return `tree`, with some paths as `source` has them."""
    theirs = entries(scratch.git, source)
    return tree_with(scratch, tree, {path: theirs.get(path) for path in paths})


def partial_change(scratch: Scratch, found: Iterable[Difference]) -> Change:
    """Return a change whose two commits hold only these paths, and so need no other objects."""
    found = list(found)
    before = scratch.commit(tree_with(scratch, None, {each.path: each.old for each in found}))
    tree = tree_with(scratch, None, {each.path: each.new for each in found})
    return Change(before, scratch.commit(tree, before), is_partial=True)
