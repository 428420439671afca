"""Starts and ends child runs, for the stages that have them."""

from pathlib import Path
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.threads import in_thread
from cuelight.engine.rules.children import TooDeep, child_error, child_of
from cuelight.engine.stages.base import StageServices
from cuelight.engine.store import children
from cuelight.formats.studio import javascript
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import inputs, templates
from cuelight.protocol.attempts import Attempt, Blocked, CannotStart
from cuelight.protocol.definitions import AgentWork, Call, Stage
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import Lineage, StoredRun
from cuelight.protocol.tools import Builtin
from cuelight.store import keys


async def input_of(work: Call, context: dict[str, Any]) -> Any:
    if templates.is_a_path(work.input):
        given = templates.fill(work.input, context, dialect=STUDIO)
    else:
        given = await in_thread(templates.fill, work.input, context, dialect=STUDIO)
    if work.needs_mapping and not isinstance(given, dict):
        raise CannotStart(f"the input for `{work.pipeline}` must be a mapping; give it `input`")
    return None if given is javascript.UNDEFINED else given


def plan_child(services: StageServices, work: Call, given: Any) -> StoredRun:
    snapshot = replace(services.run.snapshot, entry=work.pipeline)
    cwd = Path(services.run.cwd)
    try:
        given = inputs.complete(snapshot.pipeline, given, {}, lambda name: (cwd / name).exists())
        return child_of(services.run, keys.new_id("r"), snapshot, given, services.clock.now())
    except (TooDeep, CuelightError) as error:
        raise CannotStart(str(error)) from None


def lineage(attempt: Attempt, **more: Any) -> Lineage:
    own: dict[str, Any] = {"execution": attempt.execution, "attempt": attempt.number}
    return Lineage(parent=attempt.run_id, stage=attempt.stage.name, **own, **more)


def error_of(child: children.Child) -> str:
    return child_error(child.id, child.status, child.reason, child.stopped_at)


def blocked_by(child: str, reason: str | None) -> Blocked:
    return Blocked("child", f"its child run {child} is blocked at {reason}")


def may_have_children(stage: Stage) -> bool:
    if not isinstance(stage.work, AgentWork):
        return stage.has_calls
    return any(isinstance(t, Builtin) and t.action == "run_pipeline" for t in stage.work.tools)


async def end_children(attempt: Attempt, services: StageServices) -> None:
    """Cancel an attempt's unfinished child runs, and wait until they have ended."""

    def unfinished(db: Connection) -> list[str]:
        return list(children.unfinished(db, attempt.run_id, attempt.execution))

    for child in await services.store.read(unfinished):
        await services.cancel(child)
    await services.store.until(lambda db: not unfinished(db), run=attempt.run_id)
