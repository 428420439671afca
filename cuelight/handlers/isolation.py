"""Gives a run a worktree of its own."""

import glob
import os
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.drivers import worktrees
from cuelight.protocol.definitions import Checkout, Group, Isolation, Stage
from cuelight.protocol.errors import Fault
from cuelight.protocol.stored import StoredRun
from cuelight.rules.worktrees import FOLDER, in_the_project

_MAX_NAMED = 5


def with_stages(run: StoredRun, stages: tuple[Stage | Group, ...]) -> StoredRun:
    """The run with other stages. A child that calls its pipeline gets that as it was."""
    snapshot = run.snapshot
    entry = snapshot.entry if snapshot.entry.endswith("+") else f"{snapshot.entry}+"
    pipelines = snapshot.pipelines | {entry: replace(run.definition, stages=stages)}
    return replace(run, snapshot=replace(snapshot, entry=entry, pipelines=pipelines))


class Source(NamedTuple):
    """What a worktree would be made from."""

    folder: str
    uncommitted: list[str]


def source_for(run: StoredRun, env: Mapping[str, str]) -> Source:
    cwd, root = os.path.realpath(run.cwd), run.snapshot.project_root
    folder = worktrees.top_of(cwd, env) or (root if f"{cwd}/".startswith(f"{root}/") else cwd)
    return Source(
        folder, worktrees.uncommitted(folder, env) if worktrees.has_commit(folder, env) else []
    )


def in_a_worktree(run: StoredRun, source: Source) -> StoredRun:
    """The run, in the place within its worktree that answers to its own folder."""
    path = os.path.join(in_the_project(source.folder), FOLDER, run.id)
    checkout = equipped(Checkout(path=path, source=source.folder), run, run.definition.isolation)
    run = with_stages(run, (Stage(name="worktree", work=checkout), *run.definition.stages))
    dirty = (name for name in source.uncommitted if not name.startswith(".cuelight/"))
    if unseen := [name for name in dirty if name not in checkout.copy]:
        named = ", ".join(unseen[:_MAX_NAMED]) + ", …" * (len(unseen) > _MAX_NAMED)
        words = f"its uncommitted changes will not be in the worktree: {named}"
        warnings = (*run.snapshot.warnings, Fault(source.folder, None, words))
        run = replace(run, snapshot=replace(run.snapshot, warnings=warnings))
    within = os.path.relpath(os.path.realpath(run.cwd), source.folder)
    return replace(run, cwd=os.path.normpath(os.path.join(path, within)))


def equipped(checkout: Checkout, run: StoredRun, needs: Isolation) -> Checkout:
    """What is to be copied is named from the project's folder, which may lie below the source."""
    within = os.path.relpath(run.snapshot.project_root, in_the_project(checkout.source))
    lead = "" if within.partition("/")[0] in (".", "..") else f"{glob.escape(within)}/"
    return replace(checkout, copy=tuple(lead + each for each in needs.copy), setup=needs.setup)


def checkout_of(run: StoredRun) -> Checkout | None:
    first = next(iter(run.definition.stages), None)
    return first.work if isinstance(first, Stage) and isinstance(first.work, Checkout) else None


def source_of(run: StoredRun) -> str:
    """The folder that is to a run what its own will be, once its worktree has been made."""
    if (checkout := checkout_of(run)) is None:
        return run.cwd
    return os.path.join(checkout.source, os.path.relpath(run.cwd, checkout.path))
