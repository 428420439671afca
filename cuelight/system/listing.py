"""Lists folders that others are changing. A folder that goes meanwhile counts as empty.

Before Python 3.12, `Path.glob` and `Path.rglob` raise an error for such a folder.
"""

import glob
import os
from collections.abc import Iterator
from pathlib import Path


def matching(folder: Path, pattern: str) -> Iterator[Path]:
    """Yield the paths in a folder that match a glob, hidden ones included."""
    names = glob.iglob(pattern, root_dir=folder, recursive=True, include_hidden=True)
    return map(folder.joinpath, names)


def everything_under(folder: Path) -> Iterator[Path]:
    """Yield each file, folder and link below a folder. Links to folders are not followed."""
    for parent, folders, files in os.walk(folder):
        yield from (Path(parent, name) for name in (*folders, *files))
