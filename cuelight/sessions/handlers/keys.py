"""The request with which a person presses a key in a pane."""

from cuelight.protocol.evidence import Frame
from cuelight.protocol.mail import Forward, Press
from cuelight.protocol.requests.sessions import CaptureSession, PressKey
from cuelight.services import Caller, Services
from cuelight.sessions import keys
from cuelight.sessions.handlers.sessions import capture
from cuelight.store import keys as idempotency


async def press(request: PressKey, services: Services, caller: Caller) -> Frame:
    """Press a key, at most once, and return the screen that follows."""
    name, store = request.name, services.store
    keys.check(wanted := Press(request.screen, request.press, request.text))
    if not await store.read(idempotency.recall, "press", request.key):
        if (await capture(CaptureSession(name), services, caller)).digest != request.screen:
            raise keys.changed(name)
        await store.write(idempotency.remember, "press", request.key, name)
        if refusal := await services.sessions.ask(Forward(name, wanted)):
            await store.write(idempotency.forget, "press", request.key)
            raise refusal
    return await capture(CaptureSession(name), services, caller)
