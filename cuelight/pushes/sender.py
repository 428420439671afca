"""A program that sends one push through Apprise, so that the supervisor never loads or awaits it.

It reads the URL, its secrets and the words from stdin. If it fails, it prints why on stderr.
"""

import json
import logging
import re
import sys
from typing import Any
from urllib.parse import quote, unquote

from apprise import Apprise, AppriseAsset, NotifyFormat

_WITH_CLICK = ("ntfy", "ntfys", "bark", "barks")
"""The services whose `click` parameter makes the whole notification a link."""
_MIN_SECRET_CHARS = 4


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.said: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.said.append(record.getMessage())


def _send(url: str, title: str, text: str, link: str | None) -> str | None:
    """Send a push, and return why that failed if it did."""
    logging.getLogger().addHandler(warnings := _Warnings())
    logging.captureWarnings(True)
    if link and url.partition(":")[0].lower() in _WITH_CLICK and not re.search("[?&]click=", url):
        url += f"{'&' if '?' in url else '?'}click={quote(link, safe='')}"
    # With no address for its icons, no phone is made to fetch one from Apprise's site.
    asset = AppriseAsset(app_id="Cuelight", app_desc="Cuelight", image_url_mask="")
    if not (service := Apprise.instantiate(url, asset=asset)):
        return " ".join(["Apprise cannot use this URL.", *warnings.said[-1:]])
    (sender := Apprise(asset=asset)).add(service)
    room = (
        service.body_maxlen - len(title) - len("\r\n")
    )  # Some services put the title in the body.
    if sender.notify(body=_fitted(text, link, room), title=title, body_format=NotifyFormat.TEXT):
        return None
    return " ".join(dict.fromkeys(warnings.said)) or "the service did not accept the push"


def _fitted(text: str, link: str | None, room: int) -> str:
    """Shorten a text but not the link at its end. Apprise leaves that to the service."""
    if len(text) <= room:
        return text
    ending = f"…\n{link}" if link else "…"
    return text[: max(0, room - len(ending))] + ending


def _without(secrets: list[str], text: str) -> str:
    """Hide each secret and each word of one, since any part of a URL may be a token."""
    whole = {form for secret in secrets for form in (secret, unquote(secret), quote(secret))}
    words = {word for form in whole for word in re.findall(r"[\w-]+", form)}
    hidden = whole | {word for word in words if len(word) >= _MIN_SECRET_CHARS}
    for secret in sorted(filter(None, hidden), key=len, reverse=True):
        text = re.sub(re.escape(secret), "***", text, flags=re.IGNORECASE)
    return text


def main(order: dict[str, Any]) -> str | None:
    try:
        fault = _send(order["url"], order["title"], order["text"], order["link"])
    except Exception as error:  # noqa: BLE001 - a traceback could show the URL
        fault = f"{type(error).__name__}: {error}"
    return fault and _without([order["url"].split("://")[-1], *order["secrets"]], fault)


if __name__ == "__main__":
    sys.exit(main(json.load(sys.stdin.buffer)))
