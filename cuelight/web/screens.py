"""Splits a captured screen into spans of one style each."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

_STYLES = ("bold", "dim", "italic", "underline")
_PALETTE = "3b4048 f47067 57ab5a d9a93f 6cb6ff dcbdfb 56d4dd cdd9e5"
_COLOURS = [(r, g, b) for r, g, b in map(bytes.fromhex, _PALETTE.split())]
_TERMINAL = TerminalTheme((17, 19, 23), (215, 220, 226), _COLOURS, [(118, 131, 144), *_COLOURS[1:]])


class Span(NamedTuple):
    text: str
    colour: str
    background: str
    classes: str


def spans(screen: str) -> Iterator[Span]:
    for text, style, _ in Text.from_ansi(screen.rstrip("\n")).render(Console()):
        own = (style.color, style.bgcolor) if style else (None, None)
        fore, back = (
            c.get_truecolor(_TERMINAL, is_fore).hex if c and not c.is_default else ""
            for c, is_fore in zip(own, (True, False), strict=True)
        )
        if style and style.reverse:
            fore, back = (
                back or _TERMINAL.background_color.hex,
                fore or _TERMINAL.foreground_color.hex,
            )
        yield Span(text, fore, back, " ".join(s for s in _STYLES if getattr(style, s, None)))
