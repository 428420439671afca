"""The verbs about runs."""

from typing import Unpack

from cuelight.api.handles import run_wait
from cuelight.api.places import Where
from cuelight.api.verbs import Group, L, sends, verb
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Request, pages, runs


class Runs(Group[L]):
    list = sends(runs.ListRuns, "List runs, newest first: one's children, or those with no parent.")
    show = sends(runs.ShowRun, "Return a run, with its stages.")
    cancel = sends(runs.CancelRun, "Cancel a run, and end its processes.")
    end_loop = sends(runs.EndLoop, "Make the iteration that is under way the last.")
    snapshot = sends(runs.ShowSnapshot, "Return what a run began with.")
    output = sends(pages.ShowStageOutput, "Return the end of what a stage wrote, by its `number`.")
    tasks = sends(pages.LabelTasks, "Return the task that each of these runs works for, by run.")
    last_ended = sends(pages.LastEnded, "List the ten runs that ended last.")
    latest_events = sends(pages.LatestEvents, "List events, or one run's, newest first.")
    start_child = sends(runs.StartChild, "For an agent's stage: start a child run.")

    @verb
    def wait(self, run: str, timeout: float | None = None) -> Request[Run]:
        """Return a run once it ends or blocks, or as it stands after `timeout`."""
        return run_wait(run, timeout, through_blocks=False)

    @verb
    def retry(self, run: str, stage: str | None = None, **where: Unpack[Where]) -> Request[Run]:
        """Try a blocked stage again. A run that has ended gets a new run, from `stage` if given."""
        return runs.RetryRun(run=run, stage=stage, origin=self._origin(where))

    @verb
    def bind(self, run: str, owner: str | None = None, **where: Unpack[Where]) -> Request[Run]:
        """Make a session the run's owner. By default, the agent in whose pane this program runs."""
        return runs.BindRun(run=run, owner=owner, origin=self._origin(where))
