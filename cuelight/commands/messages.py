"""Commands that send messages to sessions, and list them."""

import sys

import click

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
from cuelight.language.text import headline
from cuelight.protocol.requests import deadline, fresh_key
from cuelight.protocol.requests.sessions import ListMessages, Send, ShowSession, WaitMessage

session_argument = click.argument("session", shell_complete=session_names)


@click.command(cls=Command)
@session_argument
@click.argument("text")
@click.option("--key", help="The same key returns the same message, and sends no other.")
@click.option("--wait", is_flag=True, help="Return once the agent has the message.")
@click.option(
    "--lenient",
    is_flag=True,
    help="Trust a fresh idle hook over a busy-looking screen. A dialog or a draft still holds it.",
)
@timeout_option
@pass_invocation
def send(
    invocation: Invocation,
    session: str,
    text: str,
    key: str | None,
    wait: bool,
    lenient: bool,
    timeout: float | None,
) -> int:
    """Send TEXT to a session's agent, once, when that is safe. `-` reads it from stdin."""
    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape")
    link, key = invocation.link, key or fresh_key()
    message = link.call(Send(session=session, text=text, key=key, lenient=lenient))
    if waits := wait or timeout is not None:
        message = link.call(WaitMessage(message.id, deadline(timeout)))
    invocation.print(message, display.message_line)
    if message.state in ("uncertain", "cancelled"):
        return FAILED
    if message.state == "delivered" or not waits:
        return 0
    return FAILED if link.call(ShowSession(session)).state == "exited" else TIMED_OUT


@click.command(cls=Command)
@session_argument
@pass_invocation
def messages(invocation: Invocation, session: str) -> None:
    """List a session's messages, and why any of them waits."""
    found = invocation.link.call(ListMessages(session))
    rows = ((m.id, m.state, headline(m.text, 40), display.message_why(m)) for m in found)
    headings = ["MESSAGE", "STATE", "TEXT", "WHY"]
    invocation.print(found, lambda _: display.table(headings, rows, "No messages."))
