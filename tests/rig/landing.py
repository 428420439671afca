"""A shop whose tasks land, with a check that keeps a record of the trees that it has seen."""

from pathlib import Path

from tests.rig.sandbox import until
from tests.rig.shop import Shop, _as_json, git, numbered

# A tree is red if it has the file `bad`, or both `left` and `right`. While ~/hold/NAME exists, a
# check whose newest commit adds the file NAME waits.
CHECK = """
tree=$(git rev-parse 'HEAD^{tree}')
echo "$tree" >> ~/begun
for name in $(git diff-tree --no-commit-id --name-only -r HEAD); do
  while [ -e ~/hold/"$name" ]; do sleep 0.02; done
done
if [ -e bad ] || { [ -e left ] && [ -e right ]; }; then echo "1 test FAILED"; exit 1; fi
echo "$tree" >> ~/passed
"""
# As the shop's agent, but when it is told of a failure it runs ~/mend.
_AGENT = """
cat > "$HOME/prompt"
line=$(sed -n 's/.*DO: //p' "$HOME/prompt" | tail -1)
grep -q 'could not land' "$HOME/prompt" && line='. ~/mend'
grep -q 'The merge left conflicts' "$HOME/prompt" && line='. ~/resolve'
eval "$line" >&2 </dev/null && echo done
""".replace('"$HOME/prompt"', '"$HOME/prompt-$CUELIGHT_RUN"')


class LandingShop(Shop):
    def __init__(self, box):
        super().__init__(box)
        self.home = box.root
        agent = {"command": ["sh", "-c", _AGENT], "needs_report": False}
        box.write(box.root / ".config/cuelight/config.yaml", {"agents": {"sh": agent}})
        box.write(self.home / "check", CHECK)
        (self.home / "hold").mkdir()
        self.settings()
        self.first = self.commit({".gitignore": ".cuelight\n*.log\n", "f": numbered()})

    def settings(self, **land):
        self.config(land={"check": "sh ~/check"} | land)

    def add_remote(self, **land):
        self.remote = self.home / "remote.git"
        git("clone", "-q", "--bare", ".", self.remote)
        git("remote", "add", "origin", self.remote)
        git("fetch", "-q", "origin")
        git("clone", "-q", self.remote, self.home / "other")
        self.settings(push="origin", **land)

    def push_from_outside(self, name):
        script = f"git pull -q --rebase; echo x > {name}; git add -A; git commit -qm 'Add {name}'"
        self.sh(f"{script}; until git push -q; do git pull -q --rebase; done", self.home / "other")

    def script(self, name, text):
        """Write ~/mend or ~/resolve, or with a path any other program."""
        self.box.write(self.home / name, f"#!/bin/sh\n{text}\n").chmod(0o755)

    def hook(self, name, text):
        self.script(Path.cwd() / ".git/hooks" / name, text)

    def hold(self, *names):
        for name in names:
            (self.home / "hold" / name).touch()

    def release(self, *names):
        for name in names:
            (self.home / "hold" / name).unlink()

    def adding(self, *names, **brief):
        """Make a candidate for each name, which adds a file of that name."""
        return [self.wait(t) for t in [self.begin(f"echo 1 > {n}", **brief) for n in names]]

    def queue(self, *tasks, **options):
        return _as_json(self.box.api.tasks.land([t["id"] for t in tasks], accept=True, **options))

    def settled(self, *tasks):
        return _as_json(self.box.api.tasks.landed([t["id"] for t in tasks], timeout=60))

    def land(self, *tasks, **options):
        return self.settled(*self.queue(*tasks, **options))

    def reaches(self, task, state):
        return until(lambda: (t := self.show(task))["landing"]["state"] == state and t)

    def lines(self, name):
        return self.box.read(self.home / name).split()

    def landed(self, ref="main", cwd=None):
        """Return the tasks that a branch's commits name, oldest first."""
        log = ("log", "--reverse", "--format=%(trailers:key=Cuelight-Task,valueonly)", ref)
        return git(*log, cwd=cwd).split()

    def assert_all_passed(self, ref="main"):
        trees = git("log", "--format=%T", "--grep=^Cuelight-Task", ref).split()
        assert set(trees) <= set(self.lines("passed"))

    def leftovers(self):
        refs = ("refs/heads/cuelight", "refs/cuelight/landing", "refs/cuelight/worktrees")
        found = [git("for-each-ref", *refs), *git("worktree", "list").splitlines()[1:]]
        return [*filter(None, found), *self.box.home.secrets.glob("l-*")]


def standing(task):
    return task["status"], task["landing"]["state"], task["landing"]["cause"]
