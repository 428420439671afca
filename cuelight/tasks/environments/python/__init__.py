"""Replaces each Python environment that a command could reach with a layer over it.

A layer is a virtualenv of the worktree's own. It imports the person's dependencies from where
they are and the project from the worktree, and it takes whatever is installed afterwards.
"""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from cuelight.tasks.environments.places import Places, put_on_path
from cuelight.tasks.environments.python import builds, manifests, poetry, scripts, startup
from cuelight.tasks.environments.python.layers import Layers, is_virtualenv

MARKERS: tuple[str, ...] = (
    *("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "Pipfile"),
    *("pytest.ini", "tox.ini", "conftest.py"),
    *("*venv/pyvenv.cfg", ".*venv/pyvenv.cfg", "requirements*.txt", "test_*.py", "test*/test_*.py"),
)

_COMMANDS = ("python3", "pip", "pip3", "pytest")
# These would send an installer past the layer.
_DROPPED = ("PIP_USER", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON", "UV_SYSTEM_PYTHON")


def isolate(places: Places, env: dict[str, str]) -> None:
    layers = Layers(places, env)
    if not places.recall("python"):
        _layer_project_virtualenvs(places, layers, env)
        builds.copy_generated(places, env)
        places.remember("python", True)
    _layer_named(places, layers, env)
    default = _layer_path(places, layers, env)
    poetry.isolate(places, layers, env)
    is_in_conda = env.get("CONDA_PREFIX") and env.get("CONDA_DEFAULT_ENV") != "base"
    if default and (is_in_conda or poetry.makes_no_virtualenv(places, env)):
        env.setdefault("VIRTUAL_ENV", str(default))
    for variable in _DROPPED:
        env.pop(variable, None)
    env["UV_VENV_CLEAR"] = "1"  # A `setup` that runs `uv venv` does not expect to find one.
    _add_startup(places, env)


def _add_startup(places: Places, env: dict[str, str]) -> None:
    tops = ascii(tuple(map(str, places[:3])))
    code = f"{Path(startup.__file__).read_text()}\n\nredirect{tops}\n"
    (folder := places.private / "python-startup").mkdir(exist_ok=True)
    last = 'if __name__ == "sitecustomize":\n    run_shadowed_sitecustomize()\n'
    (draft := folder / "new").write_text(code + last)
    draft.replace(folder / "sitecustomize.py")
    others = (each for each in env.get("PYTHONPATH", "").split(os.pathsep) if each)
    env["PYTHONPATH"] = os.pathsep.join(dict.fromkeys([str(folder), *others]))


def refresh(places: Places, donors: Sequence[Places], env: dict[str, str]) -> None:
    layers = Layers(places, env)
    layers.refresh()
    for donor in donors:
        layers.inherit(donor)


def complete(places: Places, env: dict[str, str]) -> None:
    layers = Layers(places, env)
    _layer_project_virtualenvs(places, layers, env)
    builds.verify(places, layers, env)


def _layer_project_virtualenvs(places: Places, layers: Layers, env: dict[str, str]) -> None:
    """Put a layer wherever a project folder of the source has a virtualenv."""
    for_uv = Path(env.get("UV_PROJECT_ENVIRONMENT", ""))
    deeper = [str(for_uv)] if len(for_uv.parts) > 1 and for_uv.parts[0] not in ("/", "..") else []
    for folder in {*places.folders, *places.around()}:
        if (places.source / folder).is_dir() and (places.worktree / folder).is_dir():
            for child in (*os.listdir(places.source / folder), *deeper):
                if is_virtualenv(places.source / folder / child):
                    layers.in_worktree(folder / child)


def _layer_named(places: Places, layers: Layers, env: dict[str, str]) -> None:
    """Point each variable that names an environment, or its interpreter, at its layer."""
    for variable in ("VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT", "UV_PYTHON"):
        named = Path(env.get(variable, ""))
        if named.parts[:1] == ("..",):
            named = Path(os.path.normpath(places.source / places.within / named))
        if not named.is_absolute():
            continue
        is_a_program = named.is_file()
        prefix = named.parent.parent if is_a_program else named
        if variable == "UV_PYTHON" and not is_virtualenv(prefix):
            continue
        layer = layers.over(prefix / "bin" / "python") or layers.unused_place(prefix)
        env[variable] = str(layer / "bin" / "python" if is_a_program else layer)


def _layer_path(places: Places, layers: Layers, env: dict[str, str]) -> Path | None:
    """Put layers on the PATH. Return the one that `python` now runs."""
    entries = env.get("PATH", os.defpath).split(os.pathsep)
    for at, entry in enumerate(entries):
        is_bin = os.path.isabs(entry) and Path(entry).name == "bin"
        if is_bin and is_virtualenv(Path(entry).parent):
            layer = layers.over(Path(entry, "python"))
            entries[at] = str(layer / "bin") if layer else entry
    env["PATH"] = os.pathsep.join(entries)

    default = None
    for found in filter(None, (_which(name, env) for name in ("python", "python3"))):
        if default := layers.over(found):
            if not places.owns(found):
                put_on_path(env, str(default / "bin"), str(found.parent))
            break

    # These may belong to another interpreter, or to an environment of pipx's or uv's.
    own = (
        name for folder in places.folders for name in manifests.commands(places.worktree / folder)
    )
    for name in (*_COMMANDS, *own):
        command = _which(name, env)
        if command is None or places.owns(command):
            continue
        layer = layers.over(_interpreter_of(command))
        if layer and (layer / "bin" / name).exists():
            shadows = layers.notes_folder(layer) / "commands"
            shadows.mkdir(parents=True, exist_ok=True)
            scripts.write_forwarder(shadows / name, layer / "bin" / name)
            put_on_path(env, str(shadows), str(command.parent))
    return default


def _which(name: str, env: dict[str, str]) -> Path | None:
    entries = filter(os.path.isabs, env["PATH"].split(os.pathsep))
    found = shutil.which(name, path=os.pathsep.join(entries))
    return Path(found) if found else None


def _interpreter_of(command: Path) -> Path:
    """Return the Python that runs a command. For a shim, that is the `python3` beside it."""
    script = scripts.read(command)
    if script and script.interpreter.is_absolute():
        return script.interpreter
    return command.with_name("python3")
