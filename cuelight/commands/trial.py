"""Tries a project's worktree, set-up and landing check, for `cuelight doctor`.

These are the project's own commands, and a fresh clone's may be anything, so they run only with
`--try`. The trial has a home and a supervisor of its own: no routine fires, and no record stays.
"""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from hashlib import sha256
from typing import Any

from cuelight.agents.product import Finding
from cuelight.commands import display
from cuelight.commands.project import project_here
from cuelight.drivers.build_commands import usual_command
from cuelight.drivers.git import Git
from cuelight.drivers.workspace import remove_tree
from cuelight.formats.config import Config
from cuelight.landing.commits import check_identity
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.landing import NO_CHECK
from cuelight.protocol.records import Run

_SETTINGS = ".cuelight/config.yaml"


def examine(home: Home, *, tries: bool, timeout: float) -> Iterator[Finding]:
    project = project_here()
    config, faults = project.config_and_faults()
    if faults or not shutil.which("git") or not (tries or project.folder):
        return  # Other findings name the first two.
    if not (git := Git(project.root, os.environ)).commit_of("HEAD"):
        detail = "this is no git repository with a commit, so no task can land"
        yield Finding("landing", "warning", detail, "Run `git init`, and commit once.")
        return
    try:
        check_identity(git)
    except CuelightError as error:
        yield Finding("landing", "warning", error.message, error.hint)
    check = config.land.check or usual_command("test", project.root)
    if check is None:
        hint = f"Set `land: {{check: COMMAND}}` in {_SETTINGS}."
        yield Finding("landing", "warning", "no test command was found to check tasks with", hint)
    elif config.land.pool and tries:
        yield Finding("check", "warning", f"not tried, since it is for the pool {config.land.pool}")
    check = None if check == NO_CHECK or config.land.pool else check
    if not tries:
        yield _untried(config, check)
        return
    display.say("Trying a worktree. Ctrl-C stops that, and removes it.", err=True)
    scratch = Home(home.path / "trials" / sha256(os.fsencode(project.root)).hexdigest()[:8])
    try:
        home.create()
        run = asyncio.run(_try(scratch, project.root, check, timeout))
    except CuelightError as error:
        is_busy = error.code == "already_running"
        hint = "Another `doctor --try` is at work here; let it end." if is_busy else error.hint
        yield Finding("worktree", "problem", error.message, hint)
    else:
        yield from _findings(run, config, check, timeout)


def _untried(config: Config, check: str | None) -> Finding:
    commands = filter(None, (config.isolation.setup, check, config.isolation.teardown))
    named = ", then ".join(f"`{command}`" for command in commands)
    hint = "`cuelight doctor --try` makes one" + (f", and runs {named} in it." if named else ".")
    return Finding("worktree", "ok", "not tried", hint)


async def _try(scratch: Home, root: str, check: str | None, timeout: float) -> Run:
    from cuelight.supervisor import Supervisor  # Slow to import.

    stage: dict[str, Any] = {"name": "check", "run": check or "true", "timeout": timeout + 60}
    pipeline = {"name": "doctor", "worktree": True, "stages": [stage]}
    has_entered = False
    try:
        async with Supervisor(scratch.path, cwd=root) as supervisor:
            has_entered = True

            async def cancel_all() -> None:
                for each in await supervisor.runs.list():
                    if not each.ended_at:
                        await supervisor.runs.cancel(each.id)
                        await supervisor.run(each.id).finished()

            await cancel_all()  # What a doctor that was killed has left.
            try:
                run = await supervisor.start_run(pipeline)
                return await run.result(timeout)
            finally:
                await cancel_all()
    finally:
        if has_entered:
            _remove(scratch)


def _remove(scratch: Home) -> None:
    """Remove a trial's worktrees with their branches, and then its home."""
    from cuelight.tasks.open_worktree import OpenWorktree
    from cuelight.tasks.store import worktrees
    from cuelight.tasks.worktrees import making

    with closing(sqlite3.connect(scratch.database)) as db:
        records = worktrees.existing(db)
    for record in records:
        making.remove(OpenWorktree(record, os.environ, scratch), with_branch=True)
    remove_tree(scratch.sockets)
    remove_tree(scratch.path)


def _findings(run: Run, config: Config, check: str | None, timeout: float) -> Iterator[Finding]:
    stages = {stage.name: stage for stage in run.stages}
    setup = config.isolation.setup
    passed = {"worktree": "made" + (f", and set up by `{setup}`" if setup else "")}
    passed |= {"check": f"`{check}` passes in it"} if check else {}
    hints = {
        "worktree": f"Mend `worktree` in {_SETTINGS}.",
        "check": "A worktree has only the last commit. If the check passes in your own folder, "
        f"commit what it needs, or set `worktree.copy` or `worktree.setup` in {_SETTINGS}.",
    }
    for name, detail in passed.items():
        stage = stages.get(name)
        if stage and stage.status == "completed":
            yield Finding(name, "ok", detail)
            continue
        if run.status in ("queued", "running") and not (stage and stage.ended_at):
            detail = f"stopped, since the trial had not ended after {timeout:g}s"
            yield Finding(name, "warning", detail, "To wait longer, add `--timeout 30m`.")
        else:
            reason = (stage and stage.reason) or run.reason or run.status
            yield Finding(name, "problem", reason.rstrip(". \n"), hints[name])
        break
    yield from (Finding("worktree", "warning", warning) for warning in run.warnings)
