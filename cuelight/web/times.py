"""Writes times for a page. `static/times.js` rewrites each in the reader's own zone."""

from datetime import datetime
from typing import Literal

from markupsafe import Markup


def element(moment: datetime, shows: Literal["full", "clock"] = "full") -> Markup:
    text = in_full(moment) if shows == "full" else f"{moment.astimezone():%H:%M:%S}"
    return Markup('<time datetime="{}" data-shows="{}">{}</time>').format(
        moment.isoformat(), shows, text
    )


def in_full(moment: datetime) -> str:
    seconds = ":%S" if moment.second else ""
    return moment.astimezone().strftime(f"%a %d %b %Y, %H:%M{seconds} %Z")
