"""Verifies that a webhook's caller knows the secret, and parses its payload."""

import hmac
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from urllib.parse import unquote_plus

import msgspec

from cuelight.language import reports
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.routines import Signing

MAX_PAYLOAD_BYTES = 2**20
MAX_FIRINGS_A_MINUTE = 60
_WINDOW = 300


def path_of(trigger_id: str) -> str:
    return f"/hooks/{trigger_id}"


def verify(
    signing: Signing, secrets: Iterable[str], headers: Mapping[str, str], body: bytes, now: datetime
) -> str | None:
    """Raise unless the caller knows a secret. Return its signature, which identifies a replay.

    The names in `headers` must be in lower case.
    """
    if signing == "bearer":
        scheme, _, token = headers.get("authorization", "").partition(" ")
        _require(token.strip() if scheme.lower() == "bearer" else "", secrets, "Authorization")
        return None
    header, signed = "X-Hub-Signature-256", body
    if signing == "hmac":
        stamp = headers.get("x-cuelight-timestamp", "")
        if not (stamp.isascii() and stamp.isdecimal() and len(stamp) < 12):
            message = "X-Cuelight-Timestamp must be in seconds since 1970"
            raise CuelightError("unauthorized", message)
        if abs(int(stamp) - now.timestamp()) > _WINDOW:
            raise CuelightError(
                "unauthorized", f"the request's timestamp is more than {_WINDOW} s off"
            )
        header, signed = "X-Cuelight-Signature", f"{stamp}.".encode() + body
    signature = headers.get(header.lower(), "").strip().lower().removeprefix("sha256=")
    valid = (hmac.new(secret.encode(), signed, "sha256").hexdigest() for secret in secrets)
    _require(signature, valid, header)
    return signature


def payload_of(headers: Mapping[str, str], body: bytes) -> Any:
    """Parse a JSON body or GitHub's form, and add the event name from GitHub's header."""
    try:
        text = unquote_plus(body[8:].decode()) if body.startswith(b"payload=") else body.decode()
        payload = reports.decode(text) if text.strip() else None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise CuelightError("bad_request", f"the payload is not JSON: {error}") from None
    event = headers.get("x-github-event")
    return payload | {"github_event": event} if event and isinstance(payload, dict) else payload


def _require(offered: str, right: Iterable[str], header: str) -> None:
    if not any(hmac.compare_digest(offered.encode(), each.encode()) for each in right):
        raise CuelightError("unauthorized", f"the request's {header} header is missing or wrong")
