"""Reads and writes RECORD, the list of a distribution's files by which installers remove it."""

import csv
import os
from collections.abc import Iterable
from pathlib import Path

from cuelight.drivers.journals import contents


def read(info: Path) -> list[str]:
    """The files of a distribution, relative to its site-packages."""
    rows = csv.reader(os.fsdecode(contents(info / "RECORD")).splitlines())
    names = (row[0] for row in rows if row)
    return [
        os.path.relpath(os.path.join(os.path.realpath(folder), file), info.parent)
        if os.path.isabs(folder)
        else os.path.normpath(os.path.join(folder, file))
        for folder, file in map(os.path.split, names)
    ]


def write(info: Path, names: Iterable[str]) -> None:
    """List those of `names` that the layer has, so that removing it touches nothing else."""
    site = info.parent
    layer = site.parents[2]
    (info / "RECORD").touch()
    paths = {Path(os.path.normpath(site / name)) for name in names} | set(info.rglob("*"))
    ours = (p for p in paths if p.is_relative_to(layer) and (p.is_file() or p.is_symlink()))
    with (info / "RECORD").open("w", encoding="utf-8", errors="surrogateescape") as file:
        rows = ((os.path.relpath(path, site), "", "") for path in sorted(ours))
        csv.writer(file, lineterminator="\n").writerows(rows)
