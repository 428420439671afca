"""How long a transcript of 50 MB takes to open, against one of 25 tool calls."""

import time

from benchmarks.timing import compare, seconds
from tests.rig.sandbox import CUELIGHT
from tests.rig.talker import calls, ends, says, talker
from tests.rig.web import Web

PRINTED = "    total += item.price * item.count  # A line of a file that was read.\n" * 14


def _run_with(box, count):
    rows = [row for n in range(count) for row in calls(f"c{n}", f"cat file{n}.py", PRINTED)]
    box.agents(mate=talker(box, "mate", [*rows, says("Done."), ends()]))
    return box.cli("run", "p")["id"]


def open_transcript(box):
    box.pipeline({"name": "a", "agent": "mate", "prompt": "Read."})
    small, large = _run_with(box, 25), _run_with(box, 39_000)
    size = box.home.transcript(large, 1).stat().st_size
    assert size >= 50 * 10**6, size
    web = Web(box)

    def page(run):
        began = time.perf_counter()
        assert "Done." in web.send("GET", f"/runs/{run}/transcript").text
        return time.perf_counter() - began

    def command(run):
        return seconds([CUELIGHT, "transcript", run])

    def both(opens):
        return compare(lambda: opens(large), lambda: opens(small), rounds=21, target=2)

    return f"{size / 10**6:.0f} MB\n  page    {both(page)}\n  command {both(command)}"


BENCHMARKS = (open_transcript,)
