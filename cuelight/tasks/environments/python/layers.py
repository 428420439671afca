"""Makes a worktree's virtualenvs, each over one of the person's environments, and only once."""

import hashlib
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from cuelight.drivers.journals import contents
from cuelight.protocol.errors import CuelightError
from cuelight.tasks import copying
from cuelight.tasks.environments.places import Places, hide_from_git
from cuelight.tasks.environments.python import interpreters, packages, scripts
from cuelight.tasks.environments.python.redirects import Redirects

# What a version manager's shim reads to choose a Python.
_CHOOSERS = ("PYENV_VERSION", "ASDF_PYTHON_VERSION", "MISE_PYTHON_VERSION")


def is_virtualenv(folder: Path) -> bool:
    return os.path.isfile(folder / "pyvenv.cfg")


class Layers:
    def __init__(self, places: Places, env: Mapping[str, str]) -> None:
        self._places, self._env = places, dict(env)
        # The finished layer over each environment, by its program or its prefix.
        self._known: dict[str, str] = places.recall("layers") or {}

    def all(self) -> list[Path]:
        return sorted({Path(layer) for layer in self._known.values() if layer})

    def over(self, program: Path, at: Path | None = None) -> Path | None:
        """Return the layer over the Python that `program` starts, or None if it starts none."""
        prefix = program.parent.parent
        if self._places.owns(program):
            return prefix
        if is_virtualenv(prefix):
            key = str(prefix.resolve())
        else:
            key = " ".join([str(program), *(self._env.get(name, "") for name in _CHOOSERS)])
        if key not in self._known:
            under = self._inspect(program)
            layer = self._known.get(str(under.prefix.resolve())) if under else ""
            if under and not layer:
                layer = str(self._build(under, at or self.unused_place(under.prefix)))
            self._note(key, layer or "")
        return Path(self._known[key]) if self._known[key] else None

    def in_worktree(self, name: Path) -> None:
        """Put a layer where the source has a virtualenv, unless the worktree has made its own."""
        origin, layer = self._places.source / name, self._places.worktree / name
        is_unfinished = (self.notes_folder(layer) / "unfinished").exists()
        if is_virtualenv(layer) and not is_unfinished and not self._is_a_copy(layer, origin):
            if str(origin.resolve()) not in self._known:
                self._note(str(origin.resolve()), str(layer))
        elif under := self._inspect(origin / "bin" / "python"):
            self._places.add_made(name)
            self._build(under, layer)
        elif os.path.lexists(layer / "bin" / "python"):
            self._places.add_made(name)
            copying.remove(layer)  # It does not run, and its scripts name the person's.

    def unused_place(self, prefix: Path) -> Path:
        """Return where the layer over an environment goes, if not in the worktree."""
        if self._places.owns(prefix):
            return prefix
        return self._places.private / "virtualenvs" / _digest(prefix.resolve())

    def notes_folder(self, layer: Path) -> Path:
        """Return the folder for notes on a layer. It is outside, so no installer edits it."""
        return self._places.private / "layers" / _digest(layer)

    def _is_a_copy(self, layer: Path, origin: Path) -> bool:
        """Tell whether `copy` or `setup` brought the person's virtualenv, or linked to it."""
        if layer.is_symlink():
            return not self._places.owns(layer.resolve())
        ours, theirs = ((each / "pyvenv.cfg").stat().st_mtime_ns for each in (layer, origin))
        return ours == theirs or os.fsencode(origin) in contents(layer / "bin" / "activate")

    def _inspect(self, program: Path) -> interpreters.Interpreter | None:
        cwd = self._places.source / self._places.within
        return interpreters.inspect(program, cwd if cwd.is_dir() else Path("/"), self._env)

    def _build(self, under: interpreters.Interpreter, layer: Path) -> Path:
        notes = self.notes_folder(layer)
        copying.remove(notes)
        notes.mkdir(parents=True)
        (notes / "unfinished").touch()
        copying.remove(layer)
        site = self._create(under, layer)
        hide_from_git(layer)
        self._fill(under, layer, site)
        if is_virtualenv(under.prefix):
            _copy_stamps(under.prefix, layer)
        self._note(str(under.prefix.resolve()), str(layer))
        (notes / "unfinished").unlink()
        return layer

    def _fill(self, under: interpreters.Interpreter, layer: Path, site: Path) -> None:
        redirects, notes = Redirects(self._places), self.notes_folder(layer)
        may_vanish = any((each / interpreters.BORROWED).exists() for each in under.sites)
        scripts.fill(layer, under, may_vanish, redirects.in_code)
        packages.fill(site, notes, under, may_vanish, redirects)
        # An interpreter inside the project is noted by a relative path, since the project may move.
        program, source = under.executable, self._places.source
        program = program.relative_to(source) if program.is_relative_to(source) else program
        if not may_vanish:
            (notes / "under").write_bytes(os.fsencode(program))

    def refresh(self) -> None:
        """Bring each layer up to date with the person's environment."""
        for layer in self.all():
            program = os.fsdecode(contents(self.notes_folder(layer) / "under"))
            site = _site_of(layer)
            is_a_layer = program and site and (site / packages.PATH_FILE).exists()
            if site and is_a_layer and (under := self._inspect(self._places.source / program)):
                self._fill(under, layer, site)

    def inherit(self, donor: Places) -> None:
        """Give each layer what another worktree has installed in its own over the same Python."""
        redirects = Redirects(self._places._replace(source=donor.worktree))
        theirs: dict[str, str] = donor.recall("layers") or {}
        for other, layer in {(theirs[k], ours) for k, ours in self._known.items() if k in theirs}:
            origin, site = (_site_of(Path(each)) if each else None for each in (other, layer))
            if origin and site:
                packages.inherit(origin, site, redirects)
                if under := self._inspect(Path(other, "bin/python")):
                    scripts.fill(Path(layer), under, True, redirects.in_code)

    def _create(self, under: interpreters.Interpreter, layer: Path) -> Path:
        """Make an empty virtualenv, and return its site-packages."""
        done = subprocess.run(
            [under.base, "-I", "-S", "-B", "-m", "venv", "--without-pip", layer],
            env=self._env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        site = _site_of(layer)
        if done.returncode or site is None:
            said = os.fsdecode(done.stderr).strip()
            message = f"{under.base} could not make a virtualenv for the worktree: {said}"
            hint = "Install that Python's `venv` module, or activate another Python."
            raise CuelightError("usage", message, hint)
        return site

    def _note(self, key: str, layer: str) -> None:
        self._known[key] = layer
        self._places.remember("layers", self._known)


def _site_of(layer: Path) -> Path | None:
    return next(layer.glob("lib/*/site-packages"), None)


def _copy_stamps(prefix: Path, layer: Path) -> None:
    """Copy the files by which a Makefile knows that it need not install again."""
    for stamp in prefix.iterdir():
        if stamp.is_file() and not os.path.lexists(layer / stamp.name):
            (layer / stamp.name).touch(stamp.stat().st_mode & 0o777)
            (layer / stamp.name).write_bytes(contents(stamp))


def _digest(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:12]
