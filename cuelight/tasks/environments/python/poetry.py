"""Gives Poetry a layer under the name that it derives from the worktree's path."""

import base64
import hashlib
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from cuelight.tasks.environments.places import Places
from cuelight.tasks.environments.python import manifests
from cuelight.tasks.environments.python.layers import Layers


def isolate(places: Places, layers: Layers, env: dict[str, str]) -> None:
    ours = places.private / "poetry"
    projects = _projects(places)
    if not projects or env.get("POETRY_VIRTUALENVS_PATH") == str(ours):
        return
    if not places.recall("poetry"):
        ours.mkdir(exist_ok=True)
        chosen = [_layer_project(places, folder, layers, ours, env) for folder in projects]
        (ours / "envs.toml").write_text("".join(chosen))
        places.remember("poetry", True)
    env["POETRY_VIRTUALENVS_PATH"] = str(ours)


def makes_no_virtualenv(places: Places, env: Mapping[str, str]) -> bool:
    """Tell whether Poetry is set to install straight into a Python of the person's."""
    return any(
        str(_setting(places.source / folder, env, "virtualenvs", "create")).lower()
        in ("false", "0")
        and not (places.source / folder / ".venv").is_dir()
        for folder in _projects(places)
    )


def _projects(places: Places) -> list[Path]:
    return [
        folder
        for folder in places.folders
        if (places.source / folder / "poetry.lock").exists()
        or manifests.toml_value(places.worktree / folder / "pyproject.toml", "tool", "poetry")
    ]


def _layer_project(
    places: Places, folder: Path, layers: Layers, ours: Path, env: Mapping[str, str]
) -> str:
    """Layer a project's virtualenvs. Return the lines of envs.toml for what `env use` chose."""
    theirs = _virtualenvs_folder(places.source / folder, env)
    old, new = (_stem(top / folder) for top in (places.source, places.worktree))
    for name in os.listdir(theirs) if theirs.is_dir() else ():
        if name.startswith(f"{old}-py"):
            place = ours / (new + name.removeprefix(old))
            layer = layers.over(theirs / name / "bin" / "python", at=place)
            if layer and not os.path.lexists(place):
                place.symlink_to(layer)
    chosen = manifests.toml_value(theirs / "envs.toml", old)
    if not isinstance(chosen, dict):
        return ""
    return f'["{new}"]\n' + "".join(f'{key} = "{value}"\n' for key, value in chosen.items())


def _stem(project: Path) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(os.fsencode(project.resolve())).digest())
    name = re.sub(r'[ $`!*@"\\\r\n\t]', "_", manifests.name(project) or "non-package-mode")
    return f"{name[:42]}-{digest[:8].decode()}"


def _virtualenvs_folder(project: Path, env: Mapping[str, str]) -> Path:
    cache = _setting(project, env, "cache-dir") or _user_folder(env, "CACHE", ".cache", "Caches")
    path = _setting(project, env, "virtualenvs", "path") or "{cache-dir}/virtualenvs"
    named = str(path).replace("{cache-dir}", str(cache))
    return project / (env.get("HOME", "") + named[1:] if named.startswith("~/") else named)


def _setting(project: Path, env: Mapping[str, str], *keys: str) -> object:
    if value := env.get("_".join(("poetry", *keys)).upper().replace("-", "_")):
        return value
    config = env.get("POETRY_CONFIG_DIR") or _user_folder(
        env, "CONFIG", ".config", "Application Support"
    )
    files = (project / "poetry.toml", Path(config, "config.toml"))
    values = (manifests.toml_value(file, *keys) for file in files)
    return next((value for value in values if value is not None), None)


def _user_folder(env: Mapping[str, str], kind: str, on_linux: str, on_macos: str) -> Path:
    """Return Poetry's folder for the caller. platformdirs would read this process's variables."""
    usual = f"Library/{on_macos}" if sys.platform == "darwin" else on_linux
    return Path(env.get(f"XDG_{kind}_HOME") or Path(env.get("HOME", "/"), usual), "pypoetry")
