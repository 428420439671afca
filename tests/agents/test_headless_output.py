"""What a headless Gemini CLI and opencode print, as captured from them, and how they are set up."""

import json
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from cuelight.agents import PRODUCTS, TRAITS
from cuelight.agents.product import Reply
from cuelight.protocol.attempts import CannotStart, Limited, Misfired


def product(name):
    return PRODUCTS[name](TRAITS[name].default)


def read(name, *rows):
    return product(name).read_reply("".join(json.dumps(row) + "\n" for row in rows))


INIT, SUCCESS = {"type": "init", "session_id": "c"}, {"type": "result", "status": "success"}
SHELL = {"type": "tool_use", "tool_name": "run_shell_command", "tool_id": "1"}


def piece(text):
    return {"type": "message", "role": "assistant", "content": text, "delta": True}


def step(kind, **part):
    return {"type": kind, "sessionID": "c", "part": part}


def test_the_reply_is_what_follows_the_last_tool_call():
    expected = Reply("All done.", "c", asides=("Let me see.",))
    pieces = (piece("Let me see."), SHELL, piece("All d"), piece("one."))
    assert (read("gemini", INIT, *pieces), read("gemini", INIT, *pieces, SUCCESS)) == (
        None,
        expected,
    )
    first = (
        step("step_start"),
        step("text", text="Let me see."),
        step("step_finish", reason="tool-calls"),
    )
    last = (step("step_start"), step("text", text="All done."), step("step_finish", reason="stop"))
    assert (read("opencode", *first), read("opencode", *first, *last)) == (None, expected)


def test_a_tool_that_gemini_withholds_is_a_misfire_and_one_that_never_existed_is_not():
    refused = {"type": "tool_result", "tool_id": "1", "error": {"type": "tool_not_registered"}}
    assert "permission to use run_shell_command" in read("gemini", SHELL, refused, SUCCESS).fault
    assert read("gemini", SHELL | {"tool_name": "made_up"}, refused, SUCCESS) == Reply("")


def test_geminis_chat_shows_which_commands_failed(box):
    printed = {
        "exit": "Output: oops\nExit Code: 3\nProcess Group PGID: 7",
        "signal": "Output: oops\nSignal: 15\nBackground PIDs: 8, 9\nProcess Group PGID: 7",
        "quoted": "Output: a log\nExit Code: 3\nand more\nProcess Group PGID: 7",
    }
    calls = [
        {"id": key, "name": "run_shell_command", "status": "success"}
        | {"result": [{"functionResponse": {"response": {"output": text}}}]}
        for key, text in printed.items()
    ]
    rows = ({"sessionId": "c"}, {"type": "gemini", "toolCalls": calls})
    chat = "".join(f"{json.dumps(row)}\n" for row in rows)
    box.write(box.root / "tmp/project/chats/session-1-c.jsonl", chat)
    assert list(product("gemini").failed_calls(box.root, "c")) == ["exit", "signal"]


@pytest.mark.parametrize(("status", "outcome"), [(400, Misfired), (402, Limited)])
def test_an_error_of_opencodes_is_judged_by_its_status_and_not_its_headers(status, outcome):
    data = {"message": "No.", "statusCode": status, "responseHeaders": {"x-ratelimit-limit": "9"}}
    row = {"type": "error", "error": {"name": "APIError", "data": data}}
    assert read("opencode", row) == outcome("opencode failed: No.")


def test_an_opencode_that_has_waited_a_minute_at_a_limit_gives_way_to_the_fallback(box):
    then = datetime.now(UTC) - timedelta(seconds=90)
    logged = (
        f'timestamp={then:%FT%T}.514Z level=ERROR run=90ebbb3a message="stream error" '
        'small=false agent=build error.error="AI_APICallError: You exhausted your daily quota."'
    )
    age = "import os; os.utime(1, (1, 1))"
    script = box.write("waits.sh", f"python3 -c '{age}'; echo '{logged}' >&2; sleep 600")
    spare = {"command": ["sh", "-c", "echo 1"], "needs_report": False}
    box.agents(opencode={"command": ["sh", str(script)], "mode": "headless"}, spare=spare)
    box.pipeline({"name": "a", "agent": "opencode", "fallback": "spare", "prompt": "Go."})
    (stage,) = box.cli("run", "p")["stages"]
    assert (stage["fallback"], stage["output"], stage["faults"]) == (True, 1, [])
    waited_out = product("opencode").limit_waited_out
    assert waited_out(logged, 0, then.timestamp() + 30) is None
    assert waited_out(logged, then.timestamp() + 5, then.timestamp() + 90) is None


def test_the_tool_server_is_added_to_the_users_settings_and_replaces_none(box):
    env = {"HOME": str(box.root), "OPENCODE_CONFIG_CONTENT": '{"permission": "deny"}'}

    def variables(name):
        return product(name).headless_variables(["serve"], box.root / "own", box.project, env)

    config = json.loads(variables("opencode")["OPENCODE_CONFIG_CONTENT"])
    assert config["permission"] == {"*": "deny", "cuelight_*": "allow"}
    file = box.write(box.root / ".gemini/settings.json", '{"mcpServers": {"mine": {}}} // Mine.')
    box.write(file.with_name("oauth_creds.json"), "login")
    own = box.root / variables("gemini")["GEMINI_CLI_HOME"] / ".gemini"
    assert list(json.loads(box.read(own / file.name))["mcpServers"]) == ["mine", "cuelight"]
    assert box.read(own / "oauth_creds.json") == "login"
    file.write_text("{broken")
    with pytest.raises(CannotStart, match="cannot be read"):
        variables("gemini")


@pytest.mark.parametrize(("rule", "trusted"), [("TRUST_FOLDER", True), ("DO_NOT_TRUST", False)])
def test_a_worktree_has_the_trust_that_gemini_gives_its_repository(box, rule, trusted):
    commit = "-c user.name=A -c user.email=a@example.com commit -q --allow-empty -m first"
    for words in ("init -q", commit, "worktree add -q ../tree"):
        subprocess.run(["git", *words.split()], check=True)
    box.write(box.root / ".gemini/trustedFolders.json", {str(box.project): rule})
    env = {"HOME": str(box.root), "PATH": str(box.root / "bin")}
    variables = product("gemini").headless_variables([], box.root / "own", box.root / "tree", env)
    assert ("GEMINI_CLI_TRUST_WORKSPACE" in variables) == trusted


@pytest.mark.parametrize("agent", ["gemini", "opencode"])
def test_tools_are_refused_in_a_pane(box, agent):
    box.pipeline({"name": "a", "agent": agent, "prompt": "Go.", "tools": ["ask"]})
    assert "only with `mode: headless`" in box.cli("run", "p", exits=2)["error"]["message"]
