"""A stand-in for GitHub Enterprise on loopback: one repository, its people and its history.

`github_server` serves it, and has the switches for pages, limits and outages: `repo.server`.
"""

import itertools
import tempfile
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import wraps
from pathlib import Path

from tests.rig.forge import OWNER, READER, WRITER, Pull, Repo, git
from tests.rig.github_routes import user
from tests.rig.github_server import Server

_VERDICTS = {
    "comment": "COMMENTED",
    "approve": "APPROVED",
    "request_changes": "CHANGES_REQUESTED",
    "pending": "PENDING",
}


@contextmanager
def repository():
    with tempfile.TemporaryDirectory(prefix="cuelight-github-") as folder:
        repo = GitHubRepo(Path(folder).resolve())
        with repo.server:
            yield repo


@dataclass
class Item:
    """An issue, or with a `branch` a pull request. The lists hold replies as GitHub gives them."""

    number: int
    title: str
    body: str
    author: str
    updated_at: str
    state: str = "open"
    labels: list = field(default_factory=list)
    events: list = field(default_factory=list)
    edits: list = field(default_factory=list)
    comments: list = field(default_factory=list)
    reviews: list = field(default_factory=list)
    line_comments: list = field(default_factory=list)
    branch: str | None = None
    base: str | None = None
    head: str | None = None
    draft: bool = False
    merged_at: str | None = None
    merge_commit: str | None = None


def _locked(method):
    @wraps(method)
    def call(self, *args, **options):
        with self.lock:
            return method(self, *args, **options)

    return call


class GitHubRepo(Repo):
    kind, name = "github", "shop"

    def __init__(self, folder):
        self.bare = folder / OWNER / f"{self.name}.git"
        git(folder, "init", "-q", "--bare", "--initial-branch=main", self.bare)
        self.lock, self.ids = threading.RLock(), itertools.count(1001)
        self.ahead = 0.0
        """The seconds by which its clock is ahead of the machine's."""
        self.rights = {OWNER: "admin", WRITER: "write", READER: "read"}
        self.logins, self.items, self.statuses, self.runs = {}, {}, {}, {}
        self.token = self.new_token()
        self.server = Server(self)
        self.site = self.server.site

    def time(self):
        return time.time() + self.ahead

    def stamp(self):
        return f"{datetime.fromtimestamp(self.time(), UTC):%Y-%m-%dT%H:%M:%SZ}"

    def page_of(self, item):
        kind = "pull" if item.branch else "issues"
        return f"{self.site}/{OWNER}/{self.name}/{kind}/{item.number}"

    def touch(self, number):
        self.items[number].updated_at = self.stamp()
        return self.items[number]

    def _pushed(self, branch):
        self.follow_branches()

    @_locked
    def follow_branches(self):
        """Move the head of each open pull request to its branch, or close it if that is gone."""
        listed = git(self.bare, "for-each-ref", "--format=%(refname:strip=2) %(objectname)")
        tips = dict(line.split() for line in listed.splitlines())
        for item in self.items.values():
            if item.branch and item.state == "open":
                if item.branch not in tips or item.base not in tips:
                    self.touch(item.number).state = "closed"
                elif item.head != tips[item.branch]:
                    self.touch(item.number).head = tips[item.branch]
                    git(self.bare, "update-ref", f"refs/pull/{item.number}/head", item.head)

    def later(self):
        self.ahead += 1

    @_locked
    def token_of(self, login):
        self.logins[token := f"ghp_madeUpTokenOf{login}"] = login
        return token

    @_locked
    def new_token(self):
        self.logins[token := f"ghp_madeUpTokenNumber{next(self.ids)}"] = OWNER
        return token

    def revoke(self, token):
        del self.logins[token]

    def grant(self, login, right):
        self.rights[login] = right

    @_locked
    def open_issue(self, title, body="", *, by=READER, **of_a_pull):
        number = len(self.items) + 1
        self.items[number] = Item(number, title, body, by, self.stamp(), **of_a_pull)
        return number

    @_locked
    def edit_issue(self, number, *, title=None, body=None, by=READER):
        self.later()
        item = self.touch(number)
        if title is not None:
            self._event(number, "renamed", by, rename={"from": item.title, "to": title})
            item.title = title
        if body is not None:
            item.edits.append((self.stamp(), by))
            item.body = body

    def _event(self, number, event, by, **more):
        made = {"id": next(self.ids), "actor": user(by), "created_at": self.stamp()}
        self.touch(number).events.append({"event": event, **made, **more})

    @_locked
    def label(self, number, label, *, by=WRITER):
        if label not in self.items[number].labels:
            self.items[number].labels.append(label)
            self._event(number, "labeled", by, label={"name": label, "color": "00aabb"})

    @_locked
    def unlabel(self, number, label, *, by=WRITER):
        self.items[number].labels.remove(label)
        self._event(number, "unlabeled", by, label={"name": label, "color": "00aabb"})

    def _said(self, number, body, by, anchor):
        url = f"{self.page_of(self.items[number])}#{anchor}{(made := next(self.ids))}"
        return {"id": made, "user": user(by), "body": body, "html_url": url}

    @_locked
    def comment(self, number, body, *, by=WRITER):
        made = self._said(number, body, by, "issuecomment-") | {"created_at": self.stamp()}
        self.touch(number).comments.append(made)

    def comments(self, number):
        return [(each["user"]["login"], each["body"]) for each in self.items[number].comments]

    @_locked
    def open_pull(self, branch, base="main", title="By hand", *, by=WRITER, body="", draft=False):
        number = self.open_issue(title, body, by=by, branch=branch, base=base, draft=draft)
        self.follow_branches()
        return number

    @_locked
    def pulls(self):
        return [
            Pull(it.number, it.title, it.body, state, it.draft, it.branch, it.base, it.head)
            for it in self.items.values()
            if it.branch and (state := "merged" if it.merged_at else it.state)
        ]

    @_locked
    def status(self, commit, name, state, description=""):
        made = {"id": next(self.ids), "context": name, "state": state, "target_url": None}
        self.statuses.setdefault(commit, {})[name] = made | {"description": description}

    @_locked
    def check(self, commit, name, state, *, step="Run tests", log="", app="github-actions"):
        """`state` may be any conclusion that GitHub has."""
        run = {"id": next(self.ids), "name": name, "state": state, "step": step, "log": log}
        self.runs.setdefault(commit, {})[name] = run | {"commit": commit, "app": app}

    @_locked
    def review(self, number, body="", *, lines=(), verdict="comment", by=WRITER):
        item = self.items[number] if verdict == "pending" else self.touch(number)
        review = self._said(number, body, by, "pullrequestreview-")
        review |= {"state": _VERDICTS[verdict], "commit_id": item.head}
        item.reviews.append(
            review | ({} if verdict == "pending" else {"submitted_at": self.stamp()})
        )
        for path, line, text in lines:
            source = (self.read(item.head, path) or "").splitlines()[:line]
            hunk = "\n+".join([f"@@ -0,0 +1,{len(source)} @@", *source])
            place = {"path": path, "line": line, "original_line": line, "diff_hunk": hunk}
            of_review = {"pull_request_review_id": review["id"], "created_at": self.stamp()}
            item.line_comments.append(self._said(number, text, by, "r") | place | of_review)

    @_locked
    def merge(self, number, style="merge", *, delete_branch=False, by=WRITER):
        item = self.items[number]
        assert item.state == "open"
        assert not item.draft
        with tempfile.TemporaryDirectory() as folder:
            git(folder, "clone", "-q", "--shared", "--branch", item.base, self.bare, ".")
            if style == "merge":
                git(folder, "merge", "-q", "--no-ff", "-m", f"Merge #{number}", item.head, by=by)
            elif style == "squash":
                git(folder, "merge", "-q", "--squash", item.head, by=by)
                git(folder, "commit", "-qm", f"{item.title} (#{number})", by=by)
            else:
                git(folder, "rebase", "-q", "--force-rebase", item.base, item.head, by="github")
            git(folder, "push", "-q", "origin", f"HEAD:refs/heads/{item.base}")
        item.state, item.merged_at, item.merge_commit = "closed", self.stamp(), self.tip(item.base)
        self.touch(number)
        if delete_branch:
            for above in self.items.values():
                if above.base == item.branch and above.state == "open":
                    self.touch(above.number).base = item.base
            git(self.bare, "update-ref", "-d", f"refs/heads/{item.branch}")
        self.follow_branches()
        return item.merge_commit

    @_locked
    def close(self, number, *, by=WRITER):
        self.touch(number).state = "closed"

    @_locked
    def reopen(self, number, *, by=WRITER):
        self.touch(number).state = "open"
        self.follow_branches()
