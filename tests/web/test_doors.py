"""Dispatch makes each check once, so every door that can send a request refuses it alike."""

import asyncio
import json
import sys

import pytest

from cuelight import Client, CuelightError
from tests.mcp.test_lead import lead
from tests.rig.web import Web

STAGE = {"name": "a", "run": "true"}


def error_of(call, *args, **options):
    with pytest.raises(CuelightError) as raised:
        call(*args, **options)
    return {"code": raised.value.code, "message": raised.value.message}


def brief(reply):
    return {name: reply["error"][name] for name in ("code", "message")}


def nested(levels):
    value = []
    for _ in range(levels):
        value = [value]
    return value


@pytest.mark.slow
@pytest.mark.parametrize("levels", [150, 20_000], ids=["past the limit", "past any parser"])
async def test_a_request_that_is_nested_too_deeply(box, host, levels):
    expected = {"code": "bad_request", "message": "the request is nested more than 100 levels deep"}
    text, value = "[" * levels + "]" * levels, nested(levels)
    box.pipeline(STAGE)

    def from_other_processes():
        body = f'{{"pipeline": "p", "meta": {text}}}'
        with Client() as client:
            return [
                brief(box.cli("run", "p", "--meta", text, exits=1)),
                brief(Web(box).send("POST", "/api/v1/runs", body).json),
                error_of(client.start_run, "p", meta=value),
            ]

    assert await asyncio.to_thread(from_other_processes) == [expected] * 3
    with pytest.raises(CuelightError, match=expected["message"]):
        await host.start_run("p", meta=value)
    if levels == 150:  # The MCP client cannot write a deeper one.
        async with lead() as use:
            assert await use("run", pipeline="p", input=value, fails=True) == expected["message"]


@pytest.mark.slow
def test_a_firings_overlong_key(box):
    expected = {"code": "usage", "message": "a key may have at most 255 characters"}
    box.pipeline(STAGE)
    web, key, path = Web(box), "k" * 256, "/api/v1/routines/r/firings"
    (hook,) = box.cli("routine", "add", "r", "--pipeline", "p", "--webhook", "bearer")["triggers"]
    proof = f"Bearer {hook['secret']}"
    replies = [
        box.cli("routine", "run", "r", "--key", key, exits=2),
        web.send("POST", path, {"key": key}).json,
        web.send("POST", path, Idempotency_Key=key).json,
        web.send("POST", hook["path"], Authorization=proof, Idempotency_Key=key).json,
        web.send("POST", hook["path"], Authorization=proof, X_GitHub_Delivery=key).json,
    ]
    assert list(map(brief, replies)) == [expected] * 5
    assert box.cli("routine", "history", "r") == []
    assert web.send("POST", path, {"key": key[:255]}).status == 202
    # The refused key was not bound to its request.
    assert web.api("POST /runs", {"pipeline": "p", "key": key})


@pytest.mark.slow
async def test_any_other_request_takes_a_key_of_any_length(box):
    box.pipeline(STAGE)
    key = "k" * 1000
    run_id = box.start("--key", key)
    assert Web(box).api("POST /runs", {"pipeline": "p", "key": key})["id"] == run_id
    with Client() as client:
        assert client.start_run("p", key=key).id == run_id
    async with lead() as use:
        assert (await use("run", pipeline="p", key=key))["run"] == run_id


@pytest.mark.slow
async def test_an_agents_forbidden_request(box):
    """HTTP and an embedded supervisor are left out, since their caller is always the person."""
    box.pipeline({"name": "a", "ask": {"prompt": "Ship?", "kind": "confirmation"}}, called="ship")
    (question,) = box.cli("run", "ship", exits=3)["questions"]
    box.write("answer.py", _ANSWER)
    script = f"cuelight answer {question} yes --json > cli"
    script += f"; {sys.executable} answer.py {question} > python"
    box.agents(worker={"product": "command", "command": ["sh", "-c", f"{script}; echo '{{}}'"]})
    box.pipeline({"name": "a", "agent": "worker", "prompt": "Go."})
    box.cli("run", "p")
    refusal = json.loads(box.read("cli"))["error"]
    assert (refusal["code"], box.read("python")) == ("forbidden", refusal["message"] + "\n")
    async with lead() as use:
        said = await use("answer", question=question, value=True, fails=True)
    assert said == f"{refusal['message']}\n{refusal['hint']}"
    assert [q["id"] for q in box.cli("questions")] == [question]


_ANSWER = """
import sys, cuelight
try:
    cuelight.Client().answer(sys.argv[1], True)
except cuelight.CuelightError as error:
    print(error)
"""


@pytest.mark.slow
async def test_a_tool_may_not_name_a_pipeline_file_or_reuse_a_key_for_other_work(box):
    box.pipeline(STAGE)
    async with lead() as use:
        assert "is a file" in await use("delegate", text="One.", pipeline="a/b", fails=True)
        made = [await use("delegate", text="One.", pipeline="p", key="k") for _ in range(2)]
        assert made[0]["task"] == made[1]["task"]
        assert "a different request" in await use(
            "delegate", text="Two.", pipeline="p", key="k", fails=True
        )
