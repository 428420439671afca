"""Works out what a verdict makes of an execution, whether or not its stage loops."""

from datetime import datetime

from msgspec.structs import replace

from cuelight.engine.rules import loops, progress, remote
from cuelight.engine.rules.state import RunState
from cuelight.protocol.attempts import Accepted, Stopped, Verdict
from cuelight.protocol.questions import Ask
from cuelight.protocol.records import Iteration
from cuelight.protocol.stored import StoredStage


def conclude(
    state: RunState, execution: StoredStage, verdict: Verdict, now: datetime
) -> tuple[StoredStage, Iteration | None]:
    """Return the execution after the verdict, and the audit of any iteration that it ends."""
    stage = state.stage(execution)
    if isinstance(verdict, Stopped) and execution.stopping == "timeout":
        verdict = progress.timed_out(stage)
    if remote.is_guest(state.run) and execution.listed:
        return progress.conclude(stage, execution, remote.to_go_home(verdict), now), None
    is_at_cap = loops.question_at_cap(execution)
    if stage.loop and isinstance(verdict, Accepted):
        if is_at_cap:
            return loops.after_cap(stage.loop, execution, verdict.output, now), None
        if isinstance(stage.work, Ask) and stage.work.kind == "confirmation":
            verdict = replace(verdict, confirmed=verdict.output is True)
        return loops.conclude(stage.loop, execution, verdict, state.context(execution), now)
    changed = progress.conclude(stage, execution, verdict, now)
    ends_an_iteration = stage.loop and changed.ended_at and not is_at_cap
    return changed, loops.audit(changed, now) if ends_an_iteration else None
