"""What the pages show, read without a browser."""

import asyncio
import re
import threading
from typing import get_args

import pytest

from cuelight import Supervisor
from cuelight.protocol.tasks import TaskStatus
from cuelight.web import templating
from tests.rig.sandbox import until
from tests.rig.web import Web


def task(web, text="Go.", **brief):
    made = web.api("POST /tasks", {"brief": {"text": text, "pipeline": "p"} | brief})
    return web.settled(made["run"]) and made["identifier"]


def test_home_shows_an_odd_question_and_then_its_run_as_the_last_to_finish(box):
    web, ask = Web(box), {"prompt": "?", "schema": {"enum": [[1], [2]], "default": {"a": 1}}}
    early, late = (
        web.settled(web.api("POST /runs", {"pipeline": {"stages": [stage]}})["id"])["id"]
        for stage in ({"name": "a", "ask": ask}, {"name": "a", "run": "true"})
    )
    assert [web.send("GET", path).text.count('"radio"') for path in ("/", f"/runs/{early}")] == [
        2,
        2,
    ]
    web.api(f"POST /runs/{early}/cancel")
    assert re.findall(r'<li id="(r-\w+)"', web.send("GET", "/").text) == [early, late]


async def test_a_long_document_is_rendered_once_while_the_supervisor_goes_on(box, monkeypatch):
    def held_up():
        parsers.append(parser()), release.wait(30)
        return parsers[-1]

    parser, parsers, release = templating._parser, [], threading.Event()
    monkeypatch.setattr(templating, "_parser", held_up)
    box.pipeline({"name": "a", "run": "true"})

    async with Supervisor(serve=True):
        web = await asyncio.to_thread(Web, box)
        path = f"/tasks/{await asyncio.to_thread(task, web)}/documents/long"
        await asyncio.to_thread(web.api, f"PUT {path}", {"body": "*long* " + "x" * 30_000})
        pages = asyncio.gather(*(asyncio.to_thread(web.send, "GET", path) for _ in "ab"))
        await asyncio.to_thread(until, lambda: parsers)
        assert (await asyncio.to_thread(web.send, "GET", "/runs")).status == 200
        assert not pages.done()
        release.set()
        assert ["<em>long</em>" in page.text for page in await pages] == [True, True]
        assert len(parsers) == 1


@pytest.mark.slow
def test_comments_are_paged_and_a_long_one_is_cut_until_it_is_asked_for(box):
    box.pipeline({"name": "a", "run": "true"})
    here = f"/tasks/{task(web := Web(box))}"
    for text in ["x" * 30_000 + "its end", *map(str, range(50))]:
        web.api(f"POST {here}/comments", {"text": text})
    latest, earlier = (web.send("GET", here + query).text for query in ("", "?comments=2"))
    assert re.findall(r'id="comment-(\d+)"', latest) == [str(n) for n in range(2, 52)]
    assert ("its end" in earlier, "?comments=2&amp;comment=1#" in earlier) == (False, True)
    assert "its end" in web.send("GET", f"{here}?comments=2&comment=1").text


@pytest.mark.slow
def test_the_filters_follow_each_task_through_its_life_in_any_project(box):
    def found(query):
        return [each["identifier"] for each in web.api(f"GET /tasks?{query}")]

    def check(status):
        assert [s for s in get_args(TaskStatus) if name in found(f"status={s}")] == [status]

    other = box.root / "shop"
    box.write(other / ".cuelight/pipelines/far.yaml", {"stages": [{"name": "a", "run": "false"}]})
    box.pipeline({"name": "a", "ask": "Well?"}, {"name": "b", "run": "echo x >> made"})
    name = task(web := Web(box), 'Mend the "Café" page')
    check("blocked")
    for decision in ("rejected", "accepted"):
        (question,) = until(lambda: web.api("GET /questions"))
        web.api(f"POST /questions/{question['id']}/answer", {"value": "yes", "typed": True})
        until(lambda: found("status=candidate")), check("candidate")
        web.api(f"POST /tasks/{name}/decision", {"decision": decision, "reason": "So."})
        check(decision)
        if decision == "rejected":
            web.settled(web.api(f"POST /tasks/{name}/revise", {"text": "Again."})["run"])
            check("blocked")
    web.api(f"POST /tasks/{name}/apply"), check("applied")

    brief = {"text": "Another page", "pipeline": "far"}
    web.settled(web.api("POST /tasks", {"brief": brief, "project": str(other)})["run"])
    assert '<option value="far">' in web.send("GET", "/tasks").text
    assert found("assignee=far&status=failed") == found("search=shop-1") == ["SHOP-1"]
    assert found("search=PAGE") == found("search=pa") == ["SHOP-1", name]
    assert found("search=%22CAF%C3%89") == found("search=page&assignee=p") == [name]
    assert found("search=a%20OR%20b*") == found("search=page%00") == []


@pytest.mark.slow
def test_a_failed_tasks_page_shows_its_unsealed_work(box):
    box.pipeline({"name": "a", "run": "echo half-done > a; false"})
    task = box.cli("task", "new", "x", "--pipeline", "p", "--wait", exits=1)
    page = Web(box).send("GET", f"/tasks/{task['identifier']}").text
    assert ("+</span>half-done" in page, "Make these files the result" in page) == (True, True)


@pytest.mark.slow
def test_home_shows_a_childs_question_and_a_routine_that_paused_itself_once_each(box):
    box.pipeline({"name": "a", "ask": "Which colour?"}, called="child")
    box.pipeline({"name": "a", "call": "child"})
    parent, web = box.cli("run", "p", exits=3), Web(box)
    box.cli("routine", "add", "r", "--pipeline", "p", "--check", "exit 2", "--max-failures", "1")
    web.api("POST /routines/r/firings")
    until(lambda: web.api("GET /inbox?alerts_only=true"))
    home = web.send("GET", "/").text
    assert (home.count("paused itself"), f"need-{parent['id']}" in home) == (1, False)
    (question,) = web.api("GET /questions")
    for path in (f"/runs/{question['run']}", f"/runs?parent={parent['id']}"):
        assert "it asks: Which colour?" in web.send("GET", path).text
