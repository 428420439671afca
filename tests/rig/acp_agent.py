"""A scripted ACP agent. Its argument is JSON: for each turn, a list of steps.

It notes its pid, its prompts and the options that it was given in the folder in which it works.
"""

import itertools
import json
import os
import subprocess
import sys
from pathlib import Path

_OPTIONS = [
    {"optionId": "go", "name": "Allow", "kind": "allow_once"},
    {"optionId": "this-tool", "name": "Always, for this tool", "kind": "allow_always"},
    {"optionId": "any-tool", "name": "Always, for any tool", "kind": "allow_always"},
    {"optionId": "stop", "name": "Reject", "kind": "reject_once"},
]
_ABLE = {"loadSession": True}
_ids = itertools.count(1)


def command(*turns):
    return [sys.executable, __file__, json.dumps(turns)]


def reports(value):
    return {"say": f"```json\n{json.dumps(value)}\n```"}


def _send(to=sys.stdout, **message):
    print(json.dumps({"jsonrpc": "2.0", **message}), file=to, flush=True)


def _update(kind, **fields):
    update = {"sessionUpdate": kind, **fields}
    _send(method="session/update", params={"sessionId": "s", "update": update})


def _note(name, text):
    with open(name, "a") as file:
        print(text, file=file)


def _plead(titles):
    """All at once, as an agent with parallel tools does."""
    calls = {f"call-{next(_ids)}": title for title in titles}
    for call_id, title in calls.items():
        call = {"toolCallId": call_id, "title": title, "kind": "execute"}
        call["rawInput"] = {"command": title}
        params = {"sessionId": "s", "toolCall": call, "options": _OPTIONS}
        _send(id=call_id, method="session/request_permission", params=params)
    for _ in calls:
        answer = json.loads(sys.stdin.readline())
        _note("chosen", option := answer["result"]["outcome"]["optionId"])
        status = "failed" if option == "stop" else "completed"
        _update("tool_call_update", toolCallId=answer["id"], status=status)


def _use(server, tool, arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([server["command"], *server["args"]], **pipes) as process:
        us = {"name": "scripted", "version": "1"}
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": us}
        _send(process.stdin, id=1, method="initialize", params=hello)
        process.stdout.readline()
        _send(process.stdin, method="notifications/initialized")
        call = {"name": tool, "arguments": arguments}
        _send(process.stdin, id=2, method="tools/call", params=call)
        process.stdout.readline()
        process.stdin.close()


def _turn(steps, servers):
    for step in steps:
        match step:
            case {"say": text}:
                _update("agent_message_chunk", content={"type": "text", "text": text})
            case {"used": totals}:
                _update("usage_update", used=1, size=1000, **totals)
            case {"plead": titles}:
                _plead(titles)
            case {"tool": tool, "with": arguments}:
                _use(servers[0], tool, arguments)
            case {"exit": complaint}:
                sys.exit(complaint)
            case {"error": _} | {"result": _}:
                return step
    usage = {"inputTokens": 100, "outputTokens": 10, "totalTokens": 110}
    return {"result": {"stopReason": "end_turn", "usage": usage}}


def _serve(turns):
    Path("agent.pid").write_text(str(os.getpid()))
    while line := sys.stdin.readline():
        match request := json.loads(line):
            case {"method": "initialize"}:
                _send(id=request["id"], result={"protocolVersion": 1, "agentCapabilities": _ABLE})
            case {"method": "session/load", "params": {"sessionId": loaded, "mcpServers": servers}}:
                _note("loaded", loaded)
                _turn([{"say": "Said long ago."}], servers)
                _send(id=request["id"], result={})
            case {"method": "session/new", "params": {"mcpServers": servers}}:
                _send(id=request["id"], result={"sessionId": "s"})
            case {"method": "session/prompt", "params": {"prompt": [{"text": text}]}}:
                _note("prompts", json.dumps(text))
                so_far = len(Path("prompts").read_text().splitlines())
                _send(id=request["id"], **_turn(turns[so_far - 1], servers))


if __name__ == "__main__":
    _serve(json.loads(sys.argv[1]))
