"""Finds the open dialogs that no question stands for, so that a page can show their screens."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.records import Session
from cuelight.protocol.requests.questions import ListQuestions
from cuelight.protocol.requests.sessions import CaptureSession, ListSessions
from cuelight.web.context import WebContext

_MAX_SHOWN = 5


class Dialog(NamedTuple):
    session: Session
    frame: Frame


async def among(web: WebContext, sessions: Iterable[Session]) -> list[Dialog]:
    blocked, found = [session for session in sessions if session.state == "blocked"], []
    asking = {each.session for each in await web.call(ListQuestions())} if blocked else set()
    for session in [session for session in blocked if session.name not in asking][:_MAX_SHOWN]:
        with suppress(CuelightError):
            found.append(Dialog(session, await web.call(CaptureSession(session.name))))
    return found


async def of_run(web: WebContext, run_id: str, status: str) -> list[Dialog]:
    sessions = await web.call(ListSessions()) if status == "blocked" else []
    return await among(web, (session for session in sessions if session.run_id == run_id))
