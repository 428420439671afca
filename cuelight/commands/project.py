"""Commands that work on a project's files, and need no supervisor."""

import click

from cuelight.agents import TRAITS
from cuelight.commands import display, examples, plan
from cuelight.commands.completion import pipeline_names
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.drivers.workers import WorkerRegistry
from cuelight.engine.rules import workers
from cuelight.formats.project import Project
from cuelight.protocol.definitions import stages_of
from cuelight.protocol.requests import Origin


def project_here() -> Project:
    here = Origin.here()
    return Project(here.cwd, here.user_config, TRAITS)


@click.command(
    cls=Command,
    epilog="\n\n".join(f"{name}: {examples.introduction(name)[0]}" for name in examples.NAMES),
)
@click.argument("example", type=click.Choice(examples.NAMES), default="build-review")
def init(invocation: Invocation, example: str) -> None:
    """Set up this folder as a project, with settings that fit its tests and your agents.

    The files come from one of the examples below. The default is build-review.
    """
    from cuelight.commands.starter import start_project

    start_project(invocation, example, project_here())


@click.command(cls=Command)
@click.argument("pipeline", shell_complete=pipeline_names)
@flag("--mermaid", help="Print the plan as a Mermaid flowchart.")
@click.option(
    "--provider", metavar="NAME", help="Check the pipeline as `run --provider NAME` would run it."
)
def check(invocation: Invocation, pipeline: str, mermaid: bool, provider: str | None) -> None:
    """Check a pipeline and all that it uses. Report every fault, or print its plan."""
    snapshot = project_here().load(pipeline, provider=provider)
    loaded, installed = snapshot.pipeline, WorkerRegistry()
    warnings = list(snapshot.warnings)
    for stage, part in workers.parts_of(snapshot):
        if not (part.otherwise or installed.get(part.name)):
            warnings.append(workers.lacking(snapshot, stage, part))
    drawn = "\n".join(plan.mermaid(snapshot) if mermaid else plan.tree(snapshot))
    summary = {
        "pipeline": loaded.name,
        "stages": [stage.name for stage in stages_of(loaded)],
        "limits": loaded.limits,
        "warnings": warnings,
        "plan": drawn,
    }
    display.warn(warnings)
    invocation.print(summary, drawn if mermaid else f"{drawn}\n{loaded.name} is valid.")
