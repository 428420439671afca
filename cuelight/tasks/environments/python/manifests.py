"""Reads what a Python project says about itself, and the RECORD of an installed one's files."""

import configparser
import csv
import os
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from cuelight.drivers.journals import contents

FILES = ("pyproject.toml", "setup.py", "setup.cfg")
_TABLES = (("project",), ("tool", "poetry"))


def toml_value(path: Path, *keys: str) -> Any:
    """Return a value in a TOML file. A broken file has none: mending it may be the task."""
    try:
        value: Any = tomllib.loads(contents(path).decode())
    except ValueError:
        return None
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def normalized(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def name(folder: Path) -> str | None:
    """Return the name of the distribution that a folder builds."""
    for table in _TABLES:
        if found := toml_value(folder / "pyproject.toml", *table, "name"):
            return normalized(str(found))
    with suppress(configparser.Error):
        settings = configparser.RawConfigParser()
        settings.read_string(os.fsdecode(contents(folder / "setup.cfg")))
        return normalized(settings.get("metadata", "name"))
    call = os.fsdecode(contents(folder / "setup.py")).rpartition("setup(")[2]
    literal = re.match(r"""[^(]*?\bname\s*=\s*["']([\w.-]+)["']""", call)
    return normalized(literal[1]) if literal else None


def commands(folder: Path) -> list[str]:
    tables = (toml_value(folder / "pyproject.toml", *table, "scripts") for table in _TABLES)
    names = (each for table in tables if isinstance(table, dict) for each in table)
    return [each for each in names if "/" not in each]


def read_record(info: Path) -> list[str]:
    """Return the files that installers remove with a distribution, relative to site-packages."""
    rows = csv.reader(os.fsdecode(contents(info / "RECORD")).splitlines())
    names = (row[0] for row in rows if row)
    return [
        os.path.relpath(os.path.join(os.path.realpath(folder), file), info.parent)
        if os.path.isabs(folder)
        else os.path.normpath(os.path.join(folder, file))
        for folder, file in map(os.path.split, names)
    ]


def write_record(info: Path, names: Iterable[str]) -> None:
    """List those of `names` that the layer has, so that removing it touches nothing else."""
    site = info.parent
    layer = site.parents[2]
    (info / "RECORD").touch()
    paths = {Path(os.path.normpath(site / name)) for name in names} | set(info.rglob("*"))
    ours = (p for p in paths if p.is_relative_to(layer) and (p.is_file() or p.is_symlink()))
    with (info / "RECORD").open("w", encoding="utf-8", errors="surrogateescape") as file:
        rows = ((os.path.relpath(path, site), "", "") for path in sorted(ours))
        csv.writer(file, lineterminator="\n").writerows(rows)
