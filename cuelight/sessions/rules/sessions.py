"""Decides which agent a session is, and the fields of its record that follow from the others."""

from msgspec.structs import replace

from cuelight.protocol.records import Compaction
from cuelight.protocol.stored_sessions import LOST, StoredSession


def is_same_agent(known: StoredSession, found: StoredSession) -> bool:
    """Tell whether an agent that is being adopted is already this live session."""
    in_our_pane = not known.adopted and known.pane_pid and known.pane_pid == found.pane_pid
    return bool(in_our_pane) or _identity(known) == _identity(found)


def _identity(session: StoredSession) -> object:
    herdr = session.herdr
    in_herdr = herdr and (herdr.env.get("HERDR_SESSION"), herdr.terminal, herdr.agent_session)
    return session.process or (session.pane, in_herdr)


def is_replaced(known: StoredSession, found: StoredSession) -> bool:
    """Tell whether another agent is being adopted under this session's name, in its Herdr pane."""
    is_in_its_place = (known.name, known.pane) == (found.name, found.pane)
    return bool(known.herdr and found.herdr) and is_in_its_place


def with_derived(session: StoredSession) -> StoredSession:
    """Fill in the public fields that follow from the others."""
    cycle, tokens, policy = session.cycle, session.context_tokens, session.policy
    window, wanted = session.reported_window or policy.window, policy.adopted or not session.adopted
    percent = round(100 * tokens / window, 1) if tokens and window else None
    shown = cycle and Compaction(**{f: getattr(cycle, f) for f in Compaction.__struct_fields__})
    fits = (session.state == "exited") == (session.detail in (*LOST, "stopped"))
    return replace(
        session,
        context_window=window,
        context_percent=None if percent is None else min(100.0, max(0.1, percent)),
        auto_compact=policy.enabled and wanted and session.compacts != "no",
        compaction=cycle.step if cycle else None,
        last_compaction=shown,
        limited_until=session.limit.until if session.limit else None,
        detail=session.detail if fits and session.state != "starting" else None,
    )
