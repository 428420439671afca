"""Builds the runs that check a commit: a worktree, the person's commit hooks, and the check."""

import os
from collections.abc import Sequence

from cuelight.drivers.git import Git
from cuelight.engine.handlers import starting
from cuelight.formats.worktrees import in_the_project
from cuelight.protocol.definitions import (
    Checkout,
    Command,
    CommitHook,
    LandingTurn,
    Pipeline,
    Snapshot,
    Stage,
)
from cuelight.protocol.landing import LANDING_PIPELINE, StoredLanding
from cuelight.protocol.stored import StoredRun, Worktree
from cuelight.protocol.tasks import StoredTask
from cuelight.services import Services
from cuelight.store import keys
from cuelight.tasks.worktrees import planning

_LONGEST_WAIT = 365 * 86400.0


def commit_hooks(git: Git) -> list[CommitHook]:
    """Return the hooks that `git commit` would run in the person's checkout, in its order."""
    folder = git.with_hooks().path("hooks")
    names = ("pre-commit", "prepare-commit-msg", "commit-msg")
    return [CommitHook(name, str(folder)) for name in names if os.access(folder / name, os.X_OK)]


def run_for(
    services: Services,
    entry: StoredLanding,
    task: StoredTask,
    theirs: Worktree,
    commit: str,
    hooks: Sequence[CommitHook] = (),
    donors: tuple[str, ...] = (),
    *,
    has_turn: bool = True,
) -> StoredRun:
    """Build a run that checks `commit`. `theirs` is the task's own worktree."""
    terms, run_id = entry.terms, keys.new_id("r")
    path = planning.path_for(run_id, planning.WorktreeSource(theirs.source), services.home)
    checkout = Checkout(
        path=path, source=theirs.source, project_id=theirs.project_id, start=commit, donors=donors
    )
    checkout = planning.with_settings(checkout, task.project, terms.isolation)
    stages = [Stage(name="worktree", work=checkout)]
    if not has_turn:
        stages.append(Stage(name="turn", work=LandingTurn(), timeout=_LONGEST_WAIT))
    stages += [Stage(name=hook.name, work=hook, timeout=terms.timeout) for hook in hooks]
    if terms.check:
        work, pool = Command(terms.check), terms.pool
        stages.append(
            Stage(
                name="check", work=work, timeout=terms.timeout, on_failure="reject",
                idempotent=True, pool=pool,
            )
        )  # fmt: skip
    pipeline = Pipeline(name=LANDING_PIPELINE, isolation=terms.isolation, stages=tuple(stages))
    snapshot = Snapshot(
        entry=LANDING_PIPELINE,
        pipelines={LANDING_PIPELINE: pipeline},
        project=task.project,
        project_root=task.project,
        pooling=terms.pooling,
    )
    within = os.path.relpath(task.project, in_the_project(theirs.source))
    cwd = path if within.startswith("..") else os.path.normpath(os.path.join(path, within))
    return starting.new_run(
        services,
        run_id,
        snapshot,
        cwd=cwd,
        user_config=terms.user_config,
        meta={"lands": task.identifier},
    )
