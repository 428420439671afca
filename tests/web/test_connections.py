"""What a stranger can hold on the webhooks' address."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from cuelight import Supervisor
from cuelight.testing import ManualClock
from cuelight.web import connections
from tests.rig.web import Web

ASK = b"POST /hooks/x HTTP/1.1\r\nHost: h\r\nContent-Length: 2\r\n"


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def web(box, clock):
    async with Supervisor(serve=True, clock=clock):
        yield await asyncio.to_thread(Web, box, "--hooks", "127.0.0.1:0")


@pytest.fixture
async def connect(web):
    writers = []

    async def connect(sent, url=web.opened["hooks_url"]):
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        writers.append(writer), writer.write(sent)
        return reader

    yield connect
    for writer in writers:
        writer.close()


async def is_dropped_unanswered(reader):
    with suppress(ConnectionResetError):
        return await reader.read() == b""
    return True


async def test_a_request_that_never_ends_is_dropped_and_a_stream_is_not(web, connect, clock):
    follow = f"GET /api/v1/events HTTP/1.1\r\nHost: {web.address}\r\n"
    stream = await connect(f"{follow}Authorization: Bearer {web.token}\r\n\r\n".encode(), web.url)
    await stream.readuntil(b"retry:")
    stalled = [await connect(sent) for sent in (b"", ASK, ASK + b"\r\n{")]
    assert b" 404 " in await (await connect(ASK + b"\r\n{}")).readline()
    clock.advance(connections.TIME_TO_ASK)
    assert [await is_dropped_unanswered(reader) for reader in stalled] == [True] * 3
    await asyncio.to_thread(web.api, "PUT /pause", {"paused": True})
    assert await stream.readuntil(b'"pause"')


async def test_silent_connections_give_way_to_a_webhook(connect, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 3)
    silent = [await connect(b"") for _ in range(5)]
    assert b" 404 " in await (await connect(ASK + b"\r\n{}")).readline()
    assert [await is_dropped_unanswered(reader) for reader in silent[:3]] == [True] * 3
    assert not any(reader.at_eof() for reader in silent[3:])
