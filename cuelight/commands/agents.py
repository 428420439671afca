"""`cuelight agent`."""

import hashlib
import os
import platform
import re
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from msgspec import Struct
from msgspec.structs import asdict, replace

from cuelight.agents import TRAITS, receipts
from cuelight.agents.product import locate, script_in
from cuelight.commands import display
from cuelight.commands.completion import agent_names
from cuelight.commands.invocation import Duration, Group, Invocation, flag
from cuelight.commands.progress import follow
from cuelight.commands.project import project_here
from cuelight.protocol import codec
from cuelight.protocol.agents import Agent, Candidate, Receipt
from cuelight.protocol.definitions import NAME
from cuelight.protocol.durations import format_duration
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Origin, deadline
from cuelight.protocol.requests.runs import StartRun, WaitRun

_QUEUE_GRACE = 15
"""Seconds for which the run may be queued, beyond its own time-out."""


class ListedAgent(Struct, frozen=True):
    name: str
    product: str
    command: tuple[str, ...]
    status: str
    receipt: Receipt | None


@click.group(cls=Group)
def agent() -> None:
    """Add, list and remove the agents that can be given work."""


@agent.command()
@click.argument("name")
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@flag("--acp", help="Talk to the program with the Agent Client Protocol, on stdin and stdout.")
@click.option(
    "--prompt",
    metavar="TEXT",
    default="Say that you are ready.",
    show_default=True,
    help="Use this prompt for the test run.",
)
@click.option(
    "--workspace",
    type=click.Path(exists=True, file_okay=False, resolve_path=True),
    help="Do the test run in this folder, instead of a temporary one.",
)
@click.option(
    "--timeout",
    type=Duration(),
    default="60s",
    show_default=True,
    help="Give the test run this long.",
)
def add(
    invocation: Invocation, /, name: str, command: tuple[str, ...], acp: bool, **run: Any
) -> None:
    """Add a program as an agent for all your projects, after one test run.

    Without --acp, the program gets the prompt on stdin, and its stdout is the reply.
    """
    user_config = Origin.here().user_config
    _check_name(name, user_config)
    command = _absolute(command)
    candidate = Candidate(name=name, product="acp" if acp else "command", command=command)
    receipt = _try_agent(invocation, candidate, **run)
    with receipts.editing(user_config) as added:
        added[name] = receipt
    invocation.print(receipt, _announce)


def _check_name(name: str, user_config: str) -> None:
    if not re.fullmatch(NAME, name):
        hint = "A name has up to 64 letters, digits, `_` and `-`."
        raise CuelightError("usage", f"`{name}` cannot be an agent's name", hint)
    taken = project_here().config().agents.get(name)
    if taken and not receipts.receipt_for(taken, user_config):
        how = "built in" if name in TRAITS else "defined in a config file"
        raise CuelightError("conflict", f"the agent `{name}` is {how}", "Choose another name.")


def _absolute(command: Sequence[str]) -> tuple[str, ...]:
    """Make the paths in a command absolute, since it runs in other folders. A bare name stays."""
    script = script_in(command)

    def is_a_path(word: str) -> bool:
        return os.path.isfile(word) and (os.sep in word or word == script)

    return tuple(os.path.abspath(word) if is_a_path(word) else word for word in command)


def _announce(receipt: Receipt) -> None:
    display.say(f"Added {receipt.name}: {shlex.join(receipt.command)}")
    display.say(
        f"Its test run, {receipt.scratch_run}, gave a result with the digest "
        f"{receipt.scratch_result_digest}"
    )
    display.say(f'Next: `cuelight task new "what to do" --agent {receipt.name}`.')


@agent.command("list")
def list_agents(invocation: Invocation) -> None:
    """List the agents: built in, added, and from config files."""
    here, listed = Origin.here(), []
    for name, known in sorted(project_here().config().agents.items()):
        status, receipt = _status(known, here), receipts.receipt_for(known, here.user_config)
        listed.append(ListedAgent(name, known.product, known.command, status, receipt))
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
@click.argument("name", shell_complete=agent_names)
def remove(invocation: Invocation, name: str) -> None:
    """Remove an agent that `agent add` added. Runs that have begun go on using it."""
    with receipts.editing(Origin.here().user_config) as added:
        if name not in added:
            fault = f"no agent `{name}` has been added{suggest(name, added)}"
            raise CuelightError("not_found", fault)
        receipt = added.pop(name)
    invocation.print(receipt, f"Removed {name}.")


def _try_agent(
    invocation: Invocation, candidate: Candidate, prompt: str, workspace: str | None, timeout: float
) -> Receipt:
    """Run the candidate once in a scratch folder, and return a receipt for its executable."""
    _check_options(invocation, candidate, prompt, workspace, timeout)
    if (before := receipts.fingerprint(candidate.agent, os.getcwd(), os.environ)) is None:
        hint = "Give a program on your PATH, or the path of a file that may be executed."
        raise CuelightError("not_found", f"there is no executable `{candidate.command[0]}`", hint)
    with tempfile.TemporaryDirectory(prefix="cuelight-", ignore_cleanup_errors=True) as scratch:
        request = _scratch_run(candidate, prompt, Path(scratch).resolve(), workspace, timeout)
        run = _run_to_end(invocation, request, timeout)
    failure = _failure(run, timeout)
    if not failure and receipts.fingerprint(candidate.agent, os.getcwd(), os.environ) != before:
        failure = "changed its executable"
    if failure:
        message = f"`{candidate.name}` was not added: its test run {failure}"
        raise CuelightError("unavailable", message, f"See `cuelight logs {run.id}`.")
    result = hashlib.sha256(codec.encode_sorted(run.output))
    return Receipt(
        **asdict(candidate),
        executable_realpath=before.realpath,
        executable_digest=before.executable,
        script_digest=before.script,
        os=platform.system().lower(),
        architecture=platform.machine(),
        scratch_run=run.id,
        scratch_result_digest=f"sha256:{result.hexdigest()}",
        added_at=run.started_at,
    )


def _check_options(
    invocation: Invocation, candidate: Candidate, prompt: str, workspace: str | None, timeout: float
) -> None:
    if not prompt.strip():
        raise CuelightError("usage", "the prompt is empty")
    if timeout <= 0:
        raise CuelightError("usage", "--timeout must be more than 0")
    try:
        "".join([prompt, *candidate.command]).encode()
    except UnicodeError:
        raise CuelightError("usage", "the prompt and the command must be UTF-8") from None
    home = invocation.home.path
    if workspace and (home.is_relative_to(workspace) or Path(workspace).is_relative_to(home)):
        raise CuelightError("usage", f"the scratch folder overlaps Cuelight's home, {home}")


def _scratch_run(
    candidate: Candidate, prompt: str, scratch: Path, workspace: str | None, timeout: float
) -> StartRun:
    """Return the run's request. It has its own config file, so no other run sees the agent."""
    entry = {"product": candidate.product, "command": candidate.command, "needs_report": False}
    config, cwd = scratch / "config.yaml", scratch / "work"
    config.write_bytes(codec.encode({"agents": {candidate.name: entry}}))
    cwd.mkdir()
    stage = {"name": "prove", "agent": candidate.name, "prompt": "{{ input }}"}
    return StartRun(
        pipeline={"name": "agent-add", "stages": [stage | {"attempts": 1, "timeout": timeout}]},
        input=prompt,
        origin=replace(Origin.here(), cwd=str(cwd), user_config=str(config)),
        repo=workspace,
        attended=True,
    )


def _run_to_end(invocation: Invocation, request: StartRun, timeout: float) -> Run:
    """Start the run and follow it. Return its last record, and cancel it if it has not ended."""
    run = invocation.call(request)
    # A person at the terminal may take their time over a question, and can interrupt.
    until = None if invocation.at_terminal else deadline(timeout + _QUEUE_GRACE)
    try:
        run = follow(invocation, WaitRun(run.id, until=until, attended=True))
    finally:
        if not run.ended_at:
            invocation.client.runs.cancel(run.id)
            invocation.call(WaitRun(run.id, attended=True, seen=len(run.notices)))
    return run


def _failure(run: Run, timeout: float) -> str | None:
    match run.status:
        case "completed":
            return "had an empty result" if run.output in (None, "", [], {}) else None
        case "queued" | "running":
            return f"was still {run.status} after {format_duration(timeout + _QUEUE_GRACE)}"
        case "blocked":
            return f"needed a person, and was cancelled: {run.reason}"
        case "cancelled":
            return "was cancelled"
    return f"failed: {run.reason}"
