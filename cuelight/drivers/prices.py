"""Looks up a model's list prices in the data that comes with genai-prices. Nothing is downloaded.

That data takes 0.3 s and 30 MB to load, so a short-lived process looks, and its answer is kept.
"""

import subprocess
import sys
import time
from contextlib import suppress
from functools import lru_cache
from threading import Lock
from typing import Any

from cuelight.drivers.programs import own_program
from cuelight.log import log
from cuelight.protocol import codec
from cuelight.protocol.costs import Price, Tiers

_LOCAL_PROVIDERS = ("ollama", "lmstudio", "oss", "llama.cpp")
"""These run on the user's machine, so a hosted model's price is not theirs."""
_TIMEOUT = 60
_one_at_a_time = Lock()


def list_prices(model: str, provider: str) -> Tiers:
    """Return a model's prices now, or none. `provider` is a name, a URL, or empty."""
    try:
        with _one_at_a_time:
            return _asked(model, provider, int(time.time() // 3600))  # Some change by the hour.
    except (OSError, subprocess.SubprocessError, ValueError) as error:
        log.warning("no_price", model=model, why=str(error))
        return []


@lru_cache(maxsize=256)
def _asked(model: str, provider: str, hour: int) -> Tiers:
    if provider in _LOCAL_PROVIDERS:
        return []
    argv, wanted = own_program(__name__), codec.encode([model, provider])
    done = subprocess.run(argv, input=wanted, capture_output=True, check=True, timeout=_TIMEOUT)
    tiers: Tiers = codec.decode(done.stdout, Tiers)
    return tiers


def _look_up(model: str, provider: str) -> Tiers:
    """Find the provider's own price for the model, or else that of the model's maker."""
    import genai_prices

    named: dict[str, Any] = {"provider_api_url" if "://" in provider else "provider_id": provider}
    for name, where in ((model, named if provider else {}), (model.rpartition("/")[2], {})):
        with suppress(LookupError):
            return _tiers(genai_prices.calc_price(genai_prices.Usage(), name, **where).model_price)
    return []


def _tiers(listed: Any) -> Tiers:
    given = {kind: getattr(listed, f"{kind}_mtok", None) for kind in Price.__struct_fields__}
    if given["input"] is None or given["output"] is None:
        return []
    for kind, like in (
        ("cache_read", "input"),
        ("cache_write", "input"),
        ("cache_write_1h", "cache_write"),
    ):
        given[kind] = given[like] if given[kind] is None else given[kind]

    def rate(price: Any, start: int) -> float:
        passed = [tier.price for tier in getattr(price, "tiers", ()) if tier.start <= start]
        return float(passed[-1] if passed else getattr(price, "base", price))

    starts = {0, *(tier.start for price in given.values() for tier in getattr(price, "tiers", ()))}
    return [(at, Price(**{k: rate(p, at) for k, p in given.items()})) for at in sorted(starts)]


if __name__ == "__main__":
    sys.stdout.buffer.write(codec.encode(_look_up(*codec.decode(sys.stdin.buffer.read()))))
