"""A MkDocs hook that lays the site out as the repository is, so the same links work in both.

The README becomes the home page. Each source file or folder that a page links to gets a page too.
"""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

_ROOT = Path(__file__).parents[1]
_PAGES = ("*.md", "docs/*.md", "examples/*/README.md")
_IMAGES = (".png", ".svg", ".gif")


class _SourcePage(File):
    """Shows a source file, or each file in a folder. The menu and the search leave it out."""

    def __init__(self, name: str, site_dir: str) -> None:
        hidden = InclusionLevel.NOT_IN_NAV
        super().__init__(name, None, site_dir, False, dest_uri=f"{name}.html", inclusion=hidden)
        path = _ROOT / name
        blocks = [
            f'``````{file.suffix[1:] or "text"} title="{file.name}"\n{_read(file)}\n``````'
            for file in (sorted(path.iterdir()) if path.is_dir() else [path])
            if file.is_file()
        ]
        opening = f"---\nsearch: {{exclude: true}}\n---\n# `{name}`"
        self.content_string = "\n\n".join([opening, *blocks])

    def is_documentation_page(self) -> bool:
        return True


def on_files(files: Files, config: MkDocsConfig) -> Files:
    pages = {path.relative_to(_ROOT).as_posix() for each in _PAGES for path in _ROOT.glob(each)}
    kept = [file for file in files if file.src_dir != config.docs_dir]  # The theme's own files.
    for name in sorted(pages.union(*map(_linked, pages))):
        if name in pages or name.endswith(_IMAGES):
            kept.append(File(name, str(_ROOT), config.site_dir, False))
        else:
            kept.append(_SourcePage(name, config.site_dir))
    return Files(kept)


def on_page_content(html: str, **_: object) -> str:
    """Unescape the pipes in a table's code spans, as a forge does and Python-Markdown does not."""
    return re.sub(r"<td>.*</td>", lambda cell: cell[0].replace(r"\|", "|"), html)


def _linked(page: str) -> list[str]:
    """Return the paths in the repository that a page links to. MkDocs reports the broken links."""
    links = re.findall(r"\]\(([^)#\s]+)", _read(_ROOT / page))
    names = (posixpath.normpath(posixpath.join(posixpath.dirname(page), link)) for link in links)
    return [name for name in names if not name.startswith(("/", "..")) and (_ROOT / name).exists()]


def _read(file: Path) -> str:
    return file.read_text("utf-8").rstrip("\n")
