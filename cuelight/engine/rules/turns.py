"""Decides what an agent's turns in a pane mean for the stage that prompted it.

Only a report ends the stage, and only once the agent is at rest. An agent may report and still be
at work, as when a Stop hook sends it back or while its subagents run.
"""

from datetime import datetime

from msgspec import Struct

from cuelight.language.reports import find_report, latest_report
from cuelight.language.text import headline
from cuelight.protocol.attempts import Blocked, Cause, Limited, Lost, Misfired, Outcome, Produced
from cuelight.protocol.stored_sessions import LOST, PromptStatus, StoredSession, Turn
from cuelight.sessions.rules import Wait
from cuelight.wording.advice import ATTACH_WITH, attach_command

QUIET = 5.0
"""Esc and a denied tool end a turn with no hook, so this much idleness counts as its end."""
TO_DRAW = 2.0
"""Seconds to wait for a dialog's words, or for the hook that makes a question of it."""
PATIENCE = 60.0
"""How long a stage waits on a draft or a strange screen before it asks for a person."""
FOR_BACKGROUND = 600.0
"""How long an agent that has not reported may wait for a command of its own."""


class Remind(Struct, frozen=True):
    fault: str | None


def review(
    status: PromptStatus,
    now: datetime,
    *,
    has_attempts_left: bool,
    logs_turns: bool,
    has_fallback: bool = False,
    has_hooks: bool = False,
) -> Outcome | Wait | Remind:
    session, latest = status.session, status.reminder or status.prompt
    results = [_result(turn) for turn in status.turns]
    replies = [turn.reply for turn in status.turns if turn.ending == "reply"]
    found = find_report(latest_report(replies) or "")
    report = found if isinstance(found, Produced) else None
    fault = next((r.fault for r in reversed(results) if isinstance(r, Misfired)), None)
    ending = status.turns[-1].ending if status.answered else None if logs_turns else "reply"
    limit = session.limit if session.limit and not session.limit.lifted else None

    def blocked(cause: Cause, why: str | None) -> Blocked:
        return Blocked(cause, f"{why}{ATTACH_WITH}{attach_command(session)}")

    def after(seconds: float, decision: Outcome | Remind) -> Outcome | Remind | Wait:
        since = max(session.since, latest.delivered_at or latest.queued_at)
        left = seconds - (now - since).total_seconds()
        return decision if left <= 0 else Wait(left)

    match session.state, latest.state:
        case "working" | "compacting", _:
            return Wait()
        case "limited" | "blocked", _ if limit and has_fallback and not report:
            return Limited(limit.said)
        case "blocked", _ if session.detail == "permission":
            return Wait()  # The stage is blocked by that question, for as long as it is open.
        case "blocked", _ if not (report and session.detail == "side_menu"):
            may_get_a_hook = has_hooks and latest.enters
            wait = TO_DRAW if session.detail == "unread_dialog" or may_get_a_hook else 0
            return after(wait, blocked("dialog", session.reason))
        case _ if report:
            return report
        case "limited", _ if limit is None:  # Only the screen shows the limit.
            return Limited(session.reason or "") if has_fallback else Wait()
        case "limited", _:
            return Wait() if limit and limit.until else blocked("limit", session.reason)
        case "exited", _ if status.prompt.enters:
            return Lost(f"{session.reason} before it reported")
        case "exited", _ if session.detail in LOST or (session.conversation and not session.detail):
            # It was lost, or could not be resumed. Neither is a fault of the work.
            return Lost(f"{session.reason} before it was given the prompt", idempotent=True)
        case "exited", _:
            return Misfired(f"{session.reason} before it was given the prompt")
        case _, "uncertain" | "cancelled":
            return blocked("delivery", f"its prompt may not have arrived: {latest.held_because}")
        case _ if status.on_hold:
            return Wait(QUIET)
        case "idle", "delivered" if ending in (None, "interrupt", "limit", "login"):
            # A person stopped the agent, and a reminder would set it going again.
            silence = "the agent was interrupted, and has not reported"
            return after(QUIET, blocked("silence", silence))
        case "idle", "delivered" if ending == "error" and has_attempts_left:
            return Misfired(fault or "its turn failed")
        case "idle", "delivered":
            silence = f"the agent gave no report, even when reminded{f': {fault}' if fault else ''}"
            quiet = 0 if logs_turns else QUIET
            wait = FOR_BACKGROUND if session.detail == "background_command" else quiet
            return after(wait, blocked("silence", silence) if status.reminder else Remind(fault))
        case _:
            return after(PATIENCE, blocked("delivery", latest.held_because or session.reason))


def can_resume(session: StoredSession, *, was_lost_at_work: bool) -> bool:
    """Tell whether a stage's exited session goes on in its conversation, or begins another."""
    is_wanted = session.detail in LOST or (was_lost_at_work and session.detail != "stopped")
    return is_wanted and session.conversation is not None


def _result(turn: Turn) -> Produced | Misfired:
    return find_report(turn.reply) if turn.ending == "reply" else Misfired(headline(turn.reply))
