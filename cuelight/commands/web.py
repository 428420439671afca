"""`cuelight web`."""

from io import StringIO
from typing import Any
from urllib.parse import urlsplit

import click

from cuelight.commands import display
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.protocol.requests.web import host_name

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


@click.command(cls=Command)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="Listen on this port, or on any free port with 0. The default is 7470, if that is free.",
)
@click.option("--host", metavar="ADDRESS", help="Listen on this address instead of 127.0.0.1.")
@click.option(
    "--allow-host",
    "names",
    multiple=True,
    metavar="NAME",
    help=(
        "Also accept requests for this host name. Repeat the option for each name, or give '' to "
        "clear the names."
    ),
)
@click.option(
    "--hooks",
    metavar="ADDRESS:PORT",
    help="Also listen on this address, for webhooks only. Give '' to stop listening there.",
)
@click.option(
    "--url",
    help="Set the address at which your phone reaches the page. Give '' to clear the address.",
)
@flag("--new-token", help="Replace the token, which signs every browser out.")
@flag("--off", help="Stop the web server, and forget its settings except --port and --hooks.")
def web(
    invocation: Invocation, /, names: tuple[str, ...], hooks: str | None, off: bool, **given: Any
) -> None:
    """Serve the web page and the HTTP API, and print a link.

    The server stays on, even through restarts of the supervisor, until `cuelight web --off`.
    """
    if off:
        invocation.client.admin.close_web()
        invocation.print({"url": None}, "The web server is off.")
        return
    given = {name: value for name, value in given.items() if value is not None}
    if names:
        given["allowed_hosts"] = tuple(_name(name) for name in names if name)
    if hooks is not None:
        given["hooks"] = _address(hooks) if hooks else None
    link = invocation.client.admin.open_web(**given)
    hooks_line = f"\nWebhooks only: {link.hooks_url}hooks/TRIGGER" if link.hooks_url else ""
    invocation.print(link, link.url + hooks_line)
    display.warn(link.warnings)
    if link.phone_url and not invocation.json:
        _show_qr_code(link.phone_url)
    phone = urlsplit(link.phone_url or link.url)
    if link.host not in _LOOPBACK or (phone.scheme == "http" and phone.hostname not in _LOOPBACK):
        display.warn(
            [
                "the page is served over plain HTTP, so anyone who can watch that network "
                "can read its token"
            ]
        )


def _show_qr_code(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(drawn := StringIO(), compact=True)
    display.say(f"\nScan this to sign your phone in. It holds the token, so show nobody.\n{url}")
    for line in drawn.getvalue().splitlines():  # The blocks are the light parts, in any theme.
        click.echo(click.style(line, fg="bright_white", bg="black"))


def _name(given: str) -> str:
    if name := host_name(given) or host_name(f"[{given}]"):
        return name
    raise click.UsageError(f"--allow-host takes a name, such as desk.example, and not `{given}`")


def _address(given: str) -> tuple[str, int]:
    address, _, port = given.rpartition(":")
    if not (address and port.isdecimal()):
        raise click.UsageError("--hooks takes ADDRESS:PORT, such as 0.0.0.0:7471")
    return address.strip("[]"), int(port)
