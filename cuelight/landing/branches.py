"""Reads a branch, here and on its remote, and moves it forward. Nothing here forces anything."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cuelight.drivers.git import Git, GitError
from cuelight.drivers.git.remotes import fetch_branch
from cuelight.drivers.git.scratch import retrying
from cuelight.drivers.git.trees import Difference, differences
from cuelight.landing.rules.queue import Tip
from cuelight.language.text import path_text, printable
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.landing import Point
from cuelight.protocol.records import LandingCause
from cuelight.system import listing

_UNDER_WAY = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "sequencer": "cherry-pick",
    "rebase-apply/applying": "am",
}
_OF_A_PUSH = re.compile(r"To |Done$|.\t")
"""Matches the lines that `git push --porcelain` prints itself."""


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

    def has_lost(self, commit: str, task: str) -> bool:
        """Tell whether the branch has neither a task's commit nor a rebased copy of it."""
        refs = (self.ref, self.tracking_ref) if self.remote else (self.ref,)
        tips = list(filter(None, map(self.git.commit_of, refs)))
        if not tips or any(self.git.is_ancestor(commit, tip) for tip in tips):
            return False
        return not self.git.text("rev-list", "-1", f"--grep=^Cuelight-Task: {task}$", *tips)

    def _point(self, ref: str) -> Point | None:
        said = self.git.try_text("rev-parse", ref, f"{ref}^{{tree}}", "--")
        return Point(*said.split()[:2]) if said else None

    def _fetch(self) -> Point | None:
        if self.remote is None:
            return None
        source = self._where_pushes_go(self.remote)
        commit = fetch_branch(self.git, source, self.name, self.tracking_ref)
        return Point(commit, self.git.tree_of(commit)) if commit else None

    def _where_pushes_go(self, remote: str) -> str:
        """Return the remote's name, or its URL for pushes if that is another, such as a fork's."""
        ways = ((), ("--push",))
        fetches, pushes = (self.git.text("remote", "get-url", *way, "--", remote) for way in ways)
        return remote if fetches == pushes else pushes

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
        of_hook = [line for line in report.splitlines() if not _OF_A_PUSH.match(line)]
        words = printable("\n".join([*refusals, *of_hook, said])).strip()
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
        self, checkouts: Sequence[str], changes: Iterable[tuple[str, str]], *, closely: bool = False
    ) -> Obstacle | None:
        """Return what keeps these changes from the person's checkout, if anything does.

        Looking `closely` also finds the rare causes, for which git itself refuses.
        """
        if busy := next(self._rebases(), None):
            return Obstacle("checkout_busy", busy)
        if checkouts[1:]:
            return Obstacle("checkout_busy", f"it is checked out in {' and '.join(checkouts)}")
        for folder in checkouts:
            git = Git.in_checkout(folder, self.git.env)
            own = Path(git.text("rev-parse", "--absolute-git-dir"))
            for command in (word for name, word in _UNDER_WAY.items() if (own / name).exists()):
                return Obstacle("checkout_busy", f"a `git {command}` is half done in {folder}")
            if closely and (own / "index.lock").exists():
                return Obstacle("checkout_busy", f"{own}/index.lock says that git is at work")
            changed = [each for change in changes for each in differences(git, *change)]
            hidden = _hidden_edits(git, changed) if closely else ()
            if files := _in_the_way(git, changed) or hidden:
                return Obstacle("in_the_way", f"The checkout is {path_text(folder)}.", files)
        return None

    def _rebases(self) -> Iterator[str]:
        """Yield a rebase of the branch. Its checkout is detached, and it ends by moving the ref."""
        common = Path(self.git.common_dir())
        for name in (
            *listing.matching(common, "rebase-*/head-name"),
            *listing.matching(common, "worktrees/*/rebase-*/head-name"),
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


def _hidden_edits(git: Git, changed: Sequence[Difference]) -> tuple[str, ...]:
    """Return the changed files whose edits `skip-worktree` or `assume-unchanged` hides."""
    hidden = {record[2:] for record in git.records("ls-files", "-vz") if record[0] in "Ssh"}
    return tuple(
        path_text(path)
        for path, old, _ in changed
        if old and path in hidden and git.try_text("hash-object", "--", path) not in (None, old.id)
    )


def _occupants(top: str, path: str, removed: set[str]) -> list[str]:
    """Return the files that are where a new file would go, and that the change does not remove."""
    place = Path(top, path)
    above = (Path(top, each) for each in Path(path).parents[:-1])
    if file := next((each for each in above if each.is_symlink() or each.is_file()), None):
        there = [file]
    else:
        is_folder = place.is_dir() and not place.is_symlink()
        there = list(listing.everything_under(place)) if is_folder else [place]
    files = (str(p.relative_to(top)) for p in there if p.is_symlink() or p.is_file())
    return [name for name in files if name not in removed]


def check_name(git: Git, name: str) -> None:
    try:
        git.run("check-ref-format", f"refs/heads/{name}")
    except GitError:
        raise CuelightError("usage", f"`{name}` cannot be the name of a branch") from None
