"""An `agent` stage in a pane. Each stage of a run keeps one session through all its iterations."""

import asyncio
import time
from collections.abc import Collection
from pathlib import Path

from msgspec.structs import replace

from cuelight.drivers import journals, processes
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import prompts
from cuelight.engine.rules.questions import waiting_for_permission
from cuelight.engine.rules.turns import Remind, can_resume, review
from cuelight.engine.stages.activity import Tenure
from cuelight.engine.stages.agent import MAX_REPLY_BYTES, AgentStage
from cuelight.engine.stages.base import Say, StageServices
from cuelight.engine.store import permissions
from cuelight.language.text import MAX_MESSAGE_CHARS
from cuelight.protocol.activity import Printed, Prompted, Said
from cuelight.protocol.attempts import (
    Attempt,
    Blocked,
    CannotStart,
    Misfired,
    Outcome,
    Parked,
    Produced,
)
from cuelight.protocol.definitions import Pane
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.names import prompt_key, reminder_key, session_name
from cuelight.protocol.stored_sessions import PromptStatus, StoredMessage, StoredSession, Turn
from cuelight.sessions.panes import exits, launch
from cuelight.sessions.rules import Wait, limits
from cuelight.sessions.store import messages, sessions
from cuelight.store.transaction import Transaction


class PaneStage(AgentStage):
    gather = 1.0

    def __init__(self, attempt: Attempt, work: Pane, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._store = services.store
        self._name = session_name(attempt.run_id, attempt.stage.name)
        self._prompt_key, self._reminder_key = self._message_keys(attempt.number)
        # In the workspace, since an agent's sandbox lets it write nowhere else.
        result_file = Path(services.run.cwd, ".cuelight-results", f"{attempt.id}.json")
        self._result_file = None if self._product.keeps_records else result_file
        self._is_session_new = False
        """Whether `start` has only just stored the session, so that its record is current."""

    def _message_keys(self, number: int) -> tuple[str, str]:
        """Return the idempotency keys of an attempt's prompt and of its reminder."""
        attempt = replace(self._attempt, number=number)
        return prompt_key(attempt.id), reminder_key(attempt.id)

    async def start(self) -> None:
        attempt, services, name = self._attempt, self._services, self._name
        if await self._store.read(messages.by_key, name, self._prompt_key):
            return
        text = prompts.prompt(attempt, self._work, self._report_to())
        agent = await self._equipped(services.home.grant(attempt.run_id, attempt.stage.name))
        if session := await self._store.read(sessions.find, name):
            await services.refresh(name)
            await self._until_closed()
            session = await self._store.read(sessions.find, name)
        fresh, resumed = None, await self._take_up(session)
        if session is None or session.state == "exited":
            try:
                run, now = services.run, services.clock.now()
                fresh = launch.new_session(name, agent, run.cwd, run.user_config, now)
                fresh = replace(resumed or fresh, run_id=attempt.run_id, definition=agent)
                fresh = launch.prepare(services.home, fresh, services.environment())
            except CuelightError as error:
                raise CannotStart(error.message) from None
        remembers = resumed or not fresh
        if remembers and not attempt.is_first_in_iteration and await self._knows_the_task():
            fault = next(reversed(attempt.context["faults"]), None)
            text = prompts.follow_up(attempt, self._work, fault, self._report_to(), reminding=False)
            if attempt.losses:
                text = prompts.after_loss(attempt, self._work, self._report_to())
        (text,) = await self._masked(text)
        if len(text) > MAX_MESSAGE_CHARS:
            raise CannotStart(
                f"its prompt has {len(text):,} characters, and a pane takes {MAX_MESSAGE_CHARS:,}; "
                "name a file for the agent to read, or use `mode: headless`"
            )

        def enqueue(tx: Transaction) -> None:
            if messages.by_key(tx.db, name, self._prompt_key):
                return
            if fresh:
                sessions.create(tx, fresh, self._prompt_key, resumes=bool(resumed))
            for key in self._message_keys(attempt.number - 1):
                earlier = messages.by_key(tx.db, name, key)
                if earlier and earlier.state in ("queued", "uncertain"):
                    messages.cancel(tx, earlier.id, "a later attempt took its place")
            messages.enqueue(tx, name, text, self._prompt_key)

        await self._store.write(enqueue)
        self._is_session_new = fresh is not None

    async def _take_up(self, session: StoredSession | None) -> StoredSession | None:
        """End what a lost agent has left running, and return its session if that is to resume."""
        if session is None or session.state != "exited":
            return None
        if self._attempt.losses and session.launch:
            await processes.end_tree(None, session.launch, 0)
        was_lost_at_work = bool(self._attempt.losses) and await self._has_the_prompt()
        if not can_resume(session, was_lost_at_work=was_lost_at_work):
            return None
        return launch.again(session, self._services.clock.now())

    async def _has_the_prompt(self) -> bool:
        """Tell whether the previous attempt's prompt reached the agent."""
        earlier = await self._previous_prompt()
        return earlier is not None and earlier.state == "delivered"

    async def _knows_the_task(self) -> bool:
        """Tell whether the conversation has the task, though the last attempt was lost at once."""
        if (earlier := await self._previous_prompt()) is None:
            return False
        return earlier.state == "delivered" or prompts.is_after_loss(earlier.text)

    async def _previous_prompt(self) -> StoredMessage | None:
        key, _ = self._message_keys(self._attempt.number - 1)
        return await self._store.read(messages.by_key, self._name, key)

    async def _review(self) -> tuple[PromptStatus, Outcome | Wait | Remind]:
        attempt, keys = self._attempt, (self._prompt_key, self._reminder_key)
        status = await self._store.read(sessions.prompt_status, self._name, *keys)
        if self._result_file and (size := journals.size(self._result_file)):
            if size > MAX_REPLY_BYTES:
                return status, Misfired(f"its result file is over {MAX_REPLY_BYTES // 2**20} MiB")
            written = self._result_file.read_bytes().decode("utf-8-sig", "replace")
            status = replace(status, turns=[Turn(f"```json\n{written}\n```")])
        decision = review(
            status,
            self._services.clock.now(),
            has_attempts_left=len(attempt.context["faults"]) + 1 < attempt.stage.attempts,
            logs_turns=self._result_file is None,
            has_fallback=attempt.stage.fallback is not None,
            has_hooks=self._product.has_hooks,
        )
        if status.session.detail == "permission" and (
            asked := await self._store.read(permissions.awaited, attempt.run_id, attempt.execution)
        ):
            decision = Blocked("permission", waiting_for_permission(asked))
        return status, await self.asked() or decision

    async def attach(self, say: Say) -> None:
        clock = self._services.clock
        free_since, turns_read = None, 0
        with self._store.feed.subscribe(session=self._name) as changes:
            if not self._is_session_new:
                await self._services.refresh(self._name)
            self._is_session_new = False
            while True:
                status, decision = await self._review()
                if not self._product.keeps_records:
                    await self._transcribe_pane(status, is_over=False)
                if isinstance(decision, Remind):
                    report_to = self._report_to()
                    text = prompts.follow_up(self._attempt, self._work, decision.fault, report_to)
                    (text,) = await self._masked(text)
                    await self._store.write(messages.enqueue, self._name, text, self._reminder_key)
                    continue
                if not isinstance(decision, Wait):
                    return
                session, began = status.session, status.prompt.delivered_at
                pause = _limit(session) or _compaction(session)
                free_since = None if status.on_hold or pause else free_since or clock.now()
                say(Parked(pause) if pause and began else began or free_since)
                if len(status.turns) > turns_read:  # The agent takes a moment to turn idle.
                    turns_read = len(status.turns)
                    await self.catch_up()
                timer = decision.seconds and clock.call_later(decision.seconds, changes.wake)
                try:
                    await changes.next()
                finally:
                    if timer:
                        timer.cancel()

    def _report_to(self) -> str | None:
        """Prepare and return the result file, for an agent whose replies cannot be read."""
        if self._result_file is None:
            return None
        try:
            self._result_file.parent.mkdir(exist_ok=True)
            self._result_file.with_name(".gitignore").write_text("*\n")
        except OSError as error:
            raise CannotStart(f"its result file cannot be prepared: {error}") from None
        return str(self._result_file)

    async def collect(self) -> Outcome | None:
        status, decision = await self._review()
        if not self._product.keeps_records:
            await self._transcribe_pane(status, is_over=not isinstance(decision, Wait | Remind))
        elif isinstance(decision, Produced):
            await self._await_last_row(status.session)
        return None if isinstance(decision, Wait | Remind) else decision

    async def _transcribe_pane(self, status: PromptStatus, *, is_over: bool) -> None:
        """Record what can be known of an agent with no log: its messages, screen and report."""
        for message in filter(None, (status.prompt, status.reminder)):
            if message.state == "delivered":
                await self._follower.transcribe(message.id, Prompted(message.text))
        if is_over and status.prompt.state == "delivered":
            frame = await self._services.refresh(self._name)
            screen = Printed(frame.screen.rstrip() if isinstance(frame, Frame) else "", True)
            replies = [Said("progress", turn.reply) for turn in status.turns]
            await self._follower.transcribe(f"screen {len(replies)}", screen, *replies)

    async def _await_last_row(self, session: StoredSession) -> None:
        """Wait for the turn's last row. It has the usage, and comes up to 0.2 s after the hook."""
        give_up_at = time.monotonic() + 0.3
        while True:
            sizes = list(map(journals.size, session.offsets))
            await self.catch_up()
            if self._follower.answer or time.monotonic() >= give_up_at:
                return
            if not await _grows_soon(session.offsets, sizes):  # It may be in a log not yet found.
                await self._services.refresh(self._name)
                session = await self._store.read(sessions.get, self._name)

    async def _tenure(self) -> Tenure:
        session = await self._store.read(sessions.find, self._name)
        if session is None or (process := session.process) is None:
            return Tenure()
        where = Path(session.state_dir), session.offsets, session.conversation
        is_resumed = session.generation > 1 and process.is_of_boot(processes.BOOT)
        return await in_thread(
            lambda: Tenure(
                self._product.logs_of(*where),
                processes.started_at(process) - 1 if is_resumed else 0,
                exits.last_alive(self._services.home, session),
            )
        )

    async def cancel(self) -> None:
        if await self._store.read(sessions.find, self._name):
            await self._store.write(sessions.close, self._name)
            await self._until_closed()

    async def _until_closed(self) -> None:
        await self._store.until(
            lambda db: not ((session := sessions.find(db, self._name)) and session.closing),
            session=self._name,
        )


async def _grows_soon(logs: Collection[str], sizes: list[int]) -> bool:
    """Wait briefly for a change in the size of any log, and return whether one came."""
    for _ in range(20):
        await asyncio.sleep(0.001)
        if list(map(journals.size, logs)) != sizes:
            return True
    return False


def _limit(session: StoredSession) -> str | None:
    """Return why the session is limited. Some agents show a limit before they log it."""
    return limits.reason(session.limit) or (session.reason if session.state == "limited" else None)


def _compaction(session: StoredSession) -> str | None:
    """Return why the stage is paused for a compaction, once the agent has left its work."""
    is_at_work = session.compaction == "preparing" and session.speaker != "compaction"
    return "its agent is being compacted" if session.compaction and not is_at_work else None
