"""A transcript has only its own session's turns, and never its agent's secrets."""

import json
import os
import signal
import time
from datetime import UTC, datetime, timedelta

import pytest

from cuelight.agents.transcriber import Transcriber
from cuelight.language.redaction import Redactor
from cuelight.protocol.activity import Called, Prompted
from tests.rig.sandbox import gate, is_alive, until
from tests.rig.talker import says, told

SECRET = "only-the-agent-knows"


def log(box, *rows):
    """Add to the stand-in's one conversation, as any agent that has it open would."""
    (path,) = until(lambda: list(box.root.glob("claude/projects/*/*.jsonl")))
    stamp = {"timestamp": datetime.now(UTC).isoformat()}
    with path.open("a") as file:
        file.writelines(json.dumps(row | stamp) + "\n" for row in rows)


def end_and_go_on_elsewhere(box, session, *, with_tmux=False):
    """With no supervisor up, the agent says one more thing and ends, and a person takes over."""
    box.kill_supervisor()
    log(box, says(f"Last words: {SECRET}.", "last", input_tokens=7))
    wanted = ("display-message", "-p", "-t", session["pane"], "#{pid} #{pane_pid}")
    server, agent = map(int, box.tmux(session["tmux_socket"], *wanted).split())
    for pid in [server, agent] if with_tmux else [agent]:
        if is_alive(pid):
            os.kill(pid, signal.SIGKILL)
        until(lambda pid=pid: not is_alive(pid))
    prompt = {"type": "user", "message": {"content": "My private question."}}
    log(box, prompt, says("My private answer.", "private", input_tokens=9_000_000))


@pytest.mark.slow
def test_a_session_that_ended_unseen_keeps_its_masked_last_words_and_no_more(panes):
    box = panes
    box.stand_in({"reply": "Hello."})
    box.cli("session", "start", "s", "--agent", "claude", env=os.environ | {"A_TOKEN": SECRET})
    box.cli("send", "s", "Hi.", "--wait")
    until(lambda: told(box, "s", "reply"))
    end_and_go_on_elsewhere(box, box.session("s"))
    assert box.cli("session", "show", "s")["state"] == "exited"
    until(lambda: len(told(box, "s", "reply")) > 1)
    assert told(box, "s", "prompt", "reply")[1:] == ["Hello.", "Last words: ***."]
    assert "somewhere else" in told(box, "s", "note")[0]
    until(lambda: not list(box.home.sessions.glob("*/secrets")))


@pytest.mark.slow
def test_what_cannot_be_masked_is_left_out_and_a_note_says_so(panes):
    box = panes
    box.stand_in({"reply": "Hello."})
    box.cli("session", "start", "s", "--agent", "claude", env=os.environ | {"A_TOKEN": SECRET})
    box.cli("send", "s", "Hi.", "--wait")
    until(lambda: told(box, "s", "reply"))
    end_and_go_on_elsewhere(box, box.session("s"))
    (kept,) = box.home.sessions.glob("*/secrets")
    assert kept.stat().st_mode & 0o777 == 0o600
    kept.unlink()  # An adopted agent has none.
    box.cli("session", "show", "s")
    assert "left out" in until(lambda: told(box, "s", "note"))[0]
    assert told(box, "s", "reply") == ["Hello."]


@pytest.mark.slow
def test_a_stage_neither_copies_nor_pays_for_turns_taken_while_it_was_lost(panes):
    box = panes
    os.environ["A_TOKEN"] = SECRET
    box.stand_in({"when": "test -e again", "report": 1}, {"run": gate("go")})
    box.pipeline({"name": "build", "agent": "claude", "prompt": "Go."})
    run = box.start()
    box.pid_at("go")
    until(lambda: told(box, run, "prompt"))
    end_and_go_on_elsewhere(box, box.session(f"{run}-build"), with_tmux=True)
    box.write("again", "")
    box.shell("wait", run)
    time.sleep(2)  # A process's start is known only to a second or two.
    box.cli("recover")
    until(lambda: box.show(run)["status"] == "completed")
    texts = told(box, run, "prompt", "reply")
    assert ("Last words: ***." in texts, "private" in "".join(texts)) == (True, False)
    assert box.show(run)["usage"]["input_tokens"] < 9_000_000


def test_an_entry_reads_as_it_was_typed_and_has_the_time_when_it_was_logged():
    now, transcriber = datetime.now(UTC), Transcriber("a")
    then = now - timedelta(hours=1)
    pasted = 'Please handle this\n\n<pasted_content id="e5d4">\n: Go.\n</pasted_content id="e5d4">'
    transcriber.note(Prompted(pasted), at=then.timestamp())
    transcriber.note(Called("1", "shell", {"command": ["/bin/bash", "-lc", "echo 'a b'"]}))
    assert [(piece.text, piece.time) for piece in transcriber.take(Redactor({}), now)] == [
        ("Please handle this: Go.", then),
        ("command: echo 'a b'", now),
    ]
