"""The test command that is guessed from a project's files."""

import json
import os
import subprocess

import pytest

from cuelight.drivers.build_commands import usual_command

PYTEST = "python3 -m pytest"
PLAIN = "def test_it(): pass\n"
UNIT = "import unittest\nclass T(unittest.TestCase):\n    def test_it(self): pass\n"
TESTED = json.dumps({"scripts": {"test": "jest"}})
UNTESTED = json.dumps({"scripts": {"test": 'echo "Error: no test specified" && exit 1'}})
GROUP = "[dependency-groups]\n{} = ['pytest>=8']\n"
EXTRA = "[project.optional-dependencies]\nall = ['pytest']\ntesting = ['pytest']\n"
UV, POETRY = {"uv.lock": "", "pytest.ini": ""}, {"poetry.lock": "", "pytest.ini": ""}


def guess(box, files, tools=("uv", "poetry")):
    for name, text in files.items():
        box.write(name, text)
    for tool in tools:
        (box.root / "bin" / tool).touch(0o755)
    return usual_command("test", ".")


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"tests/data.txt": "", "package.json": "{broken"}, None),
        ({"Makefile": "test:\n", "package.json": TESTED}, "make test"),
        ({"package.json": TESTED}, "npm test"),
        ({"package.json": TESTED, "pnpm-lock.yaml": ""}, "pnpm test"),
        ({"pnpm-workspace.yaml": "", "packages/a/package.json": TESTED}, "pnpm -r test"),
        (
            {"package.json": '{"workspaces": ["a"]}', "a/package.json": TESTED},
            "npm test --workspaces --if-present",
        ),
        ({"package.json": UNTESTED, "tox.ini": "[pytest]"}, PYTEST),
        ({"setup.cfg": "[tool:pytest]"}, PYTEST),
        ({"pytest.ini": ""}, PYTEST),
        ({"tests/test_a.py": UNIT, "tests/deep/test_b.py": UNIT}, PYTEST),
        ({"tests/test_a.py": UNIT + PLAIN}, PYTEST),
        (UV | {"pyproject.toml": GROUP.format("dev")}, "uv run python -m pytest"),
        (UV | {"pyproject.toml": GROUP.format("qa")}, "uv run --group qa python -m pytest"),
        (UV | {"pyproject.toml": EXTRA}, "uv run --extra testing python -m pytest"),
        (UV | {".venv/pyvenv.cfg": "home = /\nuv = 1"}, "uv run python -m pytest"),
        (UV | {".venv/pyvenv.cfg": "home = /"}, ".venv/bin/python -m pytest"),
        (POETRY, "poetry run python -m pytest"),
    ],
)
def test_command(box, files, command):
    assert guess(box, files) == command


def test_published_lock_file_is_passed_over_without_its_tool(box):
    assert guess(box, UV | POETRY, tools=()) == PYTEST


def test_active_virtualenv_with_pytest_wins_over_a_lock_file(box):
    box.write("../elsewhere/bin/pytest", "")
    os.environ["VIRTUAL_ENV"] = str(box.root / "elsewhere")
    assert guess(box, UV) == PYTEST


@pytest.mark.parametrize(
    "files",
    [
        {"test_a.py": UNIT},
        {"test/test_a.py": UNIT},
        {"tests/test_a.py": UNIT, "tests/__init__.py": ""},
    ],
)
def test_unittest_command_finds_the_tests(box, files):
    done = subprocess.run(guess(box, files), shell=True, capture_output=True, text=True)
    assert "Ran 1 test" in done.stderr
