"""Commands that work on a project's files, and need no supervisor."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import click

from cuelight.agents import TERMS
from cuelight.commands import display
from cuelight.commands.completion import pipeline_names
from cuelight.commands.invocation import Command, Invocation, pass_invocation
from cuelight.formats.project import FOLDER, Project
from cuelight.protocol.definitions import AgentWork, Group, Pipeline, stages_of
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.rules.text import headline

# The first of these files that a project has, with those words in it, says how it is tested.
_TEST_COMMANDS = (
    ("Makefile", "\ntest:", "make test"),
    ("package.json", '"test"', "npm test"),
    ("Cargo.toml", "", "cargo test"),
    ("go.mod", "", "go test ./..."),
    ("pyproject.toml", "pytest", "python3 -m pytest"),
)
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
    path.write_text(template.replace("make test", next(_test_commands(), _NO_TESTS)), "utf-8")
    advice = 'Next: `cuelight doctor`, then `cuelight run build-review --input "what to build"`.'
    invocation.print(
        {"path": str(path.resolve())}, lambda _: display.say(f"Wrote {path}\n{advice}")
    )


def _test_commands() -> Iterator[str]:
    for name, words, command in _TEST_COMMANDS:
        if Path(name).is_file() and words.encode() in b"\n" + Path(name).read_bytes():
            yield command


@click.command(cls=Command)
@click.argument("pipeline", shell_complete=pipeline_names)
@pass_invocation
def check(invocation: Invocation, pipeline: str) -> None:
    """Check a pipeline, and report every fault in it."""
    loaded = project_here().load(pipeline)
    summary = {"pipeline": loaded.name, "stages": [stage.name for stage in stages_of(loaded)]}
    outline = "\n".join([f"{loaded.name} is valid.", *_outline(loaded, "  ")])
    invocation.print(summary, lambda _: display.say(outline))


def _outline(parent: Pipeline | Group, margin: str) -> Iterator[str]:
    for entry in parent.stages:
        if isinstance(entry, Group):
            yield f"{margin}{entry.name}: up to {entry.max_iterations} iterations of"
            yield from _outline(entry, margin + "  ")
        elif isinstance(entry.work, AgentWork):
            yield f"{margin}{entry.name}: {entry.work.agent.name} ({entry.work.agent.mode})"
        else:
            yield f"{margin}{entry.name}: {headline(entry.work.script, 60)}"
