"""A git project with an agent that runs shell, and short ways to ask things of its tasks."""

import os
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

from cuelight import CuelightError
from tests.rig.sandbox import need, outside_git

# Runs the last `DO:` line of its prompt. If it is told of conflicts, it runs ~/resolve instead.
# Agents that work at once share ~/prompt, so each reads a copy of its own.
_AGENT = """
own="$HOME/prompt.$$"
cat > "$own"
cat "$own" > "$HOME/prompt"
line=$(sed -n 's/.*DO: //p' "$own" | tail -1)
grep -q 'The merge left conflicts' "$own" && line='. ~/resolve'
rm "$own"
echo "$line" >> "$HOME/turns"
eval "$line" >&2 </dev/null && echo done
"""
_GIT_CONFIG = "[user]\nname = T\nemail = t@example.com\n[init]\ndefaultBranch = main\n"


def git(*args, cwd=None):
    done = subprocess.run(["git", *map(str, args)], capture_output=True, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return os.fsdecode(done.stdout).strip()


def numbered(count=20):
    return "".join(f"line {number}\n" for number in range(1, count + 1))


def refusal(function, *args, **options):
    """Return the message and the hint with which a request is refused."""
    with pytest.raises(CuelightError) as caught:
        function(*args, **options)
    return f"{caught.value.message} {caught.value.hint or ''}"


def _as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Shop:
    """The project is the current folder, so a test may move it or go to another."""

    def __init__(self, box):
        self.box = box
        self.lend("sed", "tail", "chmod", "ln", "nohup", "seq")
        box.write(box.root / ".gitconfig", _GIT_CONFIG)
        agent = {"command": ["sh", "-c", _AGENT], "needs_report": False}
        box.write(box.root / ".config/cuelight/config.yaml", {"agents": {"sh": agent}})
        self.config()

    def lend(self, *programs):
        for name in programs:
            found = shutil.which(name, path=f"{os.defpath}:/usr/local/bin:/opt/homebrew/bin")
            need(found, f"{name} is not installed")
            (self.box.root / "bin" / name).symlink_to(found)

    def config(self, **settings):
        self.box.write(Path.cwd() / ".cuelight/config.yaml", {"tasks": {"prefix": "T"}} | settings)

    def sh(self, script, cwd=None):
        done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, cwd=cwd)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def commit(self, files=None):
        for name, text in (files or {}).items():
            self.box.write(Path.cwd() / name, text)
        self.sh("[ -e .git ] || git init -q; git add -A; git commit -qm work --allow-empty")
        return git("rev-parse", "HEAD")

    def files(self, folder="."):
        """Return every file's bytes, or a link's target, with its mode."""
        paths = (p for p in outside_git(folder) if p.is_symlink() or p.is_file())
        return {
            str(p): (p.readlink() if p.is_symlink() else p.read_bytes(), p.lstat().st_mode)
            for p in paths
        }

    def do(self, verb, task, *args, **options):
        """Call one of the verbs of tasks, and return the task as JSON has it."""
        return _as_json(getattr(self.box.api.tasks, verb)(task["id"], *args, **options))

    def begin(self, line, pipeline=None, **brief):
        worker = {"pipeline": pipeline} if pipeline else {"agent": "sh"}
        return _as_json(self.box.api.tasks.new(f"DO: {line}", **worker, **brief))

    def wait(self, task, status="candidate"):
        self.do("wait", task)
        task = self.show(task)
        assert task["status"] == status, task["reason"]
        return task

    def new(self, line, status="candidate", **options):
        return self.wait(self.begin(line, **options), status)

    def show(self, task):
        return self.do("show", task)

    def diff(self, task, *options):
        done = self.box.shell("task", "diff", task["id"], *options, errors="replace")
        assert done.returncode == 0, done.stderr
        return done.stdout

    def decide(self, task, decision="accepted"):
        return self.do({"accepted": "accept", "rejected": "reject"}[decision], task, "Because.")

    def apply(self, task):
        self.decide(task)
        return self.do("apply", task)

    def revise(self, task, line, status="candidate"):
        return self.wait(self.do("revise", task, f"DO: {line}"), status)

    def update(self, task, status="candidate"):
        return self.wait(self.do("update", task), status)

    def reseal(self, task, status="candidate"):
        return self.wait(self.do("reseal", task), status)

    def discard(self, task):
        return self.do("discard", task)

    def gc(self):
        """Return the worktrees that it removes."""
        swept = self.box.api.admin.gc()
        return [each["worktree"] for each in swept if each["removed"]]

    def turns(self):
        """Return the lines that the agent has run."""
        return self.box.read(self.box.root / "turns").splitlines()


def changed(task):
    return sorted(task["result"]["files"])


def checks(task):
    return [check["name"] for check in task["result"]["checks"]]
