"""Gives a headless agent the hook through which it asks for permission, and follows that."""

from pathlib import Path

from msgspec.structs import replace

from cuelight.agents import product_of
from cuelight.agents.product import Launch
from cuelight.drivers import waiting_hooks
from cuelight.engine.permissions import Asker, settle
from cuelight.engine.rules.questions import waiting_for_permission
from cuelight.engine.stages.ask import asking
from cuelight.engine.stages.base import StageServices
from cuelight.protocol.agents import Agent
from cuelight.protocol.attempts import Attempt, Blocked, CannotStart
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.names import session_name
from cuelight.sessions.panes.launch import relay_command


class HeadlessPermissions:
    def __init__(self, attempt: Attempt, agent: Agent, services: StageServices) -> None:
        self._services = services
        files = services.home.attempt_files(attempt.run_id, attempt.execution, attempt.number)
        self._folder = Path(f"{files}.hooks")
        self._asker = Asker(
            agent=agent,
            folder=self._folder / waiting_hooks.FOLDER,
            scope=session_name(attempt.run_id, attempt.stage.name),
            project=services.run.snapshot.project_root,
            place=asking(attempt, f"{attempt.id} hook ", ""),
            redactor=services.redactor,
        )

    def hooked(self, agent: Agent) -> Agent:
        """Return the agent with the arguments that add the hook. The stage looks without a wake."""
        product = product_of(agent)
        if not product.asks_permission:
            return agent
        launch = Launch(self._services.run.cwd, self._folder, relay_command(self._folder), None)
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            return replace(agent, args=tuple(product.with_permission_hook(launch)))
        except (OSError, CuelightError) as error:
            raise CannotStart(f"its hook cannot be prepared: {error}") from None

    async def look(self, *, is_running: bool = True) -> Blocked | None:
        """Settle what can be, and return `Blocked` if the agent waits for a person."""
        asker, services = self._asker, self._services
        if not asker.folder.exists():
            return None
        requests = waiting_hooks.waiting(asker.folder) if is_running else []
        question = await settle(services.store, services.clock, asker, requests)
        return Blocked("permission", waiting_for_permission(question)) if question else None
