"""A check in a worktree runs the worktree's JavaScript, however the project was installed."""

import json
import shutil
import tarfile

import pytest

from cuelight.protocol.errors import CuelightError
from tests.rig.checkouts import Folder, fingerprint, hinted

pytestmark = pytest.mark.slow

RIGHT, BROKEN = (f"module.exports = require('dep') + '{word}'" for word in ("right", "broken"))


def manifest(name, **more):
    return json.dumps({"name": name, "version": "1.0.0", **more})


@pytest.fixture
def dep(person):
    """A dependency as from a registry. Its command loads a package and writes a cache."""
    person.needs("node", "npm", "pnpm")
    command = """#!/usr/bin/env node
require('fs').mkdirSync(__dirname + '/.cache', {recursive: true})
console.log(require(require.resolve('lib', {paths: ['.']})), __dirname)"""
    files = {"package.json": manifest("dep", bin="cli.js"), "cli.js": command}
    Folder(person.root / "package", None).write(files | {"index.js": "module.exports = 'is '"})
    with tarfile.open(person.root / "dep.tgz", "w:gz") as archive:
        archive.add(person.root / "package", "package")
    return {"dep": f"file:{person.root}/dep.tgz"}


def workspace(tool, dep, wanted, **lib):
    scripts = {"test": "node -p \"require('lib')\""}
    files = {
        "package.json": manifest("root", workspaces=["app", "lib"]),
        "app/package.json": manifest("app", scripts=scripts, dependencies={"lib": wanted} | dep),
        "lib/package.json": manifest("lib", dependencies=dep, **lib),
        "lib/index.js": RIGHT,
        ".gitignore": "dist/\nnode_modules/\n",
    }
    return files | ({"pnpm-workspace.yaml": "packages: [app, lib]\n"} if tool == "pnpm" else {})


def assert_runs_own_code(task, check):
    assert task.run("git status --porcelain") == ""
    assert "is right" in task.run(check)
    task.write({"lib/index.js": BROKEN})
    assert "is broken" in task.run(check)


@pytest.mark.parametrize("copy", [[], ["node_modules", "*/node_modules"]])
@pytest.mark.parametrize(
    ("tool", "wanted", "check"),
    [("npm", "*", "npm test -w app"), ("pnpm", "workspace:*", "pnpm -r test")],
)
def test_workspace(person, dep, tool, wanted, check, copy):
    person.write(workspace(tool, dep, wanted))
    person.run(f"{tool} install")
    person.commit()
    before = fingerprint(person.path)
    task = person.task(copy=copy)
    assert_runs_own_code(task, check)
    command = "cd app && PATH=node_modules/.bin:../node_modules/.bin:$PATH dep"
    assert task.run(command).startswith(f"is broken {task.path}")
    assert not task.attempt(f"grep -rlF '{person.path}' .").stdout.replace("./.git\n", "")
    assert "is broken" in task.run(f"{tool} install --no-frozen-lockfile; {check}")
    assert fingerprint(person.path) == before


@pytest.mark.parametrize(
    ("install", "wanted"),
    [
        ("npm install", "file:lib"),
        ("npm install --install-links", "file:lib"),
        ("pnpm install", "file:lib"),
        ("pnpm install", "link:lib"),
    ],
)
def test_local_dependency_though_node_modules_is_not_ignored(person, dep, install, wanted):
    root = manifest("root", dependencies={"lib": wanted} | (dep if "link:" in wanted else {}))
    lib = manifest("lib", dependencies=dep)
    person.commit({"package.json": root, "lib/package.json": lib, "lib/index.js": RIGHT})
    person.run(install)
    task = person.task()
    assert "node_modules" in task.made
    assert_runs_own_code(task, "node -p \"require('lib')\"")
    assert "is broken" in task.run(f"{install} --force; node -p \"require('lib')\"")
    assert (task.path / "lib/index.js").read_text() == BROKEN


def test_npm_link_of_an_outsider_and_of_the_project(person, dep):
    person.env["npm_config_prefix"] = str(person.root / "global")
    person.env["PATH"] += f":{person.root}/global/bin"
    person.write({"lib/cli.js": "#!/usr/bin/env node\nconsole.log(require('./index.js'))"})
    person.write({"lib/package.json": manifest("lib", bin="cli.js"), "lib/index.js": RIGHT})
    person.write({"package.json": manifest("root"), ".gitignore": "node_modules\n"})
    person.run("(cd ../package && npm link) && (cd lib && npm link) && npm link dep lib")
    person.commit()
    task = person.task()
    assert_runs_own_code(task, "lib")
    assert task.run("node -p \"require('lib')\"") == "is broken"


def test_stacked_task_outlives_the_one_below(person, dep):
    person.write(workspace("pnpm", dep, "workspace:*"))
    person.run("pnpm install")
    person.commit()
    below = person.task("below")
    task = below.task("above")
    shutil.rmtree(below.path)
    assert_runs_own_code(task, "cd app && node_modules/.bin/dep")
    assert "below" not in (task.path / "app/node_modules/.bin/dep").read_text()


@pytest.mark.parametrize(("tool", "wanted"), [("npm", "*"), ("pnpm", "workspace:*")])
def test_ignored_build_output_stops_the_task_and_the_hint_mends_it(person, dep, tool, wanted):
    build = {"build": "mkdir -p dist && cp index.js dist"}
    person.write(workspace(tool, dep, wanted, main="dist/index.js", scripts=build))
    person.run(f"{tool} install && cd lib && {build['build']}")
    person.commit()
    with pytest.raises(CuelightError, match=r"lib/dist/index\.js") as stop:
        person.task()
    setup = hinted(stop.value)["setup"]
    task = person.task("again", setup=setup)
    assert_runs_own_code(task, f"{setup} && cd app && node -p \"require('lib')\"")

    scripts = {"pretest": setup, "test": "cd app && node -p \"require('lib')\""}
    person.commit({"package.json": manifest("root", workspaces=["app", "lib"], scripts=scripts)})
    assert "is right" in person.task("pretest").run("npm test")


def test_ignored_package_stops_the_task_and_the_hint_mends_it(person, dep):
    root = manifest("root", dependencies={"lib": "file:lib"} | dep)
    person.write({"package.json": root, "lib/package.json": manifest("lib"), "lib/index.js": RIGHT})
    person.run("npm install")
    person.commit({".gitignore": "lib\nnode_modules\n"})
    with pytest.raises(CuelightError, match="not committed") as stop:
        person.task()
    assert_runs_own_code(person.task("again", **hinted(stop.value)), "node -p \"require('lib')\"")
