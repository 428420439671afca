"""Commands that send messages to sessions, and that list messages and the inbox."""

import sys
from typing import Any

import click

from cuelight.commands import display
from cuelight.commands.completion import session_names
from cuelight.commands.invocation import (
    FAILED,
    TIMED_OUT,
    Command,
    Invocation,
    flag,
    timeout_option,
)
from cuelight.commands.options import key_option
from cuelight.language.text import headline
from cuelight.protocol.records import InboxItem, Message, TaskLabel
from cuelight.wording.narration import status_in_list

session_argument = click.argument("session", shell_complete=session_names)


@click.command(cls=Command)
@session_argument
@click.argument("text")
@key_option(help="Make the command safe to repeat: the same key never sends a second message.")
@flag("--wait", help="Wait until the agent has the message.")
@flag(
    "--lenient",
    help=(
        "Send even if the screen looks busy, when the agent has just reported that it is idle. "
        "An open dialog or text in the input box still delays the message."
    ),
)
@timeout_option
def send(invocation: Invocation, /, text: str, timeout: float | None, **fields: Any) -> int:
    """Send TEXT to a session's agent, as soon as typing is safe. A TEXT of `-` reads stdin."""
    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape")
    waits = fields.pop("wait") or timeout is not None
    message = invocation.client.sessions.send(text=text, **fields)
    if waits:
        message = invocation.client.messages.wait(message.id, timeout)
    invocation.print(message, display.message_line)
    if message.state in ("uncertain", "cancelled"):
        return FAILED
    if message.state == "delivered" or not waits:
        return 0
    has_exited = invocation.client.sessions.show(message.session).state == "exited"
    return FAILED if has_exited else TIMED_OUT


@click.command(cls=Command)
@session_argument
def messages(invocation: Invocation, session: str) -> None:
    """List a session's messages, and why any of them waits."""
    found = invocation.client.messages.list(session)
    invocation.print(found, display.as_table(_message_row, "No messages."))


def _message_row(message: Message) -> display.Row:
    text, why = headline(message.text, 40), display.message_why(message)
    return {"MESSAGE": message.id, "STATE": message.state, "TEXT": text, "WHY": why}


@click.command(cls=Command)
@flag("--clear", help="Clear the notices from the inbox after showing them.")
def inbox(invocation: Invocation, clear: bool) -> None:
    """List your alerts, the notices that went to no agent, and messages that are stuck."""
    items = invocation.client.clear_inbox() if clear else invocation.client.inbox()

    def table(_: object) -> None:
        tasks = invocation.client.runs.tasks(tuple(item.run_id for item in items if item.run_id))
        rows = (_inbox_row(item, tasks.get(item.run_id or "")) for item in items)
        display.table(rows, "The inbox is empty.")

    invocation.print(items, table)


def _inbox_row(item: InboxItem, task: TaskLabel | None) -> display.Row:
    has_ended = item.type == "run" and item.state != "blocked"
    return {
        "ID": item.task or item.run_id or item.id,
        "OF": headline(task.title, 40) if task else item.pipeline or item.session,
        "STATE": status_in_list(item.state, task if has_ended else None),
        "WHEN": display.ago(item.time),
        "WHY": headline(item.reason),
    }
