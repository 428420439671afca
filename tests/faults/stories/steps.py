"""What the stories share: requests that are repeated until they hold, and a log of effects."""

from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.runs import StartRun
from cuelight.protocol.requests.tasks import (
    Apply,
    Decide,
    NewTask,
)
from cuelight.protocol.tasks import Brief
from tests.wire import send


def insist(ordeal, request):
    """Send one request, with one key, as often as it takes."""
    return ordeal.insist(lambda: send(ordeal.box, request))


def effect(name):
    return f"echo {name} >> ~/effects"


def effects(box):
    return box.read(box.root / "effects").split()


def start(ordeal, **options):
    return insist(ordeal, StartRun(pipeline="p", origin=Origin.here(), key=fresh_key(), **options))[
        "id"
    ]


def new_task(ordeal, line, **brief):
    brief = Brief(text=f"DO: {line}", **brief)
    return insist(ordeal, NewTask(brief=brief, origin=Origin.here(), key=fresh_key()))


def accept_and_apply(ordeal, task):
    insist(ordeal, Decide(task=task["id"], decision="accepted"))
    assert insist(ordeal, Apply(task["id"]))["status"] == "applied"
