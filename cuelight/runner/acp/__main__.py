"""Reads an `AcpOrder` on stdin, starts the agent, prompts it, and writes its activity to stdout."""

import asyncio
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import cast

import acp
import msgspec
from acp import schema
from acp.client.connection import ClientSideConnection

from cuelight.agents.errors import ending_of
from cuelight.agents.product import TOOL_SERVER
from cuelight.language.reports import find_report
from cuelight.language.templates import as_text
from cuelight.language.text import as_prose, headline
from cuelight.protocol.acp import AcpOrder
from cuelight.protocol.activity import Answered, Opened, Prompted, Unreported
from cuelight.protocol.attempts import Misfired
from cuelight.runner.acp.client import AcpClient
from cuelight.runner.stdout import emit

_HANDSHAKE_TIMEOUT = 60
_NOT_LOGGED_IN = acp.RequestError.auth_required().code


async def main(order: AcpOrder) -> int:
    client = AcpClient(order)
    spawned = acp.spawn_agent_process(
        cast(acp.Client, client),  # Our client has no file or terminal methods.
        *order.command,
        env=os.environ,
        transport_kwargs={"stderr": None},
        observers=[client.usage.observe],
    )
    try:
        async with spawned as (agent, process):
            answer = await _converse(order, agent, client)
    except ConnectionError:
        # The stage quotes our stderr, which is the agent's too.
        print("The agent hung up before its turn was over.", file=sys.stderr)
        return process.returncode or 1
    except OSError as error:
        answer = Answered(f"`{order.command[0]}` could not be started: {error.strerror}", "misfire")
    emit(answer)
    return 0


async def _converse(order: AcpOrder, agent: ClientSideConnection, client: AcpClient) -> Answered:
    async def turn(text: str) -> Answered:
        emit(Prompted(text))
        block = schema.TextContentBlock(type="text", text=as_prose(text))
        return client.end_turn(await agent.prompt(session_id=session, prompt=[block]))

    us = schema.Implementation(name="cuelight", version=version("cuelight"))
    try:
        greeting = agent.initialize(protocol_version=acp.PROTOCOL_VERSION, client_info=us)
        greeted = await asyncio.wait_for(greeting, _HANDSHAKE_TIMEOUT)
        if (spoken := greeted.protocol_version) != acp.PROTOCOL_VERSION:
            versions = f"version {spoken} of ACP, and Cuelight version {acp.PROTOCOL_VERSION}"
            return Answered(f"the agent speaks {versions}", "failure")
        session, prompt = await _open(order, agent, client)
        if greeted.agent_capabilities and greeted.agent_capabilities.load_session:
            emit(Opened(session))
        answer = await turn(prompt)
        is_due = answer.ending == "reply" and order.answer == "report"
        if is_due and isinstance(silence := find_report(answer.text), Misfired):
            reminder = await client.wait_for_reply(lambda number: Unreported(number, silence.fault))
            return await turn(reminder) if reminder else answer
        return answer
    except TimeoutError:
        return Answered(f"the agent did not answer in ACP within {_HANDSHAKE_TIMEOUT}s", "misfire")
    except ValueError as error:
        return Answered(f"the agent's answer is not ACP: {headline(str(error), 1000)}", "misfire")
    except acp.RequestError as error:
        return _error_answer(error)


async def _open(order: AcpOrder, agent: ClientSideConnection, client: AcpClient) -> tuple[str, str]:
    """Load the lost conversation or else begin one, and return its id with what to say there."""
    if order.resume:
        with suppress(acp.RequestError):
            async with client.ignoring_history():
                await agent.load_session(
                    cwd=order.cwd, session_id=order.resume[0], mcp_servers=[*_servers(order)]
                )
            return order.resume
    session = await agent.new_session(cwd=order.cwd, mcp_servers=[*_servers(order)])
    return session.session_id, order.prompt


def _servers(order: AcpOrder) -> list[schema.McpServerStdio]:
    if not order.tool_server:
        return []
    command, *args = order.tool_server
    return [schema.McpServerStdio(name=TOOL_SERVER, command=command, args=args, env=[])]


def _error_answer(error: acp.RequestError) -> Answered:
    said = headline(f"{error} {as_text(error.data) if error.data else ''}".strip(), 1000)
    if error.code == _NOT_LOGGED_IN:
        return Answered(f"the agent is not logged in; start it yourself once: {said}", "failure")
    is_limited = error.code == 429 or ending_of(said) == "limit"
    return Answered(f"the agent gave an error: {said}", "limit" if is_limited else "misfire")


if __name__ == "__main__":
    sys.exit(asyncio.run(main(msgspec.json.decode(sys.stdin.buffer.read(), type=AcpOrder))))
