"""The request that shows or changes the retention policy, and can prune at once."""

from msgspec.structs import asdict

from cuelight.protocol.requests.routines import Retain
from cuelight.protocol.routines import Retention
from cuelight.retention import store as retention
from cuelight.retention.pruning import prune
from cuelight.services import Caller, Services


async def retain(request: Retain, services: Services, caller: Caller) -> Retention:
    store = services.store
    changes = {k: v for k, v in asdict(request).items() if v is not None and k != "prune"}
    if changes:
        await store.write(retention.change_policy, **changes)
    if request.prune:
        await prune(services)
    return await store.read(retention.policy)
