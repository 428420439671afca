"""Guesses from a project's files how it is built and tested."""

from pathlib import Path
from typing import Literal

from cuelight.drivers import journals

# The first of these files that a project has, with those words in it, decides.
_COMMANDS = {
    "build": (
        ("Makefile", "\nbuild:", "make build"),
        ("package.json", '"build"', "npm run build"),
        ("Cargo.toml", "", "cargo build"),
        ("go.mod", "", "go build ./..."),
    ),
    "test": (
        ("Makefile", "\ntest:", "make test"),
        ("package.json", '"test"', "npm test"),
        ("Cargo.toml", "", "cargo test"),
        ("go.mod", "", "go test ./..."),
        ("pyproject.toml", "pytest", "python3 -m pytest"),
    ),
}


def usual_command(step: Literal["build", "test"], folder: str) -> str | None:
    for name, words, command in _COMMANDS[step]:
        if (path := Path(folder, name)).is_file() and words.encode() in b"\n" + journals.contents(
            path
        ):
            return command
    return None
