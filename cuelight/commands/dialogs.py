"""`cuelight session press`, and the showing of an open dialog as the screen that it is."""

from contextlib import suppress
from textwrap import indent

import click

from cuelight.commands import display
from cuelight.commands.completion import session_names
from cuelight.commands.invocation import Command, Invocation
from cuelight.language.text import printable
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.records import Session


@click.command(cls=Command)
@click.argument("name", metavar="SESSION", shell_complete=session_names)
@click.argument("key", required=False)
@click.option(
    "--screen",
    required=True,
    metavar="DIGEST",
    help="Press the key only if the screen still has this digest, which `session show` prints.",
)
@click.option("--text", help="Type this line instead of a KEY, without pressing Enter.")
def press(
    invocation: Invocation, name: str, key: str | None, screen: str, text: str | None
) -> None:
    """Press a key in a session's pane, such as enter, esc, down or 1, to answer a dialog."""
    frame = invocation.client.sessions.press(name, key, screen=screen, text=text)
    invocation.print(frame, lambda _: _show_screen(name, frame))


def show_dialog(invocation: Invocation, session: Session) -> None:
    """Print the screen of a session that waits for keys, unless a question stands for that."""
    if invocation.json or session.state not in ("blocked", "unknown"):
        return
    if not any(question.session == session.name for question in invocation.client.questions()):
        with suppress(CuelightError):
            _show_screen(session.name, invocation.client.sessions.capture(session.name))


def _show_screen(name: str, frame: Frame) -> None:
    rows = printable(frame.screen).rstrip().lstrip("\n")
    display.say(f"\n{indent(rows, '  ')}\n")
    command = f"cuelight session press {name} KEY --screen {frame.digest}"
    display.say(f"To press a key such as down, enter or 1: `{command}`")
