"""`cuelight session` and `cuelight compact`: commands for agents in panes."""

import os
import sys
from typing import Any

import click

from cuelight.commands import dialogs, display
from cuelight.commands.completion import agent_names, session_names
from cuelight.commands.invocation import (
    CANCELLED,
    FAILED,
    TIMED_OUT,
    Command,
    Group,
    Invocation,
    flag,
    timeout_option,
)
from cuelight.commands.options import single_option
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Session
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests import sessions as requests
from cuelight.wording.advice import attach_argv, attach_command

_TOKENS = click.IntRange(1, 10**9 - 1)

name_argument = click.argument("name", metavar="SESSION", shell_complete=session_names)


@click.group(cls=Group)
def session() -> None:
    """Start, watch and stop agents in panes."""


@session.command()
@click.argument("name")
@single_option(
    "--agent",
    required=True,
    shell_complete=agent_names,
    help="Start this agent: claude, codex, gemini, opencode, or one from the config file.",
)
@click.option(
    "--cwd", type=click.Path(exists=True, file_okay=False), help="Start the agent in this folder."
)
@flag("--herdr", help="Open the pane in Herdr, beside the current pane, instead of in tmux.")
@click.option(
    "--tools/--no-tools",
    default=True,
    help="Give the agent Cuelight's MCP tools for handing out tasks (the default).",
)
@click.argument("args", nargs=-1, metavar="[-- ARGS]")
def start(invocation: Invocation, /, cwd: str | None, **fields: Any) -> int:
    """Start an agent in a pane of its own. ARGS go to the agent."""
    cwd = cwd and os.path.abspath(cwd)  # Settings come from this folder, if that one has none.
    request = requests.StartSession(cwd=cwd, origin=Origin.here(), **fields)
    return _started(invocation, invocation.call(request))


def _started(invocation: Invocation, started: Session) -> int:
    invocation.print(started, display.session_in_full)
    dialogs.show_dialog(invocation, started)
    return FAILED if started.state == "exited" else 0


@session.command("list")
@flag("--all", "exited", help="Include sessions that have exited.")
def list_sessions(invocation: Invocation, exited: bool) -> None:
    """List sessions."""
    found = invocation.client.sessions.list(exited)
    invocation.print(found, display.as_table(display.session_row, "No sessions."))


@session.command()
@name_argument
def show(invocation: Invocation, name: str) -> None:
    """Show a session's state, its cost, and any dialog that is open."""
    invocation.print(shown := invocation.client.sessions.show(name), display.session_in_full)
    dialogs.show_dialog(invocation, shown)


session.add_command(dialogs.press)


@session.command()
@name_argument
def attach(invocation: Invocation, name: str) -> None:
    """Open a session's pane in this terminal. Ctrl-B, then d, leaves it running."""
    found = invocation.client.sessions.show(name)
    if found.state == "exited":
        hint = f"`cuelight transcript {name}` shows what its agent did."
        raise CuelightError("conflict", f"the session `{name}` has ended", hint)
    if found.backend == "herdr":
        raise CuelightError("usage", f"`{name}` is in {attach_command(found)}; go there")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CuelightError("usage", "attaching needs a terminal")
    from cuelight.drivers import tmux_program

    argv, env = attach_argv(found), dict(os.environ)
    # tmux refuses to attach from inside tmux. On the same server, switch; on another, hide TMUX.
    if env.get("TMUX", "").rsplit(",", 2)[0] == found.tmux_socket:
        argv[argv.index("attach")] = "switch-client"
    else:
        env.pop("TMUX", None)
    os.execve(tmux_program.client_for(found.tmux_socket or "", env).path, argv, env)


@session.command()
@name_argument
def stop(invocation: Invocation, name: str) -> None:
    """End a session's agent and close its pane. An adopted agent keeps running, unsupervised."""
    invocation.print(invocation.client.sessions.stop(name), display.session_in_full)


@session.command()
@click.argument("name")
@click.option(
    "--pane",
    required=True,
    help="Name the agent's pane: a tmux pane such as %3, or a Herdr pane such as w1:p2.",
)
@click.option(
    "--tmux-socket",
    type=click.Path(),
    help="Look for the pane on the tmux server at this socket, instead of the usual one.",
)
@single_option(
    "--agent",
    shell_complete=agent_names,
    help="Say which agent runs in the pane, if Cuelight cannot tell.",
)
@click.option(
    "--compact/--no-compact", default=None, help="Compact the agent's context whenever it fills."
)
@click.option(
    "--window",
    type=_TOKENS,
    help="Give the size of the agent's context window in tokens, if the agent reports none.",
)
@click.option(
    "--threshold-tokens", type=_TOKENS, help="Count the context as full at this many tokens."
)
def adopt(invocation: Invocation, /, **options: Any) -> None:
    """Supervise an agent that you started yourself, without restarting it."""
    adopted = invocation.client.sessions.adopt(**options)
    invocation.print(adopted, display.session_in_full)
    if not adopted.auto_compact and options["compact"] is None:
        display.say(
            "This session is compacted only on request. To compact it whenever its context "
            "fills, repeat this command with --compact.",
            err=True,
        )
    if not (adopted.context_window or options["threshold_tokens"]):
        display.say(
            "The agent has reported no context window, so only a threshold in tokens applies "
            "(320,000 "
            "for Claude Code, unless you have set one). Repeat this command with --window or "
            "--threshold-tokens, or set either under `compaction` in the config.",
            err=True,
        )


@session.command()
@name_argument
def resume(invocation: Invocation, name: str) -> int:
    """Restart a session that has exited, in the same conversation."""
    return _started(invocation, invocation.client.sessions.resume(name))


@session.command()
@name_argument
def hold(invocation: Invocation, name: str) -> None:
    """Take a session over: Cuelight types nothing there until `session release`."""
    invocation.print(invocation.client.sessions.hold(name), display.session_in_full)


@session.command()
@name_argument
def release(invocation: Invocation, name: str) -> None:
    """Let Cuelight type in a session again, after `session hold`.

    An agent that is waiting out a usage limit is told to try again now.
    """
    invocation.print(invocation.client.sessions.release(name), display.session_in_full)


@session.command()
@name_argument
def capture(invocation: Invocation, name: str) -> None:
    """Print a session's screen as one line of JSON, which `cuelight screen` reads."""
    invocation.json = True
    invocation.print(invocation.client.sessions.capture(name), print)


@click.command(cls=Command)
@click.argument("name", metavar="SESSION", shell_complete=session_names)
@flag(
    "--skip-map",
    help="Skip the first step, in which the agent writes down what it needs to remember.",
)
@flag("--wait", help="Wait until the compaction has ended.")
@flag(
    "--cancel",
    help=(
        "Stop the compaction that is under way. If the agent has already lost its context, "
        "Cuelight still tells it how to carry on."
    ),
)
@timeout_option
def compact(invocation: Invocation, /, name: str, timeout: float | None, **flags: bool) -> int:
    """Compact a session's context at the next safe moment.

    The agent first writes down what it needs to remember, and reads those notes afterwards.
    """
    skip_map, wait = flags["skip_map"], flags["wait"] or timeout is not None
    if not flags["cancel"]:
        session = invocation.client.sessions.compact(name=name, skip_map=skip_map)
    elif skip_map or wait:
        raise click.UsageError("--cancel goes with no other option")
    else:
        session = invocation.client.sessions.cancel_compaction(name)
    if wait:
        session = invocation.client.sessions.wait_compaction(name, timeout)
    invocation.print(session, display.session_in_full)
    if not (wait and session.last_compaction):
        return 0
    statuses = {None: TIMED_OUT, "completed": 0, "failed": FAILED, "cancelled": CANCELLED}
    return statuses[session.last_compaction.outcome]
