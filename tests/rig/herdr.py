"""A stand-in for the `herdr` command. It logs each call as the request that Herdr's CLI would make.

`herdr.json` in $HERDR_RIG says how it behaves. With `tmux` there, it is a whole Herdr whose panes
are tmux's. Without, it answers `agent get` and `agent prompt` alone, as briefly as it can.
"""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

RIG = Path(os.environ["HERDR_RIG"])
STATE = json.loads((RIG / "herdr.json").read_text())


def tmux(*args):
    done = subprocess.run(
        ["tmux", "-u", "-S", STATE["tmux"], *args], capture_output=True, text=True
    )
    if done.returncode:
        fail("pane_not_found")
    return done.stdout


def fail(code):
    sys.exit(json.dumps({"id": "1", "error": {"code": code, "message": code}}))


def log(method, params, result):
    with (RIG / "herdr.jsonl").open("a") as file:
        print(json.dumps({"method": method, "params": params, "result": result}), file=file)
    return result


def target(pane):
    return "%" + pane.partition(":p")[2]


def about(pane):
    terminal = "t" + tmux("list-panes", "-t", target(pane), "-F", "#{window_id}").strip()
    where = {"pane_id": pane, "terminal_id": terminal, "workspace_id": "w1", "tab_id": "w1:t1"}
    return where | {"agent": "claude", "agent_status": "idle", "focused": False, "revision": 0}


def minimal(args):
    match args:
        case ["agent", "get", pane]:
            agent = {"agent": "codex", "pane_id": pane, "agent_status": STATE["status"]}
            session = {"agent_session": {"value": STATE["threads"][pane]}}
            return log("agent.get", {"target": pane}, {"agent": agent | session})
        case ["agent", "list"] if len(STATE["threads"]) > 1:
            listed = STATE["threads"].items()
            return {"agents": [{"pane_id": p, "agent_session": {"value": t}} for p, t in listed]}
        case ["agent", "prompt", pane, text]:
            if STATE.get("refuse"):
                log("refused", {}, {})
                fail(STATE["refuse"])
            log("agent.prompt", {"target": pane, "text": text}, {})
            time.sleep(STATE.get("hang", 0))
            return {}
        case [_, "read", *_] if STATE.get("read_error"):
            fail(STATE["read_error"])
    return sys.exit(2)


def refuse_start(name, args):
    """`refuse_starts` has the errors of the first so many starts."""
    with (RIG / "starts").open("a+") as starts:
        starts.write(".")
        code = dict(enumerate(STATE.get("refuse_starts", ()), 1)).get(starts.tell())
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,31}", name):
        fail("invalid_agent_name")
    if any(re.search(r"[\x00-\x1f\x7f-\x9f]", arg) for arg in args):
        fail("invalid_agent_argument")
    if name in STATE.get("names", ()):
        fail("agent_name_taken")
    if code:
        fail(code)


def whole(args):
    match args:
        case ["agent", "get", pane] if pane in STATE.get("vacant", ()):
            fail("agent_not_found")
        case ["agent", "get", pane]:
            return log("agent.get", {"target": pane}, {"type": "agent_info", "agent": about(pane)})
        case ["pane", "get", pane]:
            return log("pane.get", {"pane_id": pane}, {"type": "pane_info", "pane": about(pane)})
        case ["pane", "read", pane, "--source", source, "--ansi"]:
            log("pane.read", {"pane_id": pane, "source": source, "format": "ansi"}, None)
            return tmux("capture-pane", "-p", "-e", "-t", target(pane))
        case ["pane", "process-info", "--pane", pane]:
            pid = int(tmux("list-panes", "-t", target(pane), "-F", "#{pane_pid}"))
            info = {"pane_id": pane, "foreground_processes": [{"pid": pid, "name": "claude"}]}
            result = {"type": "pane_process_info", "process_info": info}
            return log("pane.process_info", {"pane_id": pane}, result)
        case ["agent", "prompt", pane, text]:
            tmux("set-buffer", text, ";", "paste-buffer", "-dpr", "-t", target(pane))
            if not STATE.get("lose_enter"):
                tmux("send-keys", "-t", target(pane), "Enter")
            result = {"type": "agent_prompted", "agent": about(pane)}
            return log("agent.prompt", {"target": pane, "text": text}, result)
        case ["pane", "send-keys", pane, "enter"]:
            tmux("send-keys", "-t", target(pane), "Enter")
            return log("pane.send_keys", {"pane_id": pane, "keys": ["enter"]}, {"type": "ok"})
        case ["pane", "split", beside, "--direction", direction, "--cwd", cwd, "--no-focus"]:
            pane = "w1:p" + tmux("new-window", "-dP", "-F", "#D", "-c", cwd, "sh").strip("%\n")
            params = {"target_pane_id": beside, "direction": direction, "cwd": cwd, "focus": False}
            return log("pane.split", params, {"type": "pane_info", "pane": about(pane)})
        case ["agent", "start", name, "--kind", kind, "--pane", pane, "--", *rest]:
            refuse_start(name, rest)
            tmux("respawn-pane", "-k", "-t", target(pane), *STATE["command"], *rest)
            if code := STATE.get("fail_once_started"):
                fail(code)
            result = {"type": "agent_started", "agent": about(pane), "argv": [kind, *rest]}
            return log(
                "agent.start", {"name": name, "kind": kind, "pane_id": pane, "args": rest}, result
            )
        case ["pane", "close", pane]:
            tmux("kill-pane", "-t", target(pane))
            return log("pane.close", {"pane_id": pane}, {"type": "ok"})
    return sys.exit(2)


assert sys.argv[1:3] == ["--session", "main"]
reply = (whole if "tmux" in STATE else minimal)(sys.argv[3:])
print(
    reply if isinstance(reply, str) else json.dumps({"id": "1", "result": reply} if reply else {})
)
