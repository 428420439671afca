"""The git of a pull request: reads the remote, makes commits, and pushes them without force."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cuelight.drivers.git import Git
from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.remotes import fetch_branch
from cuelight.drivers.git.scratch import retrying
from cuelight.drivers.git.trees import Change
from cuelight.forges.rules.pulls import Stuck
from cuelight.language.redaction import Redactor
from cuelight.language.text import headline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pulls import StoredPull
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.rules import first_few


def _refs(pull_id: str) -> str:
    return f"refs/cuelight/pulls/{pull_id}/"


class PullBranch(NamedTuple):
    pull: StoredPull
    git: Git
    """Git for the person's checkout."""
    online: Git
    """The same, with the forge's token."""

    def fetch_head(self) -> str | None:
        """Return the commit that the remote has for the pull request's branch, if any."""
        return self._fetch(self.pull.branch, f"{_refs(self.pull.id)}theirs")

    def fetch(self, branch: str) -> str | None:
        """Return the tip of one of the remote's other branches, if it has that."""
        return self._fetch(branch, f"refs/remotes/{self.pull.repository.remote}/{branch}")

    def _fetch(self, branch: str, into: str) -> str | None:
        return fetch_branch(self.online, self.pull.repository.remote, branch, into)

    def check_public(self, fork: str, public: Sequence[str]) -> None:
        """Raise if the history of `fork` has commits that those `public` lack."""
        listing = ("log", "--no-show-signature", "--format=%h %s", fork, "--not", *public, "--")
        if lines := self.git.text(*listing).splitlines():
            raise Stuck("unpushed", first_few([headline(line, 60) for line in lines]))

    def commit(self, like: str, head: str | None, under: Sequence[str], message: str) -> str:
        """Return a commit with the files of `like`, whose history has `head` and those `under`.

        It is the person's own, and has none of the commits that were made in the worktree.
        """
        git, tree = self.git, self.git.tree_of(like)
        needed = git.text("merge-base", "--independent", *under, *filter(None, [head])).split()
        parents = list(dict.fromkeys(filter(None, (head, *needed))))
        if head and parents == [head] and git.tree_of(head) == tree:
            commit = head
        else:
            signs = git.try_text("config", "--type=bool", "commit.gpgSign") == "true"
            options = [word for parent in parents for word in ("-p", parent)]
            options.append("--gpg-sign" if signs else "--no-gpg-sign")
            git = git.using({"i18n.commitEncoding": "UTF-8"})
            words = f"{message}\n".encode(errors="replace")
            commit = git.text("commit-tree", *options, tree, stdin=words)
        git.run("update-ref", _refs(self.pull.id) + commit, commit)
        return commit

    def is_alike(self, one: str, other: str) -> bool:
        """Tell whether two commits have the same files and the same parents."""
        first, second = (
            self.git.text("rev-parse", f"{c}^{{tree}}", f"{c}^@") for c in (one, other)
        )
        return first == second

    def push(self, commit: str) -> str:
        """Push a commit, and return what git said. The caller reads the branch back.

        The person's `pre-push` hook runs, since it may look for secrets or upload Git LFS's files.
        """
        options = ("--quiet", "--no-follow-tags", "--recurse-submodules=no")
        where = (self.pull.repository.remote, f"{commit}:refs/heads/{self.pull.branch}")
        _, output, errors = self.online.with_hooks().attempt("push", *options, "--", *where)
        hide = Redactor({**self.online.env, **self.online.variables}).text
        return headline(hide(f"{output} {errors}"), 600)

    def check_hook(self, worktrees: Path) -> None:
        """Raise if the `pre-push` hook, which sees the token, is a file that an agent may edit."""
        hook = self.git.with_hooks().path("hooks/pre-push").resolve()
        if hook.is_relative_to(worktrees.resolve()) and hook.exists():
            why = f"the pre-push hook is {hook}, which an agent may edit"
            raise Stuck("error", f"{why}; point `core.hooksPath` or the link at your own checkout")


@retrying
def conflicts(worktree: OpenWorktree, head: str, tip: str) -> tuple[str, ...]:
    """Return the files in which a pull request conflicts with the tip of its base."""
    with worktree.scratch() as scratch:
        shared = scratch.git.text("merge-base", head, tip)
        return merge(scratch, tip, Change(shared, head)).conflicts


def forget(git: Git, pull: StoredPull) -> None:
    """Delete the refs that have kept a pull request's commits."""
    tracking = f"refs/remotes/{pull.repository.remote}/{pull.branch}"
    with suppress(CuelightError):
        if listed := git.run(
            "for-each-ref", "--format=delete %(refname)", _refs(pull.id), tracking
        ):
            git.run("update-ref", "--stdin", stdin=listed)
