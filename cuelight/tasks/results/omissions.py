"""Finds the files that the work may rely on, and that its result does not hold."""

import os
from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cuelight.drivers.git.scratch import Scratch
from cuelight.drivers.git.snapshots import is_within
from cuelight.drivers.git.trees import differences, entries
from cuelight.language.text import path_text
from cuelight.tasks.environments.places import BUILD_FOLDERS
from cuelight.tasks.open_worktree import OpenWorktree, WorkFiles

_MAX_NAMED = 100
_MAX_LOOKED_AT = 10_000
_WRITTEN_BY_TOOLS = BUILD_FOLDERS | {"__pycache__", "node_modules", "coverage", "htmlcov", "venv"}


def left_out(worktree: OpenWorktree, scratch: Scratch, work: WorkFiles) -> tuple[str, ...]:
    record = worktree.record

    def is_newer(name: str) -> bool:
        with suppress(OSError):
            path = os.path.join(record.path, name)
            return os.path.isfile(path) and os.lstat(path).st_ctime > (record.ready_at or 0)
        return False

    if record.ready_at is None:
        return ()
    names = [*filter(is_newer, (*work.files.withheld, *record.copied))]
    if ignored := list(filter(is_newer, islice(_ignored(worktree), _MAX_LOOKED_AT))):
        # An ignored file with a tracked file's suffix is likely source that a pattern has caught.
        tracked = entries(scratch.git, work.tree)
        kinds = {Path(name).suffix for name in tracked} - {""}
        names += (name for name in ignored if Path(name).suffix in kinds and name not in tracked)
    if (setup := record.setup_change) and setup.before != worktree.base.commit:
        # The set-up has run on the task's own changes, so some of its changes may follow from them.
        names += (each.path for each in differences(scratch.git, setup.before, setup.after))
    return tuple(dict.fromkeys(map(path_text, names)))[:_MAX_NAMED]


def _ignored(worktree: OpenWorktree) -> Iterator[str]:
    """Yield the files that git ignores, except the set-up's and those in tools' folders."""
    top, private = worktree.record.path, set(worktree.record.left_out)
    listing = ("ls-files", "-zoi", "--directory", "--exclude-standard")
    for name in worktree.git.records(*listing):
        if _may_be_source(name := name.removesuffix("/"), private):
            yield name
            for folder, folders, files in os.walk(os.path.join(top, name)):
                paths = {n: os.path.relpath(f"{folder}/{n}", top) for n in (*folders, *files)}
                folders[:] = (n for n in folders if _may_be_source(paths[n], private))
                yield from (paths[n] for n in files if _may_be_source(paths[n], private))


def _may_be_source(name: str, private: Set[str]) -> bool:
    parts = name.split("/")
    is_a_tools = any(p.startswith(".") or p.endswith(".egg-info") for p in parts)
    return not (is_a_tools or _WRITTEN_BY_TOOLS.intersection(parts) or is_within(name, private))
