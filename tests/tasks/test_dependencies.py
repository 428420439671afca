"""Tasks on real virtualenvs and npm workspaces, as their dependencies and builds change."""

import os
import shutil

import pytest

from tests.rig.checkouts import TOOLCHAINS
from tests.rig.sandbox import need
from tests.rig.shop import checks

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

NODE = {name: shutil.which(name) for name in ("node", "npm")}
PYPROJECT = """
[build-system]
requires = ["flit-core"]
build-backend = "flit_core.buildapi"
[project]
name = "app"
version = "1"
description = ""
"""


def checked_by(shop, command):
    build = {"name": "build", "agent": "sh", "prompt": "{{ input }}"}
    test = {"name": "test", "run": command, "on_failure": "reject"}
    shop.box.pipeline({"group": "g", "stages": [build, test], "max_iterations": 1})
    shop.commit()


@pytest.fixture
def python(shop):
    need(TOOLCHAINS.exists(), "the toolchains are not installed; use `make test-slow`")
    os.environ.update(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(TOOLCHAINS / "wheels"))
    os.environ.update(PIP_CONFIG_FILE=os.devnull, PIP_DISABLE_PIP_VERSION_CHECK="1")
    shop.commit({"pyproject.toml": PYPROJECT, "src/app/__init__.py": "", ".gitignore": ".*env"})
    return shop


def test_python_dependencies_come_from_main_and_from_the_task_below(python):
    python.sh("python3 -m venv .venv; .venv/bin/pip install -q -e .")
    checked_by(python, ".venv/bin/python -c 'import app'")
    under = python.new(
        ".venv/bin/pip install six; echo import six > src/app/__init__.py", pipeline="p"
    )
    python.new("touch a", pipeline="p", on="T-1"), python.discard(under)
    assert checks(python.new("touch b", pipeline="p", on="T-2")) == ["test"]

    task = python.new("touch c", pipeline="p")
    python.sh(".venv/bin/pip install -q iniconfig")
    python.commit({"src/app/__init__.py": "import iniconfig"})
    assert checks(python.update(task)) == ["test"]


def test_a_landing_is_checked_with_what_its_task_has_installed(python):
    python.sh("python3 -m venv .venv; .venv/bin/pip install -q -e .")
    python.config(land={"check": ".venv/bin/python -c 'import app; app.iniconfig'", "repairs": 0})
    task = python.new(
        ".venv/bin/pip install iniconfig; echo import iniconfig > src/app/__init__.py"
    )
    python.box.cli("task", "accept", task["id"], "--land", "--wait")


def test_a_python_that_is_named_by_its_path_or_given_a_path_tests_the_worktree(python):
    python.sh(
        "python3 -m venv ~/far; ~/far/bin/pip install -q -e .; python3 -m venv --without-pip .venv"
    )
    given = f"PYTHONPATH={python.box.project}/src .venv/bin/python"
    for command in ("~/far/bin/python", given):
        checked_by(python, f"{command} -c 'import app'")
        python.new("touch a", pipeline="p")
        python.new("echo 1/0 > src/app/__init__.py", "failed", pipeline="p")


@pytest.fixture
def node(shop):
    for name, program in NODE.items():
        need(program, f"{name} is not installed")
        (shop.box.root / "bin" / name).symlink_to(program)
    os.environ.update(npm_config_offline="true", npm_config_update_notifier="false")
    lib = {"name": "lib", "version": "1.0.0", "main": "dist/i.js"}
    shop.commit(
        {
            ".gitignore": "node_modules\ndist\n",
            "package.json": {"workspaces": ["packages/*"], "dependencies": {"lib": "*"}},
            "packages/lib/package.json": lib
            | {"scripts": {"build": "mkdir -p dist; cp i.js dist"}},
            "packages/lib/i.js": "",
            "test.js": "require('lib');\n",
        }
    )
    shop.sh("npm install --no-audit; npm run build --workspaces")
    return shop


@pytest.mark.parametrize(
    "settings", [{"copy": ["packages/lib/dist"]}, {"setup": "npm run build --workspaces"}]
)
def test_a_check_never_loads_a_build_from_before_the_work(node, settings):
    node.config(worktree=settings), checked_by(node, "node test.js")
    node.new("touch a", pipeline="p")
    node.new("echo 'throw 1' > packages/lib/i.js", "failed", pipeline="p")


def test_node_dependencies_come_from_main_and_from_the_task_below(node):
    def adding(name):
        manifest = f'{{"name": "{name}", "version": "1.0.0"}}'
        files = f"mkdir packages/{name}; touch packages/{name}/index.js"
        uses = f"echo \"require('{name}');\" >> test.js"
        return (
            f"{files}; echo '{manifest}' > packages/{name}/package.json; npm i --no-audit; {uses}"
        )

    node.config(worktree={"copy": ["packages/lib/dist"]}), checked_by(node, "node test.js")
    node.new(adding("one"), pipeline="p")
    assert checks(node.new("touch a", pipeline="p", on="T-1")) == ["test"]
    task = node.new("touch b", pipeline="p")
    node.sh(adding("two")), node.commit()
    assert checks(node.update(task)) == ["test"]
