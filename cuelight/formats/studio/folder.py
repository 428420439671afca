"""Finds a Studio project, and reads its settings."""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream
from msgspec.structs import replace

from cuelight.formats import providers
from cuelight.formats.document import Document
from cuelight.formats.project_files import FileLoader, by_name, yaml_variants
from cuelight.formats.section import Section
from cuelight.formats.sources import Sources
from cuelight.formats.text import read_text
from cuelight.protocol.definitions import Snapshot
from cuelight.protocol.errors import CuelightError, Fault
from cuelight.protocol.models import Provider
from cuelight.protocol.tools import SECRET, Server
from cuelight.system.folders import expand_user

SUFFIX = ".pipeline.yaml"
_NAME = ".studio"
_RC_FILE = ".studiorc.yaml"
_VARIABLE = re.compile(r"\$\{([^}:\n]{1,200})(?::-([^}]{0,4000}+))?\}")
_NO_VARIABLE = "this is not NAME=value, or its quotes do not match, so it is ignored"


def _nearest(start: Path) -> Path | None:
    """Find the nearest Studio project, skipping a `.studio` that holds nothing but `runs`."""
    for place in (start, *start.parents):
        with suppress(OSError):
            if set(os.listdir(place / _NAME)) - {"runs"}:
                return place / _NAME
    is_bare = yaml_variants(start / _RC_FILE) or os.path.exists(start / "configs/pipelines")
    return start if is_bare else None


def folder_of(pipeline: Path, cwd: Path) -> Path:
    """Return the `.studio` folder of a pipeline's file, or the project's root if it has none."""
    return _nearest(pipeline.parent) or _nearest(cwd) or pipeline.parent.parent


def pipelines_near(cwd: Path) -> dict[str, Path]:
    if (path := _nearest(cwd)) is None:
        return {}
    return StudioSettings(path, cwd, FileLoader(str), {}).files("pipelines", SUFFIX)


def _variables(dotenv: Path, loader: FileLoader) -> dict[str, str]:
    """Read a `.env` file. Faults never quote it, since it holds secrets."""
    document, found = loader.keep(Document(loader.label(dotenv))), {}
    try:
        stream = StringIO(read_text(dotenv, document.label))
        for name, value, (text, line), _ in parse_stream(stream):
            if name and value is not None:
                found[name] = value
            elif (words := text.lstrip()) and not words.startswith("#"):
                line += text.count("\n") - words.count("\n")
                document.warnings.append(Fault(document.label, line, _NO_VARIABLE))
    except CuelightError as error:
        document.faults += error.faults
    return found


class StudioSettings:
    def __init__(self, path: Path, cwd: Path, loader: FileLoader, env: Mapping[str, str]) -> None:
        self.path = path
        self.loader = loader
        self.root = path.parent if path.name == _NAME else path
        self.env = dict(env)
        for dotenv in filter(os.path.isfile, (cwd / ".env", self.root / ".env")):
            self.env = _variables(dotenv, loader) | self.env
        files = yaml_variants(path / ("config.yaml" if path.name == _NAME else _RC_FILE))
        given = files[-1] if files else None
        empty = Section(Document(""), (), {}, "")
        self.config = self.section(given, "the settings", expands=True) if given else empty
        elsewhere = self.config.section("paths").text("configs")
        bare = path.name != _NAME and not (path / "pipelines").is_dir()
        self.home = self.root / (elsewhere or "configs") if elsewhere or bare else path
        """The folder that holds the project's pipelines, agents and contracts."""

    def section(self, path: Path, what: str, *, expands: bool = False) -> Section:
        return self.loader.section(path, what, foreign=True, edit=self.expand if expands else str)

    def expand(self, text: str) -> str:
        return _VARIABLE.sub(lambda match: self.env.get(match[1]) or match[2] or "", text)

    def files(self, folder: str, suffix: str) -> dict[str, Path]:
        return by_name(self.home / folder, suffix)


class StudioProject(StudioSettings):
    """A Studio project. Its secrets become variables, and a snapshot holds only their names."""

    def __init__(self, path: Path, cwd: Path, sources: Sources) -> None:
        super().__init__(path, cwd, sources.loader, sources.env)
        self.sources = sources
        self._secrets: dict[str, str] = {}

    def complete(self, snapshot: Snapshot, *, is_entry: bool) -> Snapshot:
        """Check the project's settings, and return the snapshot with those settings added."""
        self._check()
        snapshot = replace(snapshot, settings=str(self.path))
        clones = self.config.section("paths").text("projects_dir")
        clones = clones or self.env.get("STUDIO_PROJECTS_DIR")
        own = {"workspace": str(self.root), "repository_key": "repo_url"}
        own |= {"clones": str(self.root / expand_user(clones, self.env))} if clones else {}
        return replace(snapshot, **own) if is_entry else snapshot

    def environment(self) -> dict[str, str]:
        _ = self.providers, self.servers  # Reading these collects their secrets.
        return self.env | self._secrets | {"STUDIO_CONFIG_DIR": str(self.home)}

    def _secret(self, where: str, value: str) -> str:
        name = f"{SECRET}{sha256(where.encode()).hexdigest()[:12].upper()}"
        self._secrets[name] = value
        return name

    @cached_property
    def providers(self) -> dict[str, Provider]:
        """The providers in Studio's config.yaml, and the custom ones in Cuelight's config."""
        found = {n: p for n, p in self.sources.config.providers.items() if n not in providers.KNOWN}
        blocks = self.config.named("providers", "the provider `{}`")
        for name, known in providers.KNOWN.items():
            block = blocks.get(name.removesuffix("-responses"))
            if known.api == "mock":
                found[name] = known
            elif block and known.key_variable:
                where = f"providers.{name.removesuffix('-responses')}.apiKey"
                key = self._secret(where, block.text("apiKey") or "")
                found[name] = replace(known, key_variable=key, key_source=where)
            elif block:
                url = (block.text("baseUrl") or "").rstrip("/")
                found[name] = replace(known, base_url=f"{url}/v1") if url else known
        return found

    @cached_property
    def servers(self) -> dict[str, Server]:
        files = sorted(self.home.glob("plugins/*/.mcp.json"))
        return {server.name: server for file in files for server in self._servers_in(file)}

    def _servers_in(self, file: Path) -> Iterator[Server]:
        root = self.loader.json(file, "an MCP file")
        listed = root.section("mcpServers") if "mcpServers" in root else root
        for key in listed.values:
            name, entry = f"{file.parent.name}-{key}", listed.section(key, f"the server `{key}`")
            if "auth" in entry:
                entry.warn("auth", f"not supported: OAuth, for `{key}`. Put a token in `headers`")
            if not (program := entry.text("command")) and not entry.text("url"):
                entry.report("command", f"the server `{key}` needs a `command` or a `url`")
            yield Server(
                name=name,
                command=(program, *(entry.words("args") or ())) if program else (),
                env=self._as_secrets(name, entry, "env"),
                url=entry.text("url"),
                headers=self._as_secrets(name, entry, "headers"),
                required=False,
            )

    def _as_secrets(self, server: str, entry: Section, key: str) -> dict[str, str]:
        return {
            name: f"${{{self._secret(f'{server} {key} {name}', self.expand(value))}}}"
            for name, value in entry.texts(key).items()
        }

    def _check(self) -> None:
        config, _ = self.config, self.servers  # Reading the servers reports their faults.
        for wanted in config.words("requires_binaries") or ():
            program, _, versions = wanted.partition(" ")
            if not shutil.which(program, path=self.env.get("PATH")):
                config.report("requires_binaries", f"`{program}` is required, and was not found")
            elif versions:
                config.warn("requires_binaries", f"not supported: the check of `{wanted}`")
        if config.section("db").text("type") == "postgres":
            config.warn("db", "not supported: `db`. Runs are kept in Cuelight's own store")
        for file in self.files("triggers", ".trigger.yaml").values():
            self.section(file, "a trigger").warn("webhook", "not supported: triggers")
        if (example := self.path / "config.example.yaml").exists():
            section = self.section(example, "the example settings")
            for key in set(_dotted_keys(section.values)) - set(_dotted_keys(config.values)):
                section.warn(key.partition(".")[0], f"config.yaml has no `{key}`")


def _dotted_keys(values: Mapping[str, object]) -> Iterator[str]:
    for key, value in values.items():
        if isinstance(value, dict) and value:
            yield from (f"{key}.{leaf}" for leaf in _dotted_keys(value))
        else:
            yield key
