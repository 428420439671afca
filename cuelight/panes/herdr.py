"""An agent in a Herdr pane."""

import json
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.herdr import Herdr, HerdrError
from cuelight.panes import launch
from cuelight.panes.occupant import Occupant, Unreachable, Untyped, View
from cuelight.protocol.evidence import Frame, Reading
from cuelight.protocol.stored import HerdrPane, Process

_RESTING = ("idle", "done")


def agent_session(agent: dict[str, Any]) -> str | None:
    return (agent.get("agent_session") or {}).get("value") or None


class HerdrOccupant(Occupant):
    pastes_and_enters = True
    shows_receipts = True

    @property
    def _known(self) -> HerdrPane:
        assert self.session.herdr
        return self.session.herdr

    @property
    def _herdr(self) -> Herdr:
        return Herdr(self._known.env)

    async def start(self) -> dict[str, Any] | None:
        """First a pane, and once that is stored, the agent. Removing its arguments claims that."""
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
        args = json.loads(arguments.read_bytes())
        arguments.unlink()
        name = re.sub(r"^(?![a-z])|[^a-z0-9_-]", "x", session.name.lower())[:32]
        try:
            await self._herdr.start(name, session.definition.product, session.pane, args)
        except HerdrError as error:
            if error.nothing_typed:
                return {"state": "exited", "reason": str(error)}
        return None

    async def view(self) -> View:
        session, process = self.session, self.session.process
        assert session.pane
        try:
            agent = await self._herdr.agent(session.pane)
            process = process or await self._find_process()
            condition = processes.condition(process) if process else "running"
            if not self._is_ours(agent):
                return View(
                    condition="gone", screen=Reading("exited", "the pane has a new occupant")
                )
            text = await self._herdr.read(session.pane)
        except HerdrError as error:
            # Herdr takes a moment to notice a new agent. A moved pane's agent is alive, unseen.
            missing = error.not_found and session.state != "starting"
            gone = processes.condition(process) == "gone" if process else missing
            screen = Reading("unknown", str(error))
            return View(condition="gone" if gone else "running", screen=screen, process=process)
        # Herdr calls an agent idle whenever it matches no rule, so that alone counts for little.
        word = agent.get("agent_status") or "unknown"
        own_word = self.product.read_status(process, self.state_dir) if process else None
        view = View(
            condition=condition, process=process, status=own_word if word in _RESTING else word
        )
        if text is None:
            return replace(view, screen=Reading("idle", box=""), blind=True)
        return replace(view, frame=Frame(agent="", screen=text, title=agent.get("terminal_title")))

    def _is_ours(self, agent: dict[str, Any]) -> bool:
        known = self._known
        if known.terminal and agent.get("terminal_id") != known.terminal:
            return False
        if agent.get("agent") not in (None, known.kind):
            return False
        # A process outlasts `/clear`. Without one, the conversation is all there is to go by.
        same = known.agent_session in (None, agent_session(agent))
        return same or self.session.process is not None

    async def _find_process(self) -> Process | None:
        if self.session.adopted or not self.session.pane:
            return None
        found = filter(
            None, map(processes.identify, await self._herdr.foreground(self.session.pane) or ())
        )
        return next((p for p in found if self.product.recognises(p, self.state_dir)), None)

    async def paste(self, texts: Sequence[str]) -> bool:
        return await _outcome(self._herdr.prompt(self.session.pane or "", "".join(texts)))

    async def press_enter(self, key: str) -> bool:
        return await _outcome(self._herdr.press_enter(self.session.pane or "", key))

    async def follow(self, on_change: Callable[[], None]) -> None:
        await self._herdr.follow(self.session.pane or "", on_change)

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
            raise Untyped(str(error)) from None
        return False
    return True
