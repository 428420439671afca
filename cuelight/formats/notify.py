"""Reads the `notify` section of a config file."""

import re

from cuelight.formats.section import Section

VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
_URL_START = re.compile(rf"[A-Za-z0-9]+://|{VARIABLE.pattern}")


def read_notify(root: Section) -> tuple[tuple[str, ...] | None, tuple[str, ...]]:
    """Return the command and the URLs. No fault quotes a URL, which may hold a secret."""
    notify = root.section("notify", keys=["command", "urls"])
    urls = tuple(url.strip() for url in notify.word_or_words("urls"))
    for number, url in enumerate(urls, 1):
        if not _URL_START.match(url):
            notify.report("urls", f"URL {number} must begin with its service, as in ntfys://")
        elif "${" in VARIABLE.sub("", url):
            notify.report("urls", f"URL {number} has a `${{` that does not begin a `${{NAME}}`")
    if isinstance(script := notify.values.get("command"), str):
        return ("/bin/sh", "-c", script), urls
    return notify.words("command"), urls
