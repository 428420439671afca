"""A client of the web server, and a home that has something of every kind to show."""

import http.client
import json
import subprocess
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

from cuelight.testing import stand_in
from tests.rig.sandbox import gate, until


class Reply(NamedTuple):
    status: int
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Web:
    def __init__(self, box, *args):
        self.box, self.opened = box, box.cli("web", "--port", "0", *args)
        self.link, self.token = self.opened["url"], self.opened["token"]
        self.address = urlsplit(self.link).netloc
        self.url = f"http://{self.address}"

    def send(self, method, path, body=None, address=None, **headers):
        """A header that is None is left out."""
        headers = {"Authorization": f"Bearer {self.token}"} | headers
        named = {k.replace("_", "-"): value for k, value in headers.items() if value is not None}
        with closing(http.client.HTTPConnection(address or self.address, timeout=60)) as wire:
            wire.request(method, path, json.dumps(body) if isinstance(body, dict) else body, named)
            response = wire.getresponse()
            return Reply(response.status, response.headers, response.read().decode())

    def api(self, call, body=None, *, status=None):
        method, path = call.split()
        reply = self.send(method, f"/api/v1{path}", body)
        assert reply.status == status if status else reply.status < 300, reply.text
        return reply.json

    def settled(self, run_id):
        def look():
            run = self.api(f"GET /runs/{run_id}")
            return run["status"] not in ("queued", "running") and run

        return until(look)


def furnish(web, extra=""):
    """`extra` is added to every text that a user or an agent controls. Returns the pages' paths."""
    box, api = web.box, web.api

    def run(name, *stages, given=None, settles=True):
        pipeline = {"name": name + extra, "stages": stages}
        run_id = api("POST /runs", {"pipeline": pipeline, "input": given})["id"]
        return web.settled(run_id)["id"] if settles else run_id

    def task(text, **brief):
        made = api("POST /tasks", {"brief": {"text": text + extra, "agent": "codex"} | brief})
        return web.settled(made["run"]) and made["identifier"]

    box.write("extra", extra)
    box.write(
        "cart.py",
        "def total(items):\n    prices = [i.price for i in items]\n    return sum(prices)\n",
    )
    box.write("fix.sh", _FIX)
    rules = [
        {
            "reply": f"\x1b[32m✓\x1b[0m Delegated to \x1b[1;38;5;75mcodex\x1b[0m.{extra}",
            "tokens": 124_000,
        }
    ]
    agents = {
        "claude": stand_in(rules),
        "codex": {"product": "command", "command": ["sh", "fix.sh"]},
    }
    box.config(agents=agents, tasks={"prefix": "SHOP"})
    author = ["-c", "user.name=T", "-c", "user.email=t@t"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm."]):
        subprocess.run(["git", *command], check=True)

    said = "cat extra; echo 3 of 41 tests failed; cat extra >&2; exit 1"
    failed = run("nightly-tests", {"name": "test", "run": said, "attempts": 2, "backoff": 0})
    polish = {"name": "polish", "run": "sh score.sh", "until": "output.score >= 4.5"}
    critique = json.dumps("The hero text is still too long." + extra)
    box.write("critique", critique)
    box.write("score.sh", _SCORE)
    looped = run(
        "landing-page",
        {"name": "draft", "run": "cat extra; sleep 0.1"},
        polish,
        given="Tea" + extra,
    )
    fields = {
        "audience": {"enum": ["staff", "public" + extra], "title": "Who is it for?" + extra},
        "version" + extra: {
            "type": "string",
            "default": "2.4" + extra,
            "description": "As on the tag" + extra,
        },
        "channels": {"type": "array", "items": {"enum": ["blog", "email" + extra]}},
    }
    schema = {"type": "object", "properties": fields, "required": ["audience"]}
    blocked = run(
        "release-notes",
        {"name": "plan", "ask": {"prompt": "How should this go out?" + extra, "schema": schema}},
    )
    run(
        "deploy",
        {"name": "go", "ask": {"prompt": "Deploy to production?" + extra, "kind": "confirmation"}},
    )
    running = run(
        "build-review",
        {"name": "build", "run": "true"},
        {"name": "test", "run": gate("go")},
        settles=False,
    )

    name = task("Apply the discount before tax in the cart", criteria=["The totals match" + extra])
    api(f"POST /tasks/{name}/comments", {"text": "Keep **rounding** as it is." + extra})
    for base, body in enumerate(["# Findings\n", _NOTES]):
        document = {"body": body + extra, "title": "Notes" + extra, "summary": "More" + extra}
        api(f"PUT /tasks/{name}/documents/notes", document | {"base": base})
    rejected = task("Rename the checkout module")
    api(f"POST /tasks/{rejected}/decision", {"decision": "rejected", "reason": "Not now" + extra})
    recipe = {
        "title": "Morning digest" + extra,
        "agent": "codex",
        "instructions": "Sum up {{ date }}." + extra,
    }
    recipe |= {
        "check": "cat extra; echo nothing new; exit 1",
        "variables": [{"name": "v", "default": extra or "x"}],
    }
    triggers = [{"kind": "cron", "cron": "0 7 29 2 *", "tz": "Europe/Berlin"}, {"kind": "webhook"}]
    api("POST /routines", {"name": "digest", "recipe": recipe, "triggers": triggers})
    api("POST /routines/digest/firings")
    recipe |= {"check": "cat extra >&2; echo token expired >&2; exit 2", "max_failures": 1}
    api("POST /routines", {"name": "triage", "recipe": recipe | {"title": "Triage" + extra}})
    api("POST /routines/triage/firings")
    api(
        "PUT /budgets",
        {"scope": "agent", "subject": "codex", "allowance": {"runs": 10, "warn_percent": 30}},
    )
    task("Write the changelog", review=False)

    api("POST /sessions", {"name": "lead", "agent": "claude"})
    api("POST /sessions/lead/messages", {"text": "Have Codex fix the cart." + extra})
    until(lambda: "Delegated" in api("GET /sessions/lead/screen")["screen"])
    api("PUT /sessions/lead/hold", {"held": True})
    api("POST /sessions/lead/messages", {"text": "Then write the release notes." + extra})
    return [
        *LISTS,
        *(f"/runs/{run_id}?printed=1" for run_id in (failed, looped, blocked, running)),
        *("/sessions/lead", "/routines/digest", f"/tasks/{name}", f"/tasks/{rejected}"),
        f"/tasks/{name}/documents/notes",
    ]


LISTS = [
    "/",
    "/runs",
    "/tasks",
    "/tasks?new",
    "/questions",
    "/sessions",
    "/routines",
    "/routines?new",
]
_FIX = """
printf 'def total(items, discount=0):\\n    prices = [i.price for i in items]\\n' > cart.py
printf '    return sum(prices) * (1 - discount)\\n' >> cart.py
cat extra >> cart.py; echo 'assert total([]) == 0' > "test é$(tr -d / < extra).py"
echo '{"summary": "The discount now comes before tax."}'
"""
_SCORE = """
set -- 2.1 3.4 3.2 4.1 4.7; shift $((CUELIGHT_ITERATION - 1)); sleep 0.03
printf '{"score": %s, "critique": %s}' $1 "$(cat critique)"
"""
_NOTES = """# Findings

Tax was worked out **before** the discount, in `total`.

| Case | Before | After |
|---|--:|--:|
| 10% off | 11.90 | 10.71 |

"""
