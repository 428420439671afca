"""Bare `cuelight`: how things stand, and what to do next. It never starts a supervisor."""

import shlex

import click
from msgspec import Struct

from cuelight.agents.projects import project_of
from cuelight.commands import display, ps
from cuelight.commands.invocation import Invocation
from cuelight.protocol.records import Overview
from cuelight.protocol.requests import Origin
from cuelight.wording.review import counted

_MAX_NEEDS = 5


class Standing(Struct, frozen=True):
    project: str | None
    """The folder that holds the nearest `.cuelight`."""
    pipelines: list[str]
    config_faults: list[str]
    has_history: bool
    """Whether a supervisor has ever used this home."""
    overview: Overview | None
    """What `ps` gives, or None if no supervisor is running."""


def show_standing(invocation: Invocation) -> None:
    project = project_of(Origin.here())
    standing = Standing(
        project=project.root if project.folder or project.pipelines() else None,
        pipelines=sorted(project.pipelines()),
        config_faults=list(map(str, project.config_and_faults()[1])),
        has_history=invocation.home.database.exists(),
        overview=invocation.client.ps() if invocation.connection.connect() else None,
    )
    invocation.print(standing, _show)


def _show(standing: Standing) -> None:
    steps: dict[str, str] = {}
    if standing.project:
        display.say(f"Project: {standing.project}")
    else:
        display.say("Cuelight supervises coding agents. This folder has no project yet.")
    display.warn(standing.config_faults)
    if standing.overview:
        steps |= _show_work(standing.overview)
    elif standing.has_history:
        display.say("The supervisor is stopped, so no routine fires and no new stage begins.")
        steps["cuelight ps"] = "Start the supervisor, and see what waits for you"
    else:
        display.say("Nothing is running.")
    if standing.pipelines:  # A lone agent would skip the project's tests and review.
        name = "NAME" if standing.pipelines[1:] else shlex.quote(standing.pipelines[0])
        steps[f"cuelight task new TEXT --pipeline {name}"] = "Start a task"
    elif standing.project:
        steps["cuelight task new TEXT --agent NAME"] = "Give an agent a task"
    else:
        steps["cuelight demo"] = "Watch a task land, at no cost"
        steps["cuelight init"] = "Set up a project in this folder"
    steps["cuelight --help"] = "List the commands"
    click.secho("\nNext:", bold=True)
    for command, purpose in steps.items():
        display.say(f"  {command:{max(map(len, steps))}}  {purpose}")


def _show_work(overview: Overview) -> dict[str, str]:
    """Print what is under way and what waits for the person. Return the commands that help."""
    steps = {}
    needs = [need for need in overview.needs if need.whom == "person"]
    counts = {
        "run": sum(not run.ended_at for run in overview.runs),
        "landing": len(overview.landings),
        "session": len(overview.sessions),
    }
    under_way = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    display.say(f"Under way: {under_way}." if under_way else "Nothing is running.")
    if overview.paused:
        click.secho("Cuelight is paused.", fg="yellow", bold=True)
        steps["cuelight resume"] = "Let work go on"
    if needs:
        click.secho("\nNEEDS YOU", fg="yellow", bold=True)
        ps.show_needs(needs[:_MAX_NEEDS])
        left_out = f", of which the first {_MAX_NEEDS} are above" if needs[_MAX_NEEDS:] else ""
        display.say(f"{len(needs)} waiting for you{left_out}.")
    elif not overview.inbox:
        display.say("Nothing waits for you.")
    if any(need.task and need.task.status == "candidate" for need in needs):
        steps["cuelight review --all"] = "Decide on the results"
    if overview.inbox:
        steps["cuelight inbox"] = "Read the notices that wait for you"
    if under_way or needs:
        steps["cuelight ps --watch"] = "Keep an eye on everything"
    return steps
