"""The scheduler's duty to time out the questions that nobody has answered."""

from datetime import datetime
from functools import partial

from cuelight.engine.store import questions
from cuelight.protocol.events import QuestionChanged
from cuelight.services import Duty, Services, Spawn


def duty(services: Services) -> Duty:
    return Duty((QuestionChanged,), _has_a_deadline, partial(_expire_questions, services))


def _has_a_deadline(event: QuestionChanged) -> bool:
    return bool(event.deadline) and event.state == "asked"


async def _expire_questions(services: Services, spawn: Spawn) -> datetime | None:
    store, clock = services.store, services.clock
    while (due := await store.read(questions.next_deadline)) and due <= clock.now():
        await store.write(questions.expire)
    return due
