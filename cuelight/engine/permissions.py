"""Turns the hooks that wait for permission into questions, and passes each answer to its hook.

A session's actor does this for an agent in a pane, and a stage's for a headless one. An answer is
committed before its hook hears of it, and nothing else allows a call but the user's own `allow`.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from cuelight.agents import permissions, product_of
from cuelight.drivers import waiting_hooks
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules.questions import waiting_for_permission
from cuelight.engine.store import permissions as stored
from cuelight.language.masking import map_strings
from cuelight.language.redaction import Redactor
from cuelight.language.text import headline
from cuelight.protocol.agents import Agent
from cuelight.protocol.clock import Clock
from cuelight.protocol.evidence import Evidence, Reading, detailed
from cuelight.protocol.permissions import PERMISSION, HookRequest
from cuelight.protocol.questions import Asking, Question, StoredQuestion
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.services import Services
from cuelight.sessions.panes.backend import Look
from cuelight.store import keys
from cuelight.store.access import Store

_MAX_PROMPT_CHARS = 400
_TO_CLOSE = 2.0
"""Seconds for which a dialog may stay on the screen after its request has been settled."""


class Asker(Struct, frozen=True, kw_only=True):
    """An agent whose hooks may ask for permission."""

    agent: Agent
    folder: Path
    """Where its hooks leave their requests."""
    scope: str
    """The session for which `allow_always` holds."""
    project: str
    place: Asking
    """Where its questions wait. The slot is the prefix of each request's."""
    redactor: Redactor


async def settle(
    store: Store,
    clock: Clock,
    asker: Asker,
    requests: Sequence[HookRequest],
    left_to_pane: Collection[str] = (),
) -> Question | None:
    """Take each waiting request a step on, and return the first question that is still open.

    The questions of hooks that have gone are withdrawn, as are those that are `left_to_pane`.
    """
    product, prefix = product_of(asker.agent), asker.place.slot
    unsettled, pending = await store.read(stored.unsettled, prefix), []
    for request in requests:
        slot, decision = prefix + request.id, None
        question, is_left = unsettled.get(slot), request.id in left_to_pane
        if question and is_left:
            question = await store.write(stored.withdraw, slot)
        elif product.is_allowed(request):
            decision = permissions.ALLOWED
        elif asker.agent.on_permission == "deny":
            # Left to itself, a headless agent denies the call and says so in its output.
            decision = permissions.NOBODY_TO_ASK if asker.place.session else None
        elif question is None:
            fresh = _question(asker, request, slot, clock.now())
            place = replace(asker.place, slot=slot, question=fresh.id, is_permission=True)
            question = await store.write(stored.ask, fresh, place, may_wait=not is_left)
            unsettled |= {slot: question} if question else {}
        if question and question.state == "pending":
            pending.append(unsettled.pop(slot))
            continue
        if question and question.state == "answered":
            decision = product.permission_decision(request, question.value)
        await in_thread(waiting_hooks.reply, asker.folder, request, decision)
    if unsettled:
        await store.write(stored.close, list(unsettled))
    return next(iter(pending), None)


def _question(asker: Asker, request: HookRequest, slot: str, now: datetime) -> StoredQuestion:
    form, hide = product_of(asker.agent).permission_form(request), asker.redactor.text
    schema = form.schema
    if (about := schema.get(PERMISSION)) and map_strings(about, hide) != about:
        schema = schema | {PERMISSION: about | {"rule": None}}
    return StoredQuestion(
        id=keys.new_id("q"),
        kind=form.kind,
        name=form.name,
        prompt=headline(hide(form.prompt), _MAX_PROMPT_CHARS),
        detail=form.detail and hide(form.detail),
        schema=schema,
        audience="person",
        persist="none",
        scope=slot,
        project=asker.project,
        key=sha256(slot.encode()).hexdigest(),
        template_key=sha256(f"{asker.scope} {permissions.identity(request)}".encode()).hexdigest(),
        asked_at=now,
    )


class PanePermissions:
    """Settles the requests of the agent in one pane, at each look."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._is_settled = False
        """Whether the store is known to hold no unsettled question of this agent's."""
        self._ended_at: datetime | None = None

    def may_be_closing(self) -> bool:
        """Tell whether a dialog on the screen may be that of a request which has been settled."""
        now = self._services.clock.now()
        return bool(self._ended_at and abs(now - self._ended_at).total_seconds() < _TO_CLOSE)

    async def look(self, session: StoredSession, look: Look, redactor: Redactor) -> Evidence:
        """Return the look's evidence, in which a waiting hook counts as a dialog."""
        services, evidence = self._services, look.view.evidence
        folder = services.home.sessions / (session.launch or "") / waiting_hooks.FOLDER
        if not (session.launch and folder.exists()):
            return evidence
        requests = [] if evidence.process == "gone" else waiting_hooks.waiting(folder)
        if requests or not self._is_settled:
            self._is_settled = False
            question = await self._settle(session, look, folder, requests, redactor)
            self._is_settled = question is None
            self._ended_at = None if question else services.clock.now()
            if question:
                reason = f"it waits at a permission dialog: {waiting_for_permission(question)}"
                return replace(evidence, screen=Reading("blocked", reason, detail="permission"))
        shows_a_dialog = evidence.screen.state == "blocked" or evidence.status == "waiting"
        if shows_a_dialog and self.may_be_closing():
            return replace(evidence, screen=detailed("blocked", "permission"))
        self._ended_at = None
        return evidence

    async def _settle(
        self,
        session: StoredSession,
        look: Look,
        folder: Path,
        requests: Sequence[HookRequest],
        redactor: Redactor,
    ) -> Question | None:
        store, scope = self._services.store, f"{session.launch} hook "
        asker = Asker(
            agent=session.definition,
            folder=folder,
            scope=scope,
            project=session.project,
            place=replace(await store.read(stored.place_of, session), slot=scope),
            redactor=redactor,
        )
        # Herdr does not say who is watching, and opens its panes beside the person.
        is_watched = look.view.evidence.person_attached or session.backend == "herdr"
        left = product_of(session.definition).left_to_pane(
            requests, look.view.process, look.state_dir, is_watched=is_watched
        )
        return await settle(store, self._services.clock, asker, requests, left)
