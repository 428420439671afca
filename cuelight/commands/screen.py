"""`cuelight screen`: how Cuelight reads captured frames."""

import click
import msgspec

from cuelight.agents import product_of
from cuelight.commands import display
from cuelight.commands.invocation import Command, Invocation
from cuelight.commands.options import file_or_stdin
from cuelight.commands.project import project_here
from cuelight.formats.text import read_text
from cuelight.protocol.errors import Fault, invalid_file, suggest
from cuelight.protocol.evidence import Evidence, Frame
from cuelight.sessions.rules.readiness import assess


@click.command(cls=Command)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
def screen(invocation: Invocation, file: str) -> None:
    """Say which state Cuelight reads from each captured screen in FILE.

    FILE has one screen (a frame) on each line, as the JSON that `session capture` prints.
    """
    agents, readings, faults = project_here().config().agents, [], []
    text = read_text(file_or_stdin(file), file, limit=2**28)
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            frame = msgspec.json.decode(line, type=Frame)
        except (msgspec.DecodeError, RecursionError) as error:
            faults.append(
                Fault(file, number, f"not a frame from `cuelight session capture`: {error}")
            )
            continue
        if frame.agent not in agents:
            message = f"unknown agent `{frame.agent}`{suggest(frame.agent, agents)}"
            faults.append(Fault(file, number, message))
            continue
        evidence = Evidence(
            process="gone" if frame.alive is False else "running",
            screen=product_of(agents[frame.agent]).read_screen(frame),
            status=frame.status,
        )
        reading = assess(evidence)
        readings.append({"state": reading.state, "reason": reading.reason or _WHY[reading.state]})
    if faults:
        raise invalid_file(faults)
    rows = (
        {"FRAME": n, "STATE": r["state"], "WHY": r["reason"]} for n, r in enumerate(readings, 1)
    )
    invocation.print(readings, lambda _: display.table(rows, "No frames."))


_WHY = {
    "idle": "the input box is empty, and nothing shows work",
    "working": "its status, title or screen shows work",
    "compacting": "its status row says so",
}
