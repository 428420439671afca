"""Tools, called by the mock provider."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.sandbox import is_alive, until

SERVER = [sys.executable, str(Path(__file__).parents[1] / "rig" / "mcp_server.py")]
HOSTILE = "a  b; $(touch pwned) `touch pwned` '\" *\nEOF\ntouch pwned"


def results(box, calls, config=(), tools=None, exits=0, **more):
    """What each call came to: its result, or its error as a text that starts with `!`."""
    box.config(agents={"w": {"provider": "mock"}}, **dict(config))
    made = [{"name": name, "arguments": arguments} for name, arguments in calls]
    box.write(".cuelight/mock.yaml", {"stages": {"a": {"output": 1, "tool_calls": made}}})
    tools = tools or sorted({name for name, _ in calls})
    box.pipeline({"name": "a", "agent": "w", "prompt": "Go.", "tools": tools, **more})
    returned = box.events(box.cli("run", "p", exits=exits)["id"], "tool_result")
    return [f"!{event['error']}" if event["error"] else event["result"] for event in returned]


@pytest.mark.slow
def test_files_are_written_patched_listed_and_read(box):
    patch = "--- a/d/f\n+++ b/d/f\n@@ -7,2 +7,2 @@\n one\n-two\n+2\n"
    calls = [
        ("write_file", {"path": "d/f", "content": "one\r\ntwo\r\n"}),
        ("apply_patch", {"path": "d/f", "patch": patch + "@@ -9 +9 @@\n-nine\n"}),
        ("apply_patch", {"path": "d/f", "patch": patch}),
        ("list_files", {"path": "d", "recursive": True}),
        ("read_file", {"path": "d/f"}),
        ("read_file", {"path": 5}),
    ]
    _, refused, patched, listed, read, wrong = results(box, calls)
    assert refused == "!hunk 2 does not fit anywhere, so nothing was changed"
    assert (patched["lines_added"], listed["files"], read["content"]) == (1, ["f"], "one\r\n2\r\n")
    assert "5 is not of type 'string'" in wrong


@pytest.mark.slow
def test_file_tools_stay_inside_the_workspace(box):
    private = box.write(box.root / "private" / "key", "secret")
    (box.project / "link").symlink_to(private.parent)
    (box.project / "dangling").symlink_to(private.with_name("new"))
    paths = ["../private/key", str(private), "link/key", "link/new", "dangling"]
    calls = [("read_file", {"path": path}) for path in paths]
    calls += [("write_file", {"path": path, "content": "x"}) for path in paths]
    for result in results(box, [*calls, ("list_files", {"path": "link"})]):
        assert "outside the workspace" in result
    assert (os.listdir(private.parent), private.read_text()) == (["key"], "secret")


def test_a_defined_tool_takes_its_arguments_as_data(box):
    parameters = {"text": {"type": "string", "required": True}, "times": {"default": 2}}
    script = "printf '%s|%s' {{ args.text }} \"{{ args.times }}\""
    tools = {"say": {"description": "Says it.", "parameters": parameters, "run": script}}
    calls = [("say", {"text": HOSTILE}), ("say", {}), ("say", {"text": "x", "loud": 1})]
    said, missing, unknown = results(box, calls, {"tools": tools})
    assert (said, box.read("pwned"), (box.project / "pwned").exists()) == (
        f"{HOSTILE}|2",
        "",
        False,
    )
    assert ("'text' is a required" in missing, "'loud' was unexpected" in unknown) == (True, True)


@pytest.mark.slow
def test_a_tool_that_times_out_is_ended_with_its_children(box):
    tools = {"slow": {"description": "…", "run": "sleep 100 & echo $! > pid; wait", "timeout": 1}}
    assert results(box, [("slow", {})], {"tools": tools}) == ["!it timed out after 1s"]
    assert until(lambda: not is_alive(box.read("pid")))


def test_a_hook_blocks_a_call_which_then_does_not_count(box):
    guard = {"tool": "write_file", "run": "[ {{ args.path }} != .env ] || { echo no >&2; exit 1; }"}
    hooks = {"before_tool": [guard], "after_tool": ["echo {{ tool }} {{ result.path }} >> log"]}
    calls = [("write_file", {"path": path, "content": ""}) for path in (".env", "ok")]
    contract = {"tool_calls": {"minimum": 2}}
    assert results(box, calls, exits=1, hooks=hooks, contract=contract)[0] == "!no"
    assert ((box.project / ".env").exists(), box.read("log")) == (False, "write_file ok\n")


@pytest.fixture(params=["stdio", "http"])
def shop(box, request):
    os.environ["MONEY"] = "EUR"
    if request.param == "stdio":
        yield {"command": SERVER, "env": {"CURRENCY": "${MONEY}"}}
        return
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(address) == 0

    with subprocess.Popen([*SERVER, str(address[1])], env={"CURRENCY": "EUR"}) as server:
        until(listens)
        yield {"url": f"http://127.0.0.1:{address[1]}/mcp"}
        server.kill()


@pytest.mark.slow
def test_an_mcp_servers_error_is_no_successful_call(box, shop):
    calls = [("shop-price", {"item": "tea"}), ("shop-order", {"item": "tea"})]
    contract = {"tool_calls": {"required": ["shop-order"]}}
    config = {"mcp_servers": {"shop": shop}}
    price, order = results(box, calls, config, ["shop"], exits=1, contract=contract)
    assert (price, order[0]) == ("tea: 4 EUR", "!")
    assert "no successful call of shop-order" in box.cli("runs")[0]["reason"]


@pytest.mark.slow
def test_one_tool_of_a_server_can_be_allowed_alone(box):
    config = {"mcp_servers": {"shop": {"command": SERVER}}}
    (order,) = results(box, [("shop-order", {"item": "tea"})], config, ["shop-price"])
    assert "there is no tool `shop-order`" in order


@pytest.mark.slow
def test_a_server_that_does_not_start_is_named(box):
    results(
        box, [], {"mcp_servers": {"shop": {"command": ["sh", "-c", "exit"]}}}, ["shop"], exits=1
    )
    assert "the MCP server `shop` did not start" in box.cli("runs")[0]["reason"]
