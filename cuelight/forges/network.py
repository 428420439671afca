"""Makes an HTTP client that has a caller's proxies and certificates, and not the supervisor's."""

import ssl
import urllib.request
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache

import httpx2

from cuelight.drivers.threads import in_thread
from cuelight.forges.seam import Refused, Unavailable

_TIMEOUT = httpx2.Timeout(30.0, connect=10.0)
_BUNDLES = ("GIT_SSL_CAINFO", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
_FOLDERS = ("GIT_SSL_CAPATH", "SSL_CERT_DIR")


@asynccontextmanager
async def client_for(url: httpx2.URL, env: Mapping[str, str]) -> AsyncIterator[httpx2.AsyncClient]:
    """Yield a client for one address, which follows no redirect. A failure is `Unavailable`."""
    bundle, folder = (next(filter(None, map(env.get, each)), None) for each in (_BUNDLES, _FOLDERS))
    try:
        trusted = await in_thread(_certificates, bundle, folder)
    except OSError as error:
        message = f"the certificates in {bundle or folder} cannot be read: {error.strerror}"
        raise Refused(message, f"Check {', '.join(_BUNDLES)}.") from None
    try:
        client = httpx2.AsyncClient(
            verify=trusted,
            proxy=_proxy_for(url, env),
            trust_env=False,
            timeout=_TIMEOUT,
            headers={"User-Agent": "cuelight"},
        )
    except (ValueError, ImportError, httpx2.InvalidURL):
        # The proxy's URL may hold a password, so the message does not show it.
        hint = "Give HTTPS_PROXY as http://HOST:PORT, or name the forge in NO_PROXY."
        raise Refused(f"the proxy for {url.host} cannot be used", hint) from None
    try:
        async with client:
            yield client
    except (httpx2.HTTPError, OSError) as error:
        cause = str(error) or type(error).__name__
        raise Unavailable(f"{url.host} cannot be reached: {cause}") from None


@lru_cache(maxsize=8)
def _certificates(bundle: str | None, folder: str | None) -> ssl.SSLContext:
    if bundle or folder:
        return ssl.create_default_context(cafile=bundle, capath=folder)
    return httpx2.create_ssl_context(trust_env=False)


def _proxy_for(url: httpx2.URL, env: Mapping[str, str]) -> str | None:
    def setting(kind: str) -> str:
        return env.get(f"{kind}_proxy") or env.get(f"{kind.upper()}_PROXY") or ""

    bypasses = urllib.request.proxy_bypass_environment  # type: ignore[attr-defined]
    proxy = setting(url.scheme) or setting("all")
    if not proxy or bypasses(url.netloc.decode(), {"no": setting("no").replace("*.", ".")}):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
