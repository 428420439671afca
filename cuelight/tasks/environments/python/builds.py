"""Supplies the files that installing a Python project generated, or says how to build them."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Mapping
from pathlib import Path

from cuelight.drivers.git import Git
from cuelight.protocol.errors import CuelightError
from cuelight.tasks import copying
from cuelight.tasks.environments.places import Places, setting
from cuelight.tasks.environments.python import manifests
from cuelight.tasks.environments.python.layers import Layers
from cuelight.tasks.environments.python.packages import EXTENSIONS, NEEDS_INSTALL

_VERSION_FILE = re.compile(r"(\w*_)?version_*\.pyi?")
_EXTENSION = re.compile(r".*\.(cpython-[^.]*|abi3|pypy[^.]*)\.so")


def copy_generated(places: Places, env: Mapping[str, str]) -> None:
    """Copy the ignored modules and metadata that a tool wrote, and note the compiled ones."""
    generated, compiled = [], []
    for name in _ignored(places, env):
        path = places.worktree / name
        if not path.parent.is_dir() or os.path.lexists(path):
            continue
        is_in_package = any((places.worktree / f / "__init__.py").exists() for f in name.parents)
        if _EXTENSION.fullmatch(name.name) or (is_in_package and name.suffix in EXTENSIONS):
            compiled.append(str(name))
        elif _is_generated(places.source / name, is_in_package):
            generated.append(name)
    for name in generated:
        places.add_made(name)
    copying.copy_names(str(places.source), str(places.worktree), map(str, generated))
    places.remember("compiled", compiled)


def verify(places: Places, layers: Layers, env: Mapping[str, str]) -> None:
    """Raise if the project needs something built that the worktree still lacks."""
    lacking: list[tuple[Path, Path, str]] = []
    for layer in layers.all():
        for note in layer.glob(f"lib/*/site-packages/*.dist-info/{NEEDS_INSTALL}"):
            folder, name = json.loads(note.read_bytes())
            lacking.append((layer, Path(folder), name))
    for name in map(Path, places.recall("compiled") or ()):
        siblings = (places.worktree / name.parent).glob(f"{name.name.partition('.')[0]}.*")
        if not any(each.suffix in EXTENSIONS for each in siblings):
            folder = next((each for each in name.parents if each in places.folders), Path())
            lacking.append((_layer_for(places, folder, layers, env), folder, str(name)))
    if lacking:
        commands = (_install_command(places, layer, folder, env) for layer, folder, _ in lacking)
        raise CuelightError(
            "usage",
            f"the project needs `{lacking[0][2]}`, which is built when it is installed: "
            "your build would not hold the task's changes",
            f"Set {setting('setup', ' && '.join(dict.fromkeys(commands)))}. If a task may change "
            "what that is built from, begin the check with the same command.",
        )


def _layer_for(places: Places, folder: Path, layers: Layers, env: Mapping[str, str]) -> Path:
    """Return the layer that has a project installed, or else the one on the PATH."""
    wanted = manifests.name(places.worktree / folder)
    for layer in layers.all():
        infos = layer.glob("lib/*/site-packages/*.dist-info")
        if any(manifests.normalized(info.name.partition("-")[0]) == wanted for info in infos):
            return layer
    return Path(shutil.which("python", path=env.get("PATH")) or "/bin/python").parent.parent


def _install_command(places: Places, layer: Path, folder: Path, env: Mapping[str, str]) -> str:
    """Return the command that installs a project in a layer. `setup` runs in the run's folder."""
    here = places.worktree / places.within
    project = shlex.quote(os.path.join(".", os.path.relpath(places.worktree / folder, here)))
    project = "." if project == "./." else project
    if layer.is_relative_to(places.private / "poetry"):
        return f"poetry -C {project} install"
    python = "python"
    if layer.is_relative_to(places.worktree):
        python = shlex.quote(os.path.relpath(layer / "bin" / "python", here))
    elif str(layer) == env.get("UV_PROJECT_ENVIRONMENT"):
        python = '"$UV_PROJECT_ENVIRONMENT/bin/python"'
    if (layer / "bin" / "pip").exists() or not shutil.which("uv", path=env.get("PATH")):
        return f"{python} -m pip install --no-deps -e {project}"
    return f"uv pip install --python {python} --no-deps --reinstall -e {project}"


def _ignored(places: Places, env: Mapping[str, str]) -> list[Path]:
    """Return what git ignores in the source's projects. A plain folder has been copied whole."""
    if not (places.source / ".git").exists():
        return []
    listing = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    names = map(Path, Git.in_checkout(str(places.source), env).records(*listing))
    tops = set(places.folders)
    return [name for name in names if not tops.isdisjoint(name.parents)]


def _is_generated(path: Path, is_in_package: bool) -> bool:
    """Tell whether a tool wrote an ignored file. Any other may be a person's private settings."""
    if path.suffix == ".egg-info" or _VERSION_FILE.fullmatch(path.name):
        return True
    if not (is_in_package and path.suffix == ".py" and path.is_file()):
        return False
    with path.open("rb") as file:
        return bool(re.search(rb"(?im)^(#|\"\"\").*(generated|do not edit)", file.read(400)))
