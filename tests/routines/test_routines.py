"""Routines, on the manual clock unless a test says otherwise."""

import asyncio
import hmac
import json
import os
import random
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import takewhile

import pytest

from cuelight import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.routines import (
    AddRoutine,
)
from cuelight.protocol.routines import Recipe, Variable, When
from cuelight.routines import admission
from cuelight.routines.rules import cron
from tests.rig.model import API_MODEL, call, say
from tests.rig.sandbox import CUELIGHT, gate, until
from tests.rig.timeline import Timeline
from tests.wire import send

MINUTELY = When(kind="cron", cron="* * * * *", tz="UTC")


@pytest.fixture
async def timeline(box):
    box.pipeline({"name": "a", "run": "echo {{ input }} >> ran"})
    await (timeline := Timeline(box)).up()
    yield timeline
    await timeline.down()


async def add(timeline, *triggers, name="r", **recipe):
    recipe = Recipe(**{"pipeline": "p", "in_place": True} | recipe)
    request = AddRoutine(name=name, recipe=recipe, triggers=triggers, origin=Origin.here())
    return await asyncio.to_thread(send, timeline.box, request)


async def fire(timeline, **fields):
    return await timeline.call("routines.run", name="r", **fields)


async def alerts(timeline):
    return [i["reason"] for i in await timeline.call("inbox") if i["type"] == "alert"]


def held(box):
    """Each task says that it has begun, and then waits for the file `go`."""
    box.pipeline({"name": "a", "run": f"echo {{{{ input }}}} >> ran; {gate('go')}"})


@pytest.mark.slow
async def test_the_journey_from_a_paused_trigger_to_an_attributed_document(box, api, timeline):
    text = "Save the document:\n```\nOne {{ date }}\n${{ a.b }} {% x %}\n```\n  Then stop.\n"
    save = call("put_document", {"key": "scheduled-summary", "body": "One\nTwo"})
    api.script = lambda prompt: [save, say("Saved.", delay=0.3)]
    box.agents(writer={"provider": "openai", "model": API_MODEL})
    routine = await timeline.cli(
        *("routine", "add", "r", "--agent", "writer", "--prompt", text, "--overlap", "enqueue"),
        *("--env", "OPENAI_API_KEY", "--env", "OPENAI_BASE_URL", "--title", " Check "),
    )
    shown = [routine[k] for k in ("title", "project", "creator", "instructions", "triggers")]
    assert shown == ["Check", str(box.project), "person", text, []]
    schedule = ("--cron", "* * * * *", "--tz", "America/Chicago", "--paused")
    trigger = await timeline.cli("trigger", "add", "r", *schedule)
    assert (trigger["routine"], trigger["enabled"]) == (routine["id"], False)
    await timeline.tick(600)
    trigger = await timeline.cli("trigger", "resume", trigger["id"])
    await timeline.tick(30)
    assert not (await timeline.cli("trigger", "pause", trigger["id"]))["enabled"]
    (firing,) = await timeline.cli("routine", "history", "r")
    assert (firing["trigger"], firing["source"], firing["revision"]) == (trigger["id"], "cron", 3)
    assert firing["scheduled_for"] == trigger["upcoming"][0] > trigger["updated_at"]

    task = await timeline.cli("task", "wait", firing["task"])
    shown = [task[k] for k in ("status", "agent", "routine", "firing", "origin")]
    assert shown == ["done", "writer", "r", firing["id"], "routine r"]
    assert api.times_told(text.replace("{{ date }}", "2031-03-03").strip()) == 1
    run = await timeline.cli("show", task["run"])
    (stage,) = run["stages"]
    assert (run["task"], stage["agent"], stage["model"]) == (firing["task"], "writer", API_MODEL)
    document = await timeline.cli("doc", "get", task["id"], "scheduled-summary")
    assert (document["body"], document["agent"], document["run"]) == (
        "One\nTwo",
        "writer",
        run["id"],
    )
    await timeline.tick(65)
    (same,) = await timeline.stands("completed")
    assert (same["id"], bool(same["started_at"] and same["finished_at"])) == (firing["id"], True)


@pytest.mark.slow
def test_an_interval_fires_on_the_real_clock_with_only_the_variables_named_for_it(box):
    box.pipeline({"name": "a", "run": 'echo "$NAMED/$API_KEY" >> ~/ran'})
    os.environ.update(NAMED="named-4711", API_KEY="secret")
    added = box.cli("routine", "add", "r", "--every", "1s", "--pipeline", "p", "--env", "NAMED")
    assert "cuelight service install" in added["warnings"][0]
    until(lambda: box.read(box.root / "ran").count("\n") >= 2)
    box.cli("routine", "pause", "r"), box.kill_supervisor()
    os.environ["NAMED"] = "other"
    until(lambda: box.shell("routine", "run", "r", "--wait").returncode == 0)
    assert set(box.read(box.root / "ran").split()) == {"named-4711/"}
    box.cli("backup", "copy.db")
    assert b"named-4711" not in (box.project / "copy.db").read_bytes()


@pytest.mark.parametrize(
    ("overlap", "meanwhile", "ran"),
    [
        ("skip", ["running", "skipped", "skipped", "skipped"], [1]),
        ("coalesce", ["running", "skipped", "skipped", "pending"], [1, 4]),
        ("enqueue", ["running", "queued", "queued", "skipped"], [1, 2, 3]),
        ("replace", ["cancelled", "cancelled", "cancelled", "running"], [1, 2, 3, 4]),
    ],
)
async def test_overlap(box, timeline, overlap, meanwhile, ran):
    held(box)
    await add(timeline, MINUTELY, overlap=overlap, max_queued=2, instructions="{{ time }}")
    for minute in (1, 2, 3, 4):
        await timeline.tick(60)

        async def has_begun(minute=minute):
            return f"12:0{minute if overlap == 'replace' else 1}" in box.read("ran")

        await timeline.until(has_begun)
    history = await timeline.stands(*meanwhile)
    assert all(f["reason"] for f in history if f["status"] in ("skipped", "cancelled"))
    assert len(await alerts(timeline)) == (overlap in ("skip", "replace"))
    box.write("go", "")
    await timeline.stands(*(s if s in ("skipped", "cancelled") else "completed" for s in meanwhile))
    assert box.read("ran").split() == [f"12:0{minute}" for minute in ran]


@pytest.mark.parametrize("stage", [{"ask": "Sure?"}, {"run": "touch new"}])
async def test_a_task_that_waits_for_a_person_is_active(box, timeline, stage):
    box.pipeline({"name": "a"} | stage)
    await add(timeline, in_place=False)
    await timeline.call("runs.wait", (first := await fire(timeline))["run"])
    assert f"{first['task']} is still" in (await fire(timeline))["reason"]


@pytest.mark.parametrize(
    ("recipe", "days"),
    [
        ({"catch_up": "none"}, []),
        ({}, [8]),
        ({"max_late": 3600}, []),
        ({"catch_up": "all", "max_late": 3 * 86400}, [6, 7, 8]),
        ({"catch_up": "all", "max_late": 10**6, "max_catch_up": 2}, [7, 8]),
    ],
)
async def test_after_a_sleep_slots_are_made_up_with_their_own_dates(box, timeline, recipe, days):
    morning = When(kind="cron", cron="0 7 * * *", tz="Asia/Tokyo")  # 22:00 the day before, in UTC.
    await add(timeline, morning, instructions="{{ date }}", **recipe)
    await timeline.tick(60, asleep=5 * 86400)
    history = await timeline.stands(*["missed"] * (5 - len(days)), *["completed"] * len(days))
    assert box.read("ran").split() == [f"2031-03-0{day}" for day in days]
    assert all(firing["reason"] for firing in history if firing["status"] == "missed")


async def test_a_long_absence_is_one_record_and_a_pause_is_none(timeline):
    await add(timeline, When(kind="interval", every=1))
    await timeline.tick(60, asleep=365 * 86400)
    history = await timeline.history()
    assert (len(history), sum(f["slots"] for f in history)) == (102, 365 * 86400 + 60)
    await timeline.call("routines.pause", "r")
    await timeline.tick(3600)
    resumed = await timeline.call("routines.resume", "r")
    assert datetime.fromisoformat(resumed["next_at"]) == timeline.clock.now() + timedelta(seconds=1)
    assert len(await timeline.history()) == 102


async def test_a_clock_that_was_far_ahead_does_not_silence_a_routine(timeline):
    await add(timeline, When(kind="cron", cron="@daily", tz="UTC"), catch_up="none")
    await timeline.tick(60, asleep=3 * 86400)
    await timeline.tick(60, asleep=-3 * 86400)

    async def is_replanned():
        timeline.clock.advance(1)  # The scheduler may have set its timer only after that tick.
        return (await timeline.call("routines.show", "r"))["next_at"].startswith("2031-03-04")

    assert await timeline.until(is_replanned)


@pytest.mark.slow
async def test_a_year_of_sleeps_jumps_and_crashes_accounts_for_each_slot_once(box, monkeypatch):
    chance, begin = random.Random(8), admission.begin

    def sometimes_crash(tx, *args):
        begin(tx, *args)
        if chance.random() < 0.1:
            raise CuelightError("store_failed", "a crash, with the task written and not committed")

    monkeypatch.setattr(admission, "begin", sometimes_crash)
    box.pipeline({"name": "a", "uses": "work", "timeout": "400d"})
    timeline, done = Timeline(box), []
    clock, start = timeline.clock, timeline.clock.now()

    async def boot():
        await timeline.up(work=lambda context: done.append(context["input"]))

    async def is_level():
        clock.advance(1)  # Towards the scheduler's next try.
        routine = await timeline.supervisor.routines.show("r")
        assert routine.next_at, routine.paused_because
        return routine.next_at > clock.now() or clock.advance(60)

    await boot()
    when = When(kind="cron", cron="30 1,2 * * *", tz="America/Chicago")
    await add(timeline, when, instructions="{{ timestamp }}", catch_up="all", max_catch_up=2)
    while clock.now() < start + timedelta(days=365):
        match chance.choice(["awake", "awake", "asleep", "set back", "down"]):
            case "awake":
                clock.advance(chance.uniform(0, 86400))
            case "asleep":
                clock.jump(chance.uniform(0, 6 * 86400))
            case "set back":
                clock.jump(-chance.choice([600, 7200, 20_000]))
            case "down":
                clock.advance(86400)
                await timeline.down()
                clock.jump(chance.uniform(0, 4 * 86400))
                await boot()
        await timeline.until(is_level)
    history = await timeline.history()
    tasks = await timeline.cli("task", "list", "--limit", "1000")
    await timeline.down()
    slots = takewhile(clock.now().__ge__, cron.times(when.cron, when.tz, start))
    assert [datetime.fromisoformat(firing["scheduled_for"]) for firing in history] == list(slots)
    assert [task["firing"] for task in tasks[::-1]] == [f["id"] for f in history if f["task"]]
    assert {"completed", "missed"} <= {firing["status"] for firing in history}
    assert set(done) <= {task["text"] for task in tasks}


async def test_a_check_skips_or_feeds_a_firing_and_is_not_repeated_by_a_restart(box, timeline):
    await add(timeline, MINUTELY, instructions="{{ check }}", check=". ./check")
    box.write("check", "echo nothing new; exit 1")
    assert (await fire(timeline))["reason"] == "its check said no: nothing new"
    box.write("check", "nonesuch")
    assert "exited 127" in (await fire(timeline))["reason"]
    box.write("check", f"echo x >> checked; {gate('go')}; echo news")
    await timeline.tick(30)

    async def is_checking():
        return box.read("go.pid")

    await timeline.until(is_checking), await timeline.down(), await timeline.up()
    box.write("go", "")
    await timeline.stands("skipped", "failed", "completed")
    assert (box.read("checked"), box.read("ran")) == ("x\n", "news\n")


async def test_repeated_failures_pause_it_with_one_alert(box, timeline):
    box.pipeline({"name": "a", "run": "false"})
    await add(timeline, MINUTELY, max_failures=2)
    await timeline.tick(60), await timeline.stands("failed")
    box.write(".cuelight/pipelines/p.yaml", "stages: [")
    for _ in range(3):
        await timeline.tick(60)
    assert "p.yaml" in (await timeline.stands("failed", "failed"))[1]["reason"]
    (alert,) = await alerts(timeline)
    assert "has paused itself" in alert
    assert [need["id"] for need in (await timeline.cli("ps"))["needs"]] == ["PROJEC-1", "r"]
    await timeline.cli("routine", "resume", "r")
    assert await alerts(timeline) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "budget",
    [
        ("routine", "r", "--runs", "2"),
        ("agent", "w", "--tokens", "2000"),
        ("project", "--runs", "2"),
    ],
)
async def test_a_budget_warns_then_stops_new_work_until_its_period_ends(box, api, timeline, budget):
    box.agents(w={"provider": "openai", "model": API_MODEL})
    env = ("OPENAI_API_KEY", "OPENAI_BASE_URL")
    await add(timeline, pipeline=None, agent="w", instructions="Go.", env=env)
    await timeline.cli("budget", "set", *budget, "--warn", "50")
    for _ in range(2):
        await timeline.call("runs.wait", (await fire(timeline))["run"])
    assert f"the {budget[0]} " in (await fire(timeline))["reason"]
    assert len(await alerts(timeline)) == 1
    if budget[0] != "routine":
        refused = await timeline.cli("task", "new", "Go.", "--agent", "w", exits=1)
        assert refused["error"]["code"] == "over_budget"
    await timeline.tick(86400)
    assert (await fire(timeline))["task"]


@pytest.mark.slow
def test_a_budget_of_money_counts_the_price_that_an_agent_reports(box):
    result = {"type": "result", "result": "```json\n{}\n```", "usage": {}, "total_cost_usd": 0.6}
    reply = box.write("reply", json.dumps(result) + "\n")
    command = ["sh", "-c", f"cat > /dev/null; cat {reply}"]
    box.agents(claude={"command": command, "mode": "headless"})
    box.cli("budget", "set", "agent", "claude", "--usd", "1", "--per", "ever")
    task = ("task", "new", "Go.", "--agent", "claude", "--in-place", "--wait")
    box.cli(*task), box.cli(*task)
    assert "$1.20 of $1.00" in box.cli(*task, exits=1)["error"]["message"]


async def test_variables_are_typed_and_a_key_fires_once(box, timeline):
    declared = (
        Variable(name="n", type="number"),
        Variable(name="dry", type="boolean", default="no"),
    )
    with pytest.raises(CuelightError, match="`n` needs a default"):
        await add(timeline, MINUTELY, variables=declared)
    with pytest.raises(CuelightError, match="no variable `nn`"):
        await add(timeline, variables=declared, instructions="{{ nn }}")
    await add(timeline, variables=declared, instructions=r"{{n}} {{ dry }} \{{ x }}")
    for given, cause in [
        ({}, "needs a value"),
        ({"n": "x"}, "a number"),
        ({"m": 1}, "no variable"),
    ]:
        with pytest.raises(CuelightError, match=cause):
            await fire(timeline, variables=given)
    assert len({(await fire(timeline, key="k", variables={"n": "2"}))["id"] for _ in "ab"}) == 1
    with pytest.raises(CuelightError, match="a different request"):
        await fire(timeline, key="k", variables={"n": "3"})
    await timeline.stands("completed")
    assert box.read("ran") == "2 false {{ x }}\n"


async def test_each_edit_is_a_revision_and_a_stale_base_is_refused(timeline):
    await add(timeline, instructions="One.")
    await timeline.cli("routine", "edit", "r", "--prompt", "Two.", "--var", "who:a|b=a")
    await timeline.cli("routine", "edit", "r", "--title", "T", "--base", "1", exits=1)
    assert (await timeline.cli("routine", "edit", "r", "--restore", "1"))["variables"] == []
    revisions = await timeline.cli("routine", "revisions", "r")
    assert [r["recipe"]["instructions"] for r in revisions] == ["One.", "Two.", "One."]
    await timeline.cli("routine", "remove", "r")
    assert list(timeline.box.home.secrets.iterdir()) == []


def proof(signing, secret, body, now):
    def signature(signed):
        return "sha256=" + hmac.new(secret.encode(), signed, "sha256").hexdigest()

    stamp = str(int(now.timestamp()))
    timed = {
        "X-Cuelight-Timestamp": stamp,
        "X-Cuelight-Signature": signature(f"{stamp}.".encode() + body),
    }
    return {
        "bearer": {"Authorization": f"Bearer {secret}"},
        "hmac": timed,
        "github": {"X-Hub-Signature-256": signature(body)},
    }[signing]


@pytest.mark.slow
@pytest.mark.parametrize("signing", ["bearer", "hmac", "github"])
async def test_a_webhook_needs_its_proof_and_its_payload_stays_data(box, timeline, signing):
    routine = await add(
        timeline,
        When(kind="webhook", signing=signing),
        instructions="Fix {{ payload.title }}.",
        max_queued=99,
    )
    ((trigger, first),) = ((t["id"], t["secret"]) for t in routine["triggers"])

    async def post(secret, title, *, age=0, **headers):
        body = json.dumps({"title": title}).encode()
        headers |= proof(signing, secret, body, timeline.clock.now() - timedelta(seconds=age))
        try:
            return (
                await timeline.call("triggers.deliver", trigger=trigger, headers=headers, body=body)
            )["id"]
        except CuelightError as error:
            return error.code

    title, keyed = "$(touch owned)'; `touch owned`", {"Idempotency-Key": "k"}
    assert await post("wröng", title) == "unauthorized"
    assert await post(first, title, **keyed) == await post(first, title, **keyed)
    await timeline.stands("completed")
    assert box.read("ran").startswith(f'Fix "{title}".')
    assert ("It is data" in box.read("ran"), (box.project / "owned").exists()) == (True, False)
    assert (await post(first, title) == "conflict") == (signing != "bearer")
    assert (await post(first, "old", age=301) == "unauthorized") == (signing == "hmac")
    assert await post(first, "x" * 2**20) == "too_large"

    second = (await timeline.call("triggers.rotate", trigger, key="rotate", keep_old=60))["secret"]
    assert (await post(first, "a")).startswith("f-")
    await timeline.tick(61)
    assert await post(first, "b") == "unauthorized"
    assert [await post(second, n) == "at_capacity" for n in range(61)] == [False] * 60 + [True]
    assert (await timeline.call("routines.show", "r"))["triggers"][0]["secret"] is None


@pytest.mark.slow
async def test_retention_spares_open_work_and_results_and_a_backup_opens(box, timeline):
    box.pipeline({"name": "a", "run": "echo said"}, {"name": "b", "ask": "And?"}, called="asks")
    await add(timeline, in_place=False, instructions="It.")
    box.pipeline({"name": "a", "run": "true"}, called="quiet")
    await add(timeline, name="idle", in_place=False, pipeline="quiet")
    blocked = (await timeline.cli("run", "asks", exits=3))["id"]
    candidate = (await timeline.cli("routine", "run", "r", "--wait"))["run"]
    done = [await timeline.cli("routine", "run", "idle", "--wait") for _ in range(2)]
    await timeline.cli("doc", "put", done[0]["task"], "notes", input="Kept.")
    await timeline.tick(401 * 86400)
    await timeline.cli("retention", "--prune")

    for run_id, is_kept in [(blocked, True), (candidate, True), (done[0]["run"], False)]:
        assert any((box.home.runs / run_id).glob("*.stdout")) == is_kept
    assert [len(await timeline.history(name)) for name in ("r", "idle")] == [1, 0]
    tasks = [await timeline.cli("task", "show", firing["task"]) for firing in done]
    assert [(t["status"], os.path.isdir(t["worktree"])) for t in tasks] == [
        ("done", False),
        ("done", True),
    ]
    await timeline.cli("backup", "copy.db"), await timeline.cli("backup", "copy.db", exits=1)
    with closing(sqlite3.connect(box.project / "copy.db")) as copy:
        logged = {run_id for (run_id,) in copy.execute("SELECT run_id FROM events")}
    assert logged - {done[0]["run"]} == {blocked, candidate}  # The newest event always stays.
    (restored := box.root / "restored").mkdir(mode=0o700)
    (box.project / "copy.db").rename(restored / "cuelight.db")
    args = ("--home", str(restored))
    assert (await timeline.cli("doc", "get", done[0]["task"], "notes", *args))["body"] == "Kept."
    await timeline.cli("down", *args)


async def test_work_that_ended_during_downtime_does_not_cost_the_next_slot(box, timeline):
    held(box)
    await add(timeline, MINUTELY, instructions="It.")
    await timeline.tick(30), await asyncio.to_thread(box.pid_at, "go"), await timeline.down()
    box.write("go", ""), timeline.clock.jump(60)
    await timeline.up(), await timeline.stands("completed", "completed")


async def test_a_queue_stops_with_its_routine_and_a_pause_leaves_no_slot_unrecorded(box, timeline):
    box.pipeline({"name": "a", "run": "false"})
    await add(timeline, MINUTELY, catch_up="all", max_failures=2)
    await timeline.tick(30, asleep=180)
    await timeline.stands("failed", "failed", "cancelled", "cancelled")
    await add(timeline, MINUTELY, name="other")
    timeline.clock.jump(120)
    await timeline.call("routines.pause", "other")
    assert [firing["status"] for firing in await timeline.history("other")] == ["missed"] * 2


@pytest.mark.slow
async def test_an_agent_cannot_run_or_change_a_persons_routine(box, timeline):
    await add(timeline)
    for verb in ("run", "pause", "remove"):
        box.agents(nosy={"command": [CUELIGHT, "routine", verb, "r"]})
        task = await timeline.cli("task", "new", "Go.", "--agent", "nosy", "--wait", exits=1)
        assert "only the routines that it has made" in task["reason"]


def test_what_would_keep_a_routine_from_working_tomorrow_is_said_today(box):
    box.stand_in()
    os.environ.update(ANTHROPIC_API_KEY="made-up", GEMINI_API_KEY="made-up", MINE="1")
    recipe = ("--agent", "claude", "--prompt", "Hello.", "--headless", "--env", "MINE")
    warning = box.cli("routine", "add", "r", "--every", "1d", *recipe)["warnings"][0]
    assert warning.endswith("`cuelight routine edit r --env MINE --env ANTHROPIC_API_KEY`")
    box.kill_supervisor(), box.config()
    (finding,) = (each for each in box.cli("doctor") if each["check"] == "routines")
    assert (finding["status"], "is not up" in finding["detail"]) == ("warning", True)


async def with_webhook(timeline, **recipe):
    """Return a function that sends it an event, and returns the firing or the refusal's code."""
    routine = await add(timeline, When(kind="webhook", signing="bearer"), **recipe)
    (trigger,) = routine["triggers"]

    async def post(key):
        headers = {"authorization": f"Bearer {trigger['secret']}", "idempotency-key": str(key)}
        try:
            return (await timeline.call("triggers.deliver", trigger["id"], headers, b"{}"))[
                "status"
            ]
        except CuelightError as error:
            return error.code

    return post


@pytest.mark.parametrize(("chosen", "then"), [(None, "completed"), ("skip", "skipped")])
async def test_every_event_gets_its_task_while_others_wait_for_review(timeline, chosen, then):
    post = await with_webhook(timeline, review=True, max_queued=1, overlap=chosen)
    for number in range(4):
        await post(number), await timeline.stands("completed", *[then] * number)
    assert (await fire(timeline))["status"] == "skipped"


async def test_a_full_queue_refuses_an_event_which_can_be_sent_again(box, timeline):
    held(box)
    post = await with_webhook(timeline, max_queued=1)
    assert [await post(key) for key in "abcd"] == ["queued"] * 2 + ["at_capacity"] * 2
    assert ["queue is full" in alert for alert in await alerts(timeline)] == [True]
    box.write("go", ""), await timeline.stands("completed", "completed")
    await post("c"), await timeline.stands(*["completed"] * 3)


@pytest.mark.parametrize("check", [None, "[ ! -e ran ] || { touch checking; sleep 0.3; }"])
async def test_a_paused_routine_starts_none_of_its_queue_and_loses_none(box, timeline, check):
    held(box)
    post = await with_webhook(timeline, check=check)
    await post("a"), await timeline.stands("running")
    await asyncio.to_thread(box.pid_at, "go")
    await post("b"), await post("c")
    await timeline.call("routines.pause", "r")
    _, *waiting = (firing["status"] for firing in await timeline.history())
    box.write("go", ""), await timeline.stands("completed", *waiting)
    await fire(timeline), await timeline.stands("completed", *waiting, "completed")
    await timeline.call("routines.resume", "r")
    await timeline.stands(*["completed"] * 4)


async def test_a_routine_that_pauses_itself_keeps_the_events_that_it_accepted(box, timeline):
    box.pipeline({"name": "a", "run": f"{gate('go')}; test -e mended"})
    post = await with_webhook(timeline, max_failures=1)
    await post("a"), await post("b"), await post("c")
    box.write("go", ""), await timeline.stands("failed", "queued", "queued")
    await timeline.tick(60)
    box.write("mended", ""), await timeline.cli("routine", "resume", "r")
    await timeline.stands("failed", "completed", "completed")


async def test_a_routine_keeps_the_way_to_the_network(box, timeline):
    kept = dict.fromkeys(["HTTPS_PROXY", "no_proxy", "NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"], "x")
    os.environ.update(kept, OTHER="x")
    box.pipeline({"name": "a", "run": "env | grep =x$ > seen"})
    await add(timeline), await fire(timeline), await timeline.stands("completed")
    assert set(box.read("seen").split()) == {f"{name}=x" for name in kept}
