from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from cuelight.agents import TERMS
from cuelight.engine.rules.turns import Remind, Wait, review
from cuelight.protocol.attempts import Blocked, Produced
from cuelight.protocol.evidence import SIDE_MENU
from cuelight.protocol.stored import Exchange, StoredMessage, Turn
from cuelight.sessions.panes.launch import new_session
from cuelight.sessions.rules.readiness import BACKGROUND, UNSEEN_DIALOG

T0 = datetime(2026, 1, 1, tzinfo=UTC)
REPORT, CHAT = Turn("```json\n1\n```"), Turn("I have handed it to a subagent.")


@pytest.mark.parametrize(
    ("state", "reason", "turns", "seconds", "decision"),
    [
        ("working", None, [CHAT], 3000, Wait),
        ("working", None, [REPORT], 3000, Wait),
        ("idle", None, [REPORT, CHAT], 0, Produced),
        ("idle", None, [REPORT, Turn("I ran:\n```sh\nmake lint\n```")], 0, Produced),
        ("idle", None, [REPORT, Turn('No:\n```json\n{"ok": false,}\n```')], 0, Remind),
        ("idle", None, [CHAT], 0, Remind),
        ("idle", BACKGROUND, [CHAT], 60, Wait),
        ("idle", BACKGROUND, [CHAT], 3000, Remind),
        ("blocked", UNSEEN_DIALOG, [], 1, Wait),
        ("blocked", UNSEEN_DIALOG, [], 3, Blocked),
        ("blocked", "a dialog is open: Proceed?", [], 0, Blocked),
        ("blocked", "a dialog is open: Proceed?", [REPORT], 0, Blocked),
        ("blocked", SIDE_MENU, [REPORT], 0, Produced),
        ("blocked", SIDE_MENU, [CHAT], 0, Blocked),
        ("limited", "it has reached a limit", [REPORT], 0, Produced),
        ("limited", "it has reached a limit", [], 3000, Wait),
        ("idle", None, [], 1, Wait),
        ("idle", None, [], 60, Blocked),
        ("unknown", "a strange screen", [], 30, Wait),
        ("unknown", "a strange screen", [], 90, Blocked),
    ],
)
def test_only_a_report_from_an_agent_at_rest_ends_a_stage(state, reason, turns, seconds, decision):
    session = replace(
        new_session("s", TERMS["claude"].default, "/", "", T0), state=state, reason=reason
    )
    prompt = StoredMessage(id="m-1", session="s", text="Go.", state="delivered", queued_at=T0)
    exchange = Exchange(
        session=session,
        prompt=prompt,
        reminder=None,
        turns=turns,
        answered=bool(turns),
        on_hold=False,
    )
    now = T0 + timedelta(seconds=seconds)
    assert type(review(exchange, now, has_attempts_left=False, logs_turns=True)) is decision
