"""Pushes, from a real supervisor through Apprise to a server on loopback."""

import asyncio
import json
import os
from urllib.parse import urlsplit

import pytest

from cuelight import Supervisor
from cuelight.testing import ManualClock
from tests.rig.acp_agent import command, reports
from tests.rig.landing import LandingShop
from tests.rig.phones import Webhook, ntfy_server
from tests.rig.sandbox import until
from tests.rig.scene import Scene
from tests.rig.shop import Shop, git
from tests.rig.web import Web

pytestmark = pytest.mark.slow

SECRET = "s3cret-t0pic-xyzzy"


@pytest.fixture
def hook():
    with Webhook() as webhook:
        yield webhook


def own_config(box, name="config.yaml", text=None, **notify):
    return box.write(box.root / ".config/cuelight" / name, text or {"notify": notify})


def start(box, *stages, name="p", **options):
    return box.api.start_run({"name": name, "stages": stages}, **options)["id"]


def approval(name):
    return {"name": name, "ask": {"prompt": f"Ship {name}?", "kind": "confirmation"}}


def titles(pushes):
    return [push["title"].partition(" (")[0] for push in pushes]


def holds(box, secret):
    """Return the files in the home that have a secret in them."""
    files = (path for path in box.home.path.rglob("*") if path.is_file())
    return [path.name for path in files if secret.encode() in path.read_bytes()]


def test_ntfy_gets_one_readable_push_for_each_question_whose_link_opens_it(panes):
    box = panes
    Shop(box).commit()
    mate = {"product": "acp", "command": command([{"plead": ["make", "ls"]}, reports("done")])}
    box.stand_in()
    box.agents(mate=mate, **json.loads(box.read(".cuelight/config.yaml"))["agents"])
    web = Web(box, "--url", "https://desk.example")
    box.api.sessions.start("lead", agent="claude")
    with ntfy_server(box) as ntfy:
        own_config(box, urls=[ntfy.url("${TOPIC}")])
        own_config(box, "secrets.env", f"TOPIC={SECRET}\n")
        task = box.api.tasks.new("Fix the cart\nIt adds up wrongly.", agent="mate", owner="lead")
        start(box, {"name": "a", "ask": "Which colour?"}, owner="lead")  # The lead can answer it.
        both = [approval("left"), approval(f"x{web.token}")]
        start(box, {"group": "both", "mode": "parallel", "stages": both}, owner="lead")
        ntfy.received(SECRET, 3)
        box.kill_supervisor()
        (first,) = box.api.questions(task["run"])
        box.api.answer(first["id"], "allow_once")
        ntfy.received(SECRET, 4)
        start(box, {"name": "a", "run": "true"}, name="last")
        *pushes, last = ntfy.received(SECRET, 5)

    assert titles([last]) == ["last"]
    waiting = [q for q in box.api.questions(None) if q["audience"] == "person"]
    by_link = {push["click"]: push for push in pushes}
    links = {q["id"]: f"https://desk.example/questions/{q['id']}" for q in (first, *waiting)}
    assert (len(pushes), set(by_link)) == (4, set(links.values()))
    push = by_link[links[first["id"]]]
    assert push["title"] == f"{task['identifier']} needs your approval: Fix the cart"
    assert push["message"].startswith("`mate` asks for permission: execute make\nIt takes one of")
    assert push["message"].endswith(push["click"])
    for question in waiting:
        page = web.send("GET", urlsplit(links[question["id"]]).path, Host="desk.example").text
        assert page.count("POST /questions/") == page.count(f"{question['id']}/answer") == 1
    assert "no longer open" in web.send("GET", urlsplit(push["click"]).path).text
    assert (web.token in json.dumps(pushes), holds(box, SECRET)) == (False, [])


def test_a_failed_push_is_tried_again_on_its_own_channel_unless_it_is_settled(box, hook):
    hook.status = 503
    own_config(box, urls=[hook.url], command="cat >> pushed")
    settled = start(box, approval("early"), name="settled")
    start(box, approval("late"), name="open")
    until(lambda: "settled" in titles(hook.refused))
    box.api.answer(box.api.questions(settled)[0]["id"], True)
    box.kill_supervisor()
    hook.status = 200
    box.api.up()
    told = sorted(push["title"].split()[::2][:2] for push in hook.received(2))
    assert told == [["open", "needs"], ["settled", "is"]]
    items = [json.loads(line) for line in box.read("pushed").splitlines()]
    assert sorted(item["state"] for item in items) == ["blocked", "blocked", "completed"]
    (item,) = (item for item in items if item["pipeline"] == "open")
    assert item["title"] == f"open ({item['run_id']}) needs your approval"
    assert (
        item["text"]
        == f"Ship late?\nIt takes yes or no. Next: `cuelight answer {item['question']}`"
    )


def test_a_burst_is_one_push_which_a_crash_does_not_repeat(box, hook):
    own_config(box, urls=[hook.url + "/${HOOK_PATH}"])
    os.environ["HOOK_PATH"] = SECRET
    hook.replies.clear()
    start(box, {"name": "a", "run": "true"}, name="first")
    hook.received(1)
    runs = [start(box, {"name": "a", "run": "true"}) for _ in range(8)]
    for run_id in runs:
        until(lambda run_id=run_id: box.show(run_id)["ended_at"])
    box.kill_supervisor()
    hook.replies.set()
    start(box, approval("it"), name="asks")  # This brings the variable again.
    first, *later = hook.received(3)
    assert (first["path"], sorted(titles(later))) == (f"/{SECRET}", ["8 updates", "asks"])
    assert all(run_id in json.dumps(later) for run_id in runs)


def test_a_test_says_how_each_channel_fared(box, hook):
    assert "nowhere to send" in box.cli("notify", "test", exits=2)["error"]["message"]
    urls = [hook.url + "/${MINE}", hook.url + "/${UNSET}", f"nosuch://{SECRET}"]
    own_config(box, urls=urls, command="cat > pushed")
    reports = box.cli("notify", "test", exits=1, env=os.environ | {"MINE": SECRET})
    assert [report["state"] for report in reports] == ["sent", "failed", "failed", "sent"]
    assert "to keep MINE through a restart" in reports[0]["reason"]
    assert "UNSET is not set" in reports[1]["reason"]
    assert "Apprise cannot use this URL" in reports[2]["reason"]
    assert [(p["title"], p["path"]) for p in hook.pushes] == [("Cuelight test", f"/{SECRET}")]
    assert json.loads(box.read("pushed"))["title"] == "Cuelight test"
    assert (SECRET in json.dumps(reports), holds(box, SECRET)) == (False, [])
    own_config(box, urls=[SECRET])
    assert "must begin with its service" in box.shell("notify", "test").stderr


def test_a_clones_urls_get_nothing_until_the_person_allows_them(box, hook):
    git("init", "-q")
    git("remote", "add", "origin", box.root / "theirs")
    own_config(box, command="cat >> pushed")
    box.config(notify={"urls": [url := hook.url + "/${HOME}"]})
    start(box, {"name": "a", "run": "true"}, name="before")
    until(lambda: "cuelight notify allow" in box.read("pushed"))
    web = Web(box)
    report = web.api("POST /notify/test", {})[0]
    assert (report["state"], report["url"]) == ("not_allowed", url)
    script = "cuelight notify allow --json > said; echo '{}'"
    config = {"agents": {"a": {"product": "command", "command": ["sh", "-c", script]}}}
    box.config(notify={"urls": [url]}, **config)
    box.cli(
        "run", str(box.write("a.yaml", {"stages": [{"name": "a", "agent": "a", "prompt": "Go."}]}))
    )
    assert json.loads(box.read("said"))["error"]["code"] == "forbidden"

    assert [report["state"] for report in box.cli("notify", "allow")] == ["allowed"]
    assert box.api.notify.test()[0]["state"] == "sent"
    box.config(notify={"urls": [url + "/more"]})
    assert box.api.notify.test()[0]["state"] == "not_allowed"
    assert titles(hook.pushes) == ["Cuelight test"]


async def test_a_channel_that_keeps_failing_raises_one_alert_and_loses_nothing(box):
    own_config(box, command="test -e works && cat >> pushed")
    async with Supervisor(box.home.path, clock=(clock := ManualClock())) as supervisor:

        async def moving_time_until(holds):
            async with asyncio.timeout(30):
                while not await holds():
                    clock.advance(5)
                    await asyncio.sleep(0.02)

        async def is_alert_gone():
            return not await supervisor.inbox(alerts_only=True)

        run = await supervisor.start_run({"stages": [approval("it")]})
        await moving_time_until(lambda: supervisor.inbox(alerts_only=True))
        (alert,) = await supervisor.inbox(alerts_only=True)
        assert "keeps failing: it exited with status 1" in alert.reason
        box.write("works", "")
        await moving_time_until(is_alert_gone)
        await asyncio.to_thread(until, lambda: run.id in box.read("pushed"))


def test_an_owned_run_that_blocks_at_a_dialog_reaches_the_person(panes):
    box = panes
    box.stand_in({"match": "risky", "dialog": "Proceed?"})
    own_config(box, command="cat >> pushed")
    box.api.sessions.start("lead", agent="claude")
    run_id = start(box, {"name": "a", "agent": "claude", "prompt": "Be risky."}, owner="lead")
    item = json.loads(until(lambda: box.read("pushed").endswith("\n") and box.read("pushed")))
    assert (item["title"], item["session"]) == (f"p ({run_id}) needs you", "lead")
    assert ("dialog" in item["text"], box.api.inbox()) == (True, [])


def test_a_landing_that_needs_a_person_reaches_them_although_a_lead_owns_its_task(panes):
    def pushed(count):
        until(lambda: panes.read(shop.home / "pushed").count("\n") >= count)
        items = map(json.loads, panes.read(shop.home / "pushed").splitlines())
        return [item["title"].partition(":")[0].partition(" ")[2] for item in items]

    shop = LandingShop(panes)
    panes.stand_in()
    panes.api.sessions.start("lead", agent="claude")
    panes.config(notify={"command": "cat >> ~/pushed"}, land={"check": "sh ~/check", "repairs": 1})
    shop.script("mend", "echo 2 > bad")
    good, bad = shop.adding("good", "bad", owner="lead")
    panes.write("good", "mine")
    shop.queue(good)
    assert pushed(1) == ["needs you before it can land"]
    shop.queue(bad)
    assert pushed(2)[1:] == ["is ready for review"]
    shop.queue(bad)
    assert pushed(3)[2:] == ["failed to land"]


async def test_a_session_that_stays_at_a_dialog_for_a_minute_is_pushed_once(panes):
    own_config(panes, command="cat >> pushed")
    await (scene := Scene(panes)).up()
    try:
        await scene.start({"match": "risky", "dialog": "Proceed?"})
        await scene.send("risky")
        await scene.reach(state="blocked")
        await scene.wait(50)
        assert panes.read("pushed") == ""
        await scene.wait(10)
        await scene.until(lambda: panes.read("pushed").endswith("\n"))
        run = await scene.supervisor.start_run({"stages": [{"name": "a", "run": "true"}]})
        await scene.until(lambda: run.id in panes.read("pushed"))
    finally:
        await scene.down()
    first, _ = map(json.loads, panes.read("pushed").splitlines())
    assert (first["type"], first["title"]) == ("session", "s needs you")


@pytest.mark.parametrize(
    ("rule", "is_held", "kind"),
    [({"asks": ["ls"]}, False, "question"), ({"dialog": "Proceed?"}, True, "session")],
)
async def test_a_message_that_waits_neither_doubles_nor_hides_a_push(panes, rule, is_held, kind):
    own_config(panes, command="cat >> pushed")
    await (scene := Scene(panes)).up()
    try:
        await scene.start({"match": "risky", **rule})
        await scene.send("risky")
        await scene.reach(state="blocked")
        if is_held:
            await scene.supervisor.sessions.hold("s")
        await scene.send("next")
        await scene.wait(5)
        await scene.wait(70)
        await scene.until(lambda: panes.read("pushed").endswith("\n"))
        run = await scene.supervisor.start_run({"stages": [{"name": "a", "run": "true"}]})
        await scene.until(lambda: run.id in panes.read("pushed"))
    finally:
        await scene.down()
    assert [json.loads(line)["type"] for line in panes.read("pushed").splitlines()] == [kind, "run"]
