"""Tests the program that `agent add` is given, with one ordinary run in a scratch folder."""

import hashlib
import os
import platform
import tempfile
from pathlib import Path

from msgspec.structs import asdict, replace

from cuelight.agents import receipts
from cuelight.commands.invocation import Invocation
from cuelight.commands.run_follower import follow
from cuelight.protocol import codec
from cuelight.protocol.durations import format_duration
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.receipts import Candidate, Receipt
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Origin, deadline, fresh_key
from cuelight.protocol.requests.runs import CancelRun, StartRun, WaitRun

_QUEUE_GRACE = 15
"""Seconds for which the run may be queued, beyond its own time-out."""


def prove(
    invocation: Invocation, candidate: Candidate, prompt: str, workspace: str | None, timeout: float
) -> Receipt:
    """Run the candidate agent once, and return a receipt that identifies its executable."""
    _check(invocation, candidate, prompt, workspace, timeout)
    if (before := receipts.fingerprint(candidate.agent, os.getcwd(), os.environ)) is None:
        hint = "Give a program on your PATH, or the path of a file that may be executed."
        raise CuelightError("not_found", f"there is no executable `{candidate.command[0]}`", hint)
    with tempfile.TemporaryDirectory(prefix="cuelight-", ignore_cleanup_errors=True) as scratch:
        request = _request(candidate, prompt, Path(scratch).resolve(), workspace, timeout)
        run = _run_to_end(invocation, request, timeout)
    failure = _failure(run, timeout)
    if not failure and receipts.fingerprint(candidate.agent, os.getcwd(), os.environ) != before:
        failure = "changed its executable"
    if failure:
        message = f"`{candidate.name}` was not added: its scratch run {failure}"
        raise CuelightError("unavailable", message, f"See `cuelight logs {run.id}`.")
    result = hashlib.sha256(codec.encode(run.output, order="sorted"))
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


def _check(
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


def _request(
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
        key=fresh_key(),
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
            invocation.call(CancelRun(run.id))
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
