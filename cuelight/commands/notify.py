"""`cuelight notify`."""

import click

from cuelight.commands import display
from cuelight.commands.invocation import Group, Invocation, flag
from cuelight.protocol.requests.notify import ChannelReport


@click.group(cls=Group)
def notify() -> None:
    """Test and allow the channels that tell you what needs you."""


@notify.command()
def test(invocation: Invocation) -> int:
    """Send a push on each channel, and say how each fared."""
    reports = invocation.client.notify.test()
    invocation.print(reports, _show)
    return int(any(report.state != "sent" for report in reports))


@notify.command()
@flag("--revoke", help="Take that back.")
def allow(invocation: Invocation, revoke: bool) -> None:
    """Let pushes go to the `notify.urls` in this cloned project's config, as they now stand."""
    reports = invocation.client.notify.allow(not revoke)
    invocation.print(reports, _show if reports else "This project has no URLs that need allowing.")


def _show(reports: list[ChannelReport]) -> None:
    for report in reports:
        display.say(f"{report.state.replace('_', ' ')}: {report.channel}")
        for line in filter(None, (report.url, report.reason)):
            display.say(f"  {line}")
