import os
import signal

import pytest

from cuelight.drivers.tmux_control import ControlClient, TmuxError
from tests.rig.sandbox import until


@pytest.fixture
def tmux(panes):
    """Commands for a user's server, which has one session."""
    panes.tmux(panes.user_tmux, "new-session", "-d", "-s", "theirs", "cat", "-")
    return lambda *args: panes.tmux(panes.user_tmux, *args).split()


@pytest.fixture
async def client(panes, tmux):
    client = ControlClient(panes.user_tmux, dict(os.environ), ours=False)
    yield client
    await client.close()


async def test_a_server_outlives_a_client_that_leaves_while_others_come_and_go(tmux, client):
    (pid,) = map(int, await client.run("list-clients -F '#{client_pid}'"))
    os.kill(pid, signal.SIGSTOP)  # Holds it between being told to leave and leaving.
    try:
        # The end of its input is all that a client learns of a supervisor's death.
        client._process.stdin.close()
        await client._process.stdin.wait_closed()
        assert all("theirs" in tmux("list-sessions", "-F", "#S") for _ in range(3))
    finally:
        os.kill(pid, signal.SIGCONT)
    until(lambda: tmux("list-sessions", "-F", "#S") == ["theirs"])


async def test_a_session_ends_itself_if_its_clients_shell_is_killed(tmux, client, monkeypatch):
    monkeypatch.setattr("cuelight.drivers.tmux_control._TO_LINGER", 0.05)
    (pid,) = map(int, await client.run("list-clients -F '#{client_pid}'"))
    assert len(tmux("list-sessions", "-F", "#S")) == 2
    os.killpg(os.getpgid(pid), signal.SIGKILL)
    until(lambda: tmux("list-sessions", "-F", "#S") == ["theirs"])


async def test_a_client_leaves_a_server_that_does_not_answer(tmux, client, monkeypatch):
    (server,) = map(int, await client.run("display-message -p '#{pid}'"))
    os.kill(server, signal.SIGSTOP)
    try:
        with monkeypatch.context() as patch:
            patch.setattr("cuelight.drivers.tmux_control.TIMEOUT", 0.1)
            with pytest.raises(TmuxError, match="no answer"):
                await client.run("list-sessions")
    finally:
        os.kill(server, signal.SIGCONT)
    assert "theirs" in await client.run("list-sessions -F '#S'")
