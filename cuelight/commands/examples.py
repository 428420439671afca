"""The examples that `init` and `demo` copy. In a clone, the package has links to them."""

from pathlib import Path

import cuelight

_FOLDER = Path(cuelight.__file__).with_name("examples")
_GUIDE = "README.md"
_USUAL_TESTS = "make test"

NAMES = sorted(guide.parent.name for guide in _FOLDER.glob(f"*/{_GUIDE}"))


def files(name: str, tests: str) -> dict[Path, str]:
    """Return each file's text by its path, for a project whose test command is `tests`."""
    folder = _FOLDER / name
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.name != _GUIDE)
    return {
        path.relative_to(folder): path.read_text("utf-8").replace(_USUAL_TESTS, tests)
        for path in paths
    }


def write(texts: dict[Path, str], project: Path) -> None:
    for place, text in texts.items():
        (project / place).parent.mkdir(parents=True, exist_ok=True)
        (project / place).write_text(text, "utf-8")


def introduction(name: str) -> tuple[str, list[str]]:
    """Return how an example's README opens: what it does, and the commands that start it."""
    _title, purpose, commands, *_ = (_FOLDER / name / _GUIDE).read_text("utf-8").split("\n\n")
    return purpose, commands.splitlines()[1:-1]
