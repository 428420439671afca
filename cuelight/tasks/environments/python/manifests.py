"""Reads what a Python project says about itself."""

import configparser
import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from cuelight.drivers.journals import contents

FILES = ("pyproject.toml", "setup.py", "setup.cfg")


def toml_value(path: Path, *keys: str) -> Any:
    """A value in a TOML file, or None. A broken file has none: mending it may be the task."""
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
    """The name of the distribution that a folder builds."""
    for table in (("project",), ("tool", "poetry")):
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
    tables = (
        toml_value(folder / "pyproject.toml", *table, "scripts")
        for table in (("project",), ("tool", "poetry"))
    )
    return [
        each for table in tables if isinstance(table, dict) for each in table if "/" not in each
    ]
