"""A transcript is read only on proof that it is the session's."""

import json
import os
import sqlite3
import time
from contextlib import ExitStack, closing

import pytest

from cuelight.agents import TRAITS, product_of
from cuelight.agents.product import LogSource
from cuelight.drivers import processes
from cuelight.protocol.evidence import PromptReceived

MARK = "[cuelight m-1]"
OURS, THEIRS = (f"0000000{n}-0000-0000-0000-000000000000" for n in (1, 2))


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Reads an agent's logs as if this process were the agent."""
    monkeypatch.setattr(processes, "command_line", lambda _: ["agent"])

    def read(agent, **more):
        process = processes.identify(os.getpid())
        known = {"state_dir": tmp_path, "journal": None, "offsets": {}, "awaited": None}
        source = LogSource(process=process, cwd="/work", awaited_since=0, **known | more)
        return product_of(TRAITS[agent].default).read_logs(source)

    return read


def append(path, *rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return path


def transcript(folder, agent, name, prompt):
    if agent == "claude":
        row = {"type": "user", "message": {"content": prompt}}
        return append(folder / f"projects/p/{name}.jsonl", row)
    if agent == "gemini":
        row = {"type": "user", "content": prompt}
        return append(folder / f"tmp/p/chats/session-{name}.jsonl", row)
    opening = {"type": "session_meta", "payload": {"cwd": "/work"}}
    row = {"type": "event_msg", "payload": {"type": "user_message", "message": prompt}}
    return append(folder / f"sessions/2026/01/01/rollout-{name}.jsonl", opening, row)


def lock(folder, thread):
    return append(folder / f"thread-writer-locks/{thread}.lock").open("r+")


@pytest.mark.parametrize("system", ["with locks", "with no locks", "with no modes"])
def test_a_rollout_that_codex_only_reads_is_not_its_own(tmp_path, read, monkeypatch, system):
    if system == "with no modes":
        listed = processes.open_files
        monkeypatch.setattr(
            processes, "open_files", lambda p: [f._replace(is_written=None) for f in listed(p)]
        )
    ours, theirs = (transcript(tmp_path, "codex", name, "hello") for name in (OURS, THEIRS))
    with ExitStack() as held:
        if system != "with no locks":
            held.enter_context(lock(tmp_path, OURS))
        held.enter_context(theirs.open())
        assert read("codex").offsets == {}
        held.enter_context(ours.open("a"))
        assert list(read("codex").offsets) == [str(ours)]


def test_a_rollout_is_followed_through_a_linked_state_folder(tmp_path, read):
    (link := tmp_path / "link").symlink_to(tmp_path)
    with lock(link, OURS), transcript(link, "codex", OURS, "first").open("a"):
        offsets = read("codex", state_dir=link).offsets
        transcript(link, "codex", OURS, "second")
        assert read("codex", state_dir=link, offsets=offsets).facts == [
            ("transcript", PromptReceived("second"))
        ]


def test_a_title_that_two_threads_have_names_neither(tmp_path, read):
    append(index := tmp_path / "session_index.jsonl", {"id": THEIRS, "thread_name": "Fix"})
    transcript(tmp_path, "codex", THEIRS, "hello")
    assert read("codex", title="Fix | work").conversation == THEIRS
    append(index, {"id": OURS, "thread_name": "Fix"})
    os.utime(transcript(tmp_path, "codex", OURS, "hello"), (1, 1))
    assert read("codex", title="Fix | work").conversation is None


@pytest.mark.parametrize("agent", ["claude", "codex", "gemini"])
def test_a_conversation_that_quotes_a_message_has_not_received_it(tmp_path, read, agent):
    transcript(tmp_path, agent, THEIRS, f"Why is {MARK} stuck?")
    assert read(agent, awaited=MARK).offsets == {}
    ours = transcript(tmp_path, agent, OURS, f"{MARK} Please")
    assert list(read(agent, awaited=MARK).offsets) == [str(ours)]


@pytest.mark.parametrize("agent", ["claude", "codex", "gemini"])
def test_a_conversation_that_the_pane_has_left_is_let_go(tmp_path, read, agent):
    left = transcript(tmp_path, agent, THEIRS, "earlier")
    ours = transcript(tmp_path, agent, OURS, f"{MARK} Please")
    offsets = {str(left): left.stat().st_size}
    assert list(read(agent, awaited=MARK, offsets=offsets).offsets) == [str(ours)]


def test_no_other_transcript_is_searched_once_claude_names_its_own(tmp_path, read):
    append(tmp_path / f"sessions/{os.getpid()}.json", {"sessionId": OURS})
    theirs = transcript(tmp_path, "claude", THEIRS, f"{MARK} Please")
    assert read("claude", awaited=MARK).facts == []
    assert read("claude", offsets={str(theirs): theirs.stat().st_size}).offsets == {}


def test_opencode_is_not_given_the_conversation_of_another_in_its_folder(tmp_path, read):
    with closing(sqlite3.connect(tmp_path / "opencode.db")) as db, db:
        db.execute("CREATE TABLE session (id, title, directory, time_created, parent_id)")
        db.execute(
            "INSERT INTO session VALUES ('s', 'Fix', '/work', ?, NULL)", [time.time() * 1e3 + 2e3]
        )
    assert read("opencode", journal=tmp_path / "j", title="OpenCode").conversation is None
    assert read("opencode", journal=tmp_path / "j", title="OC | Fix").conversation == "s"
