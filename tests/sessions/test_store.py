import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from msgspec.structs import replace

from cuelight.agents import TERMS
from cuelight.protocol.evidence import PromptReceived
from cuelight.protocol.names import message_tag
from cuelight.protocol.stored import Turn
from cuelight.sessions.panes.launch import new_session
from cuelight.sessions.store import messages, observations, sessions
from cuelight.store import schema
from cuelight.store.transaction import Transaction


def test_a_late_report_from_an_earlier_attempt_is_not_the_later_ones(tmp_path):
    def deliver(message):
        messages.update(tx, message, state="sending", pastes=1)
        observations.observe(tx, "s", [("hook", PromptReceived(message_tag(message.id)))], tx.now)

    def replies(attempt):
        return [turn.reply for turn in sessions.prompt_status(db, "s", attempt, "none").turns]

    schema.prepare(tmp_path / "db")
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        tx = Transaction(db, datetime.now(UTC), {})
        session = new_session("s", TERMS["claude"].default, "/", "", tx.now)
        sessions.create(tx, replace(session, run_id="r-1"), "key")
        deliver(messages.enqueue(tx, "s", "Go.", "first"))
        second = messages.enqueue(tx, "s", "Again.", "second")
        observations.observe(tx, "s", [("hook", Turn("late"))], tx.now)
        deliver(second)
        assert replies("second") == []
        observations.observe(tx, "s", [("hook", Turn("in time"))], tx.now)
        assert replies("second") == ["in time"]
