"""The scheduler: one timer for all that falls due while nothing else is awake."""

from cuelight.actors.roster import Wake
from cuelight.actors.runtime import Actor
from cuelight.actors.world import World
from cuelight.protocol.clock import Timer
from cuelight.protocol.events import Event, QuestionChanged
from cuelight.store import questions

_LONGEST_SLEEP = 60.0
"""A timer stands still while the machine is suspended, and the wall clock does not."""
_LOOK = Wake("scheduler")


class SchedulerActor(Actor):
    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self._timer: Timer | None = None
        self.resources.callback(self._cancel_timer)

    async def started(self) -> None:
        self.resources.enter_context(self._world.store.feed.listen(self._hear))
        self.tell_self(_LOOK)

    def _hear(self, event: Event) -> None:
        if isinstance(event, QuestionChanged) and event.deadline and event.state == "asked":
            self.tell_self(_LOOK)

    async def receive(self, message: Wake) -> None:
        if not isinstance(message, Wake):
            await super().receive(message)
        store, clock = self._world.store, self._world.clock
        self._cancel_timer()
        while (due := await store.read(questions.next_deadline)) and due <= clock.now():
            await store.write(questions.expire)
        if due:
            seconds = min((due - clock.now()).total_seconds(), _LONGEST_SLEEP)
            self._timer = clock.call_later(seconds, lambda: self.tell_self(_LOOK))

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
