"""Calls a forge's REST API, with paging, ETags and rate limits, and keeps the token to its host."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple, TypeVar

import httpx2
import msgspec
from msgspec import Struct

from cuelight.forges import tokens
from cuelight.forges.network import client_for
from cuelight.forges.seam import ForgeError, NotFound, Refused, Unauthorized, Unavailable
from cuelight.protocol.clock import Clock
from cuelight.protocol.forges import Repository

T = TypeVar("T")

MAX_CACHE_BYTES = 32 * 2**20
MAX_PAGES = 1000
MAX_REDIRECTS = 5
MAX_WAIT = 3600.0
"""The longest that a forge is left alone at its own wish. GitHub's limits are by the hour."""
_FIRST_WAIT = 60.0
_CALL_TIMEOUT = 120.0


class Reply(NamedTuple):
    url: httpx2.URL
    body: bytes
    etag: str | None
    next_query: bytes | None
    """The query of the next page. The host in a `Link` is never used."""
    total: int | None

    def items(self, item: type[T], key: str | None = None) -> list[T]:
        """Return the list that is the reply, or that is under one of its keys."""
        found = self.read(dict[str, msgspec.Raw]).get(key, b"null") if key else self.body
        listed: Any = list[item] | None  # type: ignore[valid-type]
        return self._replace(body=bytes(found)).read(listed) or []

    def read(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=shape)
        except (msgspec.DecodeError, UnicodeError) as error:
            message = f"the reply of {self.url.host} to {self.url.path} is not as expected: {error}"
            raise Unavailable(message) from None


class _Complaint(Struct):
    message: str = ""
    errors: list[Any] | None = None


class RestApi:
    def __init__(
        self,
        repository: Repository,
        token: tokens.Token,
        env: Mapping[str, str],
        clock: Clock,
        accept: str,
    ) -> None:
        self._repository, self._token, self._env, self._clock = repository, token, env, clock
        self._accept = accept
        self._home = httpx2.URL(repository.api)
        self._cache: OrderedDict[httpx2.URL, Reply] = OrderedDict()
        self._cached_bytes = 0
        self._one_at_a_time = asyncio.Lock()  # GitHub counts parallel requests against a token.
        self._resumes_at: datetime | None = None
        self._wait = _FIRST_WAIT
        self.is_locked_out = False

    async def get(self, shape: type[T], url: str, **query: str | int) -> T:
        return (await self._get(httpx2.URL(url, params=query))).read(shape)

    async def send(self, shape: type[T], method: str, url: str, body: Mapping[str, Any]) -> T:
        async with self._exchange(method, httpx2.URL(url), body) as response:
            return (await _reply(response)).read(shape)

    async def pages(
        self,
        read: Callable[[Reply], list[T]],
        url: str,
        query: Mapping[str, str | int],
        size: int,
        *,
        until_empty: bool = False,
    ) -> AsyncIterator[list[T]]:
        """Yield each page of a list, as `read` finds it in a reply. The `query` asks for `size`.

        `until_empty` is for a list that does not tell truly whether there is more.
        """
        page, seen = httpx2.URL(url, params=query), 0
        for number in range(2, MAX_PAGES + 2):
            reply = await self._get(page)
            items = read(reply)
            seen += len(items)
            if len(items) >= size and not reply.next_query:
                self._forget(page)  # Its ETag would stay the same when a next page is begun.
            yield items
            if reply.next_query:
                page = page.copy_with(query=reply.next_query)
            elif items and (until_empty or seen < (reply.total or 0)):
                page = page.copy_set_param("page", number)
            else:
                return
        raise Unavailable(f"the list at {page.path} has more than {MAX_PAGES} pages")

    @asynccontextmanager
    async def download(self, url: str) -> AsyncIterator[AsyncIterator[bytes]]:
        """Yield the chunks of a file, which may be kept on another host."""
        async with self._exchange("GET", httpx2.URL(url), may_leave=True) as response:
            yield response.aiter_bytes()

    def limited(self) -> Unavailable:
        """Leave the forge alone for a while, after it has refused a call for its rate."""
        if not self._is_resting():
            self._rest_for(self._wait)
            self._wait = min(self._wait * 2, MAX_WAIT)
        return self._waiting()

    def _is_resting(self) -> bool:
        """Say whether a rest is under way. Only a clock set back makes one exceed `MAX_WAIT`."""
        if self._resumes_at is None:
            return False
        return 0 < (self._resumes_at - self._clock.now()).total_seconds() <= MAX_WAIT

    def _waiting(self) -> Unavailable:
        message = (
            f"{self._repository.host} has asked for no requests until {self._resumes_at:%X} UTC"
        )
        return Unavailable(message, self._resumes_at)

    def _rest_for(self, seconds: float) -> None:
        self._resumes_at = self._clock.now() + timedelta(seconds=min(max(seconds, 1), MAX_WAIT))

    async def _get(self, url: httpx2.URL) -> Reply:
        known = self._cache.get(url)
        async with self._exchange("GET", url, etag=known.etag if known else None) as response:
            reply = known if known and response.status_code == 304 else await _reply(response)
        self._forget(url)
        if reply.etag:
            self._cache[url] = reply
            self._cached_bytes += len(reply.body)
        while self._cached_bytes > MAX_CACHE_BYTES:
            self._forget(next(iter(self._cache)))
        return reply

    def _forget(self, url: httpx2.URL) -> None:
        if known := self._cache.pop(url, None):
            self._cached_bytes -= len(known.body)

    @asynccontextmanager
    async def _exchange(
        self,
        method: str,
        url: httpx2.URL,
        body: Mapping[str, Any] | None = None,
        *,
        etag: str | None = None,
        may_leave: bool = False,
    ) -> AsyncIterator[httpx2.Response]:
        """Yield the successful response to a request, after any redirects."""
        headers = {"Authorization": f"token {self._token.text}", "Accept": self._accept}
        headers |= {"If-None-Match": etag} if etag else {}
        async with self._turn():
            for _ in range(MAX_REDIRECTS):
                is_ours = self._is_ours(url)
                async with (
                    client_for(url, self._env) as client,
                    client.stream(
                        method, url, json=body, headers=headers if is_ours else None
                    ) as response,
                ):
                    if is_ours:
                        self._note_limits(response)
                    if not response.next_request:
                        await self._check(response, is_ours)
                        yield response
                        return
                    url = response.next_request.url
                is_as_safe = url.scheme in ("https", self._home.scheme)
                if not (self._is_ours(url) or (may_leave and is_as_safe)):
                    message = f"{self._repository.host} redirects to {url.scheme}://{url.host}"
                    raise Refused(
                        message,
                        "If the repository has moved, "
                        f"run `git remote set-url {self._repository.remote} URL`.",
                    )
            raise Unavailable(f"{self._repository.host} redirects without end")

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._one_at_a_time:
            if self._is_resting():
                raise self._waiting()
            try:
                async with asyncio.timeout(_CALL_TIMEOUT):
                    yield
            except TimeoutError:
                raise Unavailable(f"{self._repository.host} takes too long to answer") from None

    def _is_ours(self, url: httpx2.URL) -> bool:
        return (url.scheme, url.netloc) == (self._home.scheme, self._home.netloc)

    def _note_limits(self, response: httpx2.Response) -> None:
        """Start a rest if the headers ask for one. Their times are by the forge's own clock."""
        headers = response.headers
        now = _time_in(headers.get("date", "")) or self._clock.now()
        after = headers.get("retry-after", "") if response.is_error else ""
        reset = headers.get("x-ratelimit-reset", "")
        if after.isdecimal():
            self._rest_for(int(after[:9]))
        elif then := _time_in(after):
            self._rest_for((then - now).total_seconds())
        elif headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
            self._rest_for(int(reset[:12]) - now.timestamp() + 1)

    async def _check(self, response: httpx2.Response, is_ours: bool) -> None:
        if is_ours:
            self.is_locked_out = response.status_code == 401
        if response.is_success or response.status_code == 304:
            self._wait = _FIRST_WAIT
        elif is_ours:
            said = _complaint(await response.aread()).replace(self._token.text, "***")
            raise self._error(response, said[:500])
        else:
            kind = Unavailable if response.is_server_error else NotFound
            raise kind(f"{response.url.host} answered {response.status_code}")

    def _error(self, response: httpx2.Response, said: str) -> ForgeError:
        status, host = response.status_code, self._repository.host
        said = said or f"{status} {response.reason_phrase}"
        if status == 401:
            message = f"{host} does not accept the token from {self._token.source}"
            return Unauthorized(f"{message}: it may have expired", tokens.advice(self._repository))
        is_resting = self._is_resting()
        # GitHub tells a secondary limit from a lack of rights only in words.
        if status == 429 or (status == 403 and (is_resting or "rate limit" in said.lower())):
            return self.limited()
        if status >= 500 or status == 408:
            retry_at = self._resumes_at if is_resting else None
            return Unavailable(f"{host} is not working at the moment: {said}", retry_at)
        what = f"{response.request.method} {response.url.path}"
        if status in (404, 410):
            hint = f"Check that it exists, and that the token may see {self._repository.url}."
            return NotFound(f"{host} found nothing for {what}", hint)
        advice = "Check the token's rights with `cuelight doctor`." if status == 403 else None
        return Refused(f"{host} refused {what}: {said}", advice)


async def _reply(response: httpx2.Response) -> Reply:
    link = response.links.get("next", {}).get("url", "")
    total = response.headers.get("x-total-count", "")
    return Reply(
        response.url,
        await response.aread(),
        response.headers.get("etag"),
        link.partition("?")[2].encode() or None,
        int(total) if total.isdecimal() else None,
    )


def _complaint(body: bytes) -> str:
    try:
        found = msgspec.json.decode(body, type=_Complaint)
    except (msgspec.DecodeError, UnicodeError):
        return ""
    details = (
        each.get("message") or f"{each.get('field')} is {each.get('code')}"
        if isinstance(each, dict)
        else each
        for each in found.errors or ()
    )
    return "; ".join(map(str, [found.message, *details]))


def _time_in(header: str) -> datetime | None:
    with suppress(ValueError):
        when = parsedate_to_datetime(header)
        return when if when.tzinfo else when.replace(tzinfo=UTC)
    return None
