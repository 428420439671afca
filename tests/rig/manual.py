"""The pages of the manual, as their code and links."""

import re
from functools import cached_property
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]


class Page:
    def __init__(self, path):
        self.path = ROOT / path
        self.name = str(self.path.relative_to(ROOT))

    @cached_property
    def _tokens(self):
        return MarkdownIt().enable("table").parse(self.path.read_text("utf-8"))

    def _inline(self, *types):
        return [child for t in self._tokens for child in t.children or () if child.type in types]

    def blocks(self, language):
        return [t.content for t in self._tokens if t.type == "fence" and t.info == language]

    def commands(self):
        """The lines of its shell blocks, with those that are continued joined."""
        lines = "".join(self.blocks("sh")).replace("\\\n", "").splitlines()
        return [line for line in lines if line.strip() and not line.lstrip().startswith("#")]

    def spans(self):
        return [token.content for token in self._inline("code_inline")]

    def links(self):
        return [t.attrs.get("href") or t.attrs["src"] for t in self._inline("link_open", "image")]

    def anchors(self):
        """As GitHub makes them."""
        tokens = self._tokens
        titles = (tokens[i + 1].content for i, t in enumerate(tokens) if t.type == "heading_open")
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


PAGES = [
    Page(path)
    for pattern in ("*.md", "docs/*.md", "examples/*/README.md")
    for path in sorted(ROOT.glob(pattern))
]
