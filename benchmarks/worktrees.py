"""What a task's worktree costs, against the same work done by hand."""

import os
import shutil
import subprocess
import time
from itertools import count

from benchmarks.timing import compare, seconds
from cuelight.tasks.copying import copy_matches
from tests.rig.sandbox import CUELIGHT
from tests.rig.shop import Shop

_WORK = "echo x >> d0/f0.txt"


def _fill(folder, files):
    for number in range(files):
        (parent := folder / f"d{number // 100}").mkdir(parents=True, exist_ok=True)
        (parent / f"f{number % 100}.txt").write_text(f"file {number}\n" * 40)


def _settled(measure):
    """Start with nothing left to write, so that neither side pays for the other's files."""

    def measured():
        os.sync()
        return measure()

    return measured


def large_task(box):
    """From the command to a candidate, in a repository of 30,000 files."""
    shop, numbers = Shop(box), count()
    _fill(box.project, 30_000)
    shop.sh("git init -q; git config gc.auto 0"), shop.commit(), shop.sh("git gc -q")

    def by_hand():
        place = box.root / f"by-hand-{next(numbers)}"
        script = f"git worktree add {place} && cd {place} && {_WORK} && git add -A && git diff HEAD"
        return seconds(["sh", "-c", script])

    def ours():
        return seconds([CUELIGHT, "task", "new", f"DO: {_WORK}", "--agent", "sh", "--wait"])

    return compare(_settled(ours), _settled(by_hand), rounds=15, target=1.3)


def copying(box):
    """`copy` of a folder of 3,000 files."""
    _fill(box.project / "many", 3000)
    numbers, cp = count(), shutil.which("cp")

    def timed(copy):
        (place := box.root / f"copy-{next(numbers)}").mkdir()
        began = time.perf_counter()
        copy(str(place))
        return time.perf_counter() - began

    def ours():
        return timed(lambda place: copy_matches(str(box.project), place, ["many"], set()))

    def by_hand():
        return timed(lambda place: subprocess.run([cp, "-a", "many", place], check=True))

    return compare(_settled(ours), _settled(by_hand), rounds=7, target=2)


BENCHMARKS = (large_task, copying)
