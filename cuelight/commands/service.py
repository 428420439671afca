"""`cuelight service`."""

import os

import click

from cuelight.commands import display
from cuelight.commands.invocation import Group, Invocation, flag
from cuelight.commands.supervisor import stop_supervisor
from cuelight.drivers.service import ServiceStatus, service_for
from cuelight.protocol.errors import CuelightError


@click.group(cls=Group)
def service() -> None:
    """Have systemd or launchd keep the supervisor up, so that routines fire."""


def _show(shown: ServiceStatus) -> None:
    state = "running" if shown.running else "stopped" if shown.installed else "not installed"
    display.say(f"{shown.name} ({shown.manager}): {state}")
    if shown.installed:
        display.say(str(shown.file))


@service.command()
@flag("--dry-run", help="Only print the file that would be written.")
def install(invocation: Invocation, dry_run: bool) -> None:
    """Start the supervisor now, at each login, and after a crash."""
    ours = service_for(invocation.home, os.environ)
    if dry_run:
        planned = {"file": str(ours.file), "definition": ours.definition()}
        invocation.print(planned, ours.definition())
        return
    was_up = stop_supervisor(invocation.connection)
    try:
        ours.install()
    except CuelightError:
        if was_up:
            invocation.client.up()
        raise
    invocation.print(ours.status(), _show)
    if ours.manager == "systemd" and not invocation.json:
        display.say("To keep it up while you are logged out, run `loginctl enable-linger`.")


@service.command()
def uninstall(invocation: Invocation) -> None:
    """Stop the service and remove it. Agents and commands keep running."""
    (ours := service_for(invocation.home, os.environ)).uninstall()
    invocation.print(ours.status(), _show)


@service.command()
def status(invocation: Invocation) -> None:
    """Say whether the service is installed and running."""
    invocation.print(service_for(invocation.home, os.environ).status(), _show)
