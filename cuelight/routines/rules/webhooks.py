"""Whether a webhook's caller has proved that it knows the secret, and what it has sent."""

import hmac
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from urllib.parse import unquote_plus

import msgspec

from cuelight.protocol import codec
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
    """Returns the signature, by which a replay can be known. Header names are in lower case."""
    if signing == "bearer":
        scheme, _, token = headers.get("authorization", "").partition(" ")
        _require(token.strip() * (scheme.lower() == "bearer"), secrets, "Authorization")
        return None
    header, signed = "X-Hub-Signature-256", body
    if signing == "hmac":
        stamp = headers.get("x-cuelight-timestamp", "")
        if not (stamp.isascii() and stamp.isdecimal() and len(stamp) < 12):
            raise CuelightError(
                "unauthorized", "X-Cuelight-Timestamp must be in seconds since 1970"
            )
        if abs(int(stamp) - now.timestamp()) > _WINDOW:
            raise CuelightError("unauthorized", f"its timestamp is more than {_WINDOW} s off")
        header, signed = "X-Cuelight-Signature", f"{stamp}.".encode() + body
    signature = headers.get(header.lower(), "").strip().lower().removeprefix("sha256=")
    _require(
        signature, (hmac.new(s.encode(), signed, "sha256").hexdigest() for s in secrets), header
    )
    return signature


def payload_of(headers: Mapping[str, str], body: bytes) -> Any:
    """GitHub sends a form unless it is told otherwise, and names its event only in a header."""
    try:
        text = unquote_plus(body[8:].decode()) if body.startswith(b"payload=") else body.decode()
        payload = codec.decode(text) if text.strip() else None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise CuelightError("bad_request", f"the payload is not JSON: {error}") from None
    event = headers.get("x-github-event")
    return payload | {"github_event": event} if event and isinstance(payload, dict) else payload


def _require(offered: str, right: Iterable[str], header: str) -> None:
    if not any(hmac.compare_digest(offered.encode(), each.encode()) for each in right):
        raise CuelightError("unauthorized", f"its {header} header is missing or wrong")
