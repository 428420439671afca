"""Commands that send messages to sessions, and list them."""

import sys

import click

from cuelight.client import deadline
from cuelight.commands import display
from cuelight.commands.completion import session_names
from cuelight.commands.invocation import (
    FAILED,
    TIMED_OUT,
    Command,
    Invocation,
    pass_invocation,
    timeout_option,
)
from cuelight.protocol import requests
from cuelight.protocol.records import Message
from cuelight.rules.text import headline

session_argument = click.argument("session", shell_complete=session_names)


@click.command(cls=Command)
@session_argument
@click.argument("text")
@click.option("--key", help="The same key returns the same message, and sends no other.")
@click.option("--wait", is_flag=True, help="Return once the agent has the message.")
@timeout_option
@pass_invocation
def send(
    invocation: Invocation,
    session: str,
    text: str,
    key: str | None,
    wait: bool,
    timeout: float | None,
) -> int:
    """Send TEXT to a session's agent, once, when that is safe. `-` reads it from stdin."""
    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape")
    link = invocation.link
    message = link.call(requests.Send(session=session, text=text, key=key or requests.fresh_key()))
    if waits := wait or timeout is not None:
        message = link.call(requests.WaitMessage(message.id, deadline(timeout)))
    invocation.print(message, _describe)
    if message.state in ("uncertain", "cancelled"):
        return FAILED
    if message.state == "delivered" or not waits:
        return 0
    return FAILED if link.call(requests.ShowSession(session)).state == "exited" else TIMED_OUT


def _why(message: Message) -> str:
    return f"shown by the agent's {message.proof}" if message.proof else message.held_because or ""


def _describe(message: Message) -> None:
    display.say(f"{message.id}: {message.state}{f' ({why})' if (why := _why(message)) else ''}")


@click.command(cls=Command)
@session_argument
@pass_invocation
def messages(invocation: Invocation, session: str) -> None:
    """List a session's messages, and why any of them waits."""
    found = invocation.link.call(requests.ListMessages(session))
    rows = ((m.id, m.state, headline(m.text, 40), _why(m)) for m in found)
    headings = ["MESSAGE", "STATE", "TEXT", "WHY"]
    invocation.print(found, lambda _: display.table(headings, rows, "No messages."))
