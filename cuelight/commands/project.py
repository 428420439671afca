"""Commands that work on a project's files, and need no supervisor."""

import os
from pathlib import Path

import click

from cuelight.agents import TRAITS
from cuelight.commands import display, examples, plan
from cuelight.commands.completion import pipeline_names
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.drivers.build_commands import usual_command
from cuelight.drivers.workers import WorkerRegistry
from cuelight.engine.rules import workers
from cuelight.formats.project import Project
from cuelight.protocol.definitions import stages_of
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin

_NO_TESTS = "echo 'Put your test command here.'"


def project_here() -> Project:
    here = Origin.here()
    return Project(here.cwd, here.user_config, TRAITS)


@click.command(
    cls=Command,
    epilog="\n\n".join(f"{name}: {examples.introduction(name)[0]}" for name in examples.NAMES),
)
@click.argument("example", type=click.Choice(examples.NAMES), default="build-review")
def init(invocation: Invocation, example: str) -> None:
    """Copy an example into this folder: build-review, unless you name another."""
    tests = usual_command("test", ".")
    texts = examples.files(example, tests or _NO_TESTS)
    folders = (folder for path in texts for folder in path.parents if not folder.is_dir())
    if taken := next(filter(os.path.lexists, (*texts, *folders)), None):
        raise CuelightError("conflict", f"{taken} already exists, so nothing was written")
    above = project_here().folder
    examples.write(texts, Path())
    _, commands = examples.introduction(example)
    warnings = [
        f"{path}: no test command was found, so put yours in its stage `test`"
        for path, text in texts.items()
        if _NO_TESTS in text
    ]
    if above and above.parent != Path.cwd():
        warnings.append(f"from this folder, the settings and pipelines in {above} are now hidden")
    paths = [str(path.resolve()) for path in texts]
    lines = [*(f"Wrote {path}" for path in texts), "Next:", *(f"  {line}" for line in commands)]
    display.warn(warnings)
    written = {"path": paths[0], "files": paths, "next": commands, "warnings": warnings}
    invocation.print(written, "\n".join(lines))


@click.command(cls=Command)
@click.argument("pipeline", shell_complete=pipeline_names)
@flag("--mermaid", help="Print the plan as a Mermaid flowchart.")
@click.option("--provider", metavar="NAME", help="Check it as `run --provider NAME` would run it.")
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
