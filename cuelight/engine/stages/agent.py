"""What all stages that an agent works on have in common."""

import asyncio
from abc import abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from cuelight.agents import product_of, receipts
from cuelight.drivers.private_files import write_privately
from cuelight.drivers.programs import own_program
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules.questions import waiting_for
from cuelight.engine.stages.activity import Follower
from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.engine.store import grants, questions
from cuelight.engine.store.keymaps import KeyMap
from cuelight.formats.studio.javascript import find_json
from cuelight.language.reports import command_output, find_report
from cuelight.language.templates import as_text
from cuelight.protocol import codec
from cuelight.protocol.activity import ToolCall
from cuelight.protocol.agents import Agent
from cuelight.protocol.attempts import Attempt, Blocked, CannotStart, Limited, Misfired, Produced
from cuelight.protocol.definitions import AgentWork, AnswerKind
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tools import Grant
from cuelight.sessions.rules import limits

MAX_REPLY_BYTES = 8 * 2**20


class AgentStage(StageKind):
    gather: ClassVar[float] = 0.2
    """Seconds between two looks at what the agent has done."""

    _work: AgentWork

    def __init__(self, attempt: Attempt, work: AgentWork, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._product = product_of(work.agent)
        self._follower = Follower(attempt, work, services, self._product)
        self._activity_reader = self._follower.reader
        self._keys: KeyMap | None = None
        if services.run.snapshot.anonymize:
            self._keys = KeyMap(services.home.keymap(services.run.root))
        elif work.agent.anonymize:
            self._keys = KeyMap(services.home.keymap(services.run.id, attempt.stage.name))

    @abstractmethod
    async def _journals(self) -> Iterable[str]:
        """Return the files in which the agent logs what it does."""

    async def catch_up(self) -> None:
        if self._product.keeps_records:
            paths = await in_thread(self._with_subagents, list(await self._journals()))
            await self._follower.catch_up(paths)

    async def finish(self, *, has_worked: bool = False) -> None:
        """Record the last of what the agent has done, once it has stopped."""
        await self.catch_up()
        await self._follower.transcribe("end")
        if has_worked:
            await self._follower.note_if_unreported()

    def _with_subagents(self, paths: list[str]) -> list[str]:
        """Add the subagents' logs, first, so that the agent's own answer is the last thing read."""
        cwd, env = Path(self._services.run.cwd), self._services.env or {}
        logs = (log for path in paths for log in self._product.logs_beside(Path(path), cwd, env))
        return [*dict.fromkeys(map(str, logs)), *paths]

    async def follow(self) -> None:
        while self._product.keeps_records:
            await asyncio.sleep(self.gather)
            await self.catch_up()

    async def asked(self) -> Blocked | None:
        """Return `Blocked` if the agent has asked a question, whatever it has reported since."""
        attempt = self._attempt
        own = (attempt.run_id, attempt.execution, attempt.number)
        asked = await self._services.store.read(questions.by_agent, *own)
        first = next((q for q in asked if q.state == "pending"), next(iter(asked), None))
        return Blocked("question", waiting_for(first)) if first else None

    async def unmask(self, produced: Produced) -> Produced:
        """Add the agent's tool calls to its work, and put back the text that was anonymized."""
        whole = replace(produced, calls=tuple(self._follower.calls))
        if self._keys is None:
            return whole
        masked = [whole.output, whole.remarks, codec.convert(whole.calls)]
        output, remarks, calls = await in_thread(self._keys.restore, masked)
        return Produced(output, remarks, msgspec.convert(calls, tuple[ToolCall, ...]))

    async def _masked(self, *texts: str) -> list[str]:
        if self._keys is None:
            return list(texts)
        # The input comes first, so that its tokens have the same numbers in every run.
        given = as_text(self._attempt.context["input"])
        masked: list[Any] = await in_thread(self._keys.mask, [given, *texts])
        return masked[1:]

    async def _grant(self) -> Grant:
        attempt, services = self._attempt, self._services
        return Grant(
            credential=await in_thread(grants.issue, services.home, attempt),
            home=str(services.home.path),
            root=services.run.root,
            cwd=services.run.cwd,
            input=attempt.context["input"],
            tools=self._work.tools,
            hooks=attempt.stage.hooks,
            keymap=str(self._keys.path) if self._keys else None,
        )

    async def _equipped(self, grant_file: Path) -> Agent:
        """Return the agent with the arguments that give it this attempt's tools."""
        agent = self._work.agent
        if not (server := await self._tool_server(grant_file)):
            return agent
        return replace(agent, args=(*agent.args, *self._product.tool_args(server)))

    async def _tool_server(self, grant_file: Path) -> list[str]:
        """Return the command that serves this attempt's tools, if it has any."""
        if not self._work.tools:
            return []
        await in_thread(write_privately, grant_file, codec.encode(await self._grant()))
        return _server_of(grant_file)

    async def _variables(self, files: str) -> dict[str, str]:
        """Return the variables for a headless turn, once `_equipped` has written its grant."""
        server = _server_of(Path(f"{files}.grant")) if self._work.tools else []
        cwd, env = Path(self._services.run.cwd), self._services.environment()
        try:
            return await in_thread(
                self._product.headless_variables, server, Path(f"{files}.home"), cwd, env
            )
        except OSError as error:
            raise CannotStart(f"its settings cannot be prepared: {error}") from error

    def _with_its_end(self, limit: Limited) -> Limited:
        """Add to a usage limit the time at which to try again, if its words name one."""
        now, zone = self._services.clock.now(), self._services.environment().get("TZ")
        if limits.reset_time(limit.reason, now, zone) is None:
            return limit
        count = max(1, self._attempt.number - len(self._attempt.context["faults"]))
        return Limited(limit.reason, limits.retry_at(limit.reason, count, now, zone))

    async def _check_unchanged(self) -> None:
        """Refuse an added agent whose program has changed since the run was started."""
        run, env = self._services.run, self._services.environment()
        try:
            await in_thread(receipts.check, self._work.agent, run.user_config, run.cwd, env)
        except CuelightError as error:
            raise CannotStart(f"{error.message}. {error.hint}") from None


def _server_of(grant_file: Path) -> list[str]:
    return own_program("cuelight", "mcp", "--grant", str(grant_file))


def read_answer(reply: str, kind: AnswerKind) -> Produced | Misfired:
    if kind == "report":
        return find_report(reply)
    if kind == "report-or-text":
        if isinstance(report := find_report(reply), Produced):
            return report
        return Produced(command_output(reply)) if reply.strip() else Misfired("the reply was empty")
    return Produced(find_json(reply) if kind == "json" else command_output(reply))
