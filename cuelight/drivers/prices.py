"""Looks up a model's list prices in the data that comes with genai-prices. Nothing is downloaded.

That data takes 0.3 s and 30 MB to load, so a short-lived process looks. It writes its answer
to a file, so that a stage goes on however often the supervisor is restarted meanwhile.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any

from cuelight.drivers.private_files import write_privately
from cuelight.drivers.programs import own_program
from cuelight.log import log
from cuelight.protocol import codec
from cuelight.protocol.costs import Price, Tiers

_LOCAL_PROVIDERS = ("ollama", "lmstudio", "oss", "llama.cpp")
"""These run on the user's machine, so a hosted model's price is not theirs."""
_TIMEOUT = 60
_one_at_a_time = Lock()


def list_prices(folder: Path, model: str, provider: str) -> Tiers:
    """Return a model's prices now, or none. `provider` is a name, a URL, or empty."""
    if provider in _LOCAL_PROVIDERS:
        return []
    wanted = json.dumps([model, provider])
    hour = int(time.time() // 3600)  # Some prices change by the hour.
    file = folder / f"{hour}-{sha256(wanted.encode()).hexdigest()[:16]}"
    try:
        with _one_at_a_time:
            if not file.exists():
                argv = own_program(__name__, str(file), wanted)
                subprocess.run(argv, input=b"", capture_output=True, check=True, timeout=_TIMEOUT)
            tiers: Tiers = codec.decode(file.read_bytes(), Tiers)
            return tiers
    except (OSError, subprocess.SubprocessError, ValueError) as error:
        log.warning("no_price", model=model, why=str(error))
        return []


def _save(file: Path, tiers: Tiers) -> None:
    """Write an answer whole, and remove those of earlier hours."""
    file.parent.mkdir(mode=0o700, exist_ok=True)
    hour = file.name.partition("-")[0]
    for old in file.parent.iterdir():
        if old.name < hour:
            old.unlink(missing_ok=True)
    write_privately(draft := file.with_suffix(f".{os.getpid()}"), codec.encode(tiers))
    draft.replace(file)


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
    _save(Path(sys.argv[1]), _look_up(*json.loads(sys.argv[2])))
