"""What Cuelight adds to a stage, a command and a hook. The supervisor is already up."""

import json
import sys

from benchmarks.timing import compare, seconds
from tests.rig.sandbox import CUELIGHT

STAGES = 200


def stages(box):
    box.write("step.sh", "cat > /dev/null\necho '{}'\n")
    listed = "".join(f"  - name: s{n}\n    run: sh step.sh\n" for n in range(STAGES))
    box.write("p.yaml", f"stages:\n{listed}")
    loop = f"i=0; while [ $i -lt {STAGES} ]; do echo '{{}}' | sh -c 'sh step.sh'; i=$((i+1)); done"
    return compare(
        lambda: seconds([CUELIGHT, "run", "p.yaml"]),
        lambda: seconds(["sh", "-c", loop]),
        rounds=9,
        target=1.7,
    )


def ps(box):
    box.pipeline({"name": "a", "run": "true"})
    box.cli("run", "p")
    return compare(
        lambda: seconds([CUELIGHT, "ps"]),
        lambda: seconds([sys.executable, "-c", "import click, msgspec"]),
        rounds=31,
        target=2,
    )


def relay(box):
    """The very command that a session's hooks run."""
    box.stand_in()
    box.cli("session", "start", "s", "--agent", "claude")
    (settings,) = box.home.sessions.glob("*/settings.json")
    command = json.loads(settings.read_text())["hooks"]["Stop"][0]["hooks"][0]["command"]
    payload = json.dumps({"hook_event_name": "Stop", "last_assistant_message": "Done. " * 200})
    return compare(
        lambda: seconds(["sh", "-c", command], payload.encode()),
        lambda: seconds([sys.executable, "-c", "pass"]),
        rounds=31,
        target=2,
    )


BENCHMARKS = (stages, ps, relay)
