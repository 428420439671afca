"""The verbs about sessions and their messages."""

import os
from collections.abc import Sequence
from typing import Unpack

from cuelight.api.places import Folder, Where, as_path
from cuelight.api.verbs import Group, L, sends, strings, verb
from cuelight.protocol.evidence import Frame
from cuelight.protocol.records import Message, Session
from cuelight.protocol.requests import Request, deadline, sessions


class Sessions(Group[L]):
    @verb
    def start(
        self,
        name: str,
        agent: str,
        *,
        args: Sequence[str] = (),
        herdr: bool = False,
        tools: bool = True,
        **where: Unpack[Where],
    ) -> Request[Session]:
        """Start an agent in a pane, and return once it is ready or shows why it is not."""
        origin, words = self._origin(where), strings("args", args)
        return sessions.StartSession(
            name=name, agent=agent, origin=origin, args=words, herdr=herdr, tools=tools
        )

    @verb
    def adopt(
        self,
        name: str,
        pane: str,
        *,
        tmux_socket: Folder | None = None,
        agent: str | None = None,
        compact: bool | None = None,
        window: int | None = None,
        threshold_tokens: int | None = None,
        **where: Unpack[Where],
    ) -> Request[Session]:
        """Make a session of an agent that is running in a pane, without restarting it."""
        origin = self._origin(where)
        socket = as_path("tmux_socket", tmux_socket) if tmux_socket else None
        socket = socket and os.path.normpath(os.path.join(origin.cwd, socket))
        return sessions.AdoptSession(
            name=name, pane=pane, origin=origin, tmux_socket=socket, agent=agent, compact=compact,
            window=window, threshold_tokens=threshold_tokens,
        )  # fmt: skip

    @verb
    def resume(self, name: str, **where: Unpack[Where]) -> Request[Session]:
        """Start a session that has exited again, in the same conversation."""
        return sessions.ResumeSession(name=name, origin=self._origin(where))

    list = sends(sessions.ListSessions, "List sessions, by name.")
    show = sends(sessions.ShowSession, "Return a session's state.")
    send = sends(sessions.Send, "Queue a message, which is typed once, when that is safe.")
    stop = sends(sessions.StopSession, "End a session's agent. An adopted agent keeps running.")
    capture = sends(sessions.CaptureSession, "Return a session's screen.")
    wake = sends(sessions.Hook, "Have a session read what its agent's hooks have recorded, now.")
    compact = sends(sessions.Compact, "Compact a session's context at its next safe moment.")
    cancel_compaction = sends(sessions.CancelCompaction, "Stop the compaction under way.")

    @verb
    def press(
        self, name: str, key: str | None = None, *, screen: str, text: str | None = None
    ) -> Request[Frame]:
        """Press a key or type a line, if the session's frame still has the digest `screen`."""
        return sessions.PressKey(name=name, screen=screen, press=key, text=text)

    @verb
    def wait_compaction(self, name: str, timeout: float | None = None) -> Request[Session]:
        """Return a session once its compaction has ended, or as it stands after `timeout`."""
        return sessions.WaitCompaction(name, deadline(timeout))

    @verb
    def hold(self, name: str) -> Request[Session]:
        """Take a session over: nothing is typed there until `release`."""
        return sessions.HoldSession(name, True)

    @verb
    def release(self, name: str) -> Request[Session]:
        """Hand a session back after `hold`."""
        return sessions.HoldSession(name, False)


class Messages(Group[L]):
    list = sends(sessions.ListMessages, "List a session's messages.")
    cancel = sends(sessions.CancelMessage, "Withdraw a message.")
    resend = sends(sessions.ResendMessage, "Send an uncertain message again.")

    @verb
    def wait(self, id: str, timeout: float | None = None) -> Request[Message]:
        """Return a message once it is delivered or can get no further, or after `timeout`."""
        return sessions.WaitMessage(id, deadline(timeout))
