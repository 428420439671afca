"""The Jinja environment and its filters. All text is escaped, and Markdown may hold no HTML."""

import json
import os
import re
import threading
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markdown_it import MarkdownIt
from markupsafe import Markup
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from cuelight.formats.worktrees import in_the_project
from cuelight.language.text import headline
from cuelight.protocol import codec
from cuelight.protocol.durations import format_duration
from cuelight.protocol.records import Iteration
from cuelight.web import diffs, excerpts, forms, review, times
from cuelight.wording import narration
from cuelight.wording import review as review_wording

_EXCERPT = 20_000
"""A page shows at most one text with more characters than this, so few of those are cached."""

_STYLES = ("bold", "dim", "italic", "underline")
_PALETTE = "3b4048 f47067 57ab5a d9a93f 6cb6ff dcbdfb 56d4dd cdd9e5"
_COLOURS = [(r, g, b) for r, g, b in map(bytes.fromhex, _PALETTE.split())]
_TERMINAL = TerminalTheme((17, 19, 23), (215, 220, 226), _COLOURS, [(118, 131, 144), *_COLOURS[1:]])

_one_at_a_time = threading.Lock()


def _parser() -> MarkdownIt:
    """Return a new parser, since pages render on threads and a parser is not thread-safe."""
    return MarkdownIt("js-default").disable("image")


def _rendered(text: str) -> Markup:
    # A column's alignment becomes a class, since the content security policy allows no style.
    html = _parser().render(text)
    return Markup(re.sub(r'(<t[hd]) style="text-align:(\w+)"', r'\1 class="\2"', html))


_short, _long = lru_cache(256)(_rendered), lru_cache(8)(_rendered)
_compared = lru_cache(8)(diffs.changes)


def _markdown(text: str) -> Markup:
    """Render Markdown. A long text takes seconds, so other threads wait for the cached result."""
    if len(text) <= _EXCERPT:
        return _short(text)
    with _one_at_a_time:
        return _long(text)


def _changes(after: str, before: str) -> list[diffs.Line]:
    with _one_at_a_time:
        return _compared(after, before)


@pass_context
def _since(context: Context, start: datetime, end: datetime | None = None) -> str:
    seconds = max(0, ((end or context["now"]) - start).total_seconds())
    return format_duration(seconds if end else max(1, int(seconds)))


class Plot(NamedTuple):
    name: str
    points: list[tuple[float, float, int, float]]
    """Each point is its x and y, from 0 to 1, then its iteration and its value."""


def _plots(audit: Sequence[Iteration]) -> Iterator[Plot]:
    """Yield a plot for each numeric signal of a loop."""
    series: dict[str, dict[int, float]] = {"progress": {}}
    for index, row in enumerate(audit):
        for name, value in {"progress": row.progress, **row.signals}.items():
            if codec.kind_of(value) is float:
                series.setdefault(name, {})[index] = value
    if not series["progress"] or list(series.values()).count(series["progress"]) > 1:
        del series["progress"]  # It is missing, or it repeats one of the signals.
    width = max(1, len(audit) - 1)
    for name, values in series.items():
        low, high = min(values.values()), max(values.values())
        height = {i: (v - low) / (high - low) if high > low else 0.5 for i, v in values.items()}
        yield Plot(name, [(i / width, height[i], audit[i].iteration, v) for i, v in values.items()])


class Span(NamedTuple):
    text: str
    colour: str
    background: str
    classes: str


def _spans(screen: str) -> Iterator[Span]:
    """Split a captured screen into spans of one style each."""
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


TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters |= {
    "as_options": lambda values: {value: value for value in values},
    "as_text": excerpts.as_text,
    "at": times.element,
    "changes": _changes,
    "coloured": diffs.coloured,
    "duration": format_duration,
    "is_folded": review.is_folded,
    "cut": excerpts.line,
    "describe": narration.describe,
    "excerpt": lambda text: text[:_EXCERPT],
    "folder": lambda path: os.path.basename(in_the_project(path)),
    "form": forms.form,
    "headline": headline,
    "describe_trigger": narration.describe_trigger,
    "inline": lambda text: Markup(_parser().renderInline(text)),
    "json": json.dumps,
    "link_to_whole": excerpts.link_to_whole,
    "local": times.in_full,
    "markdown": _markdown,
    "plots": _plots,
    "pretty": excerpts.block,
    "segment": lambda text: quote(text, safe=""),
    "since": _since,
    "spans": _spans,
    "describe_cost": narration.describe_cost,
    "status_in_list": narration.status_in_list,
    "question": excerpts.question,
    "sentence": excerpts.sentence,
    "describe_usage": narration.describe_usage,
}
TEMPLATES.globals |= {
    "FILES_ON_A_PAGE": review.FILES_ON_A_PAGE,
    "is_folded": review.is_folded,
    "review": review_wording,
}
