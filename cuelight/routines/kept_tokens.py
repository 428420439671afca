"""The duty that removes a forge's token once no routine and no pull request needs it."""

from datetime import datetime, timedelta
from sqlite3 import Connection

from cuelight.drivers.threads import in_thread
from cuelight.forges import access
from cuelight.forges import store as pulls
from cuelight.protocol.events import RoutineChanged, TaskChanged
from cuelight.protocol.forges import Repository
from cuelight.routines.store import routines
from cuelight.services import Duty, Services, Spawn


def duty(services: Services) -> Duty:
    has_any = False

    async def carry_out(spawn: Spawn) -> datetime | None:
        nonlocal has_any
        if not (has_any := await in_thread(access.has_kept_any, services.home)):
            return None
        needed = await services.store.read(_needed)
        seconds = await in_thread(access.forget_all_but, services.home, needed)
        return None if seconds is None else services.clock.now() + timedelta(seconds=seconds)

    return Duty((RoutineChanged, TaskChanged), lambda _: has_any or services.forges, carry_out)


def _needed(db: Connection) -> set[Repository]:
    return routines.repositories(db) | pulls.repositories(db)
