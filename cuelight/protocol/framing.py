"""The socket's wire format: one JSON value a line.

A client sends a `Call`. The supervisor answers with any number of `Item`s, then one `Reply` or
`Refusal`. A connection carries one call at a time, and any number in turn.
"""

from functools import cache
from typing import Any, Union

import msgspec
from msgspec import Raw, Struct

from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError, Problem
from cuelight.protocol.events import Event
from cuelight.protocol.nesting import request_too_deep
from cuelight.protocol.requests import Request
from cuelight.protocol.requests.supervisor import Down

VERSION = 2
"""Raise it in each release whose requests gain fields, which an earlier supervisor would refuse.

A supervisor still serves earlier clients, such as the MCP server of an agent that is running.
"""
MAX_CALL_BYTES = 16 * 2**20


class Call(Struct, frozen=True, omit_defaults=True):
    version: int
    request: Raw
    agent: str | None = None
    """The calling agent, as the MCP server names it. Setting this can only take rights away."""
    binds_key: bool = False
    """Whether the caller chose the request's idempotency key, and so might use it again."""


class Item(Struct, frozen=True, tag="item"):
    event: Event


class Reply(Struct, frozen=True, tag="reply"):
    value: Raw


class Refusal(Struct, frozen=True, tag="refusal"):
    error: Problem


Answer = Item | Reply | Refusal


def encode(frame: Call | Answer) -> bytes:
    return codec.encode(frame) + b"\n"


def encode_reply(value: object) -> bytes:
    return encode(Reply(Raw(codec.encode(value))))


def encode_call(request: Request[Any], agent: str | None = None, binds_key: bool = False) -> bytes:
    try:
        line = encode(Call(VERSION, Raw(codec.encode(request)), agent, binds_key))
    except UnicodeEncodeError as error:
        text = error.object[max(0, error.start - 30) : error.end + 30]
        raise CuelightError("usage", f"{text!a} is not valid UTF-8") from None
    except TypeError as error:
        raise CuelightError("usage", f"a request can hold only JSON values: {error}") from None
    except RecursionError:
        raise request_too_deep() from None
    if len(line) > MAX_CALL_BYTES:
        raise too_large()
    return line


def too_large() -> CuelightError:
    return CuelightError(
        "bad_request",
        f"a request may be at most {MAX_CALL_BYTES // 2**20} MiB",
        "Put large input in a file, and pass its name.",
    )


def decode_call(line: bytes) -> tuple[Request[Any], Call]:
    try:
        call = msgspec.json.decode(line, type=Call)
        # `down` is the way out of a mismatch, so it is the same in every version.
        if call.version > VERSION and bytes(call.request) != codec.encode(Down()):
            raise CuelightError(
                "protocol_mismatch",
                f"the supervisor speaks protocol {VERSION} and this client speaks {call.version}",
                "Run `cuelight down`, then try again. Running work is not disturbed.",
            )
        return _requests().decode(call.request), call
    except RecursionError:
        raise request_too_deep() from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise CuelightError("bad_request", f"not a request: {error}") from None


def decode_answer(line: bytes) -> Answer:
    return _answers().decode(line)


@cache
def _requests() -> msgspec.json.Decoder[Request[Any]]:
    return codec.decoder(Union[*Request.__subclasses__()])


@cache
def _answers() -> msgspec.json.Decoder[Answer]:
    return msgspec.json.Decoder(Answer)
