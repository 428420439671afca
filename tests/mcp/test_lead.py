"""A lead agent's tools, through the official client, and adding them to the user's own agent."""

import json
import os
import tomllib
from contextlib import asynccontextmanager

import pytest
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

from tests.rig.landing import LandingShop
from tests.rig.sandbox import CUELIGHT, gate, until


@asynccontextmanager
async def lead():
    server = StdioServerParameters(command=CUELIGHT, args=["mcp"], env=dict(os.environ))
    async with stdio_client(server, errlog=None) as streams, ClientSession(*streams) as session:
        await session.initialize()

        async def use(tool, *, fails=False, **arguments):
            reply = await session.call_tool(tool, arguments)
            assert reply.is_error == fails, reply.content[0].text
            return reply.content[0].text if fails else json.loads(reply.content[0].text)

        use.names = {tool.name for tool in (await session.list_tools()).tools}
        yield use


@pytest.mark.slow
async def test_no_call_waits_and_whoever_uses_mcp_is_no_person(box):
    work = f"echo {{{{ stages.a.output }}}} > out; cd {box.project}; {gate('go')}"
    box.pipeline({"name": "a", "ask": "Which?"}, {"name": "b", "run": work})
    box.pipeline({"name": "a", "ask": {"prompt": "Ship?", "kind": "confirmation"}}, called="ship")
    async with lead() as use:
        assert use.names >= {"delegate", "run", "status", "result", "accept", "revise", "send"}
        name = (await use("delegate", text="It.", pipeline="p"))["task"]
        box.cli("task", "wait", name, exits=3)
        (question,) = (await use("status", id=name))["questions"]
        await use("answer", question=question["id"], value="red")
        box.pid_at("go")
        assert "digest" not in await use("result", task=name)
        box.write("go", ""), box.cli("task", "wait", name)
        result = await use("result", task=name)
        assert "+red" in result["patch"]
        await use("accept", task=name, digest=result["digest"]), await use("apply", task=name)
        assert box.read("out") == "red\n"
        assert box.cli("task", "show", name)["result"]["decided_by"].startswith("agent ")

        await use("put_document", task=name, key="plan", body="One.")
        assert "revision 1" in await use("put_document", task=name, key="plan", body="", fails=True)
        assert (await use("get_document", task=name, key="plan"))["author"] != "person"

        box.cli("wait", (await use("run", pipeline="ship"))["run"], exits=3)
        (approval,) = (await use("status"))["questions"]
        assert "a person" in await use("answer", question=approval["id"], value=True, fails=True)
        assert "is a file" in await use("run", pipeline="./mine.yaml", fails=True)
        assert "`agnet`" in await use("delegate", text="It.", agnet="codex", fails=True)


@pytest.mark.slow
async def test_a_lead_comments_sends_work_back_and_writes_to_a_session(panes):
    panes.stand_in({"report": 1})
    panes.cli("session", "start", "s", "--agent", "claude")
    async with lead() as use:
        name = (await use("delegate", text="It.", agent="claude"))["task"]
        panes.cli("task", "wait", name)
        assert (await use("transcript", id=name))["entries"][0]["kind"] == "prompt"
        await use("comment", task=name, text="Seen.")
        await use("revise", task=name, text="Make it blue.")
        await use("send", session="s", text="Hello.")
    panes.cli("task", "wait", name)
    comments = panes.cli("task", "show", name)["comments"]
    assert [c["author"].startswith("agent ") for c in comments if c["text"] == "Seen."] == [True]
    assert any("Make it blue." in prompt for prompt in panes.prompts())
    until(lambda: any("Hello." in prompt for prompt in panes.prompts()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "name", "text"),
    [
        ("claude", "claude/.claude.json", '{\n  "key": "sécret",\n  "theme": "dark"\n}'),
        ("codex", ".codex/config.toml", '# Mine\nkey = "sécret"\n\n[mcp_servers.a]\nurl = "b"\n'),
    ],
)
def test_setup_shows_its_change_first_and_undoes_it_to_the_byte(box, agent, name, text):
    (path := box.write(box.root / name, text)).chmod(0o640)
    asked = box.shell("setup", agent)
    assert (asked.returncode, "cuelight" in asked.stdout, path.read_text()) == (2, True, text)
    assert "sécret" not in asked.stdout
    assert [box.cli("setup", agent, "--yes")["changed"] for _ in range(2)] == [True, False]
    settings = (json if agent == "claude" else tomllib).loads(path.read_text())
    assert (
        "mcp" in settings["mcpServers" if agent == "claude" else "mcp_servers"]["cuelight"]["args"]
    )
    box.cli("setup", agent, "--undo", "--yes")
    assert (path.read_text(), path.stat().st_mode & 0o777) == (text, 0o640)
    path.write_text("{ broken")
    assert "left alone" in box.cli("setup", agent, "--yes", exits=2)["error"]["message"]


@pytest.mark.slow
async def test_a_lead_lands_what_its_user_has_accepted_and_sees_the_queue(box):
    (shop := LandingShop(box)).adding("a")
    shop.hold("a")
    async with lead() as use:
        await use("accept", task="T-1")
        assert "a person has accepted" in await use("land", tasks=["T-1"], fails=True)
        box.cli("task", "accept", "T-1")
        assert (await use("land", tasks=["T-1"]))[0]["status"] == "landing"
        assert [entry["task"] for entry in (await use("status"))["landing_queue"]] == ["T-1"]
        assert (await use("withdraw", task="T-1"))["status"] == "accepted"
