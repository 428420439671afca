"""Guesses from a project's files how it is built and tested."""

import json
import os
import re
import shlex
import shutil
import tomllib
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from cuelight.drivers import journals
from cuelight.system import listing

Step = Literal["build", "test"]

_PYTHON_SETTINGS = ("pyproject.toml", "tox.ini", "setup.cfg", "setup.py", "requirements*.txt")
_PYTEST_FILES = ("pytest.ini", ".pytest.ini", "pytest.toml", "conftest.py")
_PYTHON_TESTS = ("test_*.py", "*_test.py")
_TESTS_READ = 50


def usual_command(step: Step, folder: str) -> str | None:
    """Guess the command that builds or tests a project. The first guesser with an answer wins."""
    return next(filter(None, (guess(step, Path(folder).resolve()) for guess in _GUESSES)), None)


def _make(step: Step, folder: Path) -> str | None:
    return f"make {step}" if f"\n{step}:" in "\n" + _text(folder / "Makefile") else None


def _cargo(step: Step, folder: Path) -> str | None:
    return f"cargo {step}" if (folder / "Cargo.toml").is_file() else None


def _go(step: Step, folder: Path) -> str | None:
    return f"go {step} ./..." if (folder / "go.mod").is_file() else None


def _node(step: Step, folder: Path) -> str | None:
    manifest = _parsed(json.loads, folder / "package.json")
    is_pnpm = _is_here_or_above(folder, "pnpm-lock.yaml", "pnpm-workspace.yaml")
    tool = "pnpm" if is_pnpm or str(manifest.get("packageManager")).startswith("pnpm") else "npm"
    words = "test" if step == "test" else "run build"
    if _has_script(manifest, step):
        return f"{tool} {words}"
    if "workspaces" in manifest or (folder / "pnpm-workspace.yaml").is_file():
        patterns = ("*/" * depth + "package.json" for depth in (1, 2, 3))
        paths = (path for pattern in patterns for path in listing.matching(folder, pattern))
        members = (path for path in paths if "node_modules" not in path.relative_to(folder).parts)
        if any(_has_script(_parsed(json.loads, path), step) for path in members):
            in_members = f"-r {words}" if tool == "pnpm" else f"{words} --workspaces --if-present"
            return f"{tool} {in_members}"
    return None


def _has_script(manifest: dict[str, Any], step: Step) -> bool:
    script = _table(manifest, "scripts").get(step)
    return isinstance(script, str) and "no test specified" not in script  # From `npm init`.


def _python(step: Step, folder: Path) -> str | None:
    runner = _python_runner(folder) if step == "test" else None
    return runner and f"{_interpreter(folder)} -m {runner}"


def _python_runner(folder: Path) -> str | None:
    settings = (path for pattern in _PYTHON_SETTINGS for path in folder.glob(pattern))
    if any((folder / name).is_file() for name in _PYTEST_FILES):
        return "pytest"
    if any("pytest" in _text(path) for path in settings):
        return "pytest"
    for name in ("tests", "test", "."):
        search = folder.glob if name == "." else (folder / name).rglob
        paths = (path for pattern in _PYTHON_TESTS for path in search(pattern))
        if not (tests := {path: _text(path) for path in islice(paths, _TESTS_READ)}):
            continue
        # unittest needs no install, but would pass over other kinds of test in silence.
        if not all(_is_found_by_unittest(folder / name, *test) for test in tests.items()):
            return "pytest"
        top = " -t ." if (folder / name / "__init__.py").is_file() else ""
        return "unittest" if name == "." else f"unittest discover -s {name}{top}"
    return None


def _is_found_by_unittest(start: Path, path: Path, text: str) -> bool:
    is_reached = path.parent == start or (path.parent / "__init__.py").is_file()
    is_for_pytest = re.search(r"pytest|^(async )?def test|^class Test\w*:", text, re.MULTILINE)
    return is_reached and path.name.startswith("test") and "unittest" in text and not is_for_pytest


def _interpreter(folder: Path) -> str:
    """Return the command that starts the Python which has the project's dependencies."""
    names = (".venv", "venv", "env", ".env")
    local = next((name for name in names if (folder / name / "pyvenv.cfg").is_file()), None)
    active = Path(os.environ.get("VIRTUAL_ENV") or folder).resolve()
    # An active environment beats a lock file, which may be for a tool that this user does not use.
    if not local and not active.is_relative_to(folder) and (active / "bin" / "pytest").exists():
        return "python3"
    is_for_uv = not local or "\nuv = " in _text(folder / local / "pyvenv.cfg")
    if is_for_uv and _is_here_or_above(folder, "uv.lock") and shutil.which("uv"):
        return f"uv run {_uv_selection(folder)}python"
    if local:
        return f"{local}/bin/python"
    manifest = _text(folder / "pyproject.toml")
    is_poetry = (folder / "poetry.lock").is_file() or "[tool.poetry" in manifest
    return "poetry run python" if is_poetry and shutil.which("poetry") else "python3"


def _uv_selection(folder: Path) -> str:
    """Return the option that makes uv install pytest, if pytest is not a default dependency."""
    manifest = _parsed(tomllib.loads, folder / "pyproject.toml")
    project, groups = _table(manifest, "project"), _table(manifest, "dependency-groups")
    if _lists_pytest(project.get("dependencies")) or _lists_pytest(groups.get("dev")):
        return ""
    for option, table in (("group", groups), ("extra", _table(project, "optional-dependencies"))):
        names = [name for name, requirements in table.items() if _lists_pytest(requirements)]
        if names:
            return f"--{option} {shlex.quote(min(names, key=lambda name: 'test' not in name))} "
    return ""


def _lists_pytest(requirements: object) -> bool:
    return isinstance(requirements, list) and any(str(r).startswith("pytest") for r in requirements)


def _is_here_or_above(folder: Path, *names: str) -> bool:
    """Tell whether one of these files is in the folder, or above it within its repository."""
    folders = (folder, *folder.parents)
    top = next((at for at, each in enumerate(folders) if (each / ".git").exists()), 0)
    return any((each / name).is_file() for each in folders[: top + 1] for name in names)


def _text(path: Path) -> str:
    return journals.contents(path).decode(errors="replace") if path.is_file() else ""


def _parsed(parse: Callable[[str], Any], path: Path) -> dict[str, Any]:
    try:
        value = parse(_text(path))
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _table(table: dict[str, Any], key: str) -> dict[str, Any]:
    value = table.get(key)
    return value if isinstance(value, dict) else {}


_GUESSES = (_make, _node, _cargo, _go, _python)
