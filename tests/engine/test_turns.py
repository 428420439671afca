from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.engine.rules.turns import Remind, review
from cuelight.protocol.attempts import Blocked, Produced
from cuelight.protocol.stored_sessions import PromptStatus, StoredMessage, Turn
from cuelight.sessions.panes.launch import new_session
from cuelight.sessions.rules import Wait

T0 = datetime(2026, 1, 1, tzinfo=UTC)
REPORT, CHAT = Turn("```json\n1\n```"), Turn("I have handed it to a subagent.")


@pytest.mark.parametrize(
    ("state", "detail", "turns", "seconds", "decision"),
    [
        ("working", None, [CHAT], 3000, Wait),
        ("working", None, [REPORT], 3000, Wait),
        ("idle", None, [REPORT, CHAT], 0, Produced),
        ("idle", None, [REPORT, Turn("I ran:\n```sh\nmake lint\n```")], 0, Produced),
        ("idle", None, [REPORT, Turn('No:\n```json\n{"ok": false,}\n```')], 0, Remind),
        ("idle", None, [CHAT], 0, Remind),
        ("idle", "background_command", [CHAT], 60, Wait),
        ("idle", "background_command", [CHAT], 3000, Remind),
        ("blocked", "unread_dialog", [], 1, Wait),
        ("blocked", "unread_dialog", [], 3, Blocked),
        ("blocked", None, [], 0, Blocked),
        ("blocked", None, [REPORT], 0, Blocked),
        ("blocked", "side_menu", [REPORT], 0, Produced),
        ("blocked", "side_menu", [CHAT], 0, Blocked),
        ("limited", None, [REPORT], 0, Produced),
        ("limited", None, [], 3000, Wait),
        ("idle", None, [], 1, Wait),
        ("idle", None, [], 60, Blocked),
        ("unknown", None, [], 30, Wait),
        ("unknown", None, [], 90, Blocked),
    ],
)
def test_only_a_report_from_an_agent_at_rest_ends_a_stage(state, detail, turns, seconds, decision):
    session = replace(
        new_session("s", TRAITS["claude"].default, "/", "", T0), state=state, detail=detail
    )
    prompt = StoredMessage(id="m-1", session="s", text="Go.", state="delivered", queued_at=T0)
    prompt_status = PromptStatus(
        session=session,
        prompt=prompt,
        reminder=None,
        turns=turns,
        answered=bool(turns),
        on_hold=False,
    )
    now = T0 + timedelta(seconds=seconds)
    assert type(review(prompt_status, now, has_attempts_left=False, logs_turns=True)) is decision
