"""Reads the `forge` settings."""

import re
from typing import Any, get_args

from cuelight.formats.section import Section
from cuelight.protocol.forges import ForgeKind, ForgeSettings


def read_forge(root: Section, known: ForgeSettings) -> ForgeSettings:
    section = root.section("forge", keys=ForgeSettings.__struct_fields__)
    if (remote := section.text("remote")) and not re.fullmatch(r"\w[\w./-]*", remote):
        section.report("remote", "`remote` must be the name of a git remote, such as origin")
    if (url := section.text("url")) and not re.fullmatch(r"https?://[^\s@?#\\]+", url):
        section.report("url", "`url` must be a web address, such as https://git.example.com:3000")
    kind: Any = section.choice("kind", get_args(ForgeKind), "")
    return ForgeSettings(
        kind=kind or known.kind,
        remote=remote or known.remote,
        url=url or known.url,
        poll=section.timeout("poll", known.poll),
        rounds=section.count("rounds", known.rounds, 100, least=0),
    )
