"""A `map` stage: a child run for each item of a list, so many at a time.

The children are its only record, so after a crash it reads them and goes on with the rest.
"""

import asyncio
from typing import Any

from cuelight.drivers.threads import in_thread
from cuelight.engine.stages import cache
from cuelight.engine.stages.base import Say, StageKind, StageServices
from cuelight.engine.stages.children import blocked_by, error_of, input_of, lineage, plan_child
from cuelight.engine.store import children, runs
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import templates
from cuelight.protocol.attempts import Attempt, CannotStart, Misfired, Outcome, Produced
from cuelight.protocol.definitions import Map
from cuelight.protocol.events import ChildChanged, Event
from cuelight.protocol.records import ENDED, RunStatus


class MapStage(StageKind):
    _work: Map

    def __init__(self, attempt: Attempt, work: Map, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._flying: dict[str, tuple[RunStatus, str | None]] = {}
        self._childless: dict[int, children.Child | str] = {}
        """The items that the cache answered, or whose input could not be made."""
        self._has_failure = False
        self._stirred = asyncio.Event()

    async def start(self) -> None:
        self._items = await in_thread(
            templates.fill, self._work.over, self._attempt.context, dialect=STUDIO
        )
        if not isinstance(self._items, list):
            raise CannotStart("`over` does not lead to a list")
        self._fingerprint = await in_thread(
            cache.fingerprint, self._services.run, self._attempt.stage.name, self._work
        )

    async def _children(self) -> dict[int, children.Child]:
        """Return each item's child: this attempt's, or a completed one of an earlier attempt."""
        attempt = self._attempt
        started = await self._services.store.read(
            children.of_execution, attempt.run_id, attempt.execution
        )
        own = (c for c in started if c.attempt > attempt.number - attempt.context["attempt"])
        kept = (c for c in own if c.attempt == attempt.number or c.status == "completed")
        return {child.item: child for child in kept if child.item is not None}

    def _hear(self, event: Event) -> None:
        if isinstance(event, ChildChanged) and event.execution == self._attempt.execution:
            self._note(event.child, event.status, event.reason)

    def _note(self, child: str, status: RunStatus, reason: str | None) -> None:
        self._flying[child] = status, reason
        if status in ENDED:
            del self._flying[child]
            self._has_failure |= status != "completed"
        self._stirred.set()

    async def attach(self, say: Say) -> None:
        self._flying.clear()
        heard: list[Event] = []
        feed, run_id = self._services.store.feed, self._attempt.run_id
        with feed.listen(heard.append, run=run_id):
            known = await self._children()
        with feed.listen(self._hear, run=run_id):
            for child in known.values():
                self._note(child.id, child.status, child.reason)
            for event in heard:
                self._hear(event)
            pending = [index for index in reversed(range(len(self._items))) if index not in known]
            reached, told = max(known, default=0), None
            while True:
                self._stirred.clear()
                await self._launch(pending, reached)
                stuck = [(c, why) for c, (s, why) in self._flying.items() if s == "blocked"]
                if len(stuck) == len(self._flying) and not self._may_launch(pending, reached):
                    return
                if (standing := blocked_by(*stuck[0]) if stuck else self._attempt.due_at) != told:
                    say(told := standing)
                await self._stirred.wait()

    def _may_launch(self, pending: list[int], reached: int) -> bool:
        """Tell whether the next item may begin. One that was passed before a crash always may."""
        halted = self._has_failure and self._work.fail_fast
        has_room = len(self._flying) < self._work.concurrency and not halted
        return bool(pending) and (has_room or pending[-1] < reached)

    async def _launch(self, pending: list[int], reached: int) -> None:
        attempt, store = self._attempt, self._services.store
        writes = []
        while self._may_launch(pending, reached):
            index = pending.pop()
            try:
                context = {**attempt.context, "item": self._items[index], "index": index}
                given = await input_of(self._work, context)
                child = plan_child(self._services, self._work, given)
            except CannotStart as error:
                self._childless[index], self._has_failure = str(error), True
                continue
            key = self._fingerprint and cache.key(self._fingerprint, given)
            if key and (hit := await store.read(children.cached, key)):
                self._childless[index] = hit
                continue
            self._flying[child.id] = "queued", None
            writes.append(
                (child, f"{attempt.id}.{index}", lineage(attempt, item=index, cache_key=key))
            )
        await asyncio.gather(*(store.write(runs.create_child, *write) for write in writes))

    async def collect(self) -> Outcome | None:
        work, known = self._work, await self._children()
        if unfinished := [child for child in known.values() if child.status not in ENDED]:
            stuck = all(child.status == "blocked" for child in unfinished)
            return blocked_by(unfinished[0].id, unfinished[0].reason) if stuck else None
        results = [self._result(*pair) for pair in sorted((self._childless | known).items())]
        good = [result for result in results if "error" not in result]
        bad = [result for result in results if "error" in result]
        if len(results) < len(self._items) and not (bad and work.fail_fast):
            return None
        output = {
            "total": len(self._items),
            "succeeded": len(good),
            "failed": len(bad),
            "resumed": sum("cached" in result for result in good),
            "results": results,
            "outputs": [result["output"] for result in good],
        }
        if bad and (work.needs_all or not good):
            first = f"item {bad[0]['index']}: {bad[0]['error']}"
            return Misfired(f"{len(bad)} of {len(self._items)} items failed; {first}", output)
        return Produced(output)

    def _result(self, index: int, child: children.Child | str) -> dict[str, Any]:
        if isinstance(child, str) or child.status != "completed":
            error = child if isinstance(child, str) else error_of(child)
            return {"index": index, "status": "failed", "error": error}
        result = {"index": index, "status": self._work.success, "output": child.output}
        cached = {"cached": True} if self._childless.get(index) is child else {}
        return result | {"run_id": child.id} | cached
