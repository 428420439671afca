"""The story of a push to the person."""

import sqlite3
from contextlib import closing

from cuelight.protocol.requests.runs import CancelRun
from tests.faults.stories.steps import effect, effects, insist, start
from tests.rig.phones import Webhook


def pushing(box, ordeal):
    """A question is pushed once on each of two channels, of which one fails at first."""
    with Webhook() as phone:
        flaky = f"[ -e ~/failed ] || {{ touch ~/failed; exit 1; }}; {effect('pushed')}"
        notify = {"urls": [phone.url], "command": flaky}
        box.write(box.root / ".config/cuelight/config.yaml", {"notify": notify})
        box.pipeline({"name": "a", "ask": {"prompt": "Ship it?", "kind": "confirmation"}})
        run = ordeal.reaches(start(ordeal), "blocked")
        ordeal.until(lambda: phone.pushes and effects(box) and not _outbox(box))
        assert ["Ship it?" in push["message"] for push in phone.pushes] == [True]
        assert effects(box) == ["pushed"]
        insist(ordeal, CancelRun(run["id"]))


def _outbox(box):
    """Return the pushes that are still to be sent. No request lists them."""
    with closing(sqlite3.connect(box.home.database)) as db:
        return db.execute("SELECT * FROM pushes").fetchall()
