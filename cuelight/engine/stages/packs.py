"""Adds the files of a stage's context packs to what the stage is given."""

from typing import Any

from msgspec.structs import replace

from cuelight.drivers import workspace
from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.base import StageServices
from cuelight.formats.text import read_text
from cuelight.language.templates import as_text
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.definitions import Pack
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import ContextBuilt
from cuelight.store import events, keys


async def with_packs(attempt: Attempt, services: StageServices) -> Attempt:
    """Return the attempt with its packs. Raises `OSError` if a file cannot be read as text."""
    selection, key = attempt.stage.context, f"{attempt.id}.context"
    told = await services.store.read(keys.recall, "event", key) is not None
    if selection and selection.packs:
        try:
            packs = await in_thread(lambda: [_read(p, services) for p in selection.packs])
        except OSError:
            if told:  # The work has them already, and may itself have moved the file since.
                return attempt
            raise
        attempt = replace(attempt, included={**(attempt.included or {}), "packs": packs})
    if not told:
        sizes = {part: len(as_text(value)) for part, value in (attempt.included or {}).items()}
        event = ContextBuilt(sizes=sizes, **services.about(attempt))
        await services.store.write(events.log_once, key, event)
    return attempt


def _read(pack: Pack, services: StageServices) -> dict[str, Any]:
    try:
        files = [(n, read_text(workspace.inside(services.run.cwd, n), n)) for n in pack.files]
    except CuelightError as error:
        raise OSError(error.message) from None
    sections = [{"title": title, "content": text} for title, text in (*files, *pack.sections)]
    described = {"description": pack.description} if pack.description else {}
    return {"name": pack.name, **described, "sections": sections}
