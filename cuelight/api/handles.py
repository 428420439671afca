"""Handles on one run and on one task, and the waits that they share with the other verbs."""

from typing import Unpack

from cuelight.api.places import Place, Where
from cuelight.api.verbs import Group, L, Steps, reply_to, stream, verb
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Request, deadline, runs
from cuelight.protocol.tasks import Task

_EVERY_NOTICE = 2**62


def run_wait(run: str, timeout: float | None, *, through_blocks: bool) -> Request[Run]:
    seen = _EVERY_NOTICE if through_blocks else 0
    return runs.WaitRun(run, until=deadline(timeout), quiet=True, seen=seen)


def task_wait(task: str, timeout: float | None, *, through_blocks: bool) -> Steps[Task]:
    from cuelight.protocol.requests.tasks import ShowTask

    latest = yield from reply_to(ShowTask(task))
    yield run_wait(latest.run, timeout, through_blocks=through_blocks)
    return (yield from reply_to(ShowTask(task)))


class RunHandle(Group[L]):
    """One run, whose id is `id`."""

    def __init__(self, link: L, place: Place, run_id: str) -> None:
        super().__init__(link, place)
        self.id = run_id

    def __repr__(self) -> str:
        return f"RunHandle({self.id!r})"

    @verb
    def result(self, timeout: float | None = None) -> Request[Run]:
        """Return the run's record once it ends or blocks, or as it stands after `timeout`."""
        return run_wait(self.id, timeout, through_blocks=False)

    @verb
    def finished(self, timeout: float | None = None) -> Request[Run]:
        """Return the run's record once it ends, waiting through blocks, or after `timeout`."""
        return run_wait(self.id, timeout, through_blocks=True)

    @verb
    def replay(self, **where: Unpack[Where]) -> Steps["RunHandle[L]"]:
        """Start a new run with the definitions, input and capabilities that this one began with."""
        place = self._place.moved(where)
        again = yield from reply_to(runs.ReplayRun(run=self.id, origin=place.origin()))
        return RunHandle(self._link, place, again.id)

    @verb
    def end_loop(self, stage: str | None = None) -> Request[Run]:
        """Make the iteration that is under way the last."""
        return runs.EndLoop(self.id, stage)

    @verb
    def cancel(self) -> Request[Run]:
        """Cancel the run, and end its processes."""
        return runs.CancelRun(self.id)

    @stream
    def events(self, after: int = 0) -> runs.Logs:
        """Yield the run's events after the cursor `after`, until the run ends."""
        return runs.Logs(self.id, after, follow=True)


class TaskHandle(Group[L]):
    """A workflow's step, whose task is `identifier`."""

    def __init__(self, link: L, place: Place, identifier: str) -> None:
        super().__init__(link, place)
        self.identifier = identifier

    def __repr__(self) -> str:
        return f"TaskHandle({self.identifier!r})"

    @verb
    def result(self, timeout: float | None = None) -> Steps[Task]:
        """Return the task's record once its run has ended, waiting through any question."""
        return task_wait(self.identifier, timeout, through_blocks=True)
