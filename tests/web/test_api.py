"""The web server's guards, its API and its event stream."""

import hmac
import http.client
import json
import re
import shutil
import socket
from contextlib import closing, contextmanager
from html.parser import HTMLParser
from typing import get_origin
from urllib.parse import urlsplit

import pytest

from cuelight.protocol.requests import Request
from cuelight.web.endpoints import ENDPOINTS
from tests.rig.sandbox import CUELIGHT, until
from tests.rig.web import LISTS, Web, furnish

PIPELINE = {"stages": [{"name": "a", "run": "echo {{ input }}"}]}
MARKUP = """ "'></textarea></pre><script>x()</script><img src=x onerror=x()> [a](javascript:x())"""


@pytest.fixture
def web(box):
    return Web(box)


def test_every_request_has_a_route_unless_it_is_of_this_machine_or_only_waits():
    left_out = {kind for kind in Request.__subclasses__() if not kind.waits}
    left_out -= {endpoint.request for endpoint in ENDPOINTS}
    assert {kind.__name__ for kind in left_out} == {
        *("Down", "OpenWeb", "CloseWeb", "AdoptSession", "WritePatch", "HandOver"),
        *("Hook", "StartChild", "AskAsAgent", "Webhook"),
    }


def test_each_guard(web):
    routes = [(e.method, "/api/v1" + re.sub(r"{\w+}", "1", e.path)) for e in ENDPOINTS]
    others = (*LISTS, "/metrics", "/static/app.js", "/api/v1/events", "/api/v1/openapi.json", "/x")
    for method, path in [*routes, *(("GET", path) for path in others)]:
        tries = [
            {"Authorization": None},
            {"Authorization": "Bearer wrong"},
            {"Host": "rebound.example"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
        ]
        assert [web.send(method, path, **h).status for h in tries] == [401, 401, 403, 403, 403], (
            path
        )
    for path in LISTS:
        page = web.send("GET", path, Origin=web.url)
        policy = page.headers["Content-Security-Policy"]
        assert (page.status, "default-src 'none'" in policy, "unsafe" in policy) == (
            200,
            True,
            False,
        )
    assert web.send("POST", "/api/v1/runs", Content_Length=str(2**30)).status == 413
    assert web.send("GET", "/static/..%2fpages.py").status == 404


@pytest.mark.slow
def test_the_link_is_swapped_for_a_cookie_which_a_new_token_voids(box, web):
    swap = web.send(
        "GET", f"//elsewhere.example/runs?token={web.token}&status=failed", Authorization=None
    )
    assert (swap.status, swap.headers["Location"]) == (303, "/elsewhere.example/runs?status=failed")
    cookie, *flags = swap.headers["Set-Cookie"].split("; ")
    assert ({"HttpOnly", "SameSite=strict"} <= set(flags), web.token in cookie) == (True, False)
    box.kill_supervisor(), box.cli("up"), box.cli("ps")
    assert box.cli("web")["url"] == web.link
    assert web.send("GET", "/", Authorization=None, Cookie=cookie).status == 200
    box.cli("web", "--new-token")
    assert web.send("GET", "/", Cookie=cookie).status == 401
    box.cli("web", "--off")
    with pytest.raises(ConnectionRefusedError):
        web.send("GET", "/")


def test_a_port_that_is_taken_leaves_it_where_it_was_and_an_agent_gets_no_token(box, web):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = box.cli("web", "--port", str(taken.getsockname()[1]), "--new-token", exits=1)
    assert ("cannot listen" in refused["error"]["message"], web.api("GET /runs")) == (True, [])
    box.agents(nosy={"command": [CUELIGHT, "web"]})
    assert (
        "only a person may"
        in box.cli("task", "new", "Go.", "--agent", "nosy", "--wait", exits=1)["reason"]
    )


def test_the_api_gives_the_sockets_records_and_refusals(box, web):
    started = [
        web.send("POST", "/api/v1/runs", {"pipeline": PIPELINE, "input": "hi"}, Idempotency_Key="k")
        for _ in "ab"
    ]
    assert (started[0].status, started[0].json["id"]) == (201, started[1].json["id"])
    run_id = started[0].json["id"]
    for path, body in (
        ("/runs", {"pipeline": PIPELINE, "input": "ho"}),
        (f"/runs/{run_id}/replay", {}),
    ):
        reused = web.send("POST", f"/api/v1{path}", body, Idempotency_Key="k")
        assert (reused.status, "a different request" in reused.text) == (409, True)
    assert web.settled(run_id) == box.cli("show", run_id)
    assert web.api("GET /runs?status=completed") == box.cli("runs")
    assert web.api(f"GET /runs/{run_id}/stages/1/printed")["stdout"] == "hi\n"
    assert web.api("GET /runs/r-none", status=404) == box.cli("show", "r-none", exits=1)
    web.api(f"POST /runs/{run_id}/cancel", status=409)
    assert "`limt`" in web.api("GET /runs?limt=1", status=400)["error"]["message"]
    assert 'cuelight_runs{status="completed"} 1\n' in web.send("GET", "/metrics").text
    assert "post" in web.api("GET /openapi.json")["paths"]["/api/v1/runs/{run}/cancel"]


@pytest.mark.slow
def test_its_settings_last_until_they_are_changed(box):
    def status(host):
        return web.send("GET", "/runs", Host=host).status

    names = ("--allow-host", "Desk.example:8443", "--allow-host", "fd00::1")
    web = Web(box, "--host", "127.0.0.2", "--hooks", "127.0.0.1:0", *names)
    assert [status(host) for host in ("desk.example:8443", "[fd00::1]", "desk")] == [200, 200, 403]
    again = box.shell("web")
    assert ("plain HTTP" in again.stderr, "Webhooks only" in again.stdout) == (True, True)
    assert "takes a name" in box.shell("web", "--allow-host", "https://desk.example").stderr
    assert box.cli("web", "--hooks", "", "--allow-host", "")["hooks_url"] is None
    assert status("desk.example:8443") == 403


@pytest.mark.slow
def test_only_new_work_needs_the_folder_in_which_it_was_switched_on(box, web):
    box.pipeline({"name": "a", "run": "true"})
    task = box.cli("task", "new", "Go.", "--pipeline", "p", "--wait")
    box.cli("routine", "add", "r", "--pipeline", "p")
    run = box.cli("run", "p")
    (gone := box.root / "gone").mkdir()
    box.cli("web", cwd=gone), shutil.rmtree(gone)
    revised = web.api(f"POST /tasks/{task['id']}/revise", {"text": "Again."})
    replayed = web.api(f"POST /runs/{run['id']}/replay")
    assert {web.settled(each)["status"] for each in (revised["run"], replayed["id"])} == {
        "completed"
    }
    edited = web.api("PATCH /routines/r", {"changes": {"title": "New"}})
    assert (edited["title"], edited["project"]) == ("New", str(box.project))
    web.api("PATCH /routines/r", {"changes": {}, "moves": True}, status=400)
    assert (
        "no longer exists"
        in web.api("POST /runs", {"pipeline": PIPELINE}, status=400)["error"]["message"]
    )


@contextmanager
def stream(web, **headers):
    def events(response):
        while line := response.readline():
            if line.startswith(b"data: "):
                yield json.loads(line[6:])

    with closing(http.client.HTTPConnection(web.address, timeout=30)) as wire:
        wire.request(
            "GET", "/api/v1/events", headers={"Authorization": f"Bearer {web.token}"} | headers
        )
        yield events(wire.getresponse())


@pytest.mark.slow
def test_the_stream_resumes_after_a_restart_and_does_not_hold_up_down(box, web):
    with stream(web) as events:
        run_id = web.api("POST /runs", {"pipeline": PIPELINE, "input": "x"})["id"]
        seen = [next(events), next(events)]
        web.settled(run_id), box.cli("down"), list(events)
    box.cli("web")
    logged = [json.loads(line) for line in box.shell("--json", "logs").stdout.splitlines()]
    with stream(web, **{"Last-Event-ID": str(seen[-1]["id"])}) as events:
        assert seen + [next(events) for _ in logged[2:]] == logged
    assert "Traceback" not in box.home.log.read_text()


@pytest.mark.slow
def test_webhooks_can_be_exposed_alone(box):
    web = Web(box, "--hooks", "127.0.0.1:0")
    box.pipeline({"name": "a", "run": "echo {{ input.payload.n }}"})
    added = box.cli("routine", "add", "r", "--webhook", "github", "--pipeline", "p", "--in-place")
    (trigger,), body = added["triggers"], b'{"n": 7}'
    signature = "sha256=" + hmac.new(trigger["secret"].encode(), body, "sha256").hexdigest()
    outside = {"address": urlsplit(web.opened["hooks_url"]).netloc, "Host": "hooks.example"}
    assert web.send("POST", trigger["path"], body, **outside).status == 401
    assert web.send("POST", trigger["path"], Content_Length=str(2**21), **outside).status == 413
    signed = {"X_Hub_Signature_256": signature, "Authorization": None}
    fired = web.send("POST", trigger["path"], body, **signed, **outside)
    assert (fired.status, box.cli("task", "wait", fired.json["task"])["result"]["reply"]) == (
        202,
        7,
    )
    assert web.send("POST", trigger["path"], body, **signed).status == 409
    assert {web.send("GET", path, **outside).status for path in ("/", "/api/v1/runs")} == {404}


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


@pytest.mark.slow
def test_markup_in_any_field_stays_text(panes, web):
    for path in furnish(web, MARKUP):
        page = web.send("GET", path)
        tags = Tags(page.text).found
        assert (page.status, "&lt;script&gt;" in page.text or path == "/sessions") == (200, True), (
            path
        )
        sources = [attributes.get("src") for tag, attributes in tags if tag in ("script", "img")]
        assert sources == ["/static/early.js", "/static/app.js", "/static/icon.svg"], path
        for _, attributes in tags:
            assert not [name for name in attributes if name.startswith(("on", "style"))], path
            assert attributes.get("href", "/")[0] in "/?#", path


def test_a_loops_scores_are_plotted(web):
    score = """set -- 1 3 2 5; shift $((CUELIGHT_ITERATION - 1)); echo '{"score":' $1 '}'"""
    stage = {"name": "a", "run": score, "until": "output.score >= 5"}
    run = web.settled(web.api("POST /runs", {"pipeline": {"stages": [stage]}})["id"])
    tags = Tags(web.send("GET", f"/runs/{run['id']}").text).found
    assert any(given.get("aria-label", "").endswith(": 1, 3, 2, 5") for _, given in tags)
    depths = [float(given["cy"]) for tag, given in tags if tag == "circle"]
    assert len(depths) == 4
    assert depths[0] > depths[2] > depths[1] > depths[3]


def test_a_session_shows_its_context_and_why_a_message_waits(panes, web):
    panes.stand_in({"tokens": 124_000})
    web.api("POST /sessions", {"name": "s", "agent": "claude"})
    web.api("POST /sessions/s/messages", {"text": "One."})
    percent = until(lambda: web.api("GET /sessions/s")["context_percent"])
    web.api("PUT /sessions/s/hold", {"held": True})
    web.api("POST /sessions/s/messages", {"text": "Two."})
    until(lambda: "a person holds the session" in web.send("GET", "/sessions/s").text)
    tags = Tags(web.send("GET", "/sessions/s").text).found
    assert [float(given["value"]) for tag, given in tags if tag == "meter"] == [percent]


def test_a_long_list_is_paged(web):
    for _ in range(51):
        web.api("POST /runs", {"pipeline": {"stages": [{"name": "a", "ask": "Well?"}]}})
    first, second = (web.send("GET", path).text for path in ("/runs", "/runs?page=2"))
    assert [page.count('<li id="r-') for page in (first, second)] == [50, 1]
    assert ('href="?page=2"' in first, 'rel="next"' in second) == (True, False)
    assert web.send("GET", "/runs?page=x").status == 400
    asked = web.api("GET /questions")
    assert (len(asked), web.api("GET /questions?offset=49&limit=1")) == (51, [asked[49]])


def test_every_list_of_records_takes_a_limit_and_an_offset():
    lists = [
        e for e in ENDPOINTS if e.method == "GET" and get_origin(e.request.reply_type()) is list
    ]
    unpaged = [e.path for e in lists if {"limit", "offset"} - set(e.arguments.__struct_fields__)]
    assert unpaged == ["/cron"]


@pytest.mark.parametrize(("scope", "subject"), [("agent", "cluade"), ("project", "/no/such")])
def test_a_budget_for_what_does_not_exist_is_refused(web, scope, subject):
    body = {"scope": scope, "subject": subject, "allowance": {"runs": 1}}
    assert subject in web.api("PUT /budgets", body, status=400)["error"]["message"]
    assert web.api("GET /budgets") == []
