"""Finds a caller's project, and loads its pipelines, settings and input files."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cuelight.formats.config import Config, read_config
from cuelight.formats.document import Document, read_document
from cuelight.formats.pipeline import read_pipeline
from cuelight.formats.text import read_text
from cuelight.protocol.definitions import Pipeline, Terms
from cuelight.protocol.errors import CuelightError, Fault, invalid_file, suggest

FOLDER = ".cuelight"
_SUFFIXES = (".yaml", ".yml")


class Project:
    def __init__(self, cwd: str, user_config: str, products: Mapping[str, Terms]) -> None:
        self._cwd = Path(cwd)
        self._user_config = Path(user_config)
        self._products = products
        self.folder = _nearest(self._cwd)

    def _label(self, path: Path) -> str:
        near = self.folder and path.is_relative_to(self.folder.parent)
        return os.path.relpath(path, self._cwd) if near or path.parent == self._cwd else str(path)

    def pipelines(self) -> dict[str, Path]:
        paths = sorted(self.folder.glob("pipelines/*"), reverse=True) if self.folder else []
        return {path.stem: path for path in paths if path.suffix in _SUFFIXES}

    def config(self) -> Config:
        config, faults = self._config(self.folder)
        if faults:
            raise invalid_file(faults)
        return config

    def edition(self) -> object:
        """Something that changes whenever the settings do."""
        with suppress(OSError):
            stats = ((path, path.stat()) for path in self._config_files(self.folder))
            return [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats]
        return None

    def _config_files(self, folder: Path | None) -> list[Path]:
        places = [self._user_config, *([folder / "config.yaml"] if folder else [])]
        paths = (place.with_suffix(suffix) for place in places for suffix in reversed(_SUFFIXES))
        return [path for path in paths if os.path.exists(path)]

    def _config(self, folder: Path | None) -> tuple[Config, list[Fault]]:
        files = [(path, self._label(path)) for path in self._config_files(folder)]
        return read_config(files, self._products)

    def load(self, pipeline: str | Mapping[str, Any]) -> Pipeline:
        """A pipeline from a file, a name or a mapping, with every agent that it uses filled in."""
        folder = self.folder
        if isinstance(pipeline, str):
            path = self._find(pipeline)
            document, name = read_document(path, self._label(path)), path.stem
            folder = folder or _nearest(path.parent)
        else:
            document, name = Document("<pipeline>", dict(pipeline)), "pipeline"
        config, config_faults = self._config(folder)
        loaded = read_pipeline(document, config, name)
        document.faults += config_faults
        document.raise_faults()
        return loaded

    def _find(self, pipeline: str) -> Path:
        named, path = self.pipelines(), self._cwd / pipeline
        if pipeline in named:
            return named[pipeline]
        if os.path.isfile(path):
            return path
        if path.suffix in _SUFFIXES or os.sep in pipeline:
            raise CuelightError("usage", f"there is no file `{pipeline}`")
        raise CuelightError(
            "usage",
            f"there is no pipeline `{pipeline}`{suggest(pipeline, named)}",
            f"Pipelines are looked for in {FOLDER}/pipelines/. `cuelight init` writes one.",
        )


def _nearest(start: Path) -> Path | None:
    folders = (place / FOLDER for place in (start, *start.parents))
    return next((folder for folder in folders if os.path.isdir(folder)), None)


def read_input(path: Path) -> Any:
    """A JSON or YAML file's value, or any other file's text."""
    if path.suffix.lower() == ".json":
        return _read_json(path)
    if path.suffix.lower() not in _SUFFIXES:
        return read_text(path, str(path))
    document = read_document(path, str(path))
    document.raise_faults()
    return document.value


def _read_json(path: Path) -> Any:
    import json

    try:
        return json.loads(read_text(path, str(path)))
    except json.JSONDecodeError as error:
        fault = Fault(str(path), error.lineno, f"not valid JSON: {error.msg}")
    except (RecursionError, ValueError):
        fault = Fault(str(path), None, "is nested too deeply, or holds too long a number")
    raise invalid_file([fault])
