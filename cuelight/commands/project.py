"""Commands that work on a project's files, and need no supervisor."""

from importlib.resources import files
from pathlib import Path

import click

from cuelight.agents import TERMS
from cuelight.commands import display, plan
from cuelight.commands.completion import pipeline_names
from cuelight.commands.invocation import Command, Invocation, pass_invocation
from cuelight.drivers.habits import usual_command
from cuelight.drivers.workers import Registry
from cuelight.formats.project import FOLDER, Project
from cuelight.protocol.definitions import stages_of
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.rules import workers

_NO_TESTS = "echo 'Put your test command here.'"


def project_here() -> Project:
    here = Origin.here()
    return Project(here.cwd, here.user_config, TERMS)


@click.command(cls=Command)
@pass_invocation
def init(invocation: Invocation) -> None:
    """Write a first pipeline, .cuelight/pipelines/build-review.yaml."""
    path = Path(FOLDER, "pipelines", "build-review.yaml")
    if path.exists():
        raise CuelightError("conflict", f"{path} already exists, and was left as it is")
    template = files(__package__).joinpath("build-review.yaml").read_text("utf-8")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(template.replace("make test", usual_command("test", ".") or _NO_TESTS), "utf-8")
    advice = 'Next: `cuelight doctor`, then `cuelight run build-review --input "what to build"`.'
    invocation.print(
        {"path": str(path.resolve())}, lambda _: display.say(f"Wrote {path}\n{advice}")
    )


@click.command(cls=Command)
@click.argument("pipeline", shell_complete=pipeline_names)
@click.option("--mermaid", is_flag=True, help="Print the plan as a Mermaid flowchart.")
@click.option("--provider", metavar="NAME", help="Check it as `run --provider NAME` would run it.")
@pass_invocation
def check(invocation: Invocation, pipeline: str, mermaid: bool, provider: str | None) -> None:
    """Check a pipeline and all that it uses. Report every fault, or print its plan."""
    snapshot = project_here().load(pipeline, provider=provider)
    loaded, installed = snapshot.pipeline, Registry()
    unmanned = (
        pair
        for pair in workers.parts_of(snapshot)
        if not (pair[1].otherwise or installed.get(pair[1].name))
    )
    warnings = [*snapshot.warnings, *(workers.lacking(snapshot, *pair) for pair in unmanned)]
    drawn = "\n".join(plan.mermaid(snapshot) if mermaid else plan.tree(snapshot))
    summary = {
        "pipeline": loaded.name,
        "stages": [stage.name for stage in stages_of(loaded)],
        "limits": loaded.limits,
        "warnings": warnings,
        "plan": drawn,
    }
    display.warn(warnings)
    invocation.print(
        summary, lambda _: display.say(drawn if mermaid else f"{drawn}\n{loaded.name} is valid.")
    )
