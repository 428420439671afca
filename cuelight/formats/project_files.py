"""Finds and loads the files that pipelines refer to by name: skills, packs, mocks and so on."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path, PurePath

from cuelight.formats.document import Document, lines_in_json, parse_document
from cuelight.formats.section import Section
from cuelight.formats.text import read_json, read_text
from cuelight.protocol.definitions import Pack
from cuelight.protocol.errors import CuelightError, Fault, suggest

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.S)

_YAML = (".yaml", ".yml")


class FileLoader:
    """Reads each file once, and gathers the faults and warnings of all."""

    def __init__(self, label: Callable[[Path], str]) -> None:
        self.label = label
        self._documents: dict[object, Document] = {}
        self._broken: set[Path] = set()

    @property
    def faults(self) -> list[Fault]:
        return [fault for document in self._documents.values() for fault in document.faults]

    @property
    def warnings(self) -> list[Fault]:
        found = {fault for document in self._documents.values() for fault in document.warnings}
        return sorted(found, key=lambda fault: (fault.file, fault.line or 0, fault.message))

    def keep(self, document: Document) -> Document:
        return self._documents.setdefault(id(document), document)

    def section(
        self, path: Path, what: str, *, foreign: bool = False, edit: Callable[[str], str] = str
    ) -> Section:
        """Load a YAML file. If it cannot be parsed, it is reported once and reads as empty."""
        if path not in self._documents:
            self._documents[path] = document = Document(self.label(path))
            document.is_foreign = foreign
            try:
                parse_document(edit(read_text(path, document.label)), document)
            except CuelightError as error:
                document.faults += error.faults
                self._broken.add(path)
        document = self._documents[path]
        if path in self._broken:
            return Section(Document(document.label), (), {}, what)  # Its faults are discarded.
        return Section(document, (), {} if document.value is None else document.value, what)

    def json(self, path: Path, what: str) -> Section:
        document = self._documents.setdefault(path, Document(self.label(path), {}))
        document.is_foreign = True
        try:
            document.value = read_json(path, document.label)
            document.lines = lines_in_json(read_text(path, document.label))
        except CuelightError as error:
            document.faults += error.faults
        return Section(document, (), document.value, what)

    def text(self, path: Path) -> str:
        try:
            return _FRONT_MATTER.sub("", read_text(path, self.label(path))).strip()
        except CuelightError as error:
            self.keep(Document(self.label(path))).faults.extend(error.faults)
            return ""


def by_name(folder: Path, *suffixes: str) -> dict[str, Path]:
    """Return a folder's files that end in one of `suffixes`, by name. An earlier suffix wins."""
    return {
        as_dot_yaml(path).relative_to(folder).as_posix().removesuffix(suffix): path
        for suffix in reversed(suffixes)
        for path in _matching(folder, f"*{suffix}")
        if not path.name.startswith(".")
    }


def as_dot_yaml(path: Path) -> Path:
    """Return a path with `.yml` or `.YAML` replaced by `.yaml`."""
    return path.with_suffix(".yaml") if path.suffix.lower() in _YAML else path


def yaml_variants(path: Path) -> list[Path]:
    """Return the existing files named `path` in any spelling of `.yaml`, the exact one last."""
    folder, exact = os.path.split(path)
    stem, names = exact.removesuffix(".yaml"), []
    with suppress(OSError):
        names = [n for n in os.listdir(folder or ".") if n.removeprefix(stem).lower() in _YAML]
    alike = sorted((n for n in names if n.startswith(stem)), key=lambda n: (n == exact, n))
    return list(filter(os.path.exists, map(path.with_name, alike)))


def _matching(folder: Path, pattern: str) -> list[Path]:
    found = folder.glob(pattern.replace(".yaml", ".[yY]*"))
    alike = (path for path in found if as_dot_yaml(path).match(pattern))
    return sorted(alike, key=lambda path: (path == as_dot_yaml(path), path))


def no_such(what: str, name: str, known: Collection[str]) -> str:
    return f"there is no {what} `{name}`{suggest(name, known)}"


def read_packs(
    section: Section, what: str, known: dict[str, Path], read: Callable[[Path, str], Section]
) -> Iterator[Pack]:
    for name in section.words("packs") or ():
        if name in known:
            yield _pack(read(known[name], f"a {what}"), name)
        else:
            section.report("packs", no_such(what, name, known))


def _pack(root: Section, name: str) -> Pack:
    root.allow(["name", "description", "version", "files", "inline"])
    files = root.sections("files", "a file", short="path")
    inline = root.sections("inline", "a text")
    for file in files:
        file.allow(needs=["path"])
        path = PurePath(file.text("path") or "")
        if path.is_absolute() or ".." in path.parts or str(path).startswith("~"):
            file.report("path", f"`{path}` must be inside the workspace, and relative to it")
    for text in inline:
        text.allow(needs=["title", "content"])
    return Pack(
        name=root.text("name") or name,
        description=root.text("description"),
        files=tuple(file.text("path") or "" for file in files),
        sections=tuple((text.text("title") or "", text.text("content") or "") for text in inline),
    )
