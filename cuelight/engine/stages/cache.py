"""Computes the cache key of a map's item: a digest of all that is known to affect its result."""

import json
import os
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from cuelight.drivers import journals, workspace
from cuelight.formats.studio.javascript import normal
from cuelight.protocol import codec, definitions
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tools import ShellTool

# Finds the programs that a command runs. Its arguments may be outputs, which change on every run.
_PROGRAM = re.compile(
    r"(?:^|[;&|(\n])[ \t]*+"
    r"(?:(?:[^\s;&|(]*/)?(?:(?:ba|da|z)?sh|python[\d.]*|node|ruby|perl)\s+(?:-\S+\s+)*)?"
    r"""["']?([^\s;&|()<>"']+)"""
)


def fingerprint(run: StoredRun, stage: str, work: definitions.Map) -> str | None:
    """Digest a map's pipelines and the files that they use. Return None if it has no cache."""
    if work.cache is None:
        return None
    pipelines = definitions.reachable(run.snapshot, work.pipeline)
    names = {
        name for p in pipelines.values() for s in definitions.stages_of(p) for name in _files_of(s)
    }
    names.update(*(workspace.matches(run.cwd, p) for p in work.cache))
    paths = ((name, Path(run.cwd, name)) for name in sorted(names))
    files = {n: journals.digest(p).hex() for n, p in paths if os.path.isfile(p)}
    parts = (run.cwd, run.pipeline, stage, run.snapshot.anonymize, pipelines, files)
    return sha256(codec.encode(parts)).hexdigest()


def key(of_pipeline: str, given: Any) -> str:
    as_written = codec.encode_sorted(given)
    is_plain = as_written == codec.encode(msgspec.json.decode(as_written))
    text = json.dumps(normal(given), sort_keys=True) if is_plain else as_written.decode()
    return sha256((of_pipeline + text).encode()).hexdigest()


def _files_of(stage: definitions.Stage) -> Iterator[str]:
    scripts = [check.script for check in (*stage.hooks.before, *stage.hooks.after)]
    scripts += [validator.script for validator in stage.contract.validators]
    match stage.work:
        case definitions.Script(path=path):
            yield path
        case definitions.Command(script):
            scripts.append(script)
        case definitions.AgentWork(agent=agent, tools=tools):
            scripts.append(" ".join(agent.command))
            scripts += [tool.script for tool in tools if isinstance(tool, ShellTool)]
    for script in scripts:
        yield from _PROGRAM.findall(script)
    for pack in stage.context.packs if stage.context else ():
        yield from pack.files
