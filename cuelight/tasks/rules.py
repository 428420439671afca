"""Pure decisions about tasks: admission, workflow steps, prompts, dependencies and warnings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Literal, NamedTuple, get_args

from msgspec.structs import asdict, replace

from cuelight.engine.rules.inputs import Admitted
from cuelight.engine.rules.places import first_places
from cuelight.language.text import path_text
from cuelight.protocol.definitions import AgentWork, Pipeline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Cancel
from cuelight.protocol.stored import Place
from cuelight.protocol.tasks import (
    Batch,
    Brief,
    Comment,
    Dependency,
    DependencyState,
    Priority,
    Result,
    StoredTask,
    Task,
    TaskStatus,
    Workflow,
)

PORTS_EACH = 10
"""How many ports a worktree has to itself, from `CUELIGHT_PORT` on."""

_MAX_NAMED = 5


def first_few(names: Sequence[str]) -> str:
    """Return the first few of some paths as text, and say how many more there are."""
    more = f" and {len(names) - _MAX_NAMED:,} more" if len(names) > _MAX_NAMED else ""
    return ", ".join(map(path_text, names[:_MAX_NAMED])) + more


def moved(path: str, old: str, new: str) -> str:
    """Return where a path is now that the folder `old` has become `new`."""
    return new + path.removeprefix(old) if f"{path}/".startswith(f"{old}/") else path


def with_hint(error: Exception) -> str:
    """Return an error and its next step as one reason."""
    hint = error.hint if isinstance(error, CuelightError) else None
    return path_text(f"{error}. {hint}" if hint else str(error))


def request_for(brief: Brief, instructions: Sequence[str] = (), note: str = "") -> str:
    """Return the words that a task's agent or pipeline is given."""
    criteria = "".join(f"\n- {criterion}" for criterion in brief.criteria)
    parts = [brief.text, f"It is done when:{criteria}" if criteria else ""]
    parts += [f"An earlier try is in the workspace, and was sent back: {t}" for t in instructions]
    return "\n\n".join(filter(None, [*parts, note]))


def pending(task: Task) -> list[Comment]:
    """Return the comments that go to a task's agent with its next `revise`."""
    return [comment for comment in task.comments if comment.state == "pending"]


def comments_note(comments: Sequence[Comment], revision: int) -> str:
    """Return what a task's agents are told of the comments on their work so far, `revision`."""
    parts = ["The work in the workspace was reviewed. Deal with each of these comments."]
    for number, comment in enumerate(comments, 1):
        heading = f"Comment {number}:"
        if at := comment.at:
            where = ", a line that the work removed" if at.removed else ""
            where += f", as numbered in revision {at.revision}" * (at.revision != revision)
            heading = f"Comment {number}, on {at.path}:{at.line}{where}:\n> {at.code}"
        parts.append(f"{heading}\n{comment.text}")
    return "\n\n".join(parts) if comments else ""


def why_beaten(winner: str) -> str:
    return f"It was discarded, since {winner} was accepted."


def update_note(base: str, conflicts: Sequence[str]) -> str:
    """Return what a task's agents are told of a merge that has been made in their worktree."""
    note = (
        "The work so far is in the workspace, and newer commits have been merged into it. "
        f"`git diff {base[:12]}` shows the task's own changes."
    )
    if conflicts:
        listed = "".join(f"\n- {path_text(name)}" for name in conflicts)
        note += (
            " The merge left conflicts. Resolve each so that both sides' intent is kept, and "
            "remove its markers; you need not commit. A file that is binary, encrypted or deleted "
            "on one side has no markers, and holds only one side: `git status` tells which, and "
            "`git cat-file --filters MERGE_HEAD:PATH` prints the newer commits' side. Edit it, "
            f"delete it, or `git add` it to keep it as it is. The conflicts are in:{listed}"
        )
    return note


def first_check(pipeline: Pipeline, result: Result) -> Place | None:
    """Return the first check after the stages that build, from which an update runs again."""
    places, passed = list(first_places(pipeline)), {check.name for check in result.checks}
    agents = (n for n, (_, stage) in enumerate(places) if isinstance(stage.work, AgentWork))
    checks = [n for n, (_, stage) in enumerate(places) if stage.is_check]
    built_at = min([next(agents, 0), *checks[:1]])
    later = places[built_at:]
    return next((place for place, stage in later if stage.is_check or stage.name in passed), None)


class Waiting(NamedTuple):
    """A queued task, and the facts that decide whether it may start."""

    task: StoredTask
    named: Mapping[str, TaskStatus] = {}
    """The statuses of the tasks in its `on` and `after`. Empty once its worktree has their work."""
    earlier: Mapping[str, TaskStatus] = {}
    """An earlier task of its routine that has not ended. A routine runs one task at a time."""
    is_held: bool = False
    """Whether its routine was paused before the task started."""


def awaited(waiting: Waiting) -> dict[str, TaskStatus]:
    """Return the tasks that a queued task still waits for, with their statuses."""
    after, named = waiting.task.after, waiting.named.items()
    unmet = {name: s for name, s in named if not lets_begin(s, is_stacked=name not in after)}
    return {**unmet, **waiting.earlier}


def admit(
    waiting: Waiting, now: datetime, *, has_room: bool, paused_itself: bool, over_budget: str | None
) -> Admitted | Cancel | None:
    """Decide whether a queued task starts, is cancelled, or (with None) goes on waiting."""
    if waiting.is_held:
        return None
    batch = waiting.task.batch
    if batch and batch.stop_at and batch.stop_at <= now and waiting.task.revision == 1:
        return Cancel("it had not begun by the --stop-at time")
    if paused_itself:
        return Cancel("its routine had paused itself before it began")
    if over_budget:
        return Cancel(over_budget)
    return Admitted() if has_room and not awaited(waiting) else None


def next_to_start(queue: Iterable[Waiting], running: Iterable[Batch | None]) -> list[str]:
    """Return the runs of the queued tasks that may start, given the batch of each running task."""
    busy, found = Counter(running), []
    for waiting in sorted(queue, key=lambda each: get_args(Priority).index(each.task.priority)):
        is_full = (batch := waiting.task.batch) and busy[batch] >= batch.parallel
        if not (waiting.is_held or is_full or awaited(waiting)):
            busy[batch] += 1
            found.append(waiting.task.run)
    return found


def has_failed_dependency(waiting: Waiting) -> bool:
    """Tell whether a task waits for another that was rejected, failed or was cancelled."""
    return not {"rejected", "failed", "cancelled"}.isdisjoint(waiting.named.values())


def why_queued(waiting: Waiting) -> str | None:
    task = waiting.task
    if waiting.is_held:
        return f"its routine is paused; `cuelight routine resume {task.routine}` lets it begin"
    if others := awaited(waiting):
        return "it waits for " + ", ".join(f"{name} ({status})" for name, status in others.items())
    most = task.batch.parallel if task.batch else None
    return f"it waits its turn: {most} of its batch run at once" if most else None


def check_step(workflow: Workflow, known: StoredTask | None, brief: Brief) -> None:
    """Raise unless a workflow may take a step. `known` is the task that the step made before."""
    name, most = f"the workflow {workflow.id}", workflow.max_parallel
    if workflow.status != "running":
        raise CuelightError("conflict", f"{name} is {workflow.status}, and takes no step")
    if known and any(getattr(known, field) != value for field, value in asdict(brief).items()):
        why = (
            f"the step `{known.step}` has diverged: it already made {known.identifier}, with "
            "other text or options"
        )
        raise CuelightError("conflict", why, "Give the new step another key.")
    under_way = sum(step.status in ("queued", "running", "blocked") for step in workflow.steps)
    if not known and under_way >= most:
        why = f"{name} has {most} steps under way, which is its limit"
        raise CuelightError("at_capacity", why, "Try again once one has ended.")


def lets_begin(status: TaskStatus, *, is_stacked: bool) -> bool:
    """Tell whether a task with this status lets the tasks that wait for it begin."""
    is_settled = status in ("accepted", "applied", "landing", "landed", "done")
    return is_settled or (is_stacked and status == "candidate")


def state_of(dependency: Dependency, status: TaskStatus, revision: int) -> DependencyState:
    """Return a dependency's state, given the status and latest revision of its task."""
    state: Literal["unapplied", "applied", "landed", "revised", "rejected"] = "unapplied"
    if status in ("rejected", "landed"):
        state = "rejected" if status == "rejected" else "landed"
    elif revision != dependency.revision:
        state = "revised"
    elif status == "applied":
        state = "applied"
    return DependencyState(dependency.task, dependency.revision, state)


def why_not_applicable(name: str, under: DependencyState) -> tuple[str, str] | None:
    """Return why the dependency `under` keeps a task from being applied, and a next step."""
    lead = f"{name} stands on {under.task}"
    match under.state:
        case "rejected":
            revise = f"`cuelight task revise {under.task} TEXT`"
            hint = (
                f"Use `cuelight task discard {name}` or, if {under.task} still has its worktree, "
                f"{revise}."
            )
            return f"{lead}, which was rejected", hint
        case "revised":
            hint = f"`cuelight task update {name}` moves it onto the new result."
            return f"{lead}, which has been revised since", hint
        case "unapplied":
            return f"{lead}, which has not been applied", f"Accept and apply {under.task} first."
    return None


def with_warnings(task: Task) -> Task:
    """Add to a task's warnings what a person should know before they rely on its result."""
    return replace(task, warnings=tuple(dict.fromkeys((*task.warnings, *_warnings(task)))))


def _warnings(task: Task) -> Iterable[str]:
    name = task.identifier
    for under in task.stands_on if task.status not in ("applied", "landing", "landed") else ():
        if under.state != "unapplied" and (found := why_not_applicable(name, under)):
            yield ". ".join(found)
    if task.unsealed:
        way_in = f"`cuelight task reseal {name}` makes them a new revision"
        if task.status in ("applied", "landed"):
            way_in = f"`cuelight task diff {name} --live --since {task.revision}` shows them"
        yield (
            "its worktree has later edits, which are not in the result: "
            f"{first_few(task.unsealed)}. {way_in}."
        )
    if task.result and task.result.left_out:
        yield (
            "its worktree has changes that are not in the result, since git ignores those files "
            f"or they come from `copy` or `setup`: {first_few(task.result.left_out)}"
        )
