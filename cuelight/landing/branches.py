"""Reads a branch, here and on its remote, and moves it forward. Nothing here forces anything."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cuelight.drivers.git import Git, GitError
from cuelight.drivers.git.scratch import retrying
from cuelight.drivers.git.trees import Difference, differences
from cuelight.landing.rules.queue import Tip
from cuelight.language.text import path_text, printable
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.landing import Point
from cuelight.protocol.records import LandingCause

_UNDER_WAY = {"MERGE_HEAD": "merge", "CHERRY_PICK_HEAD": "cherry-pick", "REVERT_HEAD": "revert"}


class Diverged(CuelightError):
    """The local branch and the remote's each have commits that the other lacks."""


class Obstacle(NamedTuple):
    cause: LandingCause
    detail: str
    files: tuple[str, ...] = ()


class Branch(NamedTuple):
    git: Git
    """Git for the person's checkout."""
    name: str
    remote: str | None = None

    @property
    def ref(self) -> str:
        return f"refs/heads/{self.name}"

    @property
    def tracking_ref(self) -> str:
        return f"refs/remotes/{self.remote}/{self.name}"

    @retrying
    def tip(self, finals: Iterable[str] = ()) -> Tip:
        """Fetch the branch, and say where it stands and which of the commits `finals` it has."""
        git, theirs = self.git, self._fetch()
        ours = self._point(self.ref)
        if (point := theirs or ours) is None:
            raise CuelightError("not_found", f"there is no branch `{self.name}` in {git.folder}")
        counted = theirs if self.remote else ours
        has = frozenset(
            each for each in finals if counted and git.is_ancestor(each, counted.commit)
        )
        if ours and theirs and not git.is_ancestor(ours.commit, theirs.commit):
            if git.is_ancestor(theirs.commit, ours.commit) and not self._was_rewound(theirs):
                point = ours
            elif not has:
                raise Diverged("conflict", "")
        local, remote = (each.commit if each else None for each in (ours, theirs))
        return Tip(point=point, local=local, remote=remote, has=has)

    def _point(self, ref: str) -> Point | None:
        said = self.git.try_text("rev-parse", ref, f"{ref}^{{tree}}", "--")
        return Point(*said.split()[:2]) if said else None

    def _fetch(self) -> Point | None:
        if self.remote is None:
            return None
        listed = self.git.text("ls-remote", "--", self.remote, self.ref).splitlines()
        commit = next((line.split()[0] for line in listed if line.endswith(f"\t{self.ref}")), None)
        if commit is None:
            return None
        if (known := self._point(self.tracking_ref)) and known.commit == commit:
            return known
        options = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")
        self.git.run("fetch", *options, "--", self.remote, f"+{self.ref}:{self.tracking_ref}")
        return self._point(self.tracking_ref)

    def _was_rewound(self, theirs: Point) -> bool:
        """Tell whether the remote has dropped commits of ours, which a push would bring back."""
        shared = self.git.try_text("merge-base", "--fork-point", self.tracking_ref, self.ref)
        return bool(shared and not self.git.is_ancestor(shared, theirs.commit))

    def push(self, commit: str) -> Obstacle:
        """Push a commit. Return what to say if the remote then turns out not to have it."""
        assert self.remote
        options = ("--porcelain", "--no-follow-tags", "--recurse-submodules=no")
        args = ("push", *options, "--", self.remote, f"{commit}:{self.ref}")
        _, report, said = self.git.with_hooks().attempt(*args)
        refusals = [line.split("\t")[-1] for line in report.splitlines() if line.startswith("!")]
        words = printable("\n".join([*refusals, said])).strip()
        if any(refusal.startswith("[remote rejected]") for refusal in refusals):
            return Obstacle("protected", words)
        return Obstacle("push_failed", words or "git reported success, but its branch did not move")

    @retrying
    def checkouts(self) -> list[str]:
        """Return the folders in which the branch is checked out."""
        found, folder = [], ""
        for record in self.git.records("worktree", "list", "--porcelain", "-z"):
            if record.startswith("worktree "):
                folder = record.removeprefix("worktree ")
            elif record == f"branch {self.ref}" and os.path.isdir(folder):
                # Git lists a submodule's own checkout under the name of its git folder.
                is_checkout = os.path.exists(f"{folder}/.git")
                found.append(folder if is_checkout else self.git.folder)
        return found

    def obstacle(
        self, checkouts: Sequence[str], changes: Iterable[tuple[str, str]], *, locks: bool = False
    ) -> Obstacle | None:
        """Return what keeps these changes from the person's checkout, if anything does."""
        if busy := next(self._rebases(), None):
            return Obstacle("checkout_busy", busy)
        if checkouts[1:]:
            return Obstacle("checkout_busy", f"it is checked out in {' and '.join(checkouts)}")
        for folder in checkouts:
            git = Git.in_checkout(folder, self.git.env)
            own = Path(git.text("rev-parse", "--absolute-git-dir"))
            for command in (word for name, word in _UNDER_WAY.items() if (own / name).exists()):
                return Obstacle("checkout_busy", f"a `git {command}` is half done in {folder}")
            if locks and (own / "index.lock").exists():
                return Obstacle("checkout_busy", f"{own}/index.lock says that git is at work")
            changed = [each for change in changes for each in differences(git, *change)]
            if files := _in_the_way(git, changed):
                return Obstacle("in_the_way", f"The checkout is {path_text(folder)}.", files)
        return None

    def _rebases(self) -> Iterator[str]:
        """Yield a rebase of the branch. Its checkout is detached, and it ends by moving the ref."""
        common = Path(self.git.common_dir())
        for name in (
            *common.glob("rebase-*/head-name"),
            *common.glob("worktrees/*/rebase-*/head-name"),
        ):
            with suppress(OSError):
                if os.fsdecode(name.read_bytes()).strip() == self.ref:
                    yield f"a `git rebase` of {self.name} is half done"

    @retrying
    def fast_forward(self, old: str | None, new: str, why: str) -> None:
        """Move the local branch from `old`, with its files if it is checked out.

        If it is no longer at `old`, nothing is done. Either way, read the branch back.
        """
        checkouts = self.checkouts()
        if self.git.commit_of(self.ref) != old:
            return
        if not checkouts:
            self.git.with_hooks().run("update-ref", "-m", why, self.ref, new, old or "")
            return
        git = Git.in_checkout(checkouts[0], self.git.env).with_hooks()
        if git.try_text("symbolic-ref", "--quiet", "HEAD") != self.ref:
            raise GitError("conflict", f"the checkout that has {self.name} cannot be found")
        git = git.using({f"branch.{self.name}.mergeOptions": ""}, GIT_REFLOG_ACTION=why)
        options = ("--ff-only", "--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures")
        git.run("merge", "--quiet", *options, new)


def _in_the_way(git: Git, changed: Sequence[Difference]) -> tuple[str, ...]:
    """Return the changed paths at which a checkout has something that is not committed."""
    status = ("status", "--porcelain", "-z", "--no-renames", "--untracked-files=no")
    records = git.records(*status, "--ignore-submodules=all") if changed else []
    found = [record[3:] for record in records if "U" in record[:2]]
    edited = {record[3:] for record in records}
    removed = {each.path for each in changed if each.new is None}
    for path, old, _ in changed:
        if path in edited:
            found.append(path)
        elif old is None:
            found += _occupants(git.folder, path, removed)
    return tuple(dict.fromkeys(map(path_text, found)))


def _occupants(top: str, path: str, removed: set[str]) -> list[str]:
    """Return the files that are where a new file would go, and that the change does not remove."""
    place = Path(top, path)
    above = (Path(top, each) for each in Path(path).parents[:-1])
    if file := next((each for each in above if each.is_symlink() or each.is_file()), None):
        there = [file]
    else:
        is_folder = place.is_dir() and not place.is_symlink()
        there = list(place.rglob("*")) if is_folder else [place]
    files = (str(p.relative_to(top)) for p in there if p.is_symlink() or p.is_file())
    return [name for name in files if name not in removed]


def check_name(git: Git, name: str) -> None:
    try:
        git.run("check-ref-format", f"refs/heads/{name}")
    except GitError:
        raise CuelightError("usage", f"`{name}` cannot be the name of a branch") from None
