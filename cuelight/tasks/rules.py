"""What a task's agent is asked, how a task stands to those under it, and what a person is told."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from cuelight.engine.rules.places import first_places
from cuelight.language.text import path_text
from cuelight.protocol.definitions import AgentWork, Pipeline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import Place
from cuelight.protocol.tasks import Brief, Dependency, DependencyState, Result, Task, TaskStatus

PORTS_EACH = 10
"""How many ports a worktree has to itself, from `CUELIGHT_PORT` on."""

_MAX_NAMED = 5


def some_of(names: Sequence[str]) -> str:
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
    """Return where a pipeline has done its building, and begins to check the work."""
    places, passed = list(first_places(pipeline)), {check.name for check in result.checks}
    agents = (n for n, (_, stage) in enumerate(places) if isinstance(stage.work, AgentWork))
    checks = [n for n, (_, stage) in enumerate(places) if stage.is_check]
    built_at = min([next(agents, 0), *checks[:1]])
    later = places[built_at:]
    return next((place for place, stage in later if stage.is_check or stage.name in passed), None)


def lets_begin(status: TaskStatus, *, is_stacked: bool) -> bool:
    """Tell whether a task in this status lets one begin that waits for it."""
    return status in ("accepted", "applied", "done") or (is_stacked and status == "candidate")


def state_of(dependency: Dependency, status: TaskStatus, revision: int) -> DependencyState:
    """Say how a result stands, given its task's status and latest revision."""
    state: Literal["unapplied", "applied", "revised", "rejected"] = "unapplied"
    if status == "rejected":
        state = "rejected"
    elif revision != dependency.revision:
        state = "revised"
    elif status == "applied":
        state = "applied"
    return DependencyState(dependency.task, dependency.revision, state)


def obstacle(name: str, under: DependencyState) -> tuple[str, str] | None:
    """Return why a task cannot be applied on account of one that it stands on, and a next step."""
    lead = f"{name} stands on {under.task}"
    match under.state:
        case "rejected":
            revise = f"`cuelight task revise {under.task} TEXT`"
            hint = f"Use `cuelight task discard {name}` or, if that has its worktree, {revise}."
            return f"{lead}, which was rejected", hint
        case "revised":
            hint = f"`cuelight task update {name}` moves it onto the new result."
            return f"{lead}, which has been revised since", hint
        case "unapplied":
            return f"{lead}, which has not been applied", f"Accept and apply {under.task} first."
    return None


def with_cautions(task: Task) -> Task:
    """Add to a task's warnings what a person should know before they rely on its result."""
    return replace(task, warnings=tuple(dict.fromkeys((*task.warnings, *_cautions(task)))))


def _cautions(task: Task) -> Iterable[str]:
    name = task.identifier
    for under in task.stands_on if task.status != "applied" else ():
        if under.state != "unapplied" and (found := obstacle(name, under)):
            yield ". ".join(found)
    if task.unsealed:
        way_in = f"`cuelight task reseal {name}` makes them a new revision"
        if task.status == "applied":
            way_in = f"`cuelight task diff {name} --live --since {task.revision}` shows them"
        yield (
            "its worktree has edits from after the seal, which are not in the result: "
            f"{some_of(task.unsealed)}. {way_in}."
        )
    if task.result and task.result.left_out:
        yield (
            "its worktree has changes that are not in the result, since git ignores those files "
            f"or they come from `copy` or `setup`: {some_of(task.result.left_out)}"
        )
