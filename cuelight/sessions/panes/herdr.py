"""The Herdr back end."""

import json
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.herdr import Herdr, HerdrError
from cuelight.drivers.threads import in_thread
from cuelight.protocol.evidence import Evidence, Frame, Reading
from cuelight.protocol.stored_sessions import HerdrPane, Process
from cuelight.sessions.panes import launch
from cuelight.sessions.panes.backend import NothingTyped, PaneBackend, Unreachable, View


def agent_session(agent: dict[str, Any]) -> str | None:
    return (agent.get("agent_session") or {}).get("value") or None


class HerdrBackend(PaneBackend):
    pastes_and_enters = True
    may_miss_logs = True

    @property
    def _known(self) -> HerdrPane:
        assert self.session.herdr
        return self.session.herdr

    @property
    def _herdr(self) -> Herdr:
        return Herdr(self._known.env)

    async def start(self) -> dict[str, Any] | None:
        """Open a pane, and on the next call start the agent. Its arguments are used only once."""
        session = self.session
        if self.folder is None or not (arguments := self.folder / launch.ARGUMENTS).exists():
            return None
        try:
            if session.pane is None:
                pane = await self._herdr.split(self._known.env["HERDR_PANE_ID"], session.cwd)
                known = replace(self._known, terminal=pane.get("terminal_id"))
                return {"pane": pane["pane_id"], "herdr": known}
        except HerdrError as error:
            raise Unreachable(str(error)) from None
        claimed = arguments.read_bytes()
        arguments.unlink()
        try:
            await self._start_agent(session.pane, json.loads(claimed))
        except HerdrError as error:
            if error.code == "agent_pane_busy":  # A new pane's shell has yet to reach its prompt.
                arguments.write_bytes(claimed)
                raise Unreachable(str(error)) from None
            if error.nothing_started or await self._is_vacant(session.pane):
                await self.end()
                return {"state": "exited", "reason": f"it never began: {error}"}
        return None

    async def _start_agent(self, pane: str, args: list[str]) -> None:
        """Start the agent under the session's name, with a suffix if Herdr has that name."""
        session, kind = self.session, self.session.definition.product
        name = re.sub(r"^(?![a-z])|[^a-z0-9_-]", "x", session.name.lower())
        try:
            await self._herdr.start(name[:32], kind, pane, args)
        except HerdrError as error:
            if error.code != "agent_name_taken":
                raise
            await self._herdr.start(f"{name[:23]}-{session.launch}"[:32], kind, pane, args)

    async def _is_vacant(self, pane: str) -> bool:
        """Tell whether Herdr says that the pane has no agent."""
        try:
            await self._herdr.agent(pane)
        except HerdrError as error:
            return error.not_found
        return False

    async def view(self) -> View:
        session, process = self.session, self.session.process
        try:
            agent = await self._herdr.agent(self._pane)
            process = process or await self._find_process()
            condition = await in_thread(processes.condition, process) if process else "running"
            if not self._is_ours(agent):
                screen = Reading("exited", "another agent now runs in the pane")
                return View(Evidence(process="gone", screen=screen))
            text = await self._herdr.read(self._pane)
        except HerdrError as error:
            # Herdr takes a moment to notice a new agent, and loses sight of one whose pane moved.
            missing = error.not_found and session.state != "starting"
            gone = not processes.is_alive(process) if process else missing
            screen = Reading("unknown", str(error))
            evidence = Evidence(process="gone" if gone else "running", screen=screen)
            return View(evidence, None, process)
        # Herdr calls an agent idle whenever it matches no rule, so that alone counts for little.
        status = agent.get("agent_status") or "unknown"
        if status in ("idle", "done"):
            status = self.product.read_status(process, self.state_dir) if process else None
        evidence = Evidence(process=condition, screen=Reading("idle", box=""), status=status)
        if text is None:
            return View(replace(evidence, unreadable=True), None, process)
        frame = Frame(agent="", screen=text, title=agent.get("terminal_title"))
        return View(replace(evidence, screen=self.product.read_screen(frame)), frame, process)

    def _is_ours(self, agent: dict[str, Any]) -> bool:
        known = self._known
        if known.terminal and agent.get("terminal_id") != known.terminal:
            return False
        if agent.get("agent") not in (None, known.kind):
            return False
        # `/clear` changes the conversation's id, so compare that only if the process is unknown.
        same = known.agent_session in (None, agent_session(agent))
        return same or self.session.process is not None

    async def _find_process(self) -> Process | None:
        pids = None if self.session.adopted else await self._herdr.foreground(self._pane)
        found = filter(None, map(processes.identify, pids or ()))
        return next((p for p in found if self.product.recognises(p, self.state_dir)), None)

    async def paste(self, texts: Sequence[str]) -> bool:
        return await _outcome(self._herdr.prompt(self._pane, "".join(texts)))

    async def press(self, key: str) -> bool:
        return await _outcome(self._herdr.press(self._pane, key))

    async def follow(self, on_change: Callable[[], None]) -> None:
        await self._herdr.follow(self._pane, on_change)

    async def end(self) -> None:
        session = self.session
        if session.launch and session.pane:
            with suppress(HerdrError):
                if await self._herdr.terminal(session.pane) == self._known.terminal:
                    await self._herdr.close(session.pane)


async def _outcome(keystroke: Awaitable[None]) -> bool:
    try:
        await keystroke
    except HerdrError as error:
        if error.nothing_typed:
            raise NothingTyped(str(error)) from None
        return False
    return True
