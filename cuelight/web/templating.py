"""The Jinja environment and its filters. All text is escaped, and Markdown may hold no HTML."""

import json
import os
import re
import threading
from datetime import datetime
from functools import lru_cache
from typing import Any
from urllib.parse import quote
from zoneinfo import ZoneInfo

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markdown_it import MarkdownIt
from markupsafe import Markup

from cuelight.formats.worktrees import in_the_project
from cuelight.language.text import clip, headline, printable
from cuelight.protocol.codec import as_json
from cuelight.protocol.durations import format_duration
from cuelight.web import diffs, forms, plots, screens
from cuelight.wording import narration

_EXCERPT = 20_000
"""A page shows at most one text with more characters than this, so few of those are cached."""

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


def _pretty(value: Any) -> str:
    text = value if isinstance(value, str) else as_json(value, indent=2)
    return clip(printable(text), 50_000)


@pass_context
def _since(context: Context, start: datetime, end: datetime | None = None) -> str:
    seconds = max(0, ((end or context["now"]) - start).total_seconds())
    return format_duration(seconds if end else max(1, int(seconds)))


def _local(moment: datetime, zone: str | None = None) -> str:
    there = moment.astimezone(ZoneInfo(zone) if zone else None)
    seconds = ":%S" if there.second else ""
    return there.strftime(f"%a %d %b %Y, %H:%M{seconds} %Z")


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
    "changes": _changes,
    "describe": narration.describe,
    "excerpt": lambda text: text[:_EXCERPT],
    "folder": lambda path: os.path.basename(in_the_project(path)),
    "files": diffs.files,
    "form": forms.form,
    "headline": headline,
    "describe_trigger": narration.describe_trigger,
    "inline": lambda text: Markup(_parser().renderInline(text)),
    "json": json.dumps,
    "local": _local,
    "markdown": _markdown,
    "plots": plots.plots,
    "pretty": _pretty,
    "segment": lambda text: quote(text, safe=""),
    "since": _since,
    "spans": screens.spans,
    "describe_usage": narration.describe_usage,
}
