"""A check in a worktree runs the worktree's Python code, however the project was installed."""

import shutil

import pytest

from cuelight.protocol.errors import CuelightError
from tests.rig.checkouts import fingerprint, hinted

pytestmark = pytest.mark.slow

BACKENDS = {
    "setuptools": ("setuptools", "setuptools.build_meta"),
    "hatchling": ("hatchling", "hatchling.build"),
    "flit": ("flit-core", "flit_core.buildapi"),
    "pdm": ("pdm-backend", "pdm.backend"),
    "poetry": ("poetry-core", "poetry.core.masonry.api"),
}
IGNORED = ".venv/\n__pycache__/\n*.egg-info/\nbuild/\n_version.py\n*.so\nsecret.py\n"
REPORT = """\
import importlib.util, six
def main():
    print(ANSWER, *(n for n in ("old", "new") if importlib.util.find_spec("shop." + n)))
ANSWER = "right"
"""


def project(backend="setuptools", package="src/shop", more="", top=""):
    requirement, module = BACKENDS[backend]
    manifest = f"""\
[build-system]
requires = ["{requirement}"]
build-backend = "{module}"
[project]
name = "shop"
version = "1"
description = "A shop"
requires-python = ">=3.9"
dependencies = ["six"]
scripts = {{shop = "shop:main"}}
{more}
"""
    test = "import shop\ndef test_it():\n    assert shop.ANSWER == 'right'\n"
    files = {"pyproject.toml": manifest, "tests/test_shop.py": test, ".gitignore": IGNORED}
    files |= {f"{package}/__init__.py": REPORT, f"{package}/old.py": ""}
    return {top + name: text for name, text in files.items()}


def install(person, what="-e .", prefix=".venv", active=True):
    """Install with uv, which is quick and runs the same build back ends as pip."""
    person.needs("uv")
    person.run(f"uv venv -q {prefix} && uv pip install -q -p {prefix} {what}")
    if active:
        person.activate((person.path / prefix).resolve())


def assert_runs_own_code(task, *commands, package="src/shop"):
    assert task.run("git status --porcelain") == ""
    assert task.run(commands[0]).splitlines()[-1] == "right old"
    task.write({f"{package}/__init__.py": REPORT.replace("right", "broken")})
    (task.path / package / "old.py").rename(task.path / package / "new.py")
    for command in commands:
        assert task.run(command).splitlines()[-1] == "broken new"


def test_pip_project_passes_and_fails_by_its_own_code_and_installs_touch_nothing(person):
    person.needs("uv", "make")
    person.worktrees = person.root / "tâche's home"  # The scripts that pip writes allow no `$`.
    person.commit(project() | {"Makefile": "test:\n\t. .venv/bin/activate && pytest\n"})
    person.run("python3 -m venv .venv && .venv/bin/pip install -e . pytest")
    person.activate(person.path / ".venv")
    before = fingerprint(person.path)
    task = person.task()
    checks = ("python -m pytest", "pytest", ".venv/bin/pytest", "make test")
    assert all("1 passed" in task.run(check) for check in checks[:2])
    assert_runs_own_code(task, "shop", ".venv/bin/shop")
    assert all("1 failed" in task.attempt(check).stdout for check in checks)
    task.run("pip install --force-reinstall -e . editables && pip uninstall -y pytest")
    assert task.run("python -c 'import editables' && shop") == "broken new"
    assert fingerprint(person.path) == before


@pytest.mark.parametrize(
    ("backend", "package", "more", "how"),
    [
        ("setuptools", "shop", "[tool.setuptools]\npackages = ['shop']", "-e ."),
        ("setuptools", "src/shop", "", "-e . -C editable_mode=strict"),
        ("setuptools", "src/shop", "", "."),
        ("hatchling", "src/shop", "", "-e ."),
        ("hatchling", "src/shop", "[tool.hatch.build]\ndev-mode-exact = true", "-e . editables"),
        ("hatchling", "shop", "", "."),
        ("flit", "src/shop", "", "-e ."),
        ("pdm", "src/shop", "[tool.pdm.build]\neditable-backend = 'editables'", "-e . editables"),
    ],
)
def test_every_kind_of_install_leads_to_the_worktree(person, backend, package, more, how):
    person.commit(project(backend, package, more))
    install(person, how, prefix="../outside")
    before = fingerprint(person.path, person.root / "outside")
    task = person.task()
    assert_runs_own_code(task, "shop", package=package)
    shutil.rmtree(task.path / package)
    assert "Error" in task.attempt("shop").stdout
    assert fingerprint(person.path, person.root / "outside") == before


@pytest.mark.parametrize("copy", [[], ["api/.venv"]])
def test_inactive_virtualenv_in_a_subfolder_whether_copied_or_not(person, copy):
    person.commit(project("flit", top="api/"))
    install(person, "-e api", prefix="api/.venv", active=False)
    task = person.task(copy=copy)
    assert task.made == ("api/.venv",)
    commands = ("api/.venv/bin/shop", ". api/.venv/bin/activate && shop")
    assert_runs_own_code(task, *commands, package="api/src/shop")


def test_user_site_with_a_legacy_develop_install(person):
    person.needs("uv")
    person.commit(project())
    site = person.run("python3 -m site --user-site")
    person.run(f"uv pip install -q --target '{site}' six")
    source = person.path / "src"
    person.write(
        {f"{site}/easy-install.pth": f"{source}\n", f"{site}/shop.egg-link": f"{source}\n."}
    )
    assert_runs_own_code(person.task(), "python3 -c 'import shop; shop.main()'")


def test_command_installed_as_a_tool(person):
    person.needs("uv")
    person.commit(project("flit"))
    person.run("uv tool install -q -e .")
    person.env["PATH"] += f":{person.root}/home/.local/bin"
    assert_runs_own_code(person.task(), "shop")


def test_install_of_another_checkout_of_the_project(person):
    person.commit(project("flit"))
    person.run("git clone -q . ../clone")
    install(person, "-e ../clone", prefix="../outside")
    assert_runs_own_code(person.task(), "shop")


@pytest.mark.parametrize("prefix", ["my projé/.venv", "outside"])
def test_uv_workspace_runs_with_no_index_and_no_cache(person, prefix):
    person.needs("uv")
    root = """\
[project]
name = "root"
version = "1"
dependencies = ["shop"]
[tool.uv]
workspace = {members = ["shop"]}
sources = {shop = {workspace = true}}
"""
    person.write(project("hatchling", top="shop/") | {"pyproject.toml": root})
    if prefix == "outside":
        person.env["UV_PROJECT_ENVIRONMENT"] = str(person.root / prefix)
    shutil.copytree(person.env["UV_FIND_LINKS"], person.root / "wheels")
    person.env["UV_FIND_LINKS"] = str(person.root / "wheels")
    person.run("uv sync")
    person.commit()
    before = fingerprint(person.path, person.root / prefix)
    task = person.task()
    assert "Buil" not in task.run("uv run --frozen --no-cache shop")
    assert_runs_own_code(task, "uv run --frozen shop", package="shop/src/shop")
    assert task.run("uv sync -q --reinstall && uv run -q shop") == "broken new"
    assert fingerprint(person.path, person.root / prefix) == before


@pytest.mark.parametrize("in_project", ["true", "false"])
def test_poetry_finds_a_layer(person, in_project):
    person.needs("poetry", "uv")
    person.worktrees = person.root / "tâches"  # The scripts that Poetry writes allow no space.
    files = project("poetry")
    files["pyproject.toml"] = files["pyproject.toml"].replace('["six"]', "[]")
    person.write(files)
    person.env["POETRY_VIRTUALENVS_IN_PROJECT"] = in_project
    person.run("poetry install")
    prefix = person.path / person.run("poetry env info --path")
    person.run(f"uv pip install -p '{prefix}' six")
    person.commit()
    before = fingerprint(person.path, prefix)
    task = person.task()
    assert_runs_own_code(task, "poetry run shop", "poetry install -q && poetry run shop")
    assert fingerprint(person.path, prefix) == before


def test_stacked_task_outlives_the_one_below(person):
    person.commit(project("flit"))
    install(person)
    below = person.task("below", setup="uv pip install editables")
    task = below.task("above")
    shutil.rmtree(below.path)
    shutil.rmtree(below.places.private)
    assert_runs_own_code(task, "python -c 'import editables' && shop")


@pytest.mark.parametrize("start", ["uv venv", "rm -r .venv; python3 -m venv --without-pip .venv"])
def test_virtualenv_made_by_setup_is_kept(person, start):
    person.commit(project("flit"))
    install(person)
    task = person.task(setup=f"{start} && uv pip install -e . editables")
    assert task.run("python -c 'import editables' && shop") == "right old"


def test_generated_files_come_along_and_private_ones_do_not(person):
    files = project(more="[tool.setuptools_scm]\nversion_file = 'src/shop/_version.py'")
    manifest = files["pyproject.toml"].replace('version = "1"', 'dynamic = ["version"]')
    files["pyproject.toml"] = manifest.replace('["setuptools"]', '["setuptools", "setuptools-scm"]')
    person.commit(files)
    install(person)
    person.write({"src/shop/secret.py": "KEY = 1", "src/shop/uncommitted.py": "# Generated"})
    task = person.task()
    assert task.made == (".venv", "src/shop.egg-info", "src/shop/_version.py")
    assert_runs_own_code(task, "python -c 'import shop._version' && shop")


@pytest.mark.parametrize("how", ["-e .", "."])
def test_built_extension_stops_the_task_and_the_hint_mends_it(person, how):
    person.needs("cc")
    more = "[tool.setuptools]\next-modules = [{name = 'shop.fast', sources = ['fast.c']}]"
    person.commit(project(more=more) | {"fast.c": "int answer(void) { return 42; }\n"})
    install(person, how)
    with pytest.raises(CuelightError, match="shop/fast") as stop:
        person.task()
    task = person.task("again", **hinted(stop.value))
    assert task.run("ls src/shop/fast.*.so")
    assert_runs_own_code(task, "shop")
