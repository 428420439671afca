"""Model APIs, through their real SDKs, against a mock on loopback."""

import json
import os

import pytest

from cuelight import CuelightError
from tests.rig.model import API_KEY, API_MODEL, call, cut, refuse, say
from tests.rig.sandbox import gate, until

every_api = pytest.mark.parametrize("provider", ["anthropic", "openai", "openai-responses"])
ERROR = {"type": "error", "message": "not now"}


def stage(box, provider="openai", agent=(), config=(), **more):
    entry = {"provider": provider, "model": API_MODEL, "tools": ["write_file", "shell"]}
    box.config(agents={"w": entry | dict(agent)}, **dict(config))
    box.pipeline({"name": "a", "agent": "w", "prompt": "Write.", "backoff": 0, **more})


@pytest.mark.slow
@every_api
def test_a_tool_loop_outlasts_a_429_a_500_a_cut_stream_and_malformed_arguments(box, api, provider):
    stage(box, provider, {"system": "Be brief.", "temperature": 0}, contract={"required": ["ok"]})
    api.queue = [
        refuse(429, ERROR, {"retry-after": "1"}),
        call("write_file", '{"path": "a.txt", "cont'),
        refuse(500, ERROR),
        call("write_file", {"path": "a.txt", "content": "é"}),
        cut('{"ok": fal'),
        say('Here: {"ok": true}'),
    ]
    run = box.cli("run", "p")
    (done,) = run["stages"]
    assert (done["output"], done["attempts"], box.read("a.txt")) == ({"ok": True}, 1, "é")
    assert (done["tool_calls"], done["usage"]["output_tokens"], run["usage"]) == (
        2,
        30,
        done["usage"],
    )
    first, second, *_, last = api.requests
    assert second["at"] - first["at"] >= 1
    assert (first["temperature"], "Be brief." in json.dumps(first)) == (0, True)
    assert ("not a valid JSON object" in str(last), '"ok": fal' in str(last)) == (True, False)
    errors = [event["error"] for event in box.events(run["id"], "tool_result")]
    assert errors == ["its arguments are not a valid JSON object", None]
    assert "".join(e["text"] for e in box.events(run["id"], "said")).endswith('Here: {"ok": true}')


@pytest.mark.slow
@every_api
def test_a_refused_key_fails_the_stage_at_once(box, api, provider):
    stage(box, provider, attempts=3)
    api.queue = [refuse(401, {"type": "authentication_error", "message": "bad key"})]
    run = box.cli("run", "p", exits=1)
    assert ("bad key" in run["reason"], len(api.requests), run["usage"]) == (True, 1, None)


@pytest.mark.slow
def test_a_long_retry_after_is_waited_out_by_the_supervisor(box, api):
    stage(box)
    api.queue = [refuse(429, ERROR, {"retry-after": "3600"})]
    run_id = box.start()
    assert "not now" in until(lambda: (s := box.show(run_id)["stages"]) and s[0]["reason"])
    assert (box.show(run_id)["stages"][0]["status"], len(api.requests)) == ("queued", 1)


@pytest.mark.slow
def test_a_compatible_server_is_sent_no_key_of_another_providers(box, api):
    stage(box, config={"providers": {"local": {"base_url": f"{api.url}/v1"}}})
    api.queue = [say("A poem, with {} in it.")]
    assert box.cli("run", "p", "--provider", "local")["output"] == "A poem, with {} in it."
    assert API_KEY not in str(api.requests)


def test_a_missing_key_is_found_before_anything_runs(box, api):
    stage(box)
    del os.environ["OPENAI_API_KEY"]
    assert "OPENAI_API_KEY is not set" in box.cli("run", "p", exits=1)["error"]["message"]
    assert box.cli("runs") == []


@pytest.mark.slow
def test_a_conversation_outlives_the_supervisor_and_is_logged_once(box, api):
    stage(box)
    api.queue = [
        call("shell", {"command": "echo 1"}),
        call("shell", {"command": gate("go")}),
        say("1"),
    ]
    run_id, _ = box.start(), box.pid_at("go")
    until(lambda: len(box.events(run_id, "tool_call")) == 2)  # They are told as they happen.
    box.kill_supervisor()
    box.write("go", "")
    run = box.cli("wait", run_id)
    assert (run["tool_calls"], run["usage"]["total_tokens"], len(api.requests)) == (2, 3030, 3)
    assert len(box.events(run_id, "tool_call", "tool_result")) == 4
    entries = box.cli("transcript", run_id)["entries"]
    assert [e["kind"] for e in entries][-6:] == ["prompt", *["call", "result"] * 2, "reply"]
    assert not any(API_KEY.encode() in path.read_bytes() for path in box.home.path.glob("*.db*"))


@pytest.mark.slow
def test_streamed_tokens_share_their_commits(box, api):
    stage(box)
    api.queue = [say(text := " ".join(map(str, range(2000))))]
    said = box.events(box.cli("run", "p")["id"], "said")
    assert "".join(event["text"] for event in said) == text
    assert len(said) < 200


@pytest.mark.slow
def test_a_token_limit_counts_children_and_stops_the_model(box, api):
    stage(box)
    (box.project / ".cuelight/pipelines/p.yaml").rename(box.project / ".cuelight/pipelines/c.yaml")
    box.pipeline({"name": "c", "call": "c"}, limits={"tokens": 1500})
    api.queue = [call("shell", {"command": "true"}), call("shell", {"command": gate("go")})]
    run = box.cli("run", "p", exits=1)
    assert "2,020 tokens, over its limit of 1,500" in run["reason"]
    assert box.show(run["stages"][0]["child"])["status"] == "cancelled"


@pytest.mark.slow
def test_too_many_rounds_and_a_forbidden_tool_each_cost_an_attempt(box, api):
    stage(box, agent={"max_rounds": 1}, attempts=3)
    api.queue = [
        *[call("shell", {"command": "true"})] * 2,
        call("read_file", {"path": "x"}),
        say("1"),
    ]
    first, second = box.cli("run", "p")["stages"][0]["faults"]
    assert ("after 1 rounds" in first, "may not use" in second) == (True, True)


@pytest.mark.slow
def test_an_agent_that_waits_for_its_child_lends_it_the_only_seat(box, api):
    stage(box, agent={"tools": ["run_pipeline"]}, config={"limits": {"agents": 1}})
    box.pipeline({"name": "b", "agent": "w", "prompt": "{{ input }}"}, called="helper")
    api.queue = [
        call("run_pipeline", {"pipeline": "../x.yaml"}),
        call("run_pipeline", {"pipeline": "helper", "input": "Help."}),
        say("42"),
        say("done"),
    ]
    run = box.cli("run", "p")
    refused, helped = box.events(run["id"], "tool_result")
    assert ("there is no pipeline" in refused["error"], helped["result"]["output"]) == (True, 42)
    assert run["usage"]["total_tokens"] == 4 * 1010
    (credential,) = (box.home.runs / run["id"]).glob("*.credential")
    with pytest.raises(CuelightError, match="no attempt that is under way"):
        box.api.runs.start_child(credential=credential.read_text(), pipeline="helper", key="k")


@pytest.mark.slow
def test_an_anonymized_agents_child_is_anonymized_too(box, api):
    plain = {"provider": "openai", "model": API_MODEL}
    box.config(agents={"w": plain | {"anonymize": True, "tools": ["run_pipeline"]}, "plain": plain})
    box.pipeline({"name": "a", "agent": "w", "prompt": "{{ input }}"})
    box.pipeline({"name": "b", "agent": "plain", "prompt": "{{ input }}"}, called="helper")
    api.queue = [
        call("run_pipeline", {"pipeline": "helper", "input": "EMAIL_1"}),
        *[say("EMAIL_1")] * 2,
    ]
    assert box.cli("run", "p", "--input", "ada@example.com")["output"] == "ada@example.com"
    assert "ada@" not in str(api.requests) + box.shell("--json", "logs").stdout


@pytest.mark.slow
def test_a_thinking_models_signatures_and_reasoning_go_back_with_each_tool_call(box, api):
    stage(box)
    write = call("write_file", {"path": "a.txt", "content": "a"})
    api.queue = [write._replace(signature="one"), write._replace(signature="two"), write, say("Ok")]
    box.cli("run", "p")
    own = [message for message in api.requests[-1]["messages"] if message["role"] == "assistant"]
    assert [message["tool_calls"][0].get("extra_content") for message in own] == [
        {"google": {"thought_signature": "one"}},
        {"google": {"thought_signature": "two"}},
        None,
    ]
    assert [message.get("reasoning_content") for message in own] == [*["Let me see."] * 2, None]
