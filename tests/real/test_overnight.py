"""A night's work from an installed wheel, on real projects, with real Claude Code and Codex."""

import re
import shlex
import shutil
from typing import NamedTuple

import pytest

from tests.real.conftest import OFFLINE, PROJECTS
from tests.rig.model import bash, call, report
from tests.rig.sandbox import until
from tests.rig.shop import changed, checks, git

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


class Project(NamedTuple):
    name: str
    install: str
    test: str
    module: str
    anchor: str
    """A line of the module, before which each task puts its own."""
    step: str
    """A line that works only after the one with the number before."""
    breakage: str
    comment: str


PYTHON = Project(
    "python",
    f"python3 -m venv .venv; .venv/bin/pip install {OFFLINE} -e . pytest freezegun",
    ".venv/bin/python -m pytest",
    "src/itsdangerous/encoding.py",
    "def base64_encode(",
    "STEP_{n} = globals()['STEP_{before}'] if {before} else 1",
    "def want_bytes(*_): return b''",
    "# Main has moved.",
)
NODE = Project(
    "node",
    "true",
    "npm test",
    "packages/side-channel-weakmap/index.js",
    "var $TypeError =",
    "var step{n} = {before} ? step{before} : 1;",
    "throw new Error('broken');",
    "// Main has moved.",
)


@pytest.mark.parametrize("project", [PYTHON, NODE], ids=lambda project: project.name)
def test_a_breaking_task_is_rejected_and_a_chain_applies_after_main_has_moved(
    installed_shop, model, project
):
    shop = installed_shop
    box = shop.box
    shutil.copytree(PROJECTS / project.name, ".", symlinks=True, dirs_exist_ok=True)
    box.write(".gitignore", ".venv\nnode_modules\n")
    shop.sh(project.install), shop.commit()
    _, start = (shlex.split(line)[1:] for line in box.cli("init", "overnight")["next"])
    shutil.rmtree("todo")
    box.write("todo/breaks.md", f"Add: {project.breakage}")
    for n in (1, 2, 3):
        matter = f"---\non: step{n - 1}.md\n---\n" if n > 1 else ""
        box.write(f"todo/step{n}.md", f"{matter}Add: {project.step.format(n=n, before=n - 1)}")
    shop.commit()

    def script(prompt):
        if "Review the" in prompt:
            approval = report({"verdict": "approved", "summary": "It is as asked."})
            return [bash(f"echo '{project.anchor}' >> {project.module}"), approval]
        if not (asked := re.search("Add: (.+)", prompt)):
            return [report("I stand by it.")]
        edit = {"old_string": project.anchor, "new_string": f"{asked[1]}\n{project.anchor}"}
        file = {"file_path": project.module}
        return [call("Read", file), call("Edit", file | edit), bash(project.test), report("Built.")]

    model.script = script
    tasks = box.cli(*start[: start.index("--stop-at")])
    until(lambda: all(shop.show(t)["status"] not in ("queued", "running") for t in tasks), 400)
    breaking, *chain = map(shop.show, tasks)
    stages = box.show(breaking["run"])["stages"]
    assert (breaking["status"], stages[-1]["name"]) == ("failed", "test"), breaking["reason"]
    assert [task["status"] for task in chain] == ["candidate"] * 3, chain
    assert [(changed(task), checks(task)) for task in chain] == [([project.module], ["test"])] * 3

    shop.commit({project.module: box.read(project.module) + f"{project.comment}\n"})
    for task in chain:
        box.cli("task", "accept", task["id"]), box.cli("task", "apply", task["id"])
    assert git("diff", "--numstat") == f"3\t0\t{project.module}"
    assert re.search(r"297 passed|# pass +\d+\n\n# ok", shop.sh(project.test))
    assert sum(each["removed"] for each in box.cli("gc")) == 3


def test_eight_tasks_end_on_main_and_on_the_remote_and_every_commit_passes(installed_shop, model):
    shop = installed_shop
    box, source = shop.box, "src/itsdangerous"
    shutil.copytree(PROJECTS / "python", ".", symlinks=True, dirs_exist_ok=True)
    box.write(".gitignore", ".venv\n__pycache__\n")
    box.write(f"{source}/shop.py", "NAME = 'shop'\n" + "\n" * 8 + "def price(): return 1\n")
    shop.sh(PYTHON.install)
    agents = {
        "claude": {"permission_mode": "acceptEdits", "args": ["--allowedTools", "Bash"]},
        "codex": {"permission_mode": "danger-full-access", "mode": "headless"},
    }
    shop.config(agents=agents, land={"push": "origin", "parallel": 3})
    first = shop.commit()
    git("clone", "-q", "--bare", ".", remote := box.root / "remote.git")
    git("remote", "add", "origin", remote)

    def a_test(name, line):
        return f"echo 'def test_it(): {line}' > tests/test_{name}.py"

    work = {
        "chain1": ("claude", f"echo 'ONE = 1' > {source}/one.py"),
        "chain2": ("codex", a_test("two", "import itsdangerous.one")),
        "clash1": ("claude", f"sed -i '1s/shop/store/' {source}/shop.py"),
        "clash2": ("codex", f"sed -i '1s/shop/market/' {source}/shop.py"),
        "renames": ("codex", f"sed -i s/price/cost/ {source}/shop.py"),
        "calls": ("claude", a_test("price", "from itsdangerous.shop import price")),
        "plain1": ("claude", "echo One. > ONE.md"),
        "plain2": ("codex", "echo Two. > TWO.md"),
    }
    for name, (agent, _) in work.items():
        on = "on: chain1\n" * (name == "chain2")
        box.write(box.root / f"todo/{name}.md", f"---\n{on}agent: {agent}\n---\nDo the job {name}")

    def script(prompt):
        command = work[re.search(r"Do the job (\w+)", prompt)[1]][1]
        if "The merge left conflicts" in prompt:
            command = f"sed -i '/^[<=>]/d' {source}/shop.py"
        elif "cannot import name 'price'" in prompt:
            command = "sed -i s/price/cost/ tests/test_price.py"
        else:  # All start from one commit, whichever lands first.
            command += f"; until [ -e {box.root}/begun ]; do sleep 0.05; done"
        return [bash(command), report("Done.")]

    model.script = script
    tasks = box.cli("task", "new", "--each", str(box.root / "todo"), "--parallel", "8", "--land")
    until(lambda: len(git("worktree", "list").splitlines()) == 8, 120)
    box.write(box.root / "begun", "")
    tasks = box.cli("task", "land", *(task["id"] for task in tasks), "--wait")
    assert sorted(task["landing"]["repairs"] for task in tasks) == [0] * 6 + [1] * 2
    commits = git("rev-list", f"{first}..main").split()
    assert sorted(commits) == sorted(task["landed_commit"] for task in tasks)
    assert git("rev-parse", "main", cwd=remote) == commits[0]
    until(lambda: git("branch") == "* main")
    for commit in commits:
        git("checkout", "-q", commit)
        assert re.search(r"29[789] passed", shop.sh(PYTHON.test))
