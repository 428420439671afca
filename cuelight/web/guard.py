"""Middleware that checks Host, Origin and the token, and adds the security headers."""

import hmac
from urllib.parse import quote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.web import host_name
from cuelight.store import secrets
from cuelight.web.context import STATUSES, WebContext, error_response

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_BLANK = '<!doctype html><title>Cuelight</title><meta name="color-scheme" content="light dark">'
_A_YEAR = 365 * 86400


class Guard:
    def __init__(self, application: ASGIApp, web: WebContext) -> None:
        services, settings = web.services, web.settings
        self._application = application
        self._tokens = secrets.in_force(services.home, secrets.WEB_TOKEN, services.clock.now())
        self._cookies = [
            hmac.new(t.encode(), b"cookie", "sha256").hexdigest() for t in self._tokens
        ]
        self._cookie_name = f"cuelight-{settings.port}"  # A browser shares cookies between ports.
        names = ("localhost", "127.0.0.1", "::1", settings.host, *settings.allowed_hosts)
        self._hosts = {name.lower() for name in names} - {"0.0.0.0", "::"}
        self._public = urlsplit(settings.url or "")
        self._hosts.update(filter(None, [self._public.hostname]))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        http = HTTPConnection(scope)
        try:
            self._check_source(http)
            application = self._sign_in(http) or self._check_token(http)
        except CuelightError as error:
            application = error_response(error)
            if _is_a_browser(http):
                words = f"Cuelight: {error.message}.\n{error.hint or ''}\n"
                application = PlainTextResponse(words, STATUSES[error.code])
        await application(scope, receive, send_secured)

    def _check_source(self, http: HTTPConnection) -> None:
        """Refuse a foreign Host or Origin, by which another site could reach this server."""
        host = http.headers.get("host", "").lower()
        if host_name(host) not in self._hosts:
            hint = "If the name is yours, allow it with `cuelight web --allow-host NAME`."
            raise CuelightError(
                "forbidden", "the address has a host name that this server does not allow", hint
            )
        origin, own = http.headers.get("origin"), [f"http://{host}", f"https://{host}"]
        if self._public.netloc:  # A tunnel may have put its own Host in place of the browser's.
            own.append(f"{self._public.scheme}://{self._public.netloc}")
        if origin is not None and origin.lower() not in own:
            raise CuelightError("forbidden", "a page from another origin may not use this server")

    def _sign_in(self, http: HTTPConnection) -> Response | None:
        """Swap a token in the address for a cookie, and redirect to the address without it."""
        path = http.scope["path"]
        if not _is_among(http.query_params.get("token"), self._tokens) or path.startswith("/api/"):
            return None
        query = urlsplit(str(http.url.remove_query_params("token"))).query
        response: Response = RedirectResponse(_own_address(http, query), 303)
        if _is_a_browser(http):
            # After a click on another site, a redirect would go without the strict cookie.
            onward = {"Refresh": f"0; url={response.headers['location']}"}
            response = HTMLResponse(_BLANK, headers=onward | {"Referrer-Policy": "no-referrer"})
        cookie = (self._cookie_name, self._cookies[0], _A_YEAR)
        is_tls = self._public.scheme == "https" and http.headers["host"] == self._public.netloc
        response.set_cookie(*cookie, httponly=True, samesite="strict", secure=is_tls)
        return response

    def _check_token(self, http: HTTPConnection) -> ASGIApp:
        scheme, _, bearer = http.headers.get("authorization", "").partition(" ")
        if (
            (http.scope["method"] == "POST" and http.scope["path"].startswith("/hooks/"))
            or (scheme.lower() == "bearer" and _is_among(bearer, self._tokens))
            or _is_among(http.cookies.get(self._cookie_name), self._cookies)
        ):
            return self._application
        if _is_a_link_from_elsewhere(http):
            # The strict cookie was left out. Asked for again from here, the page gets it.
            again = _own_address(http, http.url.include_query_params(again=1).query)
            return HTMLResponse(_BLANK, 401, {"Refresh": f"0; url={again}"})
        hint = "Open the link that `cuelight web` prints, or send its token as a bearer token."
        raise CuelightError(
            "unauthorized", "you are not signed in: the token is missing or wrong", hint
        )


def _own_address(http: HTTPConnection, query: str) -> str:
    """Return a request's path with another query, in a form that cannot lead to another host."""
    return f"/{quote(http.scope['path'].lstrip('/'))}?{query}".rstrip("?")


def _is_a_browser(http: HTTPConnection) -> bool:
    return "text/html" in http.headers.get("accept", "")


def _is_a_link_from_elsewhere(http: HTTPConnection) -> bool:
    """Tell whether a person has followed a link to a page from another site, such as a push's."""
    fetch = [http.headers.get(f"sec-fetch-{name}") for name in ("site", "dest")]
    is_a_page = http.scope["method"] == "GET" and not http.scope["path"].startswith("/api/")
    return is_a_page and fetch == ["cross-site", "document"] and "again" not in http.query_params


def _is_among(offered: str | None, right: list[str]) -> bool:
    return any(hmac.compare_digest((offered or "").encode(), each.encode()) for each in right)
