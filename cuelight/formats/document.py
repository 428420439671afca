"""A YAML 1.2 document as plain JSON values, with the line that each came from."""

import json
import math
import re
from copy import deepcopy
from datetime import UTC, date, datetime, time
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, cast

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from cuelight.formats.text import FENCE_HINT, MAX_FILE_BYTES, file_error, read_text
from cuelight.protocol import codec
from cuelight.protocol.errors import Fault, invalid_file

KeyPath = tuple[str | int, ...]

MAX_VALUES = 100_000
MAX_DEPTH = 64

_MAX_REMEMBERED_CHARS = 2**15
_MAX_NUMBER_CHARS = 250
"""A longer run of digits is taken as text: no float could hold it."""
_STANDARD = "tag:yaml.org,2002:"
_JSON_TOKEN = re.compile(r'(?P<text>"(?:[^"\\]++|\\.)*+")(?P<colon>\s*+:)?|[][{},\n]|[\w.+-]+')
_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_LOCAL_TAG = re.compile(r"!(?!!(str|int|float|bool)\s)")
"""Finds a leading `!`, which YAML would silently drop from `run: ! grep x`."""


class Document:
    """A parsed file. It collects its readers' faults, so that all are reported together."""

    def __init__(self, label: str, value: Any = None) -> None:
        self.label = label
        self.value = value
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.is_foreign = False
        """Whether this is another tool's file, in which an unknown key is only a warning."""
        self.lines: dict[KeyPath, int] = {}
        self.spellings: dict[KeyPath, str] = {}
        """How each number and boolean was written, for places that want text."""

    def report(self, path: KeyPath, message: str, *, below: int = 0) -> None:
        self.faults.append(self._at(path, message, below))

    def warn(self, path: KeyPath, message: str) -> None:
        self.warnings.append(self._at(path, message))

    def _at(self, path: KeyPath, message: str, below: int = 0) -> Fault:
        while path and path not in self.lines:
            path = path[:-1]
        line = self.lines.get(path)
        return Fault(self.label, line and line + below, message)

    def raise_faults(self) -> None:
        if self.faults:
            raise invalid_file(self.faults)


def read_document(path: Path, label: str) -> Document:
    return parse_document(read_text(path, label), Document(label))


def parse_document(text: str, document: Document) -> Document:
    """Fill a document from a text. Parsing is slow, so the latest short texts are remembered."""
    parse = _parse_once if len(text) <= _MAX_REMEMBERED_CHARS else _parse
    parsed = parse(text, document.label, document.is_foreign)
    document.value = deepcopy(parsed.value)
    document.faults += parsed.faults
    document.lines |= parsed.lines
    document.spellings |= parsed.spellings
    return document


def _parse(text: str, label: str, is_foreign: bool) -> Document:
    yaml, document = YAML(typ="safe", pure=True), Document(label)
    document.is_foreign = is_foreign
    yaml.Composer = cast("type[Composer]", partial(_Composer, label))
    try:
        if (root := yaml.compose(text)) is not None:
            document.value = _Builder(document, yaml, text).build(root, (), root.start_mark.line)
    except MarkedYAMLError as error:
        raise invalid_file([_syntax_fault(error, text, label)]) from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        cause = str(error).partition("\n")[0]
        raise file_error(label, f"is not valid YAML: {cause}") from None
    return document


_parse_once = lru_cache(maxsize=16)(_parse)


def lines_in_json(text: str) -> dict[KeyPath, int]:
    """Return the line of each key and item in a text that is known to be JSON."""
    lines: dict[KeyPath, int] = {}
    path: list[str | int] = []
    line = 1
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            line += 1
        elif token in "]}":
            path.pop()
        elif token == ",":
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else path[-1]
        else:
            if found["colon"]:
                path[-1] = json.loads(found["text"])
            lines.setdefault(tuple(path), line)
            line += token.count("\n")
            if token in "[{":
                path.append(0 if token == "[" else "")
    return lines


def _syntax_fault(error: MarkedYAMLError, text: str, label: str) -> Fault:
    mark = error.problem_mark or error.context_mark
    line = [*text.split("\n"), ""][mark.line]
    message = f"not valid YAML: {error.problem}"
    if "\t" in line[: mark.column + 1]:
        message = "YAML does not allow a tab here; use spaces"
    elif line.startswith("```"):
        message = f"not valid YAML: {FENCE_HINT}"
    elif "another document" in str(error.problem):  # The library gives no code for this.
        message = "this `---` begins a second document, and a file may have only one"
    elif "\xa0" in "".join(text.split("\n")[max(0, mark.line - 1) : mark.line + 1]):
        message += "; this line or the one above has a no-break space"
        message += ", which YAML takes for a letter"
    elif "{{" in line or line.count(": ") > 1 or "!" in line:
        message += "; quote a value that starts with `{{` or `!`, or that holds `: `"
    elif error.context and error.context_mark and error.context_mark.line != mark.line:
        message += f" ({error.context} from line {error.context_mark.line + 1})"
    return Fault(label, mark.line + 1, message)


def _as_javascript_writes(day: date) -> str:
    moment = day if isinstance(day, datetime) else datetime.combine(day, time())
    in_utc = moment.astimezone(UTC) if moment.tzinfo else moment
    return in_utc.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def _text(node: Node) -> str:
    """Return a scalar's text, with each escaped surrogate pair joined into one character."""
    return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class _SizeLimit:
    """Counts a document's values, depth and text, and raises as soon as one passes its limit."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._values = self._characters = 0

    def add(self, line: int, depth: int, *, values: int = 1, characters: int = 0) -> None:
        self._values += values
        self._characters += characters
        if depth > MAX_DEPTH:
            excess = f"{MAX_DEPTH} levels"
        elif self._values > MAX_VALUES:
            excess = f"{MAX_VALUES:,} values"
        elif self._characters > MAX_FILE_BYTES:
            excess = f"{MAX_FILE_BYTES // 2**20} MiB of text"
        else:
            return
        raise file_error(
            self._label, f"holds more than {excess}, once its aliases are expanded", line + 1
        )


class _Composer(Composer):
    """Applies the size limits while parsing, since a huge file would take minutes and gigabytes."""

    def __init__(self, label: str, loader: Any) -> None:
        super().__init__(loader)
        self.warn_double_anchors = False  # YAML allows them.
        self._limit = _SizeLimit(label)
        self._level = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        values = 0 if isinstance(parent, MappingNode) and index is None else 1  # A key is no value.
        self._limit.add(self.parser.peek_event().start_mark.line, self._level, values=values)
        self._level += 1
        node = super().compose_node(parent, index)
        self._level -= 1
        return node


class _Builder:
    def __init__(self, document: Document, yaml: YAML, text: str) -> None:
        self._document = document
        self._yaml = yaml
        self._source = text
        self._limit = _SizeLimit(document.label)

    def build(self, node: Node, path: KeyPath, line: int, depth: int = 0) -> Any:
        document = self._document
        document.lines[path] = line + 1
        characters = len(node.value) if isinstance(node, ScalarNode) else 0
        self._limit.add(line, depth, characters=characters)
        if _LOCAL_TAG.match(self._source, node.start_mark.index):
            document.report(path, "YAML reads a leading `!` as a tag; put the value in quotes")
        if isinstance(node, MappingNode):
            return self._mapping(node, path, depth + 1)
        if isinstance(node, SequenceNode):
            items = enumerate(node.value)
            return [self.build(n, (*path, i), n.start_mark.line, depth + 1) for i, n in items]
        if document.is_foreign and node.tag == _STANDARD + "timestamp":
            return _as_javascript_writes(self._yaml.constructor.construct_object(node))
        kind = str(node.tag).removeprefix(_STANDARD)
        if kind not in ("null", "bool", "int", "float") or len(node.value) > _MAX_NUMBER_CHARS:
            return _text(node)
        try:
            value = self._yaml.constructor.construct_object(node)
        except (ValueError, LookupError):
            if self._source.startswith("!", node.start_mark.index):
                document.report(path, f"`{_text(node)}` is not a valid {kind}")
            return _text(node)  # Such as `0x_`, which only looks like a number.
        document.spellings[path] = node.value
        if not isinstance(value, float):
            return value
        if not math.isfinite(value):
            return node.value
        keeps_spelling = not document.is_foreign and _JSON_NUMBER.fullmatch(node.value)
        return codec.read_number(node.value) if keeps_spelling else value

    def _mapping(self, node: MappingNode, path: KeyPath, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        # Merges first, so that the lines of the keys that override them are the ones kept.
        for key, value in sorted(node.value, key=lambda pair: pair[0].tag != _STANDARD + "merge"):
            line = key.start_mark.line
            self._limit.add(line, depth, values=0, characters=len(key.value))
            if not isinstance(key, ScalarNode):
                self._document.report(path, "a value that starts with `{{` must be in quotes")
            elif key.tag == _STANDARD + "merge":
                for source in value.value[::-1] if isinstance(value, SequenceNode) else [value]:
                    if isinstance(source, MappingNode):
                        merged |= self.build(source, path, node.start_mark.line, depth)
                    else:
                        self._document.report(path, "`<<` needs a mapping to merge")
            elif (name := _text(key)) in own:
                twice = Fault(self._document.label, line + 1, f"`{name}` is given twice")
                self._document.faults.append(twice)
            else:
                own[name] = self.build(value, (*path, name), line, depth)
        return merged | own
