"""`cuelight notify`."""

import click

from cuelight.commands import display
from cuelight.commands.invocation import Group, Invocation, flag
from cuelight.protocol.requests.notify import ChannelReport


@click.group(cls=Group)
def notify() -> None:
    """Test and allow the notifications that go to your phone or desktop."""


@notify.command()
def test(invocation: Invocation) -> int:
    """Send a test notification on each channel, and say whether it went out."""
    reports = invocation.client.notify.test()
    invocation.print(reports, _show)
    return int(any(report.state != "sent" for report in reports))


@notify.command()
@flag("--revoke", help="Stop sending notifications to this project's URLs.")
def allow(invocation: Invocation, revoke: bool) -> None:
    """Allow notifications to go to the `notify.urls` in this project's config.

    A cloned project's URLs may be someone else's, so they get nothing until you allow them. Run
    this command again after a URL changes.
    """
    reports = invocation.client.notify.allow(not revoke)
    invocation.print(reports, _show if reports else "This project has no URLs that need allowing.")


def _show(reports: list[ChannelReport]) -> None:
    for report in reports:
        display.say(f"{report.state.replace('_', ' ')}: {report.channel}")
        for line in filter(None, (report.url, report.reason)):
            display.say(f"  {line}")
