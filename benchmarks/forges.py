"""The requests an hour that follow 50 quiet pull requests on the stand-in for GitHub."""

import asyncio
import sys
from datetime import UTC, datetime, timedelta

from cuelight import Supervisor
from cuelight.forges import following
from cuelight.testing import ManualClock
from tests.rig.forge import repository_on
from tests.rig.pulls import ForgeShop

_PULLS = 50
_HOURS = 4
_TARGET = 5000 // 10


class _Clock(ManualClock):
    """Tells when the follower has done all that is due, by the timer that it then sets."""

    def __init__(self, start):
        super().__init__(start)
        self.follower_rests = asyncio.Event()
        self.wakes_at = start

    def call_later(self, seconds, callback):
        if seconds > 0 and sys._getframe(1).f_globals["__name__"] == following.__name__:
            self.wakes_at = self.now() + timedelta(seconds=seconds)
            self.follower_rests.set()
        return super().call_later(seconds, callback)


async def _requests_by_hour(repo):
    clock, hours = _Clock(began := datetime.now(UTC)), []
    async with Supervisor(clock=clock):
        for hour in range(1, _HOURS + 1):
            while True:
                await asyncio.wait_for(clock.follower_rests.wait(), 300)
                if clock.wakes_at >= began + timedelta(hours=hour):
                    break
                clock.follower_rests.clear()
                repo.ahead += (seconds := (clock.wakes_at - clock.now()).total_seconds())
                clock.advance(seconds)
            hours.append(repo.server.requests)
            repo.server.requests = []
    return hours


def quiet_pulls(box):
    with repository_on("github") as repo:
        repo.server.page_size = 100
        shop = ForgeShop(box, repo)
        shop.config()  # The usual `poll`.
        for n in range(_PULLS):
            head = shop.head(shop.opened(f"echo {n} > file-{n}"))
            repo.check(head, "unit", "success")
            repo.status(head, "deploy", "success")
        box.cli("down")
        repo.server.requests = []
        hours = asyncio.run(_requests_by_hour(repo))
    sent = [len(requests) for requests in hours]
    counted = [sum(each.status != 304 for each in requests) for requests in hours]
    verdict = "met" if max(*counted, *sent[1:]) < _TARGET else "MISSED"
    return f"by the hour, {sent} sent, of which {counted} count; target under {_TARGET} {verdict}"


BENCHMARKS = (quiet_pulls,)
