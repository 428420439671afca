"""Reports on a supervisor's pools, and releases the attempts in them that are over."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import attrgetter

from msgspec.structs import replace

from cuelight.agents.projects import project_of
from cuelight.drivers.temporal import Unreachable
from cuelight.drivers.threads import in_thread
from cuelight.pools import placements, stage
from cuelight.protocol.definitions import Temporal
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import StageChanged
from cuelight.protocol.pools import Placement
from cuelight.protocol.records import Machine, Need, Pool
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.services import Duty, Services, Spawn

_TO_ANSWER = 5.0
_HINT = "start Temporal, or correct `temporal` in the config file"
_HINT_FOR_RUNS = ", and then cancel the runs that have the old settings and start them again"


def duty(services: Services) -> Duty:
    under_way: set[str] = set()

    async def release(placement: Placement) -> None:
        with suppress(CuelightError):  # The duty tries again the next time that it runs.
            await stage.release(placement, services.home, services.store, services.pools)
        under_way.discard(placement.attempt)

    async def carry_out(spawn: Spawn) -> None:
        for placement in await services.store.read(placements.to_release):
            if placement.attempt not in under_way:
                under_way.add(placement.attempt)
                spawn(release(placement))

    return Duty((StageChanged,), attrgetter("pool"), carry_out)


async def survey(services: Services, origin: Origin | None) -> tuple[list[Pool], list[Need]]:
    """Return the pools that have our work or that the caller's settings name, and their needs."""
    current = await services.store.read(placements.current)
    servers = {placement.temporal for placement in current}
    with suppress(CuelightError):  # A fault in the settings is for other commands to report.
        if origin and (named := await _named_by(services, origin)):
            servers.add(named)
    pools: list[Pool] = []
    needs: list[Need] = []
    for temporal in sorted(servers, key=repr):
        ours = [placement for placement in current if placement.temporal == temporal]
        try:
            found = list(_pools(temporal, await _list_workers(services, temporal), ours))
            needs += filter(None, map(_need_for_worker, found))
        except (Unreachable, CuelightError) as error:
            found = list(_pools(temporal, {}, ours))
            mend = getattr(error, "hint", None) or _HINT + (_HINT_FOR_RUNS if ours else "")
            needs.append(Need(kind="pool", id=temporal.address, reason=str(error), next=mend))
        pools += found
    return pools, needs


async def _named_by(services: Services, origin: Origin) -> Temporal | None:
    """Return the Temporal server in a caller's settings, if it is safe to contact.

    A project could name any file as its API key. So a project's own key is sent only to a server
    that has already been given work.
    """

    async def read(cwd: str) -> Temporal | None:
        project = project_of(replace(origin, cwd=cwd))
        pooling = (await in_thread(project.config, parse_environ(origin.environ))).pooling
        return pooling.temporal if pooling else None

    named = await read(origin.cwd)
    if named and named.api_key_file and named != await read("/"):
        return named if await services.store.read(placements.has_used, named) else None
    return named


async def _list_workers(services: Services, temporal: Temporal) -> dict[str, list[Machine]]:
    link = await services.pools.to(temporal)
    try:
        async with asyncio.timeout(_TO_ANSWER):
            return await link.list_workers()
    except TimeoutError:
        raise Unreachable(f"Temporal at {temporal.address} does not answer") from None


def _pools(
    temporal: Temporal, workers: dict[str, list[Machine]], ours: Iterable[Placement]
) -> Iterator[Pool]:
    for name in sorted({*workers, *(placement.pool for placement in ours)}):
        placed = [bool(placement.machine) for placement in ours if placement.pool == name]
        yield Pool(
            name=name,
            temporal=temporal.address,
            waiting=placed.count(False),
            running=placed.count(True),
            workers=tuple(workers.get(name, ())),
        )


def _need_for_worker(pool: Pool) -> Need | None:
    if not pool.waiting or any(machine.slots for machine in pool.workers):
        return None
    command = f"`cuelight worker --pool {pool.name} --temporal {pool.temporal}`"
    reason = f"the pool `{pool.name}` has no worker"
    return Need(kind="pool", id=pool.name, reason=reason, next=command)
