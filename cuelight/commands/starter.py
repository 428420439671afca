"""`cuelight init`: writes an example, settings and schemas, and says what it chose."""

import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from cuelight.commands import display, examples
from cuelight.commands.invocation import Invocation
from cuelight.commands.survey import BUILT_IN, Survey
from cuelight.drivers.git import Git
from cuelight.formats.json_schemas import Kind, schema_for
from cuelight.formats.project import FOLDER, Project
from cuelight.formats.project_files import yaml_variants
from cuelight.protocol.errors import CuelightError

_CONFIG = Path(FOLDER, "config.yaml")
_SCHEMAS = Path(FOLDER, "schemas")
_EMPTY_CONFIG = "land: {}  # `check: COMMAND` is what a task must pass to land\n"


def start_project(invocation: Invocation, example: str, project: Project) -> None:
    here, above = Path.cwd(), project.folder
    project.folder = here / FOLDER  # From now on, a folder further up has no say.
    config, faults = project.config_and_faults()
    survey = Survey.of(here, config)
    texts, roles = examples.fitted(example, survey)
    # The other examples give permissions stage by stage, or have a person at the keyboard.
    settings = survey.settings(with_permissions=example == "build-review")
    kept = next(iter(yaml_variants(_CONFIG)), _CONFIG if os.path.lexists(_CONFIG) else None)
    if not kept:
        texts[_CONFIG] = settings or _EMPTY_CONFIG
    _write(texts := _with_schemas(texts))

    warnings = [
        f"no test command was found, so nothing is tested yet. Put yours in the stage `test` of "
        f"{path}, and under `land.check` in {kept or _CONFIG}"
        for path, text in texts.items()
        if examples.NO_TESTS in text
    ]
    if above and above != project.folder:
        warnings.append(f"from this folder, the settings and pipelines in {above} are now hidden")
    if kept and settings:
        warnings.append(f"{kept} is kept as it is. Consider adding:\n{indent(settings, '  ')}")
    warnings += [*map(str, faults), *_obstacles(survey, here)]
    if kept:  # A guess that was not written is not in force.
        setup, copy = config.isolation.setup, list(config.isolation.copy)
    else:
        setup, copy = survey.setup, survey.copy
    check = config.land.check or survey.tests
    chosen = {"agents": roles, "test": survey.tests, "setup": setup, "copy": copy, "check": check}
    rows = {
        "Agents": ", ".join(f"{agent} ({role})" for role, agent in roles.items()),
        "Tests": survey.tests or "none found",
        "Set-up": setup or "none",
        "Copied in": ", ".join(copy) or "nothing",
        "Check to land": check or "none found",
    }
    if not kept and settings.startswith("agents:"):
        allowed = "edit files and run the tests" if survey.test_rule else "edit files"
        rows["Permissions"] = f"agents may {allowed} without asking; see {_CONFIG}"
    commands = examples.first_commands(example, roles)
    lines = [f"{label + ':':<15}{value}" for label, value in rows.items()]
    lines += ["", *(f"Wrote {path}" for path in texts), "", "Next:"]
    lines += [f"  {line}" for line in commands]
    paths = [str(path.resolve()) for path in texts]
    display.warn(warnings)
    written = {"path": paths[0], "files": paths, "next": commands, "warnings": warnings}
    invocation.print(written | {"chosen": chosen}, "\n".join(lines))


def _with_schemas(texts: dict[Path, str]) -> dict[Path, str]:
    """Point each YAML file at its schema, and add the schemas that the project lacks."""
    for path in [path for path in texts if path.suffix == ".yaml"]:
        kind: Kind = "config" if path == _CONFIG else "pipeline"
        schema = _SCHEMAS / f"{kind}.json"
        pointer = f"# yaml-language-server: $schema={os.path.relpath(schema, path.parent)}"
        texts[path] = f"{pointer}\n{texts[path]}"
        if not os.path.lexists(schema):
            texts[schema] = json.dumps(schema_for(kind), indent=2) + "\n"
    return texts


def _write(texts: dict[Path, str]) -> None:
    folders = (folder for path in texts for folder in path.parents if not folder.is_dir())
    if taken := next(filter(os.path.lexists, (*texts, *folders)), None):
        hint = (
            "To start afresh, move it away and run this command again. To keep it, check it with "
            "`cuelight doctor`."
        )
        raise CuelightError("conflict", f"{taken} already exists, so nothing was written", hint)
    examples.write(texts, Path())


def _obstacles(survey: Survey, folder: Path) -> Iterator[str]:
    """Yield what the person must still do before a task can land."""
    if not survey.installed:
        yield (
            f"none of {', '.join(BUILT_IN)} is installed: install the agents that are named "
            "below, or see `cuelight agent add -h`"
        )
    if not (shutil.which("git") and Git(str(folder), os.environ).commit_of("HEAD")):
        yield "tasks land only in a git repository: run `git init`, and commit once"
