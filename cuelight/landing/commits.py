"""Makes a landing's commits: a draft that is checked, and then the person's own with that tree."""

from contextlib import suppress

from cuelight.drivers.git import Git, GitError, submodules
from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.scratch import Scratch, retrying
from cuelight.language.text import path_text
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.landing import Point, Trial
from cuelight.protocol.tasks import Result
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results.reading import change_of

_MARKER = "^(<{7}|>{7})( |$)"


def _refs(landing_id: str) -> str:
    return f"refs/cuelight/landing/{landing_id}/"


@retrying
def draft(
    worktree: OpenWorktree, result: Result, onto: Point, message: str, landing_id: str
) -> Trial:
    """Merge a result onto a commit. The trial has a verdict already if the merge itself fails."""
    check_submodules(worktree, result)
    with worktree.scratch() as scratch:
        change = change_of(worktree, scratch, result, with_gitlinks=True)
        tree, conflicts, _ = merge(scratch, onto.commit, change, worktree.project)
        if conflicts:
            return Trial(base=onto, verdict="conflict", files=tuple(map(path_text, conflicts)))
        if tree == onto.tree:
            return Trial(base=onto, merged=onto)
        if marked := _with_new_markers(worktree, scratch, onto.tree, tree):
            return Trial(base=onto, verdict="markers", files=marked)
        return Trial(base=onto, merged=keep_draft(scratch, tree, onto.commit, message, landing_id))


def keep_draft(scratch: Scratch, tree: str, parent: str, message: str, landing_id: str) -> Point:
    commit = scratch.commit(tree, parent, message=message)
    scratch.keep(_refs(landing_id) + commit, commit, parent)
    return Point(commit, tree)


def _with_new_markers(
    worktree: OpenWorktree, scratch: Scratch, before: str, after: str
) -> tuple[str, ...]:
    """Return the files that gain conflict markers. Git's `conflict-marker-size` exempts a file."""
    search = ("diff-tree", "-r", "-z", "--name-only", "-M", "--diff-filter=AMR", "--pickaxe-regex")
    git, found = scratch.git, []
    for name in git.records(*search, f"-S{_MARKER}", before, after):
        has_one = (
            git.try_text("grep", "-qIE", _MARKER, after, "--", f":(literal){name}") is not None
        )
        size = worktree.project.records("check-attr", "-z", "conflict-marker-size", "--", name)[-1]
        if has_one and size in ("unspecified", "7"):
            found.append(path_text(name))
    return tuple(found)


def check_submodules(worktree: OpenWorktree, result: Result) -> None:
    """Raise if the commit would point at a submodule's commit that nobody else can fetch."""
    for move in result.submodules:
        git = submodules.checked_out(worktree.record.source, move.path, worktree.project)
        holders = ("for-each-ref", "--contains", move.after, "refs/remotes", "refs/tags")
        if not (git and git.try_text(*holders)):
            message = f"it moves the submodule {move.path} to a commit that its remote lacks"
            hint = "Use `cuelight task apply`, and then commit and push in the submodule."
            raise CuelightError("conflict", message, hint)


def final(git: Git, merged: Point, parent: str, landing_id: str) -> str:
    """Commit a draft's tree and message on `parent`, with the person's identity and signature."""
    message = git.run("cat-file", "commit", merged.commit).partition(b"\n\n")[2]
    signs = git.try_text("config", "--type=bool", "commit.gpgSign") == "true"
    options = ("--gpg-sign" if signs else "--no-gpg-sign", "-p", parent)
    git = git.using({"i18n.commitEncoding": "UTF-8"})
    commit = git.text("commit-tree", *options, merged.tree, stdin=message)
    git.run("update-ref", _refs(landing_id) + commit, commit)
    return commit


def check_identity(git: Git) -> None:
    try:
        for role in ("AUTHOR", "COMMITTER"):
            git.run("var", f"GIT_{role}_IDENT")
    except GitError:
        hint = "Set `user.name` and `user.email` with `git config`."
        raise CuelightError(
            "usage", "git does not know who you are, so it cannot commit", hint
        ) from None


def forget(git: Git, landing_id: str) -> None:
    """Delete the refs that have kept a landing's commits from `git gc`."""
    with suppress(CuelightError):
        if listed := git.run("for-each-ref", "--format=delete %(refname)", _refs(landing_id)):
            git.run("update-ref", "--stdin", stdin=listed)
