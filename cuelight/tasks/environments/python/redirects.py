"""Rewrites the paths by which installed Python packages point at a checkout."""

import ast
import os
import re
from functools import cached_property
from pathlib import Path

from cuelight.tasks.environments.places import Places
from cuelight.tasks.environments.python import manifests

_PATH_LITERAL = re.compile(r"""'/(?:[^'\\\n]|\\.)*'|"/(?:[^"\\\n]|\\.)*\"""")


class Redirects:
    def __init__(self, places: Places) -> None:
        self.places = places
        self.other_checkouts: dict[Path, Path] = {}
        """Other checkouts that the project is installed from, each with the project's folder."""
        self.missing: list[Path] = []
        """Rewritten paths that the source has and the worktree lacks."""

    @cached_property
    def by_name(self) -> dict[str | None, Path]:
        """The projects around the run's folder. Deeper ones may be fixtures with any name."""
        around = reversed(self.places.around())
        return {manifests.name(self.places.worktree / folder): folder for folder in around}

    def path(self, path: str) -> str:
        name = self.places.in_source(path)
        for checkout, folder in self.other_checkouts.items():
            if Path(path).is_relative_to(checkout):
                name = folder / Path(path).relative_to(checkout)
        if name is None or self._is_a_dependency(name):
            return path
        if os.path.exists(path) and not (self.places.worktree / name).exists():
            self.missing.append(name)
        return str(self.places.worktree / name)

    def in_code(self, code: str) -> str:
        def rewritten(literal: re.Match[str]) -> str:
            try:
                old = ast.literal_eval(literal[0])
                new = self.path(old)
            except (SyntaxError, ValueError):
                return literal[0]
            return literal[0] if new == old else ascii(new)

        return _PATH_LITERAL.sub(rewritten, code)

    def in_path_file(self, text: str, site: Path) -> str:
        """Rewrite a .pth file. A relative line that stays in `site` is left as it is."""
        lines = []
        for line in text.split("\n"):
            aim = os.path.normpath(site / line.rstrip())
            if line.startswith(("import ", "import\t")):
                lines.append(self.in_code(line))
            elif line.startswith("#") or Path(aim).is_relative_to(site):
                lines.append(line)
            else:
                lines.append(path_line(self.path(aim)))
        return "\n".join(lines)

    def _is_a_dependency(self, name: Path) -> bool:
        """Tell whether a path in the checkout holds installed packages, not the project's code."""
        if any(os.path.isfile(self.places.source / each / "pyvenv.cfg") for each in name.parents):
            return True
        above = (self.places.source / each for each in (name, *name.parents[:-1]))
        return self.places.is_borrowed(name) and (
            any((each / ".git").exists() for each in above)
            or self.places.is_borrowed(Path(name.parts[0]))
        )


def path_line(path: str | Path) -> str:
    """Return the line of a .pth file that puts a folder on `sys.path`."""
    if str(path).isprintable() and not str(path).endswith(" "):
        return str(path)
    return f"import sys; sys.path.append({str(path)!a})"
