"""Presses a person's key in a pane, but only on the screen that the person saw."""

import asyncio
from hashlib import sha256

from cuelight.agents import product_of
from cuelight.agents.keymaps import NAMED_KEYS
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.mail import Press
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.sessions.panes.backend import NothingTyped, PaneBackend

_MAX_TEXT_CHARS = 4000
_LOOKS_FOR_A_CHANGE = 20


def digest(session: StoredSession, frame: Frame) -> str:
    """Return the name of one screen of one agent. Styles count, since they may mark the choice."""
    screen = product_of(session.definition).without_blinking(frame.screen)
    whole = f"{session.name} {session.generation} {screen}"
    return sha256(whole.encode(errors="replace")).hexdigest()[:12]


def check(press: Press) -> None:
    """Raise unless this is one key, or one line of text."""
    key, text = press.key, press.text
    if bool(key) == bool(text):
        raise CuelightError("usage", "give either a key or a text")
    if key and key not in NAMED_KEYS and not (len(key) == 1 and key.isprintable() and key.strip()):
        hint = f"Give one character, or one of: {', '.join(NAMED_KEYS)}."
        raise CuelightError("usage", f"`{key}` is not a key that can be pressed", hint)
    if text and not (text.isprintable() and len(text) <= _MAX_TEXT_CHARS):
        raise CuelightError(
            "usage", f"the text must be one line of up to {_MAX_TEXT_CHARS:,} characters"
        )


def changed(name: str) -> CuelightError:
    message = f"the screen of `{name}` has changed, so nothing was pressed"
    return CuelightError("conflict", message, f"Look again, with `cuelight session show {name}`.")


async def press(backend: PaneBackend, wanted: Press, *, is_closing: bool) -> CuelightError | None:
    """Press the key, or return why not. Only the session's actor may call this.

    It returns once the screen has reacted, so that a second press cannot pass for the same screen.
    """
    session, view = backend.session, await backend.view()
    if view.frame is None or is_closing or digest(session, view.frame) != wanted.screen:
        return changed(session.name)
    if view.evidence.process != "running":  # A shell would get the keys.
        return CuelightError("conflict", f"the agent of `{session.name}` is not running")
    if wanted.text and backend.pastes_and_enters:
        return CuelightError("usage", "Herdr cannot type a text without pressing Enter")
    try:
        if obstacle := view.evidence.obstacle:
            raise NothingTyped(obstacle)
        await (backend.paste([wanted.text]) if wanted.text else backend.press(wanted.key or ""))
    except NothingTyped as refusal:
        return CuelightError("conflict", f"nothing was pressed: {refusal}")
    for _ in range(_LOOKS_FOR_A_CHANGE):
        await asyncio.sleep(0.05)
        if (frame := (await backend.view()).frame) is None or digest(
            session, frame
        ) != wanted.screen:
            break
    return None
