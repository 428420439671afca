"""What an agent's turns in a pane mean for the stage that prompted it.

Only a report ends the stage: an idle agent has not finished.
"""

import shlex
from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from cuelight.protocol.attempts import Blocked, Lost, Misfired, Outcome, Produced
from cuelight.protocol.records import Session
from cuelight.protocol.stored import StoredMessage, StoredSession, Turn
from cuelight.rules.reports import find_report
from cuelight.rules.text import headline

QUIET = 5.0
"""Esc and a denied tool end a turn with no hook, so this much idleness counts as its end."""
PATIENCE = 60.0
"""How long a stage waits on a draft or a strange screen before it asks for a person."""


class Exchange(Struct, frozen=True, kw_only=True):
    """All that has passed between a stage's attempt and its session."""

    session: StoredSession
    prompt: StoredMessage
    reminder: StoredMessage | None
    turns: Sequence[Turn]
    """The turns that ended after the prompt was delivered."""
    answered: bool
    """Whether one of them ended after the reminder, if there is one."""


class Wait(Struct, frozen=True):
    seconds: float | None = None
    """When to look again if nothing happens first."""


class Remind(Struct, frozen=True):
    fault: str | None


def review(exchange: Exchange, now: datetime) -> Outcome | Wait | Remind:
    session, latest = exchange.session, exchange.reminder or exchange.prompt
    fault = None
    for turn in exchange.turns:
        report = Misfired(headline(turn.reply)) if turn.failed else find_report(turn.reply)
        if isinstance(report, Produced):
            return report
        fault = report.fault

    def blocked(why: str | None) -> Blocked:
        return Blocked(f"{why}\nAttach with: {attach_command(session)}")

    def after(seconds: float, decision: Blocked | Remind) -> Blocked | Remind | Wait:
        since = max(session.since, latest.delivered_at or latest.queued_at)
        left = seconds - (now - since).total_seconds()
        return decision if left <= 0 else Wait(left)

    silent = blocked(f"the agent gave no report, even when reminded{f': {fault}' if fault else ''}")
    match session.state, latest.state:
        case "exited", _ if exchange.prompt.enters:
            return Lost(f"{session.reason} before it reported")
        case "exited", _:
            return Misfired(f"{session.reason} before it was given the prompt")
        case _, "uncertain" | "cancelled":
            return blocked(f"its prompt may not have arrived: {latest.held_because}")
        case "blocked", _:
            return blocked(session.reason)
        case _, _ if exchange.reminder and exchange.answered:
            return silent
        case "working" | "compacting" | "limited", _:
            return Wait()
        case "idle", "delivered" if exchange.reminder:
            return after(QUIET, silent)
        case "idle", "delivered":
            return after(0 if exchange.answered else QUIET, Remind(fault))
        case _:
            return after(PATIENCE, blocked(latest.held_because or session.reason or "it is stuck"))


def attach_argv(session: Session) -> list[str]:
    return ["tmux", "-S", session.tmux_socket, "attach", "-t", session.pane or ""]


def attach_command(session: Session) -> str:
    return f"`cuelight session attach {session.name}` (or `{shlex.join(attach_argv(session))}`)"
