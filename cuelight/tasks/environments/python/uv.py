"""Lets `uv run` find a layer up to date, so that it needs neither a download nor a build."""

import json
import shutil
import subprocess
import sys
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from cuelight.drivers.journals import contents
from cuelight.tasks.environments.places import Places
from cuelight.tasks.environments.python import manifests
from cuelight.tasks.environments.python.interpreters import Interpreter


def is_used(under: Interpreter, places: Places) -> bool:
    is_locked = any((places.source / folder / "uv.lock").exists() for folder in places.folders)
    return is_locked and (under.prefix / "pyvenv.cfg").exists()


def declare_installed(origin: Path, site: Path, taken: Set[str]) -> set[str]:
    """Copy the dependencies' metadata to the only folder that uv reads. Return the names.

    Each RECORD lists only files of the layer, so uv can replace a dependency harmlessly.
    """
    names = set()
    present = {info.name.partition("-")[0] for info in site.glob("*.dist-info")}
    for info in origin.glob("*.dist-info"):
        if info.name not in taken and info.is_dir() and info.name.partition("-")[0] not in present:
            shutil.copytree(info, site / info.name, ignore=shutil.ignore_patterns("RECORD"))
            scripts = (name for name in manifests.read_record(info) if name.startswith("../"))
            manifests.write_record(site / info.name, scripts)
            names.add(info.name)
    return names


def mark_fresh(info: Path, installed_from: Path, project: Path) -> None:
    """Note in a dist-info that it was built from the worktree's files, if those are the same.

    uv compares their times. If it does not accept the note, it builds the project again.
    """
    manifest_paths = [project / name for name in manifests.FILES if (project / name).exists()]
    with suppress(OSError, ValueError, KeyError, TypeError, subprocess.CalledProcessError):
        note = json.loads(contents(info / "uv_cache.json"))
        theirs = [installed_from / path.name for path in manifest_paths]
        is_current = note["timestamp"] == _time(max(path.stat().st_ctime_ns for path in theirs))
        if is_current and list(map(contents, theirs)) == list(map(contents, manifest_paths)):
            note["timestamp"] = _time(max(path.stat().st_ctime_ns for path in manifest_paths))
            folders = note.get("directories", {})
            for name in folders:
                folders[name] = _identity(project / name)
            (info / "uv_cache.json").write_text(json.dumps(note))


def _identity(folder: Path) -> object:
    """Return uv's id of a folder: its birth time, which only `stat` tells, or else its inode."""
    if not folder.is_dir():
        return None
    form = ("-c", "%.9W") if sys.platform == "linux" else ("-f", "%.9FB")
    done = subprocess.run(["/usr/bin/stat", *form, folder], capture_output=True, check=True, env={})
    born = int(done.stdout.replace(b".", b""))
    return _time(born) if born else folder.stat().st_ino


def _time(nanoseconds: int) -> dict[str, int]:
    seconds, rest = divmod(nanoseconds, 10**9)
    return {"secs_since_epoch": seconds, "nanos_since_epoch": rest}
