"""The people around a repository, played alike on a real Gitea and on the stand-in for GitHub.

    with repository_on("gitea") as repo:        # or "github"
        repo.adopt(box.project)                 # `origin`, with the project's main pushed to it
        os.environ.update(repo.env)             # Cuelight's token, which is OWNER's
        number = repo.open_issue("Title", "Body", by=READER)
        repo.label(number, "agent", by=WRITER)

The repository is private, so git needs the token too.
"""

import os
import subprocess
import tempfile
from abc import ABC, abstractmethod
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

OWNER, WRITER, READER = "olive", "will", "rita"
KINDS = ("github", pytest.param("gitea", marks=pytest.mark.slow))
STYLES = ("merge", "squash", "rebase")
PATH = os.environ["PATH"]
"""As it was before any sandbox narrowed it."""


class Pull(NamedTuple):
    number: int
    title: str
    body: str
    state: str
    """open, merged or closed."""
    draft: bool
    branch: str
    base: str
    head: str


def git(folder, *args, by=OWNER, check=True):
    env = {"PATH": PATH, "GIT_CONFIG_NOSYSTEM": "1", "GIT_TERMINAL_PROMPT": "0"}
    who = ("-c", f"user.name={by}", "-c", f"user.email={by}@example.com")
    argv = ["git", *who, *map(str, args)]
    done = subprocess.run(argv, cwd=folder, env=env, capture_output=True, text=True)
    assert not (check and done.returncode), done.stderr
    return None if done.returncode else done.stdout.strip()


@contextmanager
def repository_on(kind):
    from tests.rig import gitea, github

    with {"gitea": gitea.repository, "github": github.repository}[kind]() as repo:
        yield repo


class Repo(ABC):
    """One repository, empty at first. WRITER may write to it, and READER may only read."""

    kind: str
    site: str
    name: str
    token: str
    bare: Path
    """The server's own copy, to look at."""

    @property
    def url(self):
        return f"{self.site}/{OWNER}/{self.name}.git"

    @property
    def env(self):
        return self.env_with(self.token)

    def env_with(self, token):
        return {"GITEA_TOKEN" if self.kind == "gitea" else "GH_ENTERPRISE_TOKEN": token}

    def url_for(self, user):
        return self.url.replace("://", f"://{user}:{self.token_of(user)}@")

    def adopt(self, folder, branch="main"):
        """Become the `origin` of a checkout, and take its HEAD as `branch`."""
        git(folder, "remote", "add", "origin", self.url)
        git(folder, "push", "-q", self.url_for(OWNER), f"HEAD:refs/heads/{branch}")
        git(folder, "update-ref", f"refs/remotes/origin/{branch}", "HEAD")
        self._pushed(branch)

    def tip(self, branch):
        return git(self.bare, "rev-parse", "-q", "--verify", f"refs/heads/{branch}", check=False)

    def read(self, branch, path):
        return git(self.bare, "show", f"{branch}:{path}", check=False)

    def push(self, branch, files, *, by=WRITER, start="main", message="Change by hand"):
        """Commit files on a branch, which begins at `start` if it is new. Returns the commit."""
        with tempfile.TemporaryDirectory() as folder:
            git(folder, "init", "-q")
            if parent := self.tip(branch) or self.tip(start):
                git(folder, "fetch", "-q", self.bare, parent)
                git(folder, "checkout", "-q", "FETCH_HEAD")
            for name, text in files.items():
                (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
            git(folder, "add", "-A")
            git(folder, "commit", "-qm", message, by=by)
            git(folder, "push", "-q", self.url_for(by), f"HEAD:refs/heads/{branch}")
            self._pushed(branch)
            return git(folder, "rev-parse", "HEAD")

    def pull(self, number):
        return next(each for each in self.pulls() if each.number == number)

    @abstractmethod
    def _pushed(self, branch):
        """Wait until the forge has taken note of a push."""

    @abstractmethod
    def later(self):
        """Let the forge's clock reach its next second, which is the least that it tells apart."""

    @abstractmethod
    def token_of(self, user): ...

    @abstractmethod
    def new_token(self):
        """Return a further token of OWNER's."""

    @abstractmethod
    def revoke(self, token): ...

    @abstractmethod
    def grant(self, user, right):
        """Give a user, who is made if need be, `read`, `write` or `admin`."""

    @abstractmethod
    def open_issue(self, title, body="", *, by=READER):
        """Return the new issue's number."""

    @abstractmethod
    def edit_issue(self, number, *, title=None, body=None, by=READER):
        """Edit an issue, at least a second after all that went before."""

    @abstractmethod
    def label(self, number, label, *, by=WRITER): ...

    @abstractmethod
    def unlabel(self, number, label, *, by=WRITER): ...

    @abstractmethod
    def comment(self, number, body, *, by=WRITER): ...

    @abstractmethod
    def comments(self, number):
        """Return the author and the text of each comment on an issue or a pull request."""

    @abstractmethod
    def open_pull(self, branch, base="main", title="By hand", *, by=WRITER):
        """Return the new pull request's number."""

    @abstractmethod
    def pulls(self):
        """Return every `Pull`, oldest first."""

    @abstractmethod
    def status(self, commit, name, state, description=""):
        """Post a commit status: pending, success, failure or error."""

    @abstractmethod
    def check(self, commit, name, state, *, step="Run tests", log=""):
        """Report a CI job as pending, success or failure.

        On GitHub it is a check run of Actions, with its step and log. On Gitea it is a status, with
        the log as its description.
        """

    @abstractmethod
    def review(self, number, body="", *, lines=(), verdict="comment", by=WRITER):
        """Review with (path, line, text) `lines`: comment, approve, request_changes or pending."""

    @abstractmethod
    def merge(self, number, style="merge", *, delete_branch=False, by=WRITER):
        """Merge in one of `STYLES`, and return the base's new tip."""

    @abstractmethod
    def close(self, number, *, by=WRITER):
        """Close an issue or a pull request."""

    @abstractmethod
    def reopen(self, number, *, by=WRITER): ...
