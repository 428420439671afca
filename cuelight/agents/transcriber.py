"""Turns any agent's activity into the pieces of a transcript, with no secrets and no escapes."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.journals import text_of
from cuelight.language.masking import map_strings
from cuelight.language.redaction import Redactor
from cuelight.language.text import headline, printable
from cuelight.protocol import activity as reported
from cuelight.protocol import codec
from cuelight.protocol.activity import Activity
from cuelight.protocol.transcripts import EntryKind, Piece

MAX_PIECE_CHARS = 8000


class Transcriber:
    def __init__(self, agent: str, attempt: int | None = None) -> None:
        self._agent = agent
        self._attempt = attempt
        self._heard: list[tuple[Activity, bool]] = []
        self._tools: dict[str, str] = {}
        self._stream: EntryKind | None = None
        """The kind of the text that is coming in bits, if one is."""
        self._held = ""
        """The end of that text which is not written yet, since it may be the start of a secret."""
        self._has_begun = False

    def note(self, activity: Activity, *, subagent: bool = False) -> None:
        self._heard.append((activity, subagent))

    def take(self, redactor: Redactor, now: datetime, *, is_last: bool = False) -> list[Piece]:
        """Return the pieces for what has been noted since the last call."""
        self._redactor = redactor
        self._blank = Piece(kind="note", text="", time=now, agent=self._agent)
        self._blank = replace(self._blank, attempt=self._attempt)
        heard, self._heard = self._heard, []
        pieces = [piece for each, subagent in heard for piece in self._read(each, subagent)]
        return [*pieces, *self._streamed(is_over=is_last)]

    def _read(self, activity: Activity, subagent: bool) -> Iterator[Piece]:
        more: dict[str, Any] = {}
        kind: EntryKind
        match activity:
            case reported.Said("tokens", text) | reported.Printed(text, False):
                kind = "reply" if isinstance(activity, reported.Said) else "output"
                if kind != self._stream:
                    yield from self._streamed(is_over=True)
                self._stream, self._held = kind, self._held + text
                return
            case reported.Said(_, text) | reported.Answered(text, "reply"):
                # A runner repeats a reply that it has streamed.
                kind, text = "reply", "" if self._stream == "reply" else text
            case reported.Printed(text):
                kind = "output"
            case reported.Prompted(text):
                kind = "prompt"
            case reported.Troubled(text) | reported.Noted(text) | reported.Answered(text):
                kind = "note"
            case reported.PermissionRequested(_, action):
                kind, text = "note", f"It asks for permission: {action}"
            case reported.Called(call, name, arguments):
                self._tools[call] = tool = self._label(name)
                kind, text = "call", _as_lines(arguments)
                more = {"tool": tool, "call_id": self._label(call)}
            case reported.Returned(call, result, error):
                parts = (_as_text(part) for part in (result, error) if part is not None)
                kind, text = "result", "\n".join(parts)
                more = {"tool": self._tools.pop(call, None), "call_id": self._label(call)}
                more["failed"] = error is not None
            case _:
                return
        yield from self._streamed(is_over=True)
        if more or text.strip():
            first = replace(self._blank, kind=kind, subagent=subagent, **more)
            yield from _split(first, self._redactor.text(_clean(text)))

    def _label(self, name: str) -> str:
        return headline(self._redactor.text(text_of(name)))

    def _streamed(self, *, is_over: bool) -> Iterator[Piece]:
        text = self._held
        # A style may be cut in two as well, and so may a CR LF.
        cut = len(text) if is_over else _before_unfinished_escape(text)
        ready = _clean(text[:cut])
        safe = len(ready) if is_over else self._redactor.safe_length(ready)
        self._held = ready[safe:] + text[cut:]
        if self._stream and safe:
            first = replace(self._blank, kind=self._stream, continues=self._has_begun)
            yield from _split(first, self._redactor.text(ready[:safe]))
            self._has_begun = True
        if is_over:
            self._stream, self._has_begun = None, False


def _before_unfinished_escape(text: str) -> int:
    start = text.rfind("\x1b", -64)
    if start >= 0 and not text[start + 1 :].strip("[0123456789;:"):
        return start
    return len(text.removesuffix("\r"))


def _clean(text: str) -> str:
    return printable(text_of(text))


def _split(first: Piece, text: str) -> Iterator[Piece]:
    for start in range(0, len(text) or 1, MAX_PIECE_CHARS):
        part = text[start : start + MAX_PIECE_CHARS]
        yield replace(first, text=part, continues=first.continues or start > 0)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else codec.as_json(map_strings(value, text_of), indent=2)


def _as_lines(arguments: Any) -> str:
    """Write a call's arguments as `name: value`, so that a command or a file's text is readable."""
    if not isinstance(arguments, dict):
        return "" if arguments is None else _as_text(arguments)
    texts = ((name, _as_text(value)) for name, value in arguments.items())
    return "\n".join(f"{name}:\n{t}" if "\n" in t else f"{name}: {t}" for name, t in texts)
