import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.protocol.evidence import PromptReceived, detailed
from cuelight.protocol.names import message_tag
from cuelight.protocol.stored_sessions import StateDetail, Turn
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
        session = new_session("s", TRAITS["claude"].default, "/", "", tx.now)
        sessions.create(tx, replace(session, run_id="r-1"), "key")
        deliver(messages.enqueue(tx, "s", "Go.", "first"))
        second = messages.enqueue(tx, "s", "Again.", "second")
        observations.observe(tx, "s", [("hook", Turn("late"))], tx.now)
        deliver(second)
        assert replies("second") == []
        observations.observe(tx, "s", [("hook", Turn("in time"))], tx.now)
        assert replies("second") == ["in time"]


def test_a_format_1_session_gets_the_detail_that_its_reason_stood_for():
    first, second = sorted((Path(schema.__file__).parent / "migrations").glob("000[12]_*.sql"))
    of_format_2 = [each for each in get_args(StateDetail) if f"'{each}'" in second.read_text()]
    assert len(of_format_2) == 5
    reasons = {detailed("blocked", detail).reason: detail for detail in of_format_2}
    reasons["a dialog is open: Proceed?"] = None
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(first.read_text())
        blanks = ", ".join("''" for _ in db.execute("PRAGMA table_info(sessions)"))
        for reason in reasons:
            db.execute(f"INSERT INTO sessions VALUES ({blanks})")
            db.execute("UPDATE sessions SET name = ?1, reason = ?1 WHERE name = ''", (reason,))
        db.executescript(second.read_text())
        assert dict(db.execute("SELECT reason, detail FROM sessions")) == reasons
