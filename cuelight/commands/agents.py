"""`cuelight agent`."""

import os
import re
import shlex
from collections.abc import Sequence
from typing import Any

import click
from msgspec import Struct

from cuelight.agents import TERMS, receipts
from cuelight.agents.product import locate, script_in
from cuelight.commands import display
from cuelight.commands.invocation import Duration, Group, Invocation
from cuelight.commands.project import project_here
from cuelight.commands.scratch_run import prove
from cuelight.protocol.agents import Agent
from cuelight.protocol.definitions import NAME
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.receipts import Candidate, Receipt
from cuelight.protocol.requests import Origin


class ListedAgent(Struct, frozen=True):
    name: str
    product: str
    command: tuple[str, ...]
    status: str
    receipt: Receipt | None


@click.group(cls=Group)
def agent() -> None:
    """The agents that can be given work."""


@agent.command()
@click.argument("name")
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--acp", is_flag=True, help="It speaks the Agent Client Protocol on stdio.")
@click.option("--prompt", metavar="TEXT", default="Say that you are ready.", show_default=True)
@click.option(
    "--workspace",
    type=click.Path(exists=True, file_okay=False, resolve_path=True),
    help="The scratch folder. By default a temporary one.",
)
@click.option("--timeout", type=Duration(), default="60s", show_default=True, help="For the run.")
def add(
    invocation: Invocation, /, name: str, command: tuple[str, ...], acp: bool, **run: Any
) -> None:
    """Prove a program with one run in a scratch folder, and add it for all your projects.

    Without --acp, it gets the prompt on stdin, and its stdout is the reply.
    """
    user_config = Origin.here().user_config
    _check_name(name, user_config)
    candidate = Candidate(
        name=name, product="acp" if acp else "command", command=_absolute(command)
    )
    receipt = prove(invocation, candidate, **run)
    with receipts.editing(user_config) as added:
        added[name] = receipt
    invocation.print(receipt, _announce)


def _check_name(name: str, user_config: str) -> None:
    if not re.fullmatch(NAME, name):
        hint = "A name has up to 64 letters, digits, `_` and `-`."
        raise CuelightError("usage", f"`{name}` cannot be an agent's name", hint)
    taken = project_here().config().agents.get(name)
    if taken and not receipts.receipt_for(taken, user_config):
        how = "built in" if name in TERMS else "defined in a config file"
        raise CuelightError("conflict", f"the agent `{name}` is {how}", "Choose another name.")


def _absolute(command: Sequence[str]) -> tuple[str, ...]:
    """Make the paths in a command absolute, since it runs in other folders. A bare name stays."""
    script = script_in(command)

    def is_a_path(word: str) -> bool:
        return os.path.isfile(word) and (os.sep in word or word == script)

    return tuple(os.path.abspath(word) if is_a_path(word) else word for word in command)


def _announce(receipt: Receipt) -> None:
    display.say(f"Added {receipt.name}: {shlex.join(receipt.command)}")
    display.say(f"Proved by {receipt.scratch_run}, with the result {receipt.scratch_result_digest}")
    display.say(f'Next: `cuelight task new "what to do" --agent {receipt.name}`.')


@agent.command("list")
def list_agents(invocation: Invocation) -> None:
    """List the agents: built in, added, and from config files."""
    here, listed = Origin.here(), []
    for name, known in sorted(project_here().config().agents.items()):
        receipt = receipts.receipt_for(known, here.user_config)
        listed.append(
            ListedAgent(name, known.product, known.command, _status(known, here), receipt)
        )
    invocation.print(listed, display.as_table(_row))


def _row(listed: ListedAgent) -> display.Row:
    return {
        "NAME": listed.name,
        "PRODUCT": listed.product,
        "STATUS": listed.status,
        "ADDED": listed.receipt and listed.receipt.added_at.date(),
        "COMMAND": shlex.join(listed.command),
    }


def _status(known: Agent, here: Origin) -> str:
    if known.command and not locate(known, here.cwd, os.environ):
        return "missing"
    try:
        return "upgraded" if receipts.check(known, here.user_config, here.cwd, os.environ) else "ok"
    except CuelightError:
        return "changed"


@agent.command()
@click.argument("name")
def remove(invocation: Invocation, name: str) -> None:
    """Forget an added agent. Runs that have begun keep it."""
    with receipts.editing(Origin.here().user_config) as added:
        if name not in added:
            fault = f"no agent `{name}` has been added{suggest(name, added)}"
            raise CuelightError("not_found", fault)
        receipt = added.pop(name)
    invocation.print(receipt, f"Removed {name}.")
