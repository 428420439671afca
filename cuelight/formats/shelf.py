"""The files of a project that pipelines refer to by name: skills, invariants, packs and mocks."""

import re
from collections.abc import Callable
from pathlib import Path, PurePath

from cuelight.formats.document import Document, parse_document
from cuelight.formats.section import Section
from cuelight.formats.text import read_json, read_text
from cuelight.protocol.definitions import Pack
from cuelight.protocol.errors import CuelightError, Fault, suggest

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.S)


class Shelf:
    """Reads each file once, and gathers the faults and warnings of all."""

    def __init__(self, label: Callable[[Path], str]) -> None:
        self._label = label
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
        """A file that cannot be parsed is reported once, and reads as empty."""
        if path not in self._documents:
            self._documents[path] = document = Document(self._label(path))
            document.is_foreign = foreign
            try:
                parse_document(edit(read_text(path, document.label)), document)
            except CuelightError as error:
                document.faults += error.faults
                self._broken.add(path)
        document = self._documents[path]
        if path in self._broken:
            return Section(Document(document.label), (), {}, what)  # Whose faults go nowhere.
        return Section(document, (), {} if document.value is None else document.value, what)

    def json(self, path: Path, what: str) -> Section:
        document = self._documents.setdefault(path, Document(self._label(path), {}))
        document.is_foreign = True
        try:
            document.value = read_json(path, document.label)
        except CuelightError as error:
            document.faults += error.faults
        return Section(document, (), document.value, what)

    def text(self, path: Path) -> str:
        try:
            return _FRONT_MATTER.sub("", read_text(path, self._label(path))).strip()
        except CuelightError as error:
            self.keep(Document(self._label(path))).faults.extend(error.faults)
            return ""


def by_name(folder: Path, *suffixes: str) -> dict[str, Path]:
    """The files in a folder that end in one of `suffixes`. An earlier suffix wins."""
    paths = (
        (suffix, path)
        for suffix in reversed(suffixes)
        for path in sorted(folder.glob(f"*{suffix}"))
    )
    return {
        path.relative_to(folder).as_posix().removesuffix(suffix): path
        for suffix, path in paths
        if not path.name.startswith(".")
    }


def no_such(what: str, name: str, known: dict[str, Path]) -> str:
    return f"there is no {what} `{name}`{suggest(name, known)}"


def read_pack(root: Section, name: str) -> Pack:
    root.allow(["name", "description", "version", "files", "inline"])
    files, inline = (
        root.sections("files", "a file", short="path"),
        root.sections("inline", "a text"),
    )
    for file in files:
        file.allow(["path"])
        file.require("path")
        path = PurePath(file.text("path") or "")
        if path.is_absolute() or ".." in path.parts or str(path).startswith("~"):
            file.report("path", f"`{path}` must be inside the workspace, and relative to it")
    for text in inline:
        text.allow(["title", "content"])
        text.require("title", "content")
    return Pack(
        name=root.text("name") or name,
        description=root.text("description"),
        files=tuple(file.text("path") or "" for file in files),
        sections=tuple((text.text("title") or "", text.text("content") or "") for text in inline),
    )
