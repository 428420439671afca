"""Shortens long texts for a page. Each text that is cut has a link to the whole of it.

The link is the page's own address with `whole=DIGEST`, so it works for any text on any page.
"""

import hashlib
import re
from datetime import UTC, datetime
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from cuelight.language.text import headline, printable
from cuelight.protocol import codec
from cuelight.web import times

_MAX_BLOCK_CHARS = 50_000
_STAMP = re.compile(r"\b(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) UTC\b")
_QUOTED = re.compile(r"(?<!`)`([^`\n]+)`(?!`)|(?<!\S)`([^`\n]*…)$")
"""Words in backticks, the last of which may have been cut off."""


@pass_context
def link_to_whole(context: Context, key: str, words: str = "Show all") -> Markup | None:
    """Return the link that asks for the whole of something, or None if the address asks for it."""
    url, query = context["url"], context["query"]
    if key in query.getlist("whole"):
        return None
    address = "?" + "&".join(filter(None, (url.query, f"whole={key}")))
    return Markup('<a class="rest" href="{}">{}</a>').format(address, words)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


@pass_context
def line(context: Context, text: str | None, limit: int = 200, *, verbatim: bool = False) -> Markup:
    """Return a sentence as one short line. A `verbatim` text keeps its backticks."""
    short, marked = headline(text, limit), escape if verbatim else sentence
    if not text or len(short) < limit or short == headline(text, limit + 1):
        return marked(short)
    if link := link_to_whole(context, _digest(text)):
        return Markup("{} {}").format(marked(short), link)
    return Markup('<span class="whole" tabindex="0">{}</span>').format(marked(printable(text)))


@pass_context
def block(context: Context, value: Any) -> str:
    """Return a text, or a value as JSON. The middle of a very long one is left out."""
    text = as_text(value)
    if (left_out := len(text) - _MAX_BLOCK_CHARS) <= 0:
        return text
    link = link_to_whole(context, _digest(text), f"Show the {left_out:,} characters left out here")
    half = _MAX_BLOCK_CHARS // 2
    return Markup("{}\n[{}]\n{}").format(text[:half], link, text[-half:]) if link else text


def as_text(value: Any) -> str:
    return printable(value if isinstance(value, str) else codec.as_json(value, indent=2))


def question(prompt: str) -> Markup:
    """Mark up the name that begins a prompt. The rest may be a command, whose backticks count."""
    return Markup(re.sub(r"^`([^`\n]+)`(?= asks\b)", r"<code>\1</code>", str(escape(prompt))))


def sentence(text: str) -> Markup:
    """Mark up a message: what it has in backticks as code, and its UTC times as all others are."""

    def marked(found: re.Match[str]) -> str:
        try:
            return times.element(datetime.fromisoformat(found[1]).replace(tzinfo=UTC))
        except (ValueError, OverflowError):
            return found[0]

    coded = _QUOTED.sub(r"<code>\1\2</code>", str(escape(text)))
    return Markup(_STAMP.sub(marked, coded))
