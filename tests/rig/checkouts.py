"""A person's checkout with real package managers, and worktrees of it, all offline."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

from cuelight.tasks.copying import copy_matches
from cuelight.tasks.environments import Places, complete, isolate
from tests.rig.sandbox import need

TOOLCHAINS = Path(__file__).parents[2] / ".cache" / "toolchains"
_TOOLS = {
    "uv": TOOLCHAINS / "python/bin/uv",
    "poetry": TOOLCHAINS / "python/bin/poetry",
    "pnpm": TOOLCHAINS / "node/node_modules/.bin/pnpm",
    "python3": Path(sys.executable).resolve(),
    **{name: shutil.which(name) for name in ("node", "npm", "git", "make", "cc")},
}


class Folder:
    def __init__(self, path, env, worktrees=None):
        self.path, self.env, self.worktrees = path, env, worktrees

    def write(self, files):
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text)

    def attempt(self, command):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.run(command, shell=True, cwd=self.path, env=self.env, input="", **options)

    def run(self, command):
        done = self.attempt(command)
        assert done.returncode == 0, f"{command}\n{done.stdout}"
        return done.stdout.strip()

    def task(self, name="task", *, setup=None, copy=(), within="."):
        """A worktree of this folder, prepared as a task's is."""
        task = Folder(self.worktrees / name, None, self.worktrees)
        task.places = Places(self.path, task.path, self.worktrees / f"{name}.private", within)
        task.places.private.mkdir(mode=0o700, parents=True)
        add = ["git", "worktree", "add", "--quiet", "--detach", task.path]
        subprocess.run(add, cwd=self.path, env=self.env, check=True)
        copy_matches(str(self.path), str(task.path), copy, set(self.run("git ls-files").split()))
        task.env = isolate(task.places, self.env)
        if setup:
            Folder(task.path / within, task.env).run(setup)
        task.made = complete(task.places, task.env)
        task.env = isolate(task.places, self.env)
        assert isolate(task.places, self.env) == task.env == isolate(task.places, task.env)
        return task


class Checkout(Folder):
    def __init__(self, root):
        self.root = root
        for name in ("my projé", "tools", "home"):
            (root / name).mkdir()
        for name, program in _TOOLS.items():
            if program and os.path.exists(program):
                (root / "tools" / name).symlink_to(program)
        env = {"HOME": str(root / "home"), "PATH": f"{root}/tools:/usr/bin:/bin", "LANG": "C.UTF-8"}
        env |= dict.fromkeys(("PIP_FIND_LINKS", "UV_FIND_LINKS"), str(TOOLCHAINS / "wheels"))
        env |= dict.fromkeys(("PIP_NO_INDEX", "UV_NO_INDEX", "UV_OFFLINE"), "1")
        env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        env |= {"npm_config_offline": "true", "npm_config_update_notifier": "false"}
        super().__init__(root / "my projé", env, root / """tâche's "home" $(x)""")

    def needs(self, *tools):
        for tool in tools:
            reason = f"{tool} is missing: see tests/rig/install-toolchains.sh"
            need((self.root / "tools" / tool).exists(), reason)

    def commit(self, files=None):
        self.write(files or {})
        identity = "-c user.name=Test -c user.email=test@example.invalid"
        self.run(f"git init -q && git add -A && git {identity} commit -q --allow-empty -m files")

    def activate(self, prefix):
        self.env |= {"VIRTUAL_ENV": str(prefix), "PATH": f"{prefix}/bin:{self.env['PATH']}"}


def fingerprint(*folders):
    """Differs if anything in the folders is added, removed or written."""
    paths = (path for folder in folders for path in folder.rglob("*") if ".git" not in path.parts)
    return {path: (path.lstat().st_mtime_ns, path.lstat().st_mode) for path in paths}


def hinted(error):
    """The `worktree` settings that an error's hint gives."""
    return YAML(typ="safe").load(re.search(r"`(worktree: .*?\})`", error.hint)[1])["worktree"]
