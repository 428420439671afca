"""The files of restore maps, kept in the workspace since a sandboxed agent can write only there."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from cuelight.drivers import journals
from cuelight.protocol.home import Home
from cuelight.protocol.stored_sessions import Cycle, StoredSession
from cuelight.sessions.rules.compaction_prompts import is_map

FOLDER = ".cuelight-maps"
_MAX_MAP_BYTES = 8 * 2**20


def with_path(cycle: Cycle, session: StoredSession, home: Home) -> Cycle:
    """Make a folder for a new cycle's map, and return the cycle with the map's path."""
    folder = Path(session.cwd, FOLDER)
    try:
        folder.mkdir(exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
    except OSError:
        (folder := home.path / "maps").mkdir(mode=0o700, exist_ok=True)
    return replace(cycle, map=str(folder / f"{session.name}.{cycle.id}.md"))


def is_complete(cycle: Cycle) -> bool:
    """Tell whether the map is written. If the agent gave it as a reply instead, save it."""
    if cycle.map is None:
        return False
    path = Path(cycle.map)
    written = journals.contents(path) if journals.size(path) <= _MAX_MAP_BYTES else b""
    if is_map(written.decode(errors="replace"), cycle):
        return True
    if cycle.answer and is_map(cycle.answer.reply, cycle):
        with suppress(OSError):
            path.write_text(cycle.answer.reply, "utf-8")
            return True
    return False


def discard_earlier(cycle: Cycle, session: StoredSession) -> None:
    if cycle.map:
        for path in Path(cycle.map).parent.glob(f"{session.name}.c-*.md"):
            if str(path) != cycle.map:
                with suppress(OSError):
                    path.unlink()
