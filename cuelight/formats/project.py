"""Finds a caller's project, and loads its pipelines, settings and input files."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.formats import open_design
from cuelight.formats.builder import Builder
from cuelight.formats.config import Config, read_config, read_receipts, receipts_path
from cuelight.formats.document import Document, read_document
from cuelight.formats.pipeline import read_pipeline
from cuelight.formats.pools import with_pools
from cuelight.formats.project_files import FileLoader, as_dot_yaml, by_name, no_such, yaml_variants
from cuelight.formats.providers import CLAUDE_CODE
from cuelight.formats.section import Section
from cuelight.formats.sources import Sources
from cuelight.formats.studio import folder as studio
from cuelight.formats.studio.folder import StudioProject
from cuelight.formats.studio.pipeline import read_pipeline as read_studio_pipeline
from cuelight.formats.text import read_json, read_text
from cuelight.formats.worktrees import folders_around, in_the_project, worktree_around
from cuelight.protocol.agents import Agent, ProductTraits
from cuelight.protocol.definitions import Snapshot
from cuelight.protocol.errors import CuelightError, Fault, invalid_file

FOLDER = ".cuelight"
_FOREIGN = (studio.SUFFIX, open_design.SUFFIX)


class Project:
    def __init__(self, cwd: str, user_config: str, products: Mapping[str, ProductTraits]) -> None:
        self._cwd = Path(cwd)
        self._user_config = Path(user_config)
        self._products = products
        self.folder = _nearest(self._cwd)

    def _label(self, path: Path) -> str:
        near = self.folder and path.is_relative_to(self.folder.parent)
        near = near or ".studio" in path.parts or path.parent == self._cwd
        return os.path.relpath(path, self._cwd) if near else str(path)

    @property
    def root(self) -> str:
        """The folder that holds the project's `.cuelight`, or else the root of its repository."""
        if self.folder:
            return in_the_project(str(self.folder.parent))
        places = (self._cwd, *self._cwd.parents)
        top = next((place for place in places if os.path.exists(place / ".git")), self._cwd)
        return in_the_project(str(top))

    def pipelines(self) -> dict[str, Path]:
        """Return the pipelines' files by name. Cuelight's own win over Studio's."""
        suffixes = (".yaml", f".{open_design.SUFFIX}", f"/{open_design.SUFFIX}")
        ours = by_name(self.folder / "pipelines", *suffixes) if self.folder else {}
        return studio.pipelines_near(self._cwd) | ours

    def config(self, env: Mapping[str, str] = os.environ) -> Config:
        """Return the settings. `env` says where `~` is, for the files of a pool."""
        config, faults = self._config(self.folder, env)
        if faults:
            raise invalid_file(faults)
        return config

    def config_and_faults(self) -> tuple[Config, list[Fault]]:
        """Return as much of the config as can be read, and what is wrong with the rest."""
        return self._config(self.folder, os.environ)

    def user_agents(self) -> dict[str, Agent]:
        """Return the agents as they would be without the project's config."""
        return self._config(None, os.environ)[0].agents

    def config_stamp(self) -> object:
        """Return a value that changes whenever a config file does."""
        with suppress(OSError):
            added = filter(os.path.exists, [receipts_path(self._user_config)])
            stats = ((path, path.stat()) for path in (*added, *self._config_files(self.folder)))
            return [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats]
        return None

    def _config_files(self, folder: Path | None) -> list[Path]:
        places = [self._user_config, *([folder / "config.yaml"] if folder else [])]
        return [path for place in places for path in yaml_variants(place)]

    def _config(self, folder: Path | None, env: Mapping[str, str]) -> tuple[Config, list[Fault]]:
        files = [(path, self._label(path)) for path in self._config_files(folder)]
        added = (receipt.agent for receipt in read_receipts(self._user_config).values())
        return read_config(files, self._products, added, env)

    def load(
        self,
        pipeline: str | Mapping[str, Any],
        *,
        provider: str | None = None,
        env: Mapping[str, str] = os.environ,
        builder: Builder | None = None,
    ) -> Snapshot:
        """Load a pipeline from a file, a name or a mapping, with everything that it uses."""
        first = self._find(pipeline) if isinstance(pipeline, str) else None
        folder = self.folder or (first and _nearest(first.parent))
        config, config_faults = self._config(folder, env)
        names: dict[Path | None, str] = {}
        unread: list[Path | None] = []

        def add_pipeline(path: Path | None) -> str:
            if (path := path and Path(os.path.abspath(path))) not in names:
                name = _name_of(path) if path else "pipeline"
                names[path] = str(path) if name in names.values() else name
                unread.append(path)
            return names[path]

        loader = FileLoader(self._label)
        sources = Sources(config, loader, folder or self._cwd / FOLDER, provider, env, add_pipeline)
        snapshot = Snapshot(
            entry=add_pipeline(first), pipelines={}, project=str(self._cwd), project_root=self.root
        )
        if builder and first and as_dot_yaml(first).name.endswith(_FOREIGN):
            message = f"`{pipeline}` is not in Cuelight's own format, so it keeps its agents"
            raise CuelightError("usage", message, "Leave out --agent.")
        for path in unread:  # The list grows as pipelines name others.
            if path and as_dot_yaml(path).name.endswith(studio.SUFFIX):
                project = StudioProject(studio.folder_of(path, self._cwd), self._cwd, sources)
                read = read_studio_pipeline(path, project)
                snapshot = project.complete(snapshot, is_entry=path is unread[0])
            elif path and path.name.endswith(open_design.SUFFIX):
                read = open_design.read_manifest(path, sources)
            else:
                callees: dict[str, Path | None] = {**self.pipelines()}
                if path:
                    root = loader.section(path, "a pipeline")
                    callees |= by_name(path.parent, ".yaml")
                else:
                    root = Section(loader.keep(Document("<pipeline>")), (), pipeline, "a pipeline")
                    callees[root.text("name") or ""] = None
                own = builder if path is unread[0] else None
                read = read_pipeline(root, names[path], sources, callees, own)
            snapshot.pipelines[names[path]] = read
        snapshot.pipelines.update(sources.generated)
        known = [*config.providers, CLAUDE_CODE]
        if provider and provider not in known:
            raise CuelightError("usage", no_such("provider", provider, known))
        if faults := loader.faults + config_faults:
            raise invalid_file(faults)
        snapshot = replace(snapshot, prices=config.prices)
        snapshot = with_pools(snapshot, config.pooling, self._products)
        return replace(snapshot, provider=provider, warnings=tuple(loader.warnings))

    def environment(self, snapshot: Snapshot, env: Mapping[str, str]) -> Mapping[str, str]:
        """Return `env`, with the secrets and variables that the project's files add."""
        with suppress(CuelightError):  # A retry does not need the config to be sound.
            env = {**env, **self.config().secrets}
        if snapshot.settings is None:
            return env
        sources = Sources(self.config(), FileLoader(self._label), self._cwd, None, env, str)
        return StudioProject(Path(snapshot.settings), self._cwd, sources).environment()

    def _find(self, pipeline: str) -> Path:
        named, path = self.pipelines(), self._cwd / pipeline
        if pipeline in named:
            return named[pipeline]
        if os.path.isfile(path):
            return path
        if os.path.isfile(path / open_design.SUFFIX):
            return path / open_design.SUFFIX
        if as_dot_yaml(path).suffix in (".yaml", ".json") or os.sep in pipeline:
            hint = f"Did you mean the pipeline `{path.stem}`?" if path.stem in named else None
            raise CuelightError("usage", f"there is no file `{pipeline}`", hint)
        raise CuelightError(
            "usage",
            no_such("pipeline", pipeline, named),
            f"Pipelines are looked for in {FOLDER}/pipelines/ and .studio/pipelines/. "
            "`cuelight init` writes one.",
        )


def _name_of(path: Path) -> str:
    name = path.name.removesuffix(open_design.SUFFIX) or path.parent.name
    return name.rstrip(".") if name != path.name else path.stem.removesuffix(".pipeline")


def _nearest(start: Path) -> Path | None:
    """Return the nearest `.cuelight` folder. From a worktree, the search goes on in its project."""
    places = folders_around(start)
    if found := worktree_around(start):
        places[places.index(str(found[0])) + 1 :] = folders_around(in_the_project(str(start)))
    folders = (os.path.join(place, FOLDER) for place in places)
    return next(map(Path, filter(os.path.isdir, folders)), None)


def read_input(path: Path) -> Any:
    """Return a JSON or YAML file's value, or any other file's text."""
    if path.suffix.lower() == ".json":
        return read_json(path, str(path))
    if as_dot_yaml(path).suffix != ".yaml":
        return read_text(path, str(path))
    document = read_document(path, str(path))
    document.raise_faults()
    return document.value
