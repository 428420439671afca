"""A shop whose `origin` is on a forge, and the story of an issue that ends as a merged task."""

import os

from tests.rig.forge import OWNER
from tests.rig.sandbox import until
from tests.rig.shop import Shop, git, numbered

# As the shop's agent, but for feedback it runs ~/mend. It keeps every prompt, and its variables.
_AGENT = """
prompt=$(cat); printf '%s\\n=====\\n' "$prompt" >> ~/prompts; export -p >> ~/variables
line=$(printf '%s\\n' "$prompt" | sed -n 's/.*DO: //p' | tail -1)
case $prompt in *'is a pull request'*) line='. ~/mend';;
  *'left conflicts'*) line='. ~/resolve';; esac
eval "$line" >&2 </dev/null && echo "${SAY:-done}"
"""


class ForgeShop(Shop):
    def __init__(self, box, repo):
        super().__init__(box)
        self.repo, self.home = repo, box.root
        agent = {"command": ["sh", "-c", _AGENT], "needs_report": False}
        box.write(box.root / ".config/cuelight/config.yaml", {"agents": {"sh": agent}})
        self.settings()
        self.commit({".gitignore": ".cuelight\n", "f": numbered()})
        repo.adopt(box.project)
        os.environ.update(repo.env)
        self.script("mend", "echo again >> mended")
        self.script("resolve", "grep -q '^<<<<<<< ' f && sed -i '/^[<=>]/d' f")

    def settings(self, poll=0.2, rounds=5, **more):
        self.config(forge={"poll": poll, "rounds": rounds}, **more)

    def script(self, name, text):
        self.box.write(self.home / name, f"#!/bin/sh\n{text}\n").chmod(0o755)

    def hook(self, name, text):
        self.script(self.box.project / ".git/hooks" / name, text)

    def prompts(self):
        return self.box.read(self.home / "prompts").split("\n=====\n")[:-1]

    def opened(self, line, **brief):
        return self.published(self.begin(line, pr=True, **brief))

    def reaches(self, task, holds):
        """Return a task once something holds of it and its pull request."""
        seen = [task]

        def probe():
            seen[0] = self.show(task)
            return holds(seen[0], seen[0]["pull_request"] or {})

        try:
            until(probe, 60)
        except AssertionError:
            raise AssertionError(f"{seen[0]}\n{self.box.read(self.box.home.log)}") from None
        return seen[0]

    def published(self, task, revision=1):
        return self.reaches(task, lambda _, pull: pull.get("revision", 0) >= revision)

    def in_need(self, task, words):
        return self.reaches(task, lambda _, pull: pull.get("next") and words in pull["reason"])

    def ended(self, task):
        return self.reaches(task, lambda _, pull: pull["state"] != "open")

    def head(self, task):
        return self.repo.tip(task["pull_request"]["branch"])

    def on_branch(self, task, path):
        return self.repo.read(task["pull_request"]["branch"], path)

    def proposed(self, task):
        """Return the files that the forge shows as changed."""
        pull = self.repo.pull(number(task))
        compared = f"{pull.base}...{pull.branch}"
        return git("diff", "--name-only", compared, cwd=self.repo.bare).split()

    def alerts(self):
        return [item["reason"] for item in self.box.api.inbox() if item["type"] == "alert"]

    def leftovers(self):
        refs = ("refs/heads/cuelight", "refs/cuelight/pulls", "refs/cuelight/worktrees")
        found = [git("for-each-ref", *refs), *git("worktree", "list").splitlines()[1:]]
        return [*filter(None, found), *self.box.home.secrets.glob("pr-*")]


def number(task):
    return task["pull_request"]["number"]


def from_issue_to_landed(shop, agent, times_told):
    """Play the whole story, with the supervisor killed before and after each step.

    The agent is to write `greeting` as `helo`, `hello` after the check, and `hello!` after review.
    """
    box, repo, task = shop.box, shop.repo, {"id": "T-1"}

    def after_kills(revision):
        shop.reaches(task, lambda shown, _: shown["revision"] == revision)
        box.kill_supervisor()
        shown = shop.published(task, revision)
        box.kill_supervisor()
        return shown

    box.cli("routine", "add", "issues", "--issues", "agent", *agent)
    box.kill_supervisor()
    repo.label(issue := repo.open_issue("Greet people", "Write a greeting."), "agent")
    until(box.api.tasks.list, 60)
    task = after_kills(1)
    assert shop.on_branch(task, "greeting") == "helo"

    repo.check(first := shop.head(task), "spelling", "failure", log="greeting:1: helo is no word")
    after_kills(2)
    assert shop.on_branch(task, "greeting") == "hello"

    repo.check(shop.head(task), "spelling", "success")
    until(lambda: repo.pull(number(task)).head == shop.head(task))
    repo.review(number(task), lines=[("greeting", 1, "More cheer, please.")])
    after_kills(3)
    git("merge-base", "--is-ancestor", first, shop.head(task), cwd=repo.bare)

    until(lambda: repo.pull(number(task)).head == shop.head(task))
    merged = repo.merge(number(task), "squash")
    task = shop.ended(task)
    box.kill_supervisor()
    assert (task["status"], task["landed_commit"], task["revision"]) == ("landed", merged, 3)
    assert (len(box.api.tasks.list()), repo.read("main", "greeting")) == (1, "hello!")
    until(lambda: not shop.leftovers())

    (pull,), ((author, link),) = repo.pulls(), repo.comments(issue)
    assert (pull.title, pull.body.splitlines()[0]) == ("Greet people", f"Closes #{issue}")
    assert (author, task["pull_request"]["url"] in link) == (OWNER, True)
    assert repo.comments(pull.number) == []
    assert (times_told("helo is no word"), times_told("More cheer, please.")) == (1, 1)
    assert repo.token.encode() not in b"".join(f.read_bytes() for f in box.home.path.glob("*.*"))
