"""The one way in for a request, whichever door it came through."""

from hashlib import sha256
from typing import Any, TypeVar

from msgspec.structs import asdict
from pykka import ActorDeadError

from cuelight.caller import Caller
from cuelight.dispatch import origins, permissions
from cuelight.features import HANDLERS
from cuelight.log import log
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.nesting import TOO_DEEP, is_too_deep
from cuelight.protocol.requests import Request
from cuelight.services import Services
from cuelight.store import keys

T = TypeVar("T")


async def dispatch(services: Services, request: Request[T], caller: Caller) -> T:
    """Check a request and carry it out. A handler's bug is logged, and costs only that request."""
    try:
        if is_too_deep(request):
            raise CuelightError("bad_request", f"the request is {TOO_DEEP}")
        await permissions.check(request, services, caller)
        if caller.chose_key:
            await _bind_key(request, services)
        request = await origins.prepared(request, services, caller)
        reply: T = await HANDLERS[type(request)](request, services, caller)
    except (CuelightError, ConnectionError):
        raise
    except ActorDeadError as error:
        raise CuelightError("unavailable", str(error), f"See {services.home.log}.") from error
    except Exception as error:
        if refusal := outage(error):
            raise refusal from error
        log.exception("request failed", request=type(request).__name__)
        cause = f"{type(error).__name__}: {error}"
        raise CuelightError("internal", cause, f"See {services.home.log}.") from error
    return reply


async def _bind_key(request: Request[Any], services: Services) -> None:
    """Refuse an idempotency key that came with a different request before."""
    fields = asdict(request)
    if origin := fields.get("origin"):  # The environment may differ from one try to the next.
        fields["origin"] = origin.cwd
    asked = codec.encode([request.__struct_config__.tag, fields], order="sorted")
    await services.store.write(keys.bind, fields["key"], sha256(asked).hexdigest())
