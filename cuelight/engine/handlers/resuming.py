"""Makes a new run that retries or replays an earlier one."""

from collections.abc import Sequence

from msgspec.structs import replace

from cuelight.caller import Caller
from cuelight.engine.handlers.starting import new_run, submit
from cuelight.engine.rules import resuming
from cuelight.engine.store import runs
from cuelight.protocol.definitions import stages_of
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import Run
from cuelight.protocol.requests.runs import ReplayRun, RetryRun
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.services import Services
from cuelight.store import keys


async def run_again(
    services: Services, run: StoredRun, executions: Sequence[StoredStage], request: RetryRun
) -> Run:
    """Start a run that keeps an ended run's results up to the stage from which it retries."""
    pipeline, name = run.definition, request.stage
    if name is None and run.status == "completed":
        hint = "Say which stage to start from with --from."
        raise CuelightError("conflict", f"the run {run.id} completed", hint)
    if name:
        start = resuming.place_of(pipeline, name)
    else:
        start = resuming.where_it_stopped(run.stage, executions)
    if start is None:
        names = [stage.name for stage in stages_of(pipeline)]
        message = f"there is no stage `{name}`{suggest(name or '', names)}"
        raise CuelightError("usage", message, f"The stages are: {', '.join(names)}.")
    again = replace(
        repeat_of(services, run), resumption=resuming.resumption(run, executions, start)
    )
    return await submit(services, again, request.origin, request.key)


async def replay(request: ReplayRun, services: Services, caller: Caller) -> Run:
    run, _ = await services.store.read(runs.load, request.run)
    return await submit(services, repeat_of(services, run), request.origin, request.key)


def repeat_of(services: Services, run: StoredRun) -> StoredRun:
    """Build a new run with the pipeline, input and folder that `run` began with."""
    if run.task:
        hint = f"Try `cuelight task revise {run.task} TEXT`."
        raise CuelightError("conflict", f"the run {run.id} belongs to the task {run.task}", hint)
    kept = ("owner", "cwd", "conversation", "input", "meta", "user_config")
    fields = {name: getattr(run, name) for name in kept}
    again = new_run(services, keys.new_id("r"), run.snapshot, retry_of=run.id, **fields)
    return replace(again, deepest=run.deepest - run.depth)
