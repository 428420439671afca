"""`make bench`, or `python -m benchmarks [NAME...]`."""

import compileall
import os
import platform
import sys
from pathlib import Path

import cuelight
from benchmarks import (
    delivery,
    diffs,
    forges,
    growth,
    landing,
    overhead,
    pages,
    panes,
    peers,
    pools,
    routines,
    scale,
    transcripts,
    worktrees,
)
from tests.rig.sandbox import Sandbox

BENCHMARKS = {
    b.__name__: b
    for module in (
        overhead,
        scale,
        peers,
        delivery,
        panes,
        routines,
        pages,
        diffs,
        transcripts,
        pools,
        growth,
        worktrees,
        landing,
        forges,
    )
    for b in module.BENCHMARKS
}

compileall.compile_dir(Path(cuelight.__file__).parent, quiet=1)  # As installing does.
print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or BENCHMARKS:
    with Sandbox() as box:
        print(f"{name:14}", BENCHMARKS[name](box), flush=True)
