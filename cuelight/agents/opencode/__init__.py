"""opencode."""

import json
import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from cuelight.agents.errors import ending_of
from cuelight.agents.keymaps import ENTER, normal, read_json
from cuelight.agents.opencode import database, output
from cuelight.agents.product import (
    TOOL_SERVER,
    TOOL_TIMEOUT,
    ActivityReader,
    Launch,
    LogSource,
    LogUpdate,
    Product,
    home_in,
)
from cuelight.agents.screens import CURSOR_OUTSIDE, NO_BOX, Screen, dialog
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import parse_object, text_of
from cuelight.protocol.attempts import CannotStart
from cuelight.protocol.evidence import Frame, LoggedFact, PromptReceived, Reading, at_rest
from cuelight.protocol.stored_sessions import Turn

_PLACEHOLDER = re.compile(r'Ask anything(…|\.\.\.)\s"')
_BUSY = re.compile(r"esc (again to )?interrupt|[⬝■]")
_LONG_RETRY = re.compile(r"\[retrying in ~?\d+ ?(?:[mhdw]\b|day|week)")
"""At a limit, opencode keeps its turn open and shows when it will try again by itself."""
_INLINE_CONFIG = "OPENCODE_CONFIG_CONTENT"
_TITLE = "OC | "
_MENU_CORNER = re.compile(r"\s{8}esc(\s{3}|$)")
_DIALOG_HINTS = ("Permission required", "enter confirm", "esc dismiss", "enter submit")
_TEXT = "json_extract(part.data, '$.type') = 'text'"
_OPENS_WITH = "instr(ltrim(json_extract(part.data, '$.text')), ?) = 1"


class Opencode(Product):
    name = program = "opencode"
    modes = ("pane", "headless")
    flags = {"model": "--model"}
    not_in_a_pane = ("run", "acp", "serve")
    caller_variables = ("OPENCODE", "OPENCODE_PID")
    idle_spinner = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"  # After a resume, beside a command that never ended.
    activity_reader, has_tools_in_a_pane = output.OpencodeActivity, False

    read_reply = staticmethod(output.read_reply)
    conversation_in = staticmethod(output.conversation_in)
    limit_waited_out = staticmethod(output.limit_waited_out)

    def reader(self) -> ActivityReader | None:
        is_in_pane = self.agent.mode == "pane"
        return database.OpencodeDatabaseActivity() if is_in_pane else output.OpencodeActivity()

    def logs_of(
        self, state_dir: Path, offsets: Mapping[str, int], conversation: str | None
    ) -> list[str]:
        own = [conversation] if conversation else offsets
        return [database.log_name(state_dir, each) for each in own]

    def logs_beside(self, log: Path, cwd: Path, env: Mapping[str, str]) -> list[Path]:
        return list(map(Path, database.of_subagents(str(log)))) if self.agent.mode == "pane" else []

    def model_in(self, log: str, env: Mapping[str, str]) -> tuple[str, str] | None:
        """Ask the database, since a headless turn's output does not name its model."""
        if self.agent.mode == "pane":
            return None
        conversation = output.conversation_in(journals.first_row(Path(log)))
        return database.model_of(database.log_name(self.state_dir(env), conversation or ""))

    def headless(self, prompt: str, conversation: str | None) -> tuple[list[str], str]:
        resume = ["--session", conversation] if conversation else []
        printing = ["--format", "json", "--print-logs", "--log-level", "ERROR"]
        return ["run", *self.agent.args, *self.setting_args(), *printing, *resume], prompt

    def headless_variables(
        self, server: Sequence[str], folder: Path, cwd: Path, env: Mapping[str, str]
    ) -> dict[str, str]:
        """Add the tool server to the settings that opencode merges over all its files."""
        if not server:
            return {}
        ours = {"type": "local", "command": server, "timeout": TOOL_TIMEOUT * 1000}
        config = parse_object(env.get(_INLINE_CONFIG) or "{}")
        if config is None or not isinstance(servers := config.get("mcp", {}), dict):
            raise CannotStart(f"opencode cannot be given its tools: {_INLINE_CONFIG} is not JSON")
        rules = config.get("permission", {})
        rules = (rules if isinstance(rules, dict) else {"*": rules}) | {f"{TOOL_SERVER}_*": "allow"}
        config |= {"mcp": servers | {TOOL_SERVER: ours}, "permission": rules}
        return {_INLINE_CONFIG: json.dumps(config)}

    def in_pane(self, launch: Launch) -> list[str]:
        return [*super().in_pane(launch), *(["--session", launch.resume] if launch.resume else [])]

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        """Read each `tui.json` in turn. The nearest to the project prevails."""
        downwards = [*reversed(cwd.parents), cwd]
        folders = [Path(env.get("XDG_CONFIG_HOME") or home_in(env) / ".config", "opencode")]
        folders += [*downwards, *(folder / ".opencode" for folder in downwards)]
        folders += map(Path, filter(None, [env.get("OPENCODE_CONFIG_DIR")]))
        paths = [folder / name for folder in folders for name in ("tui.json", "tui.jsonc")]
        paths[2:2] = map(Path, filter(None, [env.get("OPENCODE_TUI_CONFIG")]))
        keybinds = {"leader": "ctrl+x", "input_submit": ENTER}
        for path in paths:
            match read_json(path):
                case {"keybinds": dict(given)}:
                    keybinds |= given
        keys: object = keybinds["input_submit"]
        names = ",".join(map(str, keys)) if isinstance(keys, list) else str(keys)
        leader = f"{keybinds['leader']} "
        return [normal(key.replace("<leader>", leader)) for key in names.split(",")]

    def state_dir(self, env: Mapping[str, str]) -> Path:
        return Path(env.get("XDG_DATA_HOME") or home_in(env) / ".local/share", "opencode")

    def read_screen(self, frame: Frame) -> Reading:
        """Read the box, a `┃` bar on a `╹▀▀▀` foot: blank row, text, blank row, model."""
        screen = Screen(frame)
        lines = screen.lines
        foot = max((i for i, line in enumerate(lines) if line.lstrip().startswith("╹")), default=0)
        if not foot or any(line.lstrip().startswith("┃") for line in lines[foot:]):
            asks = any(hint in screen.ending(12) for hint in _DIALOG_HINTS)
            return dialog(screen.ending(9)) if asks else NO_BOX
        left, top = lines[foot].index("╹"), foot
        while top and lines[top - 1][left : left + 1] == "┃":
            top -= 1
        if not (box := range(top + 1, foot - 2)):
            return NO_BOX
        if screen.cursor_outside(box) or frame.cursor_visible is False or frame.cursor is None:
            # A menu is drawn over the middle of the screen, with `esc` in its corner.
            if any(_MENU_CORNER.search(line) for line in lines[:top]):
                return dialog()
            if frame.cursor or frame.cursor_visible is False:
                return CURSOR_OUTSIDE
        # In a wide pane, a side bar stands to the right of the box.
        right = left + 1 + lines[foot].count("▀") if "▀" in lines[foot] else None
        typed = "\n".join(lines[row][left + 3 : right].rstrip() for row in box)
        before_first_turn = not any("┃" in line for line in lines[:top])
        if lines[foot - 1][left + 3 :].startswith("Shell"):
            typed = "!" + typed
        elif screen.cursor_past(left + 3):
            typed = typed or " "
        elif before_first_turn and _PLACEHOLDER.match(typed):
            typed = ""
        footer = screen.words(foot + 1)
        if retry := _LONG_RETRY.search(footer):
            said = footer[: retry.start()].strip("⬝■[⋯] ")
            return Reading("limited", f"it has reached a limit ({said}), and will try again", typed)
        return Reading("working", box=typed) if _BUSY.search(footer) else at_rest(typed)

    def read_logs(self, source: LogSource) -> LogUpdate:
        """Read opencode's SQLite database. An offset is the time of the last message read."""
        try:
            uri = f"{(source.state_dir / 'opencode.db').as_uri()}?mode=ro"
            with closing(sqlite3.connect(uri, uri=True, timeout=0.2)) as db:
                return _read(db, source)
        except sqlite3.Error:
            return LogUpdate((), source.offsets)


def _in_title(db: sqlite3.Connection, source: LogSource, since: float = -1) -> str | None:
    """Return the conversation begun after `since` that the pane's title names, if only one fits."""
    if not (title := source.title or "").startswith(_TITLE):
        return None
    query = """SELECT id FROM session WHERE directory = ? AND parent_id IS NULL AND time_created > ?
        AND ? IN (title, substr(title, 1, 37) || '…', substr(title, 1, 37) || '...')"""
    named = db.execute(query, (source.cwd, since * 1000, title.removeprefix(_TITLE))).fetchall()
    return str(named[0][0]) if len(named) == 1 else None


def _read(db: sqlite3.Connection, source: LogSource) -> LogUpdate:
    offsets = dict(source.offsets)
    if source.awaited:
        query = f"""SELECT session_id, message.time_created FROM message JOIN (
                SELECT message_id FROM part WHERE {_TEXT} AND {_OPENS_WITH} AND session_id IN
                (SELECT id FROM session WHERE time_updated >= ? AND parent_id IS NULL)
            ) ON id = message_id WHERE json_extract(data, '$.role') = 'user'"""
        for session, created in db.execute(query, (source.awaited, source.awaited_since * 1000)):
            offsets = {session: offsets.get(session, created - 1)}  # Forget any other conversation.
    facts: list[LoggedFact] = []
    for session, after in list(offsets.items()):
        for created, fact in _messages(db, session, after):
            offsets[session] = created
            facts += [("transcript", fact)] if fact else []
    conversation = next(reversed(offsets), None)
    if conversation is None and source.journal and source.process:
        conversation = _in_title(db, source, processes.started_at(source.process))
    age = journals.age(*source.state_dir.glob("opencode.db*"))
    return LogUpdate(facts, offsets, _in_title(db, source) or conversation, age)


def _messages(
    db: sqlite3.Connection, session: str, after: int
) -> Iterator[tuple[int, PromptReceived | Turn | None]]:
    """Yield each complete message with its time. The last one may still be growing."""
    query = """SELECT id, time_created, data FROM message
        WHERE session_id = ? AND time_created > ? ORDER BY time_created, id"""
    rows = db.execute(query, (session, after)).fetchall()
    for message_id, created, data in rows:
        parts = db.execute(f"SELECT data FROM part WHERE message_id = ? AND {_TEXT}", (message_id,))
        text = "\n".join(text_of((parse_object(part) or {}).get("text")) for (part,) in parts)
        match parse_object(data):
            case {"role": "user"} if text:
                yield created, PromptReceived(text)
            case {"error": {"name": "MessageAbortedError"}}:
                yield created, Turn("the turn was interrupted", "interrupt")
            case {"error": {"data": {"message": str(said), **details}}}:
                # The rest holds the response's headers, which name rate limits at any error.
                yield created, Turn(said, ending_of(said, str(details.get("statusCode"))))
            case {"error": error}:
                yield created, Turn(str(error), ending_of(str(error)))
            case {"time": {"completed": _}, "finish": finish}:
                yield created, None if finish == "tool-calls" else Turn(text)
            case _ if message_id == rows[-1][0]:
                return
