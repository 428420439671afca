"""Reads a checkout's files into a tree, whether they are committed, staged or neither."""

import os
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cuelight.drivers.git import Git, nul_joined
from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.scratch import Scratch, retrying, scratch_for
from cuelight.drivers.git.trees import GITLINK, Change, Entry, entries, set_entries
from cuelight.language.text import path_text
from cuelight.protocol.errors import CuelightError

SUBMODULE_START = "refs/cuelight/start"
"""In a worktree's submodule, the commit that was checked out for the work."""

_NEW_FILES = ("ls-files", "-zo", "--exclude-per-directory=.gitignore", "--exclude=__pycache__/")
_ORDINARY = ("H 100", "H 120")
"""How `git ls-files -v --stage` begins the line of a file or a link that has no flags."""
_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass
class CheckoutFiles:
    tree: str = ""
    new: list[str] = field(default_factory=list)
    """The files in the tree that git's index does not have."""
    unmerged: list[str] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)
    """Files left out on request or by the user's own ignore rules, not by a .gitignore."""
    repositories: list[str] = field(default_factory=list)
    """Folders whose files are missing from the tree, since git takes them for repositories."""
    submodules: list[str] = field(default_factory=list)
    """The submodules that are checked out, at any depth."""

    def add_submodule(self, path: str, inner: "CheckoutFiles") -> None:
        self.submodules.append(path)
        for kind in ("new", "unmerged", "withheld", "repositories", "submodules"):
            getattr(self, kind).extend(f"{path}/{name}" for name in getattr(inner, kind))


class _Staged(NamedTuple):
    """A line of `git ls-files -v --stage`."""

    tag: str
    mode: str
    id: str
    path: str

    @classmethod
    def parse(cls, line: str) -> "_Staged":
        header, _, path = line.partition("\t")
        tag, mode, object_id, _ = header.split()
        return cls(tag, mode, object_id, path)


def is_within(path: str, names: Set[str]) -> bool:
    """Tell whether a path is one of `names`, or lies in a folder that is."""
    path = path_text(path)
    while path and path not in names:
        path = path.rpartition("/")[0]
    return bool(path)


def snapshot(
    scratch: Scratch,
    checkout: Git,
    left_out: Collection[str] = (),
    *,
    unless_in: Sequence[str] = (),
    new_files: bool = True,
) -> CheckoutFiles:
    """Write a checkout's files as a tree. Omit `left_out`, unless an `unless_in` commit has it."""
    index, private = scratch.over(checkout), set(left_out)
    lines = index.records("ls-files", "-zvs")
    staged = [_Staged.parse(line) for line in lines if private or not line.startswith(_ORDINARY)]
    found = CheckoutFiles(unmerged=sorted({each.path for each in staged if each.tag == "M"}))
    _clear_skip_flags(index, staged)
    found.withheld = [each.path for each in staged if private and is_within(each.path, private)]
    for commit in filter(index.commit_of, unless_in if found.withheld else ()):
        found.withheld = sorted(set(found.withheld) - set(entries(index, commit)))
    set_entries(index, dict.fromkeys(found.withheld))
    index.run("add", "--update")
    if new_files:
        add_new_files(index, private, found)
    for _, _, link, path in (each for each in staged if each.mode == GITLINK):
        folder = os.path.join(checkout.folder, path)
        if os.path.exists(f"{folder}/.git"):
            submodule, lead = Git.in_checkout(folder, checkout.env), f"{path}/"
            below = [name.removeprefix(lead) for name in private if name.startswith(lead)]
            inner = snapshot(scratch, submodule, below, unless_in=["HEAD"], new_files=new_files)
            link = _commit_in_submodule(scratch, submodule, inner.tree, link)
            set_entries(index, {path: Entry(GITLINK, link)})
            found.add_submodule(path, inner)
        elif os.path.isdir(folder) and os.listdir(folder):
            found.repositories.append(path)
    # Git rereads every file that is as new as the index when it saves one, so date the index ahead.
    with suppress(FileNotFoundError):
        os.utime(index.variables["GIT_INDEX_FILE"], (later := time.time() + 2, later))
    found.tree = index.text("write-tree")
    return found


def _clear_skip_flags(index: Git, staged: list[_Staged]) -> None:
    """Clear the flags that have git overlook a file. A sparse checkout's absent files stay."""
    assumed = [each.path for each in staged if each.tag.islower()]
    skipped = (each.path for each in staged if each.tag in "Ss")
    present = [path for path in skipped if os.path.lexists(f"{index.folder}/{path}")]
    for option, paths in (("--no-assume-unchanged", assumed), ("--no-skip-worktree", present)):
        if paths:
            index.run("update-index", option, "-z", "--stdin", stdin=nul_joined(paths))


def add_new_files(index: Git, private: Set[str], found: CheckoutFiles) -> None:
    """Add the untracked files that git does not ignore, and note each in `found`."""
    names = index.records(*_NEW_FILES)
    public = [name for name in names if not is_within(name.removesuffix("/"), private)]
    asked = ("check-ignore", "-z", "--stdin", "--no-index")
    # Without `./`, git would take a name that starts with a colon for a pattern.
    listed = nul_joined(f"./{name}" for name in public)
    personal = index.run(*asked, stdin=listed, accept=(0, 1)) if public else b""
    wanted = set(public) - {name[2:] for name in os.fsdecode(personal).split("\0")}
    for name in names:
        kind = found.repositories if name.endswith("/") else found.new
        (kind if name in wanted else found.withheld).append(name.removesuffix("/"))
    if found.new:
        options = ("--add", "--remove", "--replace", "-z", "--stdin")
        index.run("update-index", *options, stdin=nul_joined(found.new))


def overlay(index: Git, paths: Iterable[str]) -> None:
    """Update some paths of an index from the disk, whether or not git tracks them."""
    present, absent = list[str](), list[str]()
    for path in paths:
        place = Path(index.folder, path)
        is_there = place.is_symlink() or place.is_file()
        (present if is_there and not is_beyond_a_link(index.folder, path) else absent).append(path)
    set_entries(index, dict.fromkeys(absent))
    if present:
        index.run("update-index", "--add", "--replace", "-z", "--stdin", stdin=nul_joined(present))


def is_beyond_a_link(folder: str, path: str) -> bool:
    return any(Path(folder, parent).is_symlink() for parent in Path(path).parents[:-1])


def _commit_in_submodule(scratch: Scratch, submodule: Git, tree: str, staged: str) -> str:
    """Return a commit that has a submodule's files. The same files give the same commit."""
    head = submodule.text("rev-parse", "--verify", "HEAD")
    is_edited = tree != submodule.tree_of(head)
    if head != staged and head == submodule.commit_of(SUBMODULE_START):
        # A merge has moved the submodule, and git has left its files behind.
        if is_edited:
            tree, conflicts, _ = merge(scratch, staged, Change(head, tree))
            if conflicts:
                message = f"the edits in {submodule.folder} conflict with its new commit, {staged}"
                raise CuelightError("conflict", message)
        head = staged
    return scratch.commit(tree, head, when=_FIXED_DATE) if is_edited else head


def ignored(checkout: Git, submodules: Sequence[str] = ()) -> Iterator[str]:
    """List the paths that git ignores. A wholly ignored folder is listed without its files."""
    listing = ("--porcelain", "-z", "--ignored=matching", "--untracked-files=all", "--no-renames")
    for lead in ("", *(f"{path}/" for path in submodules)):
        git = Git.in_checkout(os.path.normpath(f"{checkout.folder}/{lead}"), checkout.env)
        for record in git.records("status", *listing, "--ignore-submodules=all"):
            if record.startswith("!! "):
                yield lead + record[3:].removesuffix("/")


@retrying
def fingerprint(checkout: Git, under: Path, *, new_files: bool = True) -> str:
    """Return the id of the tree that a checkout's files make."""
    with scratch_for(checkout, under) as scratch:
        found = snapshot(scratch, checkout, new_files=new_files)
    names = nul_joined(found.repositories)
    return sha256(found.tree.encode() + names).hexdigest() if names else found.tree


def revision(
    cwd: str, env: Mapping[str, str], scratch: Path, *, new_files: bool = False
) -> str | None:
    """Return the commit that is checked out and, if the files differ from it, their tree's id."""
    top = Git(cwd, env).try_text("rev-parse", "--show-toplevel")
    if not (top and (head := (git := Git.in_checkout(top, env)).commit_of("HEAD"))):
        return None
    tree = fingerprint(git, scratch, new_files=new_files)
    return head if tree == git.tree_of(head) else f"{head}+{tree[:12]}"
