"""The tmux back end."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from cuelight.agents.keymaps import NAMED_KEYS, typed_as
from cuelight.agents.screens import Screen
from cuelight.drivers import processes
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux import Tmux, TmuxPane
from cuelight.drivers.tmux_control import TmuxError, TmuxMismatch
from cuelight.language.text import headline
from cuelight.protocol.evidence import Evidence, Frame, ProcessState, Reading
from cuelight.protocol.stored_sessions import Process
from cuelight.sessions.panes import exits, launch
from cuelight.sessions.panes.backend import NothingTyped, PaneBackend, Unreachable, View
from cuelight.sessions.rules.gate import TYPING


class TmuxBackend(PaneBackend):
    @property
    def _tmux(self) -> Tmux:
        assert self.session.tmux_socket
        return self.servers.at(self.session.tmux_socket)

    def _tmux_name(self, back: int = 0) -> str:
        return f"{self.session.name}-{self.session.generation - back}"

    async def start(self) -> dict[str, Any] | None:
        if self.session.pane or self.folder is None:
            return None
        tmux, script = self._tmux, self.folder / launch.SCRIPT
        try:
            if await tmux.find(self._tmux_name()) is None and script.exists():
                await tmux.kill(self._tmux_name(back=1))
                status_file = str(self.folder / exits.STATUS)
                await tmux.open(self._tmux_name(), ["/bin/sh", str(script)], status_file)
            pane = await tmux.find(self._tmux_name())
        except TmuxMismatch as error:
            return {"state": "exited", "reason": f"it never began: {error}"}
        except TmuxError as error:
            raise Unreachable(str(error)) from None
        if pane is None:
            return {"state": "exited", "reason": "the agent's pane went away", "detail": "lost"}
        return {"pane": pane.id, "pane_pid": pane.pid, "process": processes.identify(pane.pid)}

    async def view(self) -> View:
        session = self.session
        process, condition, status = await in_thread(self._examine)
        pane, trouble = None, "its pane has gone, or holds another program"
        try:
            pane = await self._tmux.look(session.pane) if session.pane else None
        except TmuxError as error:
            trouble = str(error)
        # After a reboot, another pane may have this one's id and pid.
        is_of_this_boot = process is None or process.is_of_boot(processes.BOOT)
        if pane is None or pane.pid != session.pane_pid or not is_of_this_boot:
            screen = Reading("unknown", trouble)
            if condition == "gone" and await exits.was_lost(self.folder, has_pane=False):
                screen = Reading("exited", "its pane has gone", detail="lost")
            return View(Evidence(process=condition, screen=screen), None, process)
        if condition == "gone" or pane.dead:
            screen = Reading("exited", None if session.adopted else await self._last_words(pane))
            if not session.adopted:
                with suppress(TmuxError):
                    await self._tmux.reap()
            if await exits.was_lost(self.folder, has_pane=True):
                screen = replace(screen, detail="lost")
            return View(Evidence(process="gone", screen=screen), pane.frame, process)
        evidence = Evidence(
            process=condition,
            screen=self.product.read_screen(pane.frame),
            status=status,
            obstacle=pane.obstacle,
            person_typing=pane.untouched_for <= TYPING,
            person_attached=pane.is_watched,
        )
        return View(evidence, pane.frame, process)

    async def has_changed(self, evidence: Evidence, frame: Frame | None) -> bool:
        process = self.session.process
        if not process or self.product.read_status(process, self.state_dir) != evidence.status:
            return True
        if evidence.status in (None, "busy"):  # The screen alone cannot make the agent ready.
            return False
        with suppress(TmuxError):
            if frame and (pane := await self._tmux.look(self._pane)):
                return (pane.frame.screen, pane.frame.cursor) != (frame.screen, frame.cursor)
        return True

    def _examine(self) -> tuple[Process | None, ProcessState, str | None]:
        """Return the agent's process, its condition, and the status that the agent has written."""
        if (process := self._process()) is None:
            return None, "gone", None
        condition = processes.condition(process)
        return process, condition, self.product.read_status(process, self.state_dir)

    def _process(self) -> Process | None:
        """Return the agent's own process. The one started may be a wrapper that outlives it."""
        session, known = self.session, self.session.process
        if known is None or session.adopted or known.pid != session.pane_pid:
            return known
        if session.state not in ("starting", "blocked", "unknown"):
            return known
        product = type(self.product)(replace(session.definition, command=()))
        family = [known, *processes.descendants(known)]
        return next((p for p in family if product.recognises(p, self.state_dir)), known)

    async def _last_words(self, pane: TmuxPane) -> str:
        """Return what an agent printed as it exited, or nothing if it was killed at its prompt."""
        with suppress(TmuxError):  # tmux scrolls the screen to say that the pane is dead.
            pane = await self._tmux.look(pane.id, history=2) or pane
        lines = [line.strip() for line in Screen(pane.frame).lines]
        if any(line.startswith(("──", "┃")) for line in lines):
            return ""
        said = [line for line in lines if line and not line.startswith("Pane is dead")]
        return headline(" ".join(said[-4:]), 300)

    async def paste(self, texts: Sequence[str]) -> bool:
        pid = self.session.pane_pid
        if pid and not self.product.keeps_records and await in_thread(processes.reads_by_line, pid):
            texts = [text.replace("\n", " ") for text in texts]  # Or each line would be entered.
        return await self._type(list(filter(None, texts)), bracketed=True)

    async def press(self, key: str) -> bool:
        return await self._type([NAMED_KEYS.get(key) or typed_as(key) or "\r"])

    async def _type(self, texts: Sequence[str], *, bracketed: bool = False) -> bool:
        assert self.session.pane_pid is not None
        with suppress(TmuxError):
            if await self._tmux.paste(self._pane, self.session.pane_pid, texts, bracketed):
                return True
            raise NothingTyped("the pane changed just as it was to be typed into")
        return False

    async def end(self) -> None:
        session = self.session
        if session.launch is None:
            return
        process = session.process
        since = processes.started_at(process) if process else session.since.timestamp()
        await processes.end_tree(process, session.launch, since)
        with suppress(TmuxError):
            await self._tmux.kill(self._tmux_name())
