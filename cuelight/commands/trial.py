"""Tries a project's worktree, set-up and landing check, for `cuelight doctor`.

These are the project's own commands, and a fresh clone's may be anything, so they run only with
`--try`.
"""

import asyncio
import os
import shutil
from collections.abc import Iterator
from hashlib import sha256

from cuelight.agents.product import Finding
from cuelight.commands import display
from cuelight.commands.project import project_here
from cuelight.drivers.build_commands import usual_command
from cuelight.drivers.git import Git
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
        detail = "this folder is not a git repository with a commit, so no task can land"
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
    from cuelight.commands.trial_run import try_worktree  # Slow to import.

    display.say("Trying a worktree. Ctrl-C stops that, and removes it.", err=True)
    scratch = Home(home.path / "trials" / sha256(os.fsencode(project.root)).hexdigest()[:8])
    try:
        home.create()
        run = asyncio.run(try_worktree(scratch, project.root, check, timeout))
    except CuelightError as error:
        is_busy = error.code == "already_running"
        step = (
            "Another `doctor --try` is running for this project. Wait for it to end."
            if is_busy
            else error.hint
        )
        yield Finding("worktree", "problem", error.message, step)
    else:
        yield from _findings(run, config, check, timeout)


def _untried(config: Config, check: str | None) -> Finding:
    commands = filter(None, (config.isolation.setup, check, config.isolation.teardown))
    named = ", then ".join(f"`{command}`" for command in commands)
    hint = "`cuelight doctor --try` makes one" + (f", and runs {named} in it." if named else ".")
    return Finding("worktree", "ok", "not tried", hint)


def _findings(run: Run, config: Config, check: str | None, timeout: float) -> Iterator[Finding]:
    stage = next((each for each in run.stages if each.name == "check"), None)
    if stage:  # It begins only in a worktree that is ready.
        setup = config.isolation.setup
        yield Finding("worktree", "ok", f"made, and set up by `{setup}`" if setup else "made")
    if stage and stage.status == "completed":
        if check:
            yield Finding("check", "ok", f"`{check}` passes in it")
    elif run.status in ("queued", "running") and not (stage and stage.ended_at):
        detail = f"stopped, since it had not ended after {timeout:g}s"
        hint = "To wait longer, give a greater --timeout, such as 30m."
        yield Finding("check" if stage else "worktree", "warning", detail, hint)
    elif stage:
        hint = (
            "A worktree has only the last commit. If the check passes in your own folder, commit "
            f"what it needs, or set `worktree.copy` or `worktree.setup` in {_SETTINGS}."
        )
        yield Finding("check", "problem", f"`{check}` fails: {stage.reason}".rstrip(". \n"), hint)
    else:
        hint = f"The worktree's settings are under `worktree` in {_SETTINGS}."
        yield Finding("worktree", "problem", (run.reason or run.status).rstrip(". \n"), hint)
    yield from (Finding("worktree", "warning", warning) for warning in run.warnings)
